"""What a correction would come to, found without drawing a die.

If it needs new dice, the outcome is tried with stand-ins. What holds in every trial is shown as certain.
Nothing that the GM is told, a refusal included, can then depend on the dice that the commit will draw.
"""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from takuroku_protocol.undo import Correction
from takuroku_server.dice.source import Die, Seed
from takuroku_server.dice.tape import Fresh
from takuroku_server.table.undo.plan import Planner, Rebase
from takuroku_server.table.undo.rebase import Rebased, Skipped

# How each trial picks a face, and from how many: ordinary luck, then bad, then good.
_LUCK: tuple[tuple[Callable[[Iterable[int]], int], int], ...] = ((min, 1), (min, 1), (min, 8), (max, 2), (max, 3))


def trials(planner: Planner, rebase: Rebase, command: Correction[Any]) -> list[Rebased]:
    runs = []
    for number, (pick, among) in enumerate(_LUCK):
        runs.append(Rebased(planner, rebase, command.answers, _stand_in(number, pick, among)))
        if not runs[0].drew_fresh:
            break
    return runs


def conflicts(runs: Iterable[Rebased]) -> dict[int, Skipped]:
    """By entry: those of any run."""
    found = {one.planned.intent.seq: one for run in runs for one in run.skipped if not one.vanished}
    return dict(sorted(found.items()))


def _stand_in(number: int, pick: Callable[[Iterable[int]], int], among: int) -> Fresh:
    seed, counter = Seed(f"stand-in {number}".encode()), count()
    return lambda sides, secret: Die(sides, pick(seed.face(b"", next(counter), sides) for _ in range(among)))
