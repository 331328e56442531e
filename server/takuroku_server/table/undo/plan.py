"""From an undo command to the play that should replace what happened."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from takuroku_protocol import undo
from takuroku_protocol.commands import Command, Move
from takuroku_protocol.record import Say
from takuroku_protocol.refusal import Refusal
from takuroku_server.table import chat
from takuroku_server.table.codec import Codec
from takuroku_server.table.entry import AnyStep
from takuroku_server.table.evolve import take_step
from takuroku_server.table.past import Past
from takuroku_server.table.state import AnyTable, AnyTabletop
from takuroku_server.table.steps import Intent
from takuroku_server.table.undo.lineage import Lineage, converge


class Played(NamedTuple):
    """A step as it stands in the log, and the game on each side of it."""

    step: AnyStep
    before: AnyTabletop
    after: AnyTabletop


class Planned(NamedTuple):
    """A command to decide. `was` is what it came to before; one that is `asked_for` is the GM's correction."""

    intent: Intent
    was: Played | None
    asked_for: bool = False


class Return(NamedTuple):
    """Back to the game after entry `to`. Nothing is decided: `now` is left, and `then` comes back as it was."""

    to: int
    now: Lineage
    then: Lineage


class Rebase(NamedTuple):
    """After `base`, `kept` stands and leads to `start`. Then `plan` takes the place of `played`.

    `restored` is the play that a redo goes back to, with the dice and the supplied answers that it had.
    `chosen` are the moves in `played` that the GM put in place of a pass or a default answer.
    """

    now: Lineage
    kept: list[AnyStep]
    start: AnyTabletop
    played: list[Played]
    plan: list[Planned]
    struck: Intent | None = None
    amended: AnyStep | None = None
    restored: Sequence[AnyStep] = ()
    chosen: Sequence[Planned] = ()

    @property
    def replaced(self) -> list[AnyStep]:
        return [one.step for one in self.played]


class Planner(NamedTuple):
    """`seat` and `at` are the undo's own."""

    codec: Codec
    table: AnyTable
    past: Past
    seat: str
    at: int

    def plan(self, command: undo.UndoCommand) -> Return | Rebase:
        if command.seen is not None and self.table.changed > command.seen:
            raise Refusal("game_has_changed")
        if isinstance(command, undo.Rewind):
            return self._return_to(self._existing(command.to))
        assert isinstance(command, undo.Correction)
        self._existing(command.entry)
        return self._redo(command.entry) if isinstance(command, undo.Redo) else self._correct(command)

    def played(self, game: AnyTabletop, steps: Iterable[AnyStep]) -> list[Played]:
        played = []
        for step in steps:
            played.append(Played(step, game, game := take_step(game, step)))
        return played

    def intent_of(self, step: AnyStep) -> Intent:
        return Intent(self.codec.game_command(step.command), step.seq, step.seat, step.at, step.slot, step.action)

    def _existing(self, seq: int) -> int:
        if seq > self.table.seq:
            raise Refusal("unknown_entry", entry=seq)
        return seq

    def _return_to(self, seq: int) -> Return:
        now, then = Lineage(self.past, self.table.seq), Lineage(self.past, seq)
        converge(now, then)
        return Return(seq, now, then)

    def _correct(self, command: undo.Correction[Any]) -> Rebase:
        now = Lineage(self.past, self.table.seq)
        place = now.go_back_to(command.entry)
        played = self.played(self.past.game(now.base), now.steps)
        target, *later = self._again(played[place:])
        start, steps = played[place].before, list(now.steps)
        rebase = Rebase(now, steps[:place], start, played[place:], later, chosen=self._chosen(played[place:]))
        if isinstance(command, undo.Amend):
            amended = replace(target.intent, command=self._game_command(command.command, target, start))
            return rebase._replace(
                plan=[Planned(amended, target.was, asked_for=True), *later], amended=played[place].step
            )
        if isinstance(command, undo.Insert):
            inserted = Intent(self._game_command(command.command, None, start), self.table.seq + 1, self.seat, self.at)
            return rebase._replace(plan=[Planned(inserted, None, asked_for=True), target, *later])
        return rebase._replace(struck=target.intent)

    def _redo(self, seq: int) -> Return | Rebase:
        """Takes back what that undo changed, and nothing that other undos have changed since."""
        if not self.past.entry(seq).private.undo:
            raise Refusal("not_an_undo", entry=seq)
        if self.table.changed == seq:
            return self._return_to(seq - 1)
        lineages = [Lineage(self.past, point) for point in (seq - 1, seq, self.table.seq)]
        converge(*lineages, bounded=True)
        base = self.past.game(lineages[0].base)
        before, after, now = (self.played(base, lineage.steps) for lineage in lineages)
        wanted = _merge(*([one for one in steps if not one.step.slot] for steps in (before, after, now)))
        place = _common_start(now, wanted)
        rest = wanted[sum(not one.step.slot for one in now[:place]) :]
        if place == len(now) and not rest:
            raise Refusal("nothing_to_redo", entry=seq)
        steps, start = list(lineages[2].steps), now[place].before if place < len(now) else self.table.game
        rebase = Rebase(lineages[2], steps[:place], start, now[place:], self._again(_as_before(rest, before, after)))
        chosen = self._chosen(one for one in now[place:] if one.step.seq != seq)
        return rebase._replace(restored=list(lineages[0].steps), chosen=chosen)

    def _again(self, played: Iterable[Played]) -> list[Planned]:
        """Steps that an earlier correction supplied are left out. They are supplied again if still needed."""
        return [Planned(self.intent_of(one.step), one) for one in played if not one.step.slot]

    def _chosen(self, played: Iterable[Played]) -> list[Planned]:
        supplied = ((self.intent_of(one.step), one) for one in played if one.step.slot)
        default = self.codec.rules.default_move
        return [Planned(intent, one) for intent, one in supplied if intent.command != default(one.before)]

    def _game_command(self, command: Command, replaces: Planned | None, game: AnyTabletop) -> Command:
        if not isinstance(command, Say):
            return command
        old = replaces.intent.command if replaces else None
        only = next(iter(game.characters)) if len(game.characters) == 1 else None
        subject = command.character or (old.character if isinstance(old, Move) else only)
        if not subject:
            raise Refusal("no_speaker")
        return chat.fixed_edit(command.text, game.character(subject))


def _merge(before: list[Played], after: list[Played], now: list[Played]) -> list[Played]:
    """`now`, with the difference between `before` and `after` reversed."""
    was, became = ({one.step.seq: one for one in steps} for steps in (before, after))
    merged = []
    for one in now:
        old, new = was.get(one.step.seq), became.get(one.step.seq)
        if old and new and old.step.command != new.step.command == one.step.command:
            merged.append(old)
        elif old or not new:
            merged.append(one)
    place = 0
    for one in before:
        present = [other.step.seq for other in merged]
        if one.step.seq in present:
            place = present.index(one.step.seq) + 1
        elif one.step.seq not in became:
            merged.insert(place, one)
            place += 1
    return merged


def _as_before(rest: list[Played], before: list[Played], after: list[Played]) -> list[Played]:
    """What only that undo has decided again returns to the round that it was played in."""
    was, became = ({one.step.seq: one for one in steps if not one.step.slot} for steps in (before, after))
    return [
        was.get(seq, one) if (seq := one.step.seq) in became and became[seq].step == one.step else one for one in rest
    ]


def _common_start(now: Sequence[Played], wanted: Sequence[Played]) -> int:
    """How many of the steps in `now` can stand."""
    place, remaining = 0, iter(wanted)
    for index, one in enumerate(now):
        if not one.step.slot:
            if next(remaining, None) is not one:
                break
            place = index + 1
    return place
