"""The link to Redis, and the index of tables."""

import contextlib
from collections.abc import AsyncIterator
from typing import Any

import structlog
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from takuroku_protocol.refusal import Refusal
from takuroku_server.store.committer import Committer

log = structlog.get_logger()

_INDEX = "takuroku:tables"


class Store:
    def __init__(self, redis: Redis, committer: Committer) -> None:
        # redis-py's annotations cover every reply shape and both of its drivers at once.
        self.redis: Any = redis
        self.committer = committer

    async def index(self, table: str) -> None:
        await self.redis.sadd(_INDEX, table)

    async def unindex(self, table: str) -> None:
        await self.redis.srem(_INDEX, table)

    async def tables(self) -> list[str]:
        return [table.decode() async for table in self.redis.sscan_iter(_INDEX, count=1000)]

    async def risks(self) -> list[str]:
        """How this Redis could lose an acknowledged action."""
        try:
            config = await self.redis.config_get("append*", "maxmemory-policy")
        except ResponseError:
            return ["CONFIG GET is not allowed, so durability could not be checked"]
        risks = []
        if config.get("appendonly") != "yes":
            risks.append("appendonly is off: a restart loses all play since the last save")
        elif config.get("appendfsync") != "always":
            risks.append("appendfsync is not 'always': a power cut loses the last actions")
        if config.get("maxmemory-policy", "").startswith("allkeys"):
            risks.append("maxmemory-policy evicts any key: a full Redis deletes whole tables")
        return risks


@contextlib.asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    try:
        # No automatic retries: a write that is sent again after a lost reply could be applied twice.
        pool = BlockingConnectionPool.from_url(url, protocol=2, retry=Retry(NoBackoff(), 0), max_connections=32)
    except ValueError as error:
        raise Refusal("bad_redis_url", problem=str(error)) from None
    untimed: dict[str, Any] = pool.connection_kwargs | {"socket_timeout": None}  # It times a batch as a whole.
    committer = Committer(pool.connection_class(**untimed))
    async with Redis.from_pool(pool) as redis:
        store = Store(redis, committer)
        try:
            await _check(store)
            yield store
        finally:
            await committer.close()


async def _check(store: Store) -> None:
    try:
        version = str((await store.redis.info("server"))["redis_version"])
        if int(version.partition(".")[0]) < 7:
            raise Refusal("redis_too_old", version=version)
        await store.committer.connect()
        for risk in await store.risks():
            log.warning("this redis is not durable", risk=risk)
    except RedisError as error:
        raise Refusal("redis_unreachable", problem=str(error)) from None
