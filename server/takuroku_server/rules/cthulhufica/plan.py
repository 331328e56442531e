"""Offers, previews and play share one judgement of a move."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from takuroku_server.rules.cthulhufica.state import Play
from takuroku_server.rules.wording import Wording


class Plan(NamedTuple):
    """A move found legal. Only `run` draws dice, and it refuses nothing. `notes` are worked out for a preview alone."""

    label: Wording
    run: Callable[[Play], None]
    notes: Callable[[], Iterable[Wording]] = tuple
