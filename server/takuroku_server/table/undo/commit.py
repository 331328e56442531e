"""Making the entry of an undo."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from takuroku_protocol.commands import kind_of
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.undo import Correction, Rewind, UndoCommand
from takuroku_server.rules.wording import Wording
from takuroku_server.table.draft import Draft
from takuroku_server.table.entry import AnyStep, Undo
from takuroku_server.table.past import Past
from takuroku_server.table.record_facts import TakebackClosed
from takuroku_server.table.undo.plan import Planner, Rebase, Return
from takuroku_server.table.undo.reserving import cancelling, reserved
from takuroku_server.table.undo.retelling import Retelling, retell
from takuroku_server.table.undo.trials import conflicts, trials


def undo(draft: Draft, command: UndoCommand, past: Past) -> None:
    planner = Planner(draft.codec, draft.table, past, draft.stamp.seat, draft.stamp.at)
    plan = planner.plan(command)
    target = command.to if isinstance(command, Rewind) else _correction(command).entry
    reason = Wording("undo.reason", text=command.reason.strip()) if command.reason.strip() else ""
    draft.notice(f"undo.{kind_of(command)}", name=draft.seat.name, entry=target, reason=reason)
    if isinstance(plan, Return):
        old, new = list(plan.now.steps), list(plan.then.steps)
        back = Undo(plan.to) if isinstance(command, Rewind) else cancelling(planner, plan, target)
        draft.undo = replace(back, marks=Retelling(old, new, known=new).marks())
        _close_takebacks(draft, old, new)
    else:
        _rebase(draft, planner, plan, _correction(command))


def _correction(command: UndoCommand) -> Correction[Any]:
    assert isinstance(command, Correction)
    return command


def _rebase(draft: Draft, planner: Planner, plan: Rebase, command: Correction[Any]) -> None:
    runs = trials(planner, plan, command)
    if unsettled := sorted(conflicts(runs).keys() - set(command.drop)):
        raise Refusal("undo_conflicts", entries=unsettled)
    run = runs[0].again(draft.fresh)
    if dropped := list(conflicts([run])):
        draft.notice("undo.dropped", gm_only=True, entries=dropped)
    steps = retell(run.steps, draft.table)
    known = [*plan.replaced, *plan.restored]
    retelling = Retelling(plan.replaced, steps, known)
    draft.corrected_lines = tuple(retelling.lines())
    unused = reserved(draft.codec.rules, run.unused.rolls(), plan.played)
    draft.undo = Undo(plan.now.base, (*plan.kept, *steps), unused, retelling.marks())
    _close_takebacks(draft, plan.replaced, steps)


def _close_takebacks(draft: Draft, old: Sequence[AnyStep], new: Sequence[AnyStep]) -> None:
    for seat, asked in draft.table.record.takebacks.items():
        was, now = ([s.command for s in steps if s.seq == asked.entry and not s.slot] for steps in (old, new))
        if was != now:
            draft.record(TakebackClosed(seat))
