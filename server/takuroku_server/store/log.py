"""One table's log: a stream of entries, and a receipt for each command id."""

from collections.abc import Mapping
from typing import Any

import msgspec

from takuroku_protocol.fields import Data
from takuroku_server.store.committer import RECEIPTS_LOST
from takuroku_server.store.link import Store
from takuroku_server.table.entry import Sealed
from takuroku_server.table.state import GENESIS

_WHOLE = ""  # The receipts hold this field only while none of them is missing.


def key(table: str, part: str) -> str:
    """The braces keep all of a table's keys on one shard of a cluster."""
    return f"takuroku:{{{table}}}:{part}"


class _Sender(Data):
    seat: str
    id: str


class Log:
    def __init__(self, store: Store, table: str) -> None:
        self.store = store
        self.table = table
        self._keys = self._stream, self._receipts, _ = [key(table, part) for part in ("log", "receipts", "vault")]

    async def append(
        self, previous: bytes, sealed: Sealed, seat: str, id: str, vault: Mapping[str, bytes], run_id: bytes
    ) -> int:
        """`APPENDED`, `BEHIND`, or the `seq` at which the command already stands. `vault` is written with it."""
        writes = [part for write in vault.items() for part in write]
        arguments = (*self._keys, b"" if previous == GENESIS else previous, *sealed, f"{seat}:{id}", *writes)
        while (outcome := await self.store.committer.append(arguments, run_id)) == RECEIPTS_LOST:
            await self.rebuild_receipts()
        return outcome

    async def receipt(self, seat: str, id: str) -> int | None:
        seq, whole = await self.store.redis.hmget(self._receipts, f"{seat}:{id}", _WHOLE)
        if not seq and not whole and await self.last():
            await self.rebuild_receipts()
            return await self.receipt(seat, id)
        return int(seq) if seq else None

    async def rebuild_receipts(self) -> None:
        seq = 1
        while page := await self.read(seq, 1000):
            senders = ((msgspec.msgpack.decode(one.private, type=_Sender), one.seq) for one in page)
            await self.store.redis.hset(self._receipts, mapping={f"{by.seat}:{by.id}": at for by, at in senders})
            seq = page[-1].seq + 1
        await self.store.redis.hset(self._receipts, _WHOLE, 1)

    async def read(self, first: int, count: int) -> list[Sealed]:
        return _sealed(await self.store.redis.xrange(self._stream, first, "+", count))

    async def read_back(self, last: int | str, count: int) -> list[Sealed]:
        """Newest first."""
        return _sealed(await self.store.redis.xrevrange(self._stream, last, "-", count))

    async def last(self) -> Sealed | None:
        return next(iter(await self.read_back("+", 1)), None)

    async def head_at(self, seq: int) -> bytes | None:
        if seq == 0:
            return GENESIS
        return next((one.head for one in await self.read(seq, 1) if one.seq == seq), None)


def _sealed(items: list[Any]) -> list[Sealed]:
    return [Sealed(int(id[:-2]), fields[b"h"], fields[b"p"], fields[b"s"]) for id, fields in items]
