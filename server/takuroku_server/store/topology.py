"""Which Redis holds a key: the only one, the one that Sentinel names, or a shard of a Cluster."""

import asyncio
import bisect
import random
from typing import Any, TypeVar

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import SSLConnection
from redis.crc import key_slot
from redis.exceptions import ClusterDownError, RedisClusterException, RedisError

from takuroku_protocol.refusal import Refusal
from takuroku_server.store.address import Address, RedisUrl

_CONNECTIONS = 32

ClientT = TypeVar("ClientT", bound=Redis | RedisCluster)


class Topology:
    """One Redis. `redis` is for all but appends and subscriptions, which have connections of their own."""

    can_fail_over = False

    def __init__(self, url: RedisUrl, address: Address) -> None:
        self.primaries = [address]
        # redis-py's annotations cover every reply shape and both of its drivers at once.
        self.redis: Any = client(url, address)

    def primary(self, key: bytes) -> Address:
        return self.primaries[0]

    async def refresh(self) -> None:
        pass

    async def close(self) -> None:
        await self.redis.aclose()


class _Sentinels(Topology):
    can_fail_over = True

    def __init__(self, url: RedisUrl) -> None:
        super().__init__(url, url.addresses[0])
        self._url = url
        options = {"password": url.sentinel_password, "protocol": 2, "socket_timeout": 2, "socket_connect_timeout": 2}
        self._sentinels: Any = Sentinel(url.addresses, sentinel_kwargs=options | _tls(url))

    async def refresh(self) -> None:
        address = await self._sentinels.discover_master(self._url.service)
        if self.primaries != [address]:
            # Reads move at the same moment as appends, so the two never follow different histories.
            old, self.redis, self.primaries = self.redis, client(self._url, address), [address]
            await old.aclose()

    async def close(self) -> None:
        await super().close()
        await self._sentinels.aclose()


class _ClusterClient(RedisCluster):
    """Behaves as the plain client does: it waits for a free connection, and fails with a `RedisError`."""

    def __init__(self, url: RedisUrl) -> None:
        nodes = [ClusterNode(*address) for address in url.addresses]
        super().__init__(startup_nodes=nodes, require_full_coverage=False, **url.options | _tls(url))
        self._free = asyncio.Semaphore(_CONNECTIONS)

    async def execute_command(self, *args: Any, **kwargs: Any) -> Any:
        try:
            async with self._free:
                return await super().execute_command(*args, **kwargs)
        except RedisClusterException as error:
            raise ClusterDownError(str(error)) from error


class _Cluster(Topology):
    can_fail_over = True

    def __init__(self, url: RedisUrl) -> None:
        self.primaries = []
        self.redis = _with_plain_streams(_ClusterClient(url))
        self._ranges: list[tuple[int, Address]] = []

    def primary(self, key: bytes) -> Address:
        return self._ranges[bisect.bisect(self._ranges, key_slot(key), key=lambda range_: range_[0]) - 1][1]

    async def refresh(self) -> None:
        try:
            await self.redis.initialize()
            # Any node may be the one that is down or cut off, so none is asked every time.
            asked = random.choice(self.redis.get_nodes())
            slots = await self.redis.execute_command("CLUSTER SLOTS", target_nodes=asked, current_host=asked.host)
            ranges = sorted((first, owners["primary"]) for (first, _), owners in slots.items())
            if ranges and ranges != self._ranges:
                await self.redis.nodes_manager.initialize()
                self._ranges, self.primaries = ranges, sorted({address for _, address in ranges})
        except RedisClusterException as error:
            raise ClusterDownError(str(error)) from error


def client(url: RedisUrl, address: Address) -> Redis:
    options = url.options_for(address)
    pool = BlockingConnectionPool(max_connections=_CONNECTIONS, connection_class=url.connection_class, **options)
    return _with_plain_streams(Redis.from_pool(pool))


def _with_plain_streams(redis: ClientT) -> ClientT:
    """Making a map of each entry's fields would be a tenth of a replay."""
    for command in ("XRANGE", "XREVRANGE"):
        redis.set_response_callback(command, lambda response, **_: response)
    return redis


async def discover(url: RedisUrl) -> Topology:
    """A Cluster is known by asking, so its URL is an ordinary one."""
    if url.service:
        return _Sentinels(url)
    info = await _first_answer(url)
    if "sentinel_masters" in info:
        raise Refusal("bad_redis_url", problem="this is a Sentinel: write redis+sentinel://HOST:PORT/NAME")
    if info.get("cluster_enabled"):
        if url.options.get("db") or not url.addresses[0][1]:
            raise Refusal("bad_redis_url", problem="a Cluster is reached over TCP, and has only database 0")
        return _Cluster(url)
    if len(url.addresses) > 1:
        raise Refusal("bad_redis_url", problem="only a Cluster or Sentinels may be given as several hosts")
    return Topology(url, url.addresses[0])


async def _first_answer(url: RedisUrl) -> dict[str, Any]:
    for address in url.addresses:
        try:
            async with client(url, address) as redis:
                info: dict[str, Any] = await redis.info()
                return info
        except RedisError as error:
            failure = error
    raise failure


def _tls(url: RedisUrl) -> dict[str, Any]:
    own = {name: value for name, value in url.options.items() if name.startswith("ssl_")}
    return {"ssl": True, **own} if url.connection_class is SSLConnection else {}
