"""Deciding later play again, with the dice it had."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from takuroku_protocol.commands import Answer, Command, Move, Verdict
from takuroku_protocol.refusal import Refusal
from takuroku_server.dice.source import Die
from takuroku_server.dice.tape import Fresh, Roll, Stock, Tape, stock_of, without
from takuroku_server.rules.play import NotYet, Play, StalePrompt
from takuroku_server.table.entry import AnyStep
from takuroku_server.table.state import AnyTabletop
from takuroku_server.table.steps import Intent, is_edit, play_out
from takuroku_server.table.undo.plan import Planned, Planner, Rebase
from takuroku_server.table.undo.stand_ins import stand_ins

_MOST_SUPPLIED = 300  # Before any one step.


class Decided(NamedTuple):
    intent: Intent
    was: AnyStep | None
    before: AnyTabletop
    play: Play[Any, Any]
    tape: Tape


class Skipped(NamedTuple):
    """A step that `vanished` has nothing left to do, and is no conflict: an answer to no prompt, a needless pass."""

    planned: Planned
    why: Refusal
    vanished: bool


class Rebased:
    """One run through a plan. `answers` are the GM's choices of what to supply, by slot."""

    def __init__(self, planner: Planner, rebase: Rebase, answers: Mapping[str, Command], fresh: Fresh) -> None:
        self.game = rebase.start
        self.stock = _stock(rebase, planner.table.game.reserved)
        self.decided: list[Decided] = []
        self.skipped: list[Skipped] = []
        self.drew_fresh = False
        self._planner = planner
        self._rules = planner.codec.rules
        self._answers = answers
        self._supplied_before = {step.slot: step for step in (*rebase.replaced, *rebase.restored) if step.slot}
        self._shared = _shared(self.stock)
        self._fresh = self._real = fresh
        self._scouts = stand_ins()
        self._needed_dice = False
        self._gap = rebase.struck
        for planned in rebase.plan:
            self._follow(planned)

    def _follow(self, planned: Planned) -> None:
        refusal = self._try(planned)
        if not refusal:
            self._gap = self._gap if is_edit(planned.intent.command) else None
            return
        if planned.asked_for and not self.drew_fresh:
            raise refusal
        vanished = isinstance(refusal, StalePrompt) or self._is_needless_pass(planned)
        self.skipped.append(Skipped(planned, refusal, vanished))
        self._gap = self._gap or planned.intent

    def _try(self, planned: Planned) -> Refusal | None:
        """A step that cannot be taken leaves no trace. Real dice are drawn only for one that some luck would allow."""
        game, stock, done = self.game, self.stock, len(self.decided)

        def go_back() -> None:
            self.game, self.stock = game, stock
            del self.decided[done:]

        for scout in self._scouts:
            self._fresh, self._needed_dice = scout, False
            refusal = self._reach(planned)
            if not self._needed_dice and not refusal:
                return None
            go_back()
            if not self._needed_dice or not refusal:
                break
        if refusal:
            return refusal
        self._fresh, self.drew_fresh = self._real, True
        if refusal := self._reach(planned):
            rolled = [roll for one in self.decided[done:] for roll in one.tape.rolls()]
            go_back()
            others = (roll for rolls in without(stock, rolled).values() for roll in rolls)
            self.stock = stock_of((*rolled, *others))
        return refusal

    def _reach(self, planned: Planned) -> Refusal | None:
        """Supplies what the scene awaits until the step can be taken, but never beyond the round it was in."""
        is_answer = isinstance(planned.intent.command, Answer | Verdict)
        refusal = StalePrompt() if is_answer else Refusal("round_is_over")
        for _ in range(_MOST_SUPPLIED):
            late = self._rounds_late(planned)
            if late > 0 and self._was_on_turn(planned):
                break
            if late >= 0:
                try:
                    self._decide(planned.intent, planned.was and planned.was.step)
                    return None
                except (NotYet, StalePrompt) as early:
                    refusal = early
                except Refusal as illegal:
                    return illegal
            if late > 0 or not self._supply(planned):
                break
        return refusal

    def _rounds_late(self, planned: Planned) -> int:
        if not planned.was or is_edit(planned.intent.command):
            return 0
        then, now = self._rules.moment(planned.was.before), self._rules.moment(self.game)
        return now.round - then.round if then and now and then.scene == now.scene else 0

    def _was_on_turn(self, planned: Planned) -> bool:
        actor = _actor(planned.intent.command)
        waits = self._rules.waits(planned.was.before) if planned.was and actor else ()
        return any(wait.character == actor and not wait.prompt for wait in waits)

    def _is_needless_pass(self, planned: Planned) -> bool:
        passed = planned.was and self._rules.default_move(planned.was.before) == planned.intent.command
        return bool(passed) and not planned.asked_for and self._was_on_turn(planned)

    def _supply(self, planned: Planned) -> bool:
        default = self._rules.default_move(self.game)
        if not default:
            return False
        actor, before = _actor(default), planned.intent.seq
        prefix = f"{before}-{actor or 'gm'}-"
        slot = f"{prefix}{sum(one.intent.slot.startswith(prefix) for one in self.decided[-_MOST_SUPPLIED:])}"
        # A pass in a struck action's place stands for it: what fell due at its end keeps its dice and its answers.
        stands_for = self._gap.action if self._gap and _actor(self._gap.command) == actor else f"{before}-"
        planner, was = self._planner, self._supplied_before.get(slot)
        intent = Intent(default, planner.table.seq + 1, planner.seat, planner.at, slot, stands_for)
        candidates = [intent]
        if was:
            earlier = Intent(planner.codec.game_command(was.command), was.seq, was.seat, was.at, slot, was.action)
            candidates.insert(0, earlier)
        if slot in self._answers:
            candidates = [intent._replace(command=self._answers[slot], stands_for=candidates[0].stands_for)]
        for candidate in candidates:
            try:
                self._decide(candidate, was)
                return True
            except Refusal:
                if slot in self._answers and not self.drew_fresh and not self._needed_dice:
                    raise
        return False

    def _decide(self, intent: Intent, was: AnyStep | None) -> None:
        tape = Tape(self._fresh, self.stock)
        try:
            play = play_out(self._rules, self.game, intent, tape)
        finally:
            self._needed_dice |= tape.drew_fresh
        self.decided.append(Decided(intent, was, self.game, play, tape))
        self.game = cast(AnyTabletop, play.game)
        if rolls := tape.rolls():
            self.stock = without(self.stock, rolls)
            if spent := self._shared.intersection(roll.dice[0] for roll in rolls if roll.dice):
                left = (roll for same in self.stock.values() for roll in same if spent.isdisjoint(roll.dice))
                self.stock = stock_of(left)


def _actor(command: Command) -> str | None:
    return command.character if isinstance(command, Move) else None


def _stock(rebase: Rebase, reserved: tuple[Roll, ...]) -> Stock:
    """Every roll that the new play may inherit, each in the longest form that it has had."""
    kept = {roll.dice[0] for step in rebase.kept for roll in step.rolls if roll.dice}
    found: dict[object, Roll] = {}
    for roll in (*(roll for step in (*rebase.replaced, *rebase.restored) for roll in step.rolls), *reserved):
        identity = (roll.key, roll.dice[0]) if roll.dice else len(found)
        if kept.isdisjoint(roll.dice[:1]) and len(roll.dice) >= len(found.get(identity, roll).dice):
            found[identity] = roll
    return stock_of(found.values())


def _shared(stock: Stock) -> set[Die]:
    """A restored action's roll may have been inherited by a later one. It goes to whichever needs it first."""
    firsts = Counter(roll.dice[0] for rolls in stock.values() for roll in rolls if roll.dice)
    return {die for die, holders in firsts.items() if holders > 1}
