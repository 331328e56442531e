"""The connections at one table on this node, and what each is sent when an entry lands."""

from collections.abc import Callable
from typing import Protocol

from takuroku_protocol import wire
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.replies import Presence
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.rules.sight import GM_SIGHT, Sight
from takuroku_server.table import views
from takuroku_server.table.entry import Entry
from takuroku_server.table.record_facts import LinkReissued, SeatRemoved
from takuroku_server.table.sharing import SharedPatches, SharedViews
from takuroku_server.table.state import AnyTable


class Listener(Protocol):
    def push(self, frame: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None:
        """Its token no longer opens this table."""

    def resync(self) -> None:
        """What it was sent can no longer be continued. It must join again."""


class Audience:
    def __init__(self, rules: AnyRuleSet) -> None:
        self.seats: dict[Listener, str] = {}
        self.on_change: Callable[[], None] = lambda: None
        self._rules = rules
        self._views: SharedViews | None = None
        self._coming: SharedViews | None = None
        self._elsewhere: set[str] = set()
        self._present: list[str] = []

    def add(self, listener: Listener, seat: str) -> None:
        self.seats[listener] = seat
        if not self._announce_presence():
            listener.push(wire.encode(Presence(self._present)))
        self.on_change()

    def discard(self, listener: Listener) -> None:
        if self.seats.pop(listener, None):
            self._announce_presence()
            self.on_change()

    def seated_elsewhere(self, seats: set[str]) -> None:
        """The seats that are connected to other nodes."""
        self._elsewhere = seats
        self._announce_presence()

    def rehearse(self, after: AnyTable) -> None:
        """Fails if `after` cannot be shown. Once stored, such a state would keep even the GM out, who could undo it."""
        self._coming = self._views_of(after)
        self._coming[GM_SIGHT]

    def publish(self, entry: Entry, before: AnyTable, after: AnyTable) -> None:
        """Each different view is built once, and each different diff encoded once."""
        self._dismiss(entry)
        was = self._views or SharedViews(self._rules, before)
        now = self._views = self._views_of(after)
        named, patches, old, new = views.seats_named(entry), SharedPatches(), before.sights, after.sights
        frames: dict[tuple[Sight, Sight, str | None], bytes | None] = {}
        for listener, seat in self.seats.items():
            audience = old[seat], new[seat], seat if seat in named else None
            if audience not in frames:
                change = patches.between(was[old[seat]], now[new[seat]])
                diff = views.diff_of(entry, change, views.passage(entry, seat))
                frames[audience] = wire.encode(diff) if diff else None
            if frame := frames[audience]:
                listener.push(frame)

    def resync(self) -> None:
        listeners, self.seats, self._views = self.seats, {}, None
        for listener in listeners:
            listener.resync()
        self.on_change()

    def dismiss(self, why: Refusal, seat: str | None = None) -> None:
        for listener in [listener for listener, its in self.seats.items() if seat in (None, its)]:
            self.discard(listener)
            listener.dismiss(why)

    def _views_of(self, table: AnyTable) -> SharedViews:
        for built in (self._coming, self._views):
            if built and views.look_alike(built.table, table):
                return built
        return SharedViews(self._rules, table)

    def _dismiss(self, entry: Entry) -> None:
        for fact in entry.private.facts:
            if isinstance(fact, SeatRemoved):
                self.dismiss(Refusal("seat_removed"), fact.seat)
            elif isinstance(fact, LinkReissued):
                self.dismiss(Refusal("link_replaced"), fact.seat)

    def _announce_presence(self) -> bool:
        """Whether it has changed."""
        was, self._present = self._present, sorted(self._elsewhere.union(self.seats.values()))
        if was != self._present:
            frame = wire.encode(Presence(self._present))
            for listener in self.seats:
                listener.push(frame)
        return was != self._present
