"""What the GM is shown before an undo. Nothing is stored, and no die is drawn."""

from collections.abc import Iterable, Iterator, Sequence

from takuroku_protocol.commands import Command, kind_of
from takuroku_protocol.phrases import Phrase
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.replies import Action
from takuroku_protocol.requests import AskAction
from takuroku_protocol.undo import Choice, Conflict, Correction, Supplied, UndoCommand, UndoPreview
from takuroku_server.rules.game import CharacterAdded
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.rules.sight import GM_SIGHT
from takuroku_server.rules.wording import Wording, read
from takuroku_server.table.authority import authorise
from takuroku_server.table.codec import Codec
from takuroku_server.table.entry import AnyStep
from takuroku_server.table.past import Past
from takuroku_server.table.state import AnyTable, AnyTabletop
from takuroku_server.table.undo.changes import changes
from takuroku_server.table.undo.lineage import Lineage
from takuroku_server.table.undo.plan import Planner, Rebase, Return
from takuroku_server.table.undo.rebase import Rebased, Skipped
from takuroku_server.table.undo.trials import conflicts, trials
from takuroku_server.table.undo.widening import widened


def preview(codec: Codec, table: AnyTable, seat: str, command: UndoCommand, past: Past) -> UndoPreview:
    authorise(table, seat, command)
    planner = Planner(codec, table, past, seat, 0)
    plan = planner.plan(command)
    if isinstance(plan, Rebase):
        assert isinstance(command, Correction)
        return _of_rebase(planner, plan, trials(planner, plan, command))
    return _of_return(planner, plan)


def action(codec: Codec, table: AnyTable, seat: str, ask: AskAction, past: Past) -> Action:
    if table.record.seat(seat).role != "gm":
        raise Refusal("gm_only", kind="action")
    lineage = Lineage(past, table.seq)
    place = lineage.go_back_to(ask.entry)
    step, before, _ = Planner(codec, table, past, seat, 0).played(past.game(lineage.base), lineage.steps)[place]
    return Action(ask.id, codec.game_command(step.command), _choices(codec.rules, before))


def _of_return(planner: Planner, plan: Return) -> UndoPreview:
    table, past = planner.table, planner.past
    return UndoPreview(
        seen=table.seq,
        changes=changes(planner.codec.rules, table.game, [past.game(plan.to)]),
        conflicts=(),
        vanished=(),
        supplied=(),
        reveals=(),
        crosses_roll=plan.now.passed_a_draw or _has_dice(plan.now.steps),
        crosses_reveal=_reveals(past.game(plan.now.base), plan.now.steps),
        needs_dice=False,
    )


def _of_rebase(planner: Planner, plan: Rebase, runs: list[Rebased]) -> UndoPreview:
    table, rules = planner.table, planner.codec.rules
    vanished = {one.planned.intent.seq: one for run in runs for one in run.skipped if one.vanished}
    # A slot that only some trials need is listed too, so that the GM can choose for it. Its label may be a stand-in's.
    supplied = {one.slot: one for run in reversed(runs) for one in _supplied(rules, run)}
    reveals = {line.entry: line for run in runs for line in widened(run, table, planner.seat)}
    return UndoPreview(
        seen=table.seq,
        changes=(*_only_an_answer(plan), *changes(rules, table.game, [run.game for run in runs])),
        conflicts=tuple(_conflict(one, runs, planner.seat) for one in conflicts(runs).values()),
        vanished=tuple(_conflict(one, runs, planner.seat) for one in vanished.values()),
        supplied=tuple(supplied.values()),
        reveals=tuple(reveals.values()),
        crosses_roll=plan.now.passed_a_draw or _has_dice(plan.replaced),
        crosses_reveal=_reveals(plan.start, plan.replaced),
        needs_dice=runs[0].drew_fresh,
    )


def _only_an_answer(plan: Rebase) -> Iterator[Phrase]:
    """A hit is told when its target answers, so that is the line a GM is likely to strike, meaning the attack."""
    struck = plan.struck
    if struck and struck.action != str(struck.seq) and struck.action.isdecimal():
        yield Phrase("change.only_an_answer", {"entry": struck.seq, "action": int(struck.action)})


def _conflict(skipped: Skipped, runs: Sequence[Rebased], seat: str) -> Conflict:
    planned, why = skipped.planned, skipped.why
    lines = tuple(told.line for told in planned.was.step.lines if told.reaches(seat)) if planned.was else ()
    certain = all(any(one.planned is planned for one in run.skipped) for run in runs)
    return Conflict(planned.intent.seq, lines, read(Wording(why.code, **why.values), GM_SIGHT), certain)


def _supplied(rules: AnyRuleSet, run: Rebased) -> Iterator[Supplied]:
    for one in run.decided:
        if slot := one.intent.slot:
            command = one.intent.command
            choices = [choice for choice in _choices(rules, one.before) if _same_wait(choice.command, command)]
            unlisted = Choice(command, Phrase("undo.command", {"kind": kind_of(command)}))
            chosen = next((choice for choice in choices if choice.command == command), unlisted)
            yield Supplied(slot, int(slot.partition("-")[0]), chosen, tuple(choices))


def _same_wait(one: Command, other: Command) -> bool:
    return all(getattr(one, field, None) == getattr(other, field, None) for field in ("character", "prompt"))


def _choices(rules: AnyRuleSet, game: AnyTabletop) -> list[Choice]:
    return [Choice(command, read(label, GM_SIGHT)) for command, label, barred in rules.offers(game) if not barred]


def _has_dice(steps: Iterable[AnyStep]) -> bool:
    return any(roll.dice for step in steps for roll in step.rolls)


def _reveals(start: AnyTabletop, steps: Iterable[AnyStep]) -> bool:
    characters = dict(start.characters)
    for fact in (fact for step in steps for fact in step.facts):
        if fact.reveals():
            return True
        if isinstance(fact, CharacterAdded):
            new = fact.character
            old, characters[new.id] = characters.get(new.id, new), new
            if old.hidden > new.hidden or old.masked > new.masked:
                return True
    return False
