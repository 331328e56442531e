"""The auditable source: every face follows from a committed seed, the seats' entropy and a counter."""

import hashlib
import hmac

from takuroku_protocol.fields import Data

_RANGE = 1 << 64


class Die(Data, array_like=True):
    """A face, and which draw it was: the `index`th public or secret one of entry `seq`."""

    sides: int
    face: int
    seq: int = 0
    secret: bool = False
    index: int = 0


class Seed:
    __slots__ = ("_keyed", "commitment", "value")

    def __init__(self, value: bytes) -> None:
        self.value = value
        self.commitment = hashlib.sha256(value).digest()
        self._keyed = hmac.new(value, digestmod="sha256")

    def face(self, pool: bytes, counter: int, sides: int) -> int:
        # Values in the last, incomplete run of `sides` are rejected, so that no face is likelier than another.
        fair = _RANGE - _RANGE % sides
        attempt = 0
        while True:
            mac = self._keyed.copy()
            mac.update(pool + counter.to_bytes(8) + attempt.to_bytes(4))
            if (value := int.from_bytes(mac.digest()[:8])) < fair:
                return value % sides + 1
            attempt += 1


def mix(pool: bytes, entropy: bytes) -> bytes:
    return hashlib.sha256(pool + entropy).digest() if entropy else pool
