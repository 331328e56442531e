"""The connections at one table on this node, and what each is sent when an entry lands."""

from typing import Protocol

from takuroku_protocol import wire
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.replies import Presence
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.rules.sight import Sight
from takuroku_server.table import views
from takuroku_server.table.entry import Entry
from takuroku_server.table.record_facts import LinkReissued, SeatRemoved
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
        self._rules = rules
        self._views: dict[Sight, views.AnyView] = {}

    def add(self, listener: Listener, seat: str) -> None:
        is_news = seat not in self.seats.values()
        self.seats[listener] = seat
        self._announce_presence(list(self.seats) if is_news else [listener])

    def discard(self, listener: Listener) -> None:
        seat = self.seats.pop(listener, None)
        if seat and seat not in self.seats.values():
            self._announce_presence(list(self.seats))

    def publish(self, entry: Entry, before: AnyTable, after: AnyTable) -> None:
        """Each different view is built once, and each different diff encoded once."""
        self._dismiss(entry)
        was = self._views
        now = was if views.look_alike(before, after) else {}
        self._views = now
        named = views.seats_named(entry)
        frames: dict[tuple[Sight, Sight, str | None], bytes | None] = {}
        for listener, seat in self.seats.items():
            old, new, _ = audience = before.sight(seat), after.sight(seat), seat if seat in named else None
            if audience not in frames:
                told = views.passage(entry, seat)
                diff = views.diff(entry, self._view(was, before, old), self._view(now, after, new), told)
                frames[audience] = wire.encode(diff) if diff else None
            if frame := frames[audience]:
                listener.push(frame)

    def resync(self) -> None:
        listeners, self.seats, self._views = self.seats, {}, {}
        for listener in listeners:
            listener.resync()

    def dismiss(self, why: Refusal, seat: str | None = None) -> None:
        for listener in [listener for listener, its in self.seats.items() if seat in (None, its)]:
            self.discard(listener)
            listener.dismiss(why)

    def _view(self, built: dict[Sight, views.AnyView], table: AnyTable, sight: Sight) -> views.AnyView:
        if sight not in built:
            built[sight] = views.view(self._rules, table, sight)
        return built[sight]

    def _dismiss(self, entry: Entry) -> None:
        for fact in entry.private.facts:
            if isinstance(fact, SeatRemoved):
                self.dismiss(Refusal("seat_removed"), fact.seat)
            elif isinstance(fact, LinkReissued):
                self.dismiss(Refusal("link_replaced"), fact.seat)

    def _announce_presence(self, listeners: list[Listener]) -> None:
        frame = wire.encode(Presence(sorted(set(self.seats.values()))))
        for listener in listeners:
            listener.push(frame)
