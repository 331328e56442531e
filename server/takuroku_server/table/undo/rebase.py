"""Deciding later play again, with the dice it had."""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from takuroku_protocol.commands import Answer, Command, Move, Verdict
from takuroku_protocol.refusal import Refusal
from takuroku_server.dice.tape import Fresh, Tape
from takuroku_server.rules.play import NotYet, Play, StalePrompt
from takuroku_server.table.entry import AnyStep
from takuroku_server.table.reserve import round_of
from takuroku_server.table.state import AnyTabletop
from takuroku_server.table.steps import Intent, is_edit, play_out
from takuroku_server.table.undo.inheritance import Heritage, Unused
from takuroku_server.table.undo.plan import Planned, Planner, Played, Rebase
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
    """One run through a plan. `answers` are the GM's choices of what to supply, by slot.

    `steps` are those decided again, and those that stand as they were because nothing before them differs any more.
    """

    def __init__(self, planner: Planner, rebase: Rebase, answers: Mapping[str, Command], fresh: Fresh) -> None:
        self.game = rebase.start
        self.unused = Unused.before(rebase, planner.table.game.reserved)
        self.steps: list[Decided | Played] = []
        self.skipped: list[Skipped] = []
        self.drew_fresh = False
        self._planner = planner
        self._rebase = rebase
        self._rules = planner.codec.rules
        self._answers = answers
        self._supplied_before = {step.slot: step for step in (*rebase.replaced, *rebase.restored) if step.slot}
        self._scouts = stand_ins()
        self._needed_dice = False
        self._gap = rebase.struck
        self._fork: tuple[Rebased, Sequence[Planned]] | None = None
        self._run(rebase.plan, fresh)

    @property
    def decided(self) -> list[Decided]:
        return [one for one in self.steps if isinstance(one, Decided)]

    def again(self, fresh: Fresh) -> "Rebased":
        """With other fresh dice. All that came before the first of them is shared."""
        if not self._fork:
            return self
        run, rest = self._fork[0]._copy(), self._fork[1]
        run._run(rest, fresh)
        return run

    def _copy(self) -> "Rebased":
        twin = copy.copy(self)
        twin.steps, twin.skipped = list(self.steps), list(self.skipped)
        return twin

    def _run(self, plan: Sequence[Planned], fresh: Fresh) -> None:
        for place, planned in enumerate(plan):
            refusal = None if self._let_stand(planned) else self._scout(planned)
            if not refusal and self._needed_dice:
                self._fork = self._fork or (self._copy(), plan[place:])
                refusal = self._roll_for(planned, fresh)
            if not refusal:
                self._gap = self._gap if is_edit(planned.intent.command) else None
            elif planned.asked_for and not self.drew_fresh:
                raise refusal
            else:
                vanished = isinstance(refusal, StalePrompt) or self._is_needless_pass(planned)
                self.skipped.append(Skipped(planned, refusal, vanished))
                self._gap = self._gap or planned.intent
                if was := planned.was:
                    self.unused = self.unused.reserving(was.step.rolls, round_of(self._rules, was.before))
        self.skipped += self._lost_choices()

    def _lost_choices(self) -> Iterator[Skipped]:
        """What the GM once chose for a slot was play like any other, so it does not go unannounced."""
        intents = [one.intent for one in self.decided]
        for planned in self._rebase.chosen:
            old = planned.intent
            if old.slot in self._answers or any((new.slot, new.seq) == (old.slot, old.seq) for new in intents):
                continue
            prompt = _prompt(old.command)
            vanished = bool(prompt) and all(_prompt(new.command) != prompt for new in intents)
            yield Skipped(planned, StalePrompt() if vanished else Refusal("choice_lost"), vanished)

    def _let_stand(self, planned: Planned) -> bool:
        was = planned.was
        if not was or planned.asked_for or replace(self.game, reserved=was.before.reserved) != was.before:
            return False
        if not self.unused.would_give(was.step.rolls):
            return False
        self.steps.append(was)
        self.game, self.unused, self._needed_dice = was.after, self.unused.less(was.step.rolls), False
        return True

    def _scout(self, planned: Planned) -> Refusal | None:
        """Takes the step if that needs no new die. Real ones are drawn only for a step that some luck would allow."""
        game, unused, done = self.game, self.unused, len(self.steps)
        for scout in self._scouts:
            self._needed_dice = False
            refusal = self._reach(planned, scout)
            if refusal or self._needed_dice:
                self.game, self.unused = game, unused
                del self.steps[done:]
            if not refusal or not self._needed_dice:
                break
        return refusal

    def _roll_for(self, planned: Planned, fresh: Fresh) -> Refusal | None:
        game, unused, done, self.drew_fresh = self.game, self.unused, len(self.steps), True
        if refusal := self._reach(planned, fresh):
            rolled = [roll for one in self.steps[done:] if isinstance(one, Decided) for roll in one.tape.rolls()]
            self.game, self.unused = game, unused.holding(rolled)
            del self.steps[done:]
        return refusal

    def _reach(self, planned: Planned, fresh: Fresh) -> Refusal | None:
        """Supplies what the scene awaits until the step can be taken, but never beyond the round it was in."""
        is_answer = bool(_prompt(planned.intent.command))
        refusal = StalePrompt() if is_answer else Refusal("round_is_over")
        supplied: Counter[str | None] = Counter()
        for _ in range(_MOST_SUPPLIED):
            late = self._rounds_late(planned)
            if late is None:
                return refusal if is_answer else Refusal("another_scene")
            if late > 0 and (not planned.was or self._was_on_turn(planned)):
                break
            if late >= 0 or is_answer:
                try:
                    self._decide(self._reread(planned), planned.was and planned.was.step, fresh)
                    return None
                except Refusal as raised:
                    refusal = raised.with_traceback(None)  # Its frames would hold this whole run in a cycle.
                    if not isinstance(raised, NotYet | StalePrompt):
                        return refusal
            if late > 0 or not self._supply(planned, supplied, fresh):
                break
        return refusal

    def _reread(self, planned: Planned) -> Intent:
        """The GM's own correction is taken at its word."""
        intent = planned.intent
        return intent if planned.asked_for else replace(intent, command=self._rules.reread(self.game, intent.command))

    def _rounds_late(self, planned: Planned) -> int | None:
        """None if it was played in one scene, and another is running. An insert belongs to the round it is put in."""
        if is_edit(planned.intent.command):
            return 0
        then = self._rules.moment(planned.was.before if planned.was else self._rebase.start)
        now = self._rules.moment(self.game)
        if not then or not now:
            return 0
        return now.round - then.round if then.scene == now.scene else None

    def _was_on_turn(self, planned: Planned) -> bool:
        actor = _actor(planned.intent.command)
        waits = self._rules.waits(planned.was.before) if planned.was and actor else ()
        return any(wait.character == actor and not wait.prompt for wait in waits)

    def _is_needless_pass(self, planned: Planned) -> bool:
        passed = planned.was and self._rules.default_move(planned.was.before) == planned.intent.command
        return bool(passed) and not planned.asked_for and self._was_on_turn(planned)

    def _supply(self, planned: Planned, supplied: Counter[str | None], fresh: Fresh) -> bool:
        default = self._rules.default_move(self.game)
        if not default:
            return False
        actor, before = _actor(default), planned.intent.seq
        slot = f"{before}-{actor or 'gm'}-{supplied[actor]}"
        supplied[actor] += 1
        # A pass in a struck action's place stands for it: what fell due at its end keeps its dice and its answers.
        stands_for = self._gap.action if self._gap and _actor(self._gap.command) == actor else f"{before}-"
        planner, was = self._planner, self._supplied_before.get(slot)
        intent = Intent(default, planner.table.seq + 1, planner.seat, planner.at, slot, stands_for)
        candidates = [intent]
        if was:
            earlier = planner.intent_of(was)
            candidates.insert(0, replace(earlier, command=self._rules.reread(self.game, earlier.command)))
        if slot in self._answers:
            candidates = [replace(intent, command=self._answers[slot], stands_for=candidates[0].stands_for)]
        for candidate in candidates:
            try:
                self._decide(candidate, was, fresh)
                return True
            except Refusal:
                if slot in self._answers and not self.drew_fresh and not self._needed_dice:
                    raise
        return False

    def _decide(self, intent: Intent, was: AnyStep | None, fresh: Fresh) -> None:
        amended = was.rolls if was and was is self._rebase.amended else ()
        tape = Tape(fresh, Heritage(self.unused, amended, self._rules, self.game))
        try:
            play = play_out(self._rules, self.game, intent, tape)
        finally:
            self._needed_dice |= tape.drew_fresh
        self.steps.append(Decided(intent, was, self.game, play, tape))
        self.game, self.unused = cast(AnyTabletop, play.game), self.unused.less(tape.rolls())


def _actor(command: Command) -> str | None:
    return command.character if isinstance(command, Move) else None


def _prompt(command: Command) -> str | None:
    return command.prompt if isinstance(command, Answer | Verdict) else None
