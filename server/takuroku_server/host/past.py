"""Any earlier entry or state of a table, read from its log."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, TypeVar

from takuroku_protocol.refusal import Refusal
from takuroku_server.host.pace import Pace
from takuroku_server.store import snapshots
from takuroku_server.store.log import Log
from takuroku_server.table.codec import Codec, Unreadable
from takuroku_server.table.entry import Entry, Sealed, chain, digest
from takuroku_server.table.evolve import evolve
from takuroku_server.table.state import AnyTable, AnyTabletop

T = TypeVar("T")

_PAGE = 250
_GAMES_AT_HAND = 1000  # Most undos go back less far than this.


class Past:
    def __init__(self, log: Log, codec: Codec) -> None:
        self.log = log
        self.codec = codec
        self.snapshots = snapshots.Snapshots(log, codec)

    async def entry(self, seq: int) -> Entry:
        page = await self.log.read(seq, 1)
        if not page or page[0].seq != seq:
            raise Refusal("unknown_entry", entry=seq)
        return self.codec.entry(page[0])

    async def state(self, seq: int) -> AnyTable:
        state = await self.snapshots.nearest(seq)
        async for _, state in self.forward(state, seq, keep=True):  # noqa: B007, B020
            pass
        return state

    async def forward(
        self, state: AnyTable, until: int, *, keep: bool = False
    ) -> AsyncIterator[tuple[Entry, AnyTable]]:
        """Each entry after `state`, with the state that it leaves. With `keep`, snapshots are made on the way."""
        games = {state.seq: state.game}
        pace = Pace()
        while state.seq < until:
            page = await self.log.read(state.seq + 1, min(_PAGE, until - state.seq))
            if not page:
                raise Refusal("unknown_entry", entry=until)
            due = []
            for sealed in page:
                entry = self._next(state, sealed)
                base = (games.get(undo.base) or await self.game(undo.base)) if (undo := entry.private.undo) else None
                state = evolve(self.codec.rules, state, entry, base)
                games[state.seq] = state.game
                games.pop(state.seq - _GAMES_AT_HAND, None)
                if keep and snapshots.is_due(entry):
                    due.append(state)
                yield entry, state
                if pace.is_due():
                    await pace.rest()
            await self.snapshots.keep(due)

    async def backward(self, last: int) -> AsyncIterator[Entry]:
        pace = Pace()
        while last > 0 and (page := await self.log.read_back(last, _PAGE)):
            for sealed in page:
                yield self.codec.entry(sealed)
                if pace.is_due():
                    await pace.rest()
            last = page[-1].seq - 1

    async def game(self, seq: int) -> AnyTabletop:
        return (await self.state(seq)).game

    async def consult(self, work: Callable[["BlockingPast"], T]) -> T:
        """Runs pure code that reads the past as it goes. It may be long, so it gets a thread."""
        return await asyncio.to_thread(work, BlockingPast(self, asyncio.get_running_loop()))

    def _next(self, state: AnyTable, sealed: Sealed) -> Entry:
        if sealed.head != chain(state.head, digest(sealed.public), digest(sealed.private)):
            raise Unreadable(state.seq + 1, "it does not follow from the entry before")
        return self.codec.entry(sealed)


class BlockingPast:
    """The past for a thread, which mostly reads it backwards."""

    def __init__(self, past: Past, loop: asyncio.AbstractEventLoop) -> None:
        self._past = past
        self._loop = loop
        self._page: dict[int, Sealed] = {}

    def entry(self, seq: int) -> Entry:
        if seq not in self._page:
            self._page = {one.seq: one for one in self._wait(self._past.log.read_back(seq, _PAGE))}
        if seq not in self._page:
            raise Refusal("unknown_entry", entry=seq)
        return self._past.codec.entry(self._page[seq])

    def game(self, seq: int) -> AnyTabletop:
        return self._wait(self._past.game(seq))

    def _wait(self, read: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(read, self._loop).result()
