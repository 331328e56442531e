"""Collecting cycles by the clock. Python's own schedule would stall a full node for up to a second at a time.

It counts objects made less objects freed, and play frees as many as it makes. So by the time a collection is due,
every table's state is young, and all of it is walked.
"""

import asyncio
import gc
import sys

_SECONDS_BETWEEN_YOUNG = 0.1
_YOUNG_BETWEEN_LOOKS = 50
_GROWTH = 1.5


async def collect() -> None:
    """Runs for good. A full collection waits until memory has grown: play leaves no cycles, but closed sockets do."""
    gc.freeze()
    gc.disable()
    least = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(_SECONDS_BETWEEN_YOUNG)
            gc.collect(1)
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks > _GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
