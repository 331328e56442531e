"""What is checked of a Redis at the start."""

from typing import Any

from redis.exceptions import ResponseError

from takuroku_protocol.refusal import Refusal


async def risks(redis: Any, *, can_fail_over: bool, replicas: int) -> list[str]:
    """How this Redis could lose an acknowledged action."""
    info = await redis.info()
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < 7:
        raise Refusal("redis_too_old", version=version)
    found = []
    if not info.get("aof_enabled"):
        found.append("appendonly is off: a restart loses all play since the last save")
    else:
        found += await _sync_risks(redis)
    if info.get("maxmemory_policy", "").startswith("allkeys"):
        found.append("maxmemory-policy evicts any key: a full Redis deletes whole tables")
    if can_fail_over and info.get("connected_slaves") and not replicas:
        found.append("--wait-for-replicas is 0: a failover loses the last actions")
    return found


async def _sync_risks(redis: Any) -> list[str]:
    try:
        config = await redis.config_get("appendfsync", "no-appendfsync-on-rewrite")
    except ResponseError:
        return ["CONFIG GET is not allowed, so appendfsync could not be checked"]
    if config.get("appendfsync") != "always":
        return ["appendfsync is not 'always': a power cut loses the last actions"]
    if config.get("no-appendfsync-on-rewrite") == "yes":
        return ["no-appendfsync-on-rewrite is on: a power cut during a rewrite loses the last actions"]
    return []
