"""Real processes and real `kill -9`s. `TAKUROKU_KILLS=100` makes the long run."""

import asyncio
import contextlib
import os
import random
from collections import Counter

import msgpack
import pytest

from takuroku_server.store.log import key
from tests.nodes.playing import Barrage, add_target, join, notices
from tests.support.server import RedisServer, nodes

KILLS = int(os.environ.get("TAKUROKU_KILLS", 2))
TABLES = 4


@pytest.mark.timeout(120 + 30 * KILLS)
async def test_no_acknowledged_action_is_lost_or_doubled(tmp_path, clients):
    chance, killed = random.Random(0), Counter()
    with RedisServer(tmp_path / "redis") as redis, nodes(tmp_path, redis.url) as servers:
        victims = [servers[0], redis, servers[1], redis]
        async with contextlib.AsyncExitStack() as stack:
            barrages = []
            for _ in range(TABLES):
                gm = await clients.gm(servers[0])
                await add_target(gm)
                seats = [await clients.guest(servers[1], gm), await join(clients, servers[0], gm)]
                await gm.send({"kind": "set_role", "seat": seats[0].seat, "role": "gm"})
                barrages.append(await stack.enter_async_context(Barrage(gm, *seats)))
            for kill in range(KILLS):
                await asyncio.sleep(chance.uniform(0, 0.2))
                victim = victims[kill % len(victims)]
                victim.kill()
                killed[type(victim).__name__] += 1
                await asyncio.to_thread(victim.start)
                await asyncio.gather(*(barrage.gets_on(by=1) for barrage in barrages))
        for barrage in barrages:
            gm = barrage.clients[0]
            stored = [msgpack.unpackb(fields[b"s"]) for _, fields in redis.client.xrange(key(gm.table, "log"))]
            acknowledged = sorted((ack.seq, ack.id) for acks in barrage.acks.values() for ack in acks)
            assert acknowledged == [(seq, entry["id"]) for seq, entry in enumerate(stored, 1) if seq > 4]
            assert "history_lost" not in await notices(gm)
    print(dict(killed), sum(len(acks) for barrage in barrages for acks in barrage.acks.values()), "acknowledged")
