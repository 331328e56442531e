"""Long work shares the event loop with every other table."""

import asyncio
from time import perf_counter

# An action takes several turns of the loop, and waits one slice on each.
_SLICE_SECONDS = 0.001


class Pace:
    def __init__(self) -> None:
        self._until = perf_counter() + _SLICE_SECONDS

    def is_due(self) -> bool:
        return perf_counter() > self._until

    async def rest(self) -> None:
        await asyncio.sleep(0)
        self._until = perf_counter() + _SLICE_SECONDS
