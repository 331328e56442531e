"""Checking a whole log, in two readings. Memory holds the present state, and those that undos return to."""

from collections.abc import Iterable

import msgspec

from takuroku_protocol import limits
from takuroku_protocol.fields import Data
from takuroku_protocol.refusal import Refusal
from takuroku_server.exchange.record.draws import DrawAudit, check_typed_roll, read_public
from takuroku_server.table.codec import Unreadable, codec_of
from takuroku_server.table.entry import AnyStep, Draws, Entry, Sealed
from takuroku_server.table.evolve import evolve
from takuroku_server.table.state import AnyTable, AnyTabletop

_ENTRIES_WITH_DRAWS_AT_HAND = 2 * limits.REBASE_STEPS


class _Base(Data):
    base: int


class _MaybeUndo(Data):
    undo: _Base | None = None


_UNDO = msgspec.msgpack.Decoder(_MaybeUndo)


def base_of(sealed: Sealed) -> int | None:
    """The entry that an undo goes back to, without reading its steps. None for any other entry."""
    if b"undo" not in sealed.private:
        return None
    try:
        undo = _UNDO.decode(sealed.private).undo
    except (ValueError, RecursionError) as error:
        raise Unreadable(sealed.seq, error) from None
    return undo.base if undo else None


class Survey:
    """The first reading: what the second must know before it gets there."""

    def __init__(self) -> None:
        self.revealed: set[bytes] = set()
        self.last_return_to: dict[int, int] = {}

    def take(self, sealed: Sealed) -> None:
        if b"reveals" in sealed.public:
            self.revealed.update(read_public(sealed.seq, sealed.public).reveals)
        if (base := base_of(sealed)) is not None:
            self.last_return_to[base] = sealed.seq


class Audit:
    """The second reading: replays each entry, and checks its dice."""

    def __init__(self, survey: Survey, first: Sealed) -> None:
        self.codec = codec_of(first)
        self.state: AnyTable = self.codec.empty
        self.draws = DrawAudit(survey.revealed)
        self._last_return_to = survey.last_return_to
        self._games: dict[int, AnyTabletop] = {0: self.state.game}
        self._drawn: dict[int, tuple[Draws, Draws]] = {}
        self._forgotten = 0

    def take(self, sealed: Sealed) -> Entry:
        try:
            entry = self.codec.entry(sealed)
            self._replay(entry)
        except Refusal:
            raise
        except Exception as error:
            # Reducers trust their facts, and a forged entry can make them fail in any way.
            raise Unreadable(sealed.seq, repr(error)) from None
        self._check_dice(entry)
        return entry

    def _replay(self, entry: Entry) -> None:
        base = None
        if undo := entry.private.undo:
            is_last = self._last_return_to[undo.base] == entry.seq
            base = self._games.pop(undo.base) if is_last else self._games[undo.base]
        self.state = evolve(self.codec.rules, self.state, entry, base)
        if entry.seq in self._last_return_to:
            self._games[entry.seq] = self.state.game

    def _check_dice(self, entry: Entry) -> None:
        public, private = entry.public, entry.private
        if public.seq != entry.seq:
            raise Refusal("entry_altered", entry=entry.seq)
        self.draws.take(public, private.draws)
        if public.draws or private.draws:
            self._drawn[entry.seq] = public.draws, private.draws
            if len(self._drawn) > 2 * _ENTRIES_WITH_DRAWS_AT_HAND:
                *_, self._forgotten = older = list(self._drawn)[:_ENTRIES_WITH_DRAWS_AT_HAND]
                for seq in older:
                    del self._drawn[seq]
        steps = private.undo.steps if private.undo else (private.step,) if private.step else ()
        if steps and not self._were_drawn(steps):
            raise Refusal("wrong_roll", entry=entry.seq)
        for told in private.lines:
            if told.line.result:
                check_typed_roll(entry.seq, told.line, public.draws + private.draws, self.state.ruleset)

    def _were_drawn(self, steps: Iterable[AnyStep]) -> bool:
        """Whether every die that the rules were given is the draw that it claims to be."""
        for step in steps:
            for roll in step.rolls:
                for die in roll.dice:
                    try:
                        if self._drawn[die.seq][die.secret][die.index] != (die.sides, die.face):
                            return False
                    except LookupError:
                        if not 0 < die.seq <= self._forgotten:
                            return False
        return True
