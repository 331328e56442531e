"""Long work shares the event loop with every other table."""

import asyncio
from time import perf_counter

_SLICE_SECONDS = 0.001
_LONGEST_REST = 0.01
_IDLE_TURN = 0.0001


class Pace:
    def __init__(self) -> None:
        self._until = perf_counter() + _SLICE_SECONDS

    def is_due(self) -> bool:
        return perf_counter() > self._until

    async def rest(self) -> None:
        """Until the loop is idle. An action takes several of its turns, and would wait a slice on each."""
        start = now = perf_counter()
        while now - start < _LONGEST_REST:
            turn = now
            await asyncio.sleep(0)
            if (now := perf_counter()) - turn < _IDLE_TURN:
                break
        self._until = now + _SLICE_SECONDS
