"""The tables that this node holds in memory."""

import asyncio
import contextlib
import re
import time

import structlog
from redis.exceptions import RedisError

from takuroku_protocol.refusal import Refusal
from takuroku_server.host import metrics
from takuroku_server.host.live import LiveTable
from takuroku_server.host.past import Past
from takuroku_server.host.tokens import HostKey
from takuroku_server.store.link import Store
from takuroku_server.store.log import Log
from takuroku_server.table.codec import Unreadable, codec_of

log = structlog.get_logger()

TABLE_ID = re.compile(r"[a-z2-7]{12}")
_SECONDS_IDLE = 60
_SECONDS_BETWEEN_CHECKS = 5


class Host:
    def __init__(self, store: Store, key: HostKey) -> None:
        self.store = store
        self.key = key
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        metrics.TABLES.set_function(lambda: len(self._live))

    async def table(self, id: str) -> LiveTable:
        """Up to date with its log."""
        if live := self._live.get(id):
            live.used_at = time.monotonic()
            await live.refresh()
            return live
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
        return await asyncio.shield(self._loading[id])

    async def past(self, id: str) -> Past:
        table_log = Log(self.store, id)
        first = await table_log.read(1, 1) if TABLE_ID.fullmatch(id) else []
        if not first:
            raise Refusal("unknown_table")
        return Past(table_log, codec_of(first[0]))

    async def tend(self) -> None:
        """Runs for good: lets idle tables go, and checks that the others have missed nothing."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            for live in list(self._live.values()):
                idle = time.monotonic() - live.used_at
                if not live.audience.seats and idle > _SECONDS_IDLE:
                    self._live.pop(live.id, None)
                elif live.audience.seats and idle > _SECONDS_BETWEEN_CHECKS:
                    await self._check(live)

    async def _check(self, live: LiveTable) -> None:
        try:
            with contextlib.suppress(RedisError):
                await live.refresh()
        except Exception as error:
            log.exception("no longer serving a table", table=live.id)
            self._live.pop(live.id, None)
            live.audience.dismiss(error if isinstance(error, Refusal) else Refusal("internal_error"))

    async def _load(self, id: str) -> LiveTable:
        try:
            past = await self.past(id)
            last = await past.log.last()
            live = self._live[id] = LiveTable(past, await past.state(last.seq if last else 1))
            return live
        except Unreadable as refusal:
            log.error("not serving a table", table=id, **refusal.values)
            raise
        finally:
            del self._loading[id]
