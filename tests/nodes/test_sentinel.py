import asyncio

import msgpack

from takuroku_server.store.log import key
from tests.nodes.playing import Barrage, add_target, hit, hits, join, notices, soon
from tests.server.test_log import AOI, seated
from tests.support.redis_groups import Sentinel
from tests.support.server import nodes, wait_for


def commitments(redis, table):
    parts = (msgpack.unpackb(fields[b"p"]) for _, fields in redis.client.xrange(key(table, "log")))
    return {part["seq"]: part["public_commitment"] for part in parts if "public_commitment" in part}


async def test_a_failover_that_loses_the_tail_starts_new_seeds_resynchronises_and_tells_the_table(tmp_path, clients):
    with Sentinel(tmp_path, replicas=1) as redis, nodes(tmp_path, redis.url) as (one, two):
        assert "a failover loses the last actions" in one.logged
        gm = await clients.gm(one)
        await add_target(gm)
        player = await clients.guest(two, gm)
        await hit(gm)
        kept, (replica,) = gm.seq, redis.replicas
        wait_for(lambda: replica.client.xlen(key(gm.table, "log")) == kept)
        redis.cut_off(replica)
        await gm.send({"kind": "say", "text": "1d100"})
        await hit(gm)
        await soon(player, lambda: hits(player) == 2)
        redis.primary.kill()
        for client in (gm, player):
            await soon(client, lambda client=client: hits(client) == 1, seconds=60)
        await hit(gm)
        await soon(player, lambda: player.head == gm.head)
        assert hits(player) == 2
        assert (await notices(player)).count("history_lost") == 1
        assert list(commitments(replica, gm.table)) == [1, kept + 1]
        assert one.metric("takuroku_history_losses_total") + two.metric("takuroku_history_losses_total") >= 1


async def test_waiting_for_a_replica_no_acknowledged_action_is_lost_in_a_failover(tmp_path, clients):
    with Sentinel(tmp_path, replicas=2) as redis, nodes(tmp_path, redis.url, "--wait-for-replicas", 1) as (one, two):
        assert "not durable" not in one.logged
        gm = await clients.gm(one)
        await add_target(gm)
        async with Barrage(gm, await join(clients, two, gm)) as barrage:
            for replica in redis.replicas:
                redis.cut_off(replica)
            await asyncio.sleep(0.5)  # In which a node that did not wait would acknowledge what only the primary has.
            redis.primary.kill()
            for replica in redis.replicas:
                replica.client.config_set("masterauth", "")
            await barrage.gets_on()

        wire = await seated(clients, one, gm)
        (last,) = (one for one in redis.replicas if one.client.info("replication")["role"] == "slave")
        redis.cut_off(last)
        await asyncio.to_thread(wait_for, lambda: one.get("/readyz")[0] == 503)
        assert (await wire.ask("command", command=AOI))["code"] == "store_unavailable"
        redis.mend(last)
        await hit(gm)
