"""How often one connection may send."""

import time

from takuroku_protocol import limits


class RateLimit:
    """A token bucket. `excess` counts the frames refused since the client last let it fill up."""

    def __init__(self) -> None:
        self.excess = 0
        self._tokens: float = limits.FRAME_BURST
        self._at = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._tokens = min(limits.FRAME_BURST, self._tokens + (now - self._at) * limits.FRAMES_PER_SECOND)
        self._at = now
        if self._tokens < 1:
            self.excess += 1
            return False
        if self._tokens == limits.FRAME_BURST:
            self.excess = 0
        self._tokens -= 1
        return True
