import asyncio
import signal

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from takuroku_server.store.log import key
from tests.nodes.playing import add_target, hit, hits, soon
from tests.server.test_log import AOI, seated
from tests.support.server import RedisServer, Server, nodes, wait_for


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture(scope="module")
def node(tmp_path_factory, redis):
    with nodes(tmp_path_factory.mktemp("node"), redis.url, count=1) as (node,):
        yield node


async def test_without_redis_a_node_is_alive_but_not_ready_and_play_resumes_by_itself(redis, node, clients):
    gm = await clients.gm(node)
    await add_target(gm)
    assert node.get("/readyz") == (200, "ready\n")
    redis.kill()
    waiting = asyncio.ensure_future(hit(gm))
    try:
        await asyncio.to_thread(wait_for, lambda: node.get("/readyz")[0] == 503)
        assert node.get("/healthz")[0] == 200
        refusal = await (await clients.wire(node)).enter("join", table=gm.table, token=gm.token)
        assert (refusal["code"], "storage" in refusal["message"]) == ("store_unavailable", True)
    finally:
        redis.start()
    await waiting
    assert hits(gm) == 1
    assert node.get("/readyz")[0] == 200


async def test_a_full_redis_still_seats_shows_the_past_and_repeats_an_ack(redis, node, clients):
    gm = await clients.gm(node)
    added = await (await seated(clients, node, gm)).ask("command", id="add", command=AOI)
    redis.client.config_set("maxmemory", 1)
    try:
        wire = await seated(clients, node, gm)
        assert (await wire.do("say", text="hello"))["code"] == "store_full"
        assert await wire.ask("command", id="add", command=AOI) == added
        assert len((await wire.ask("history"))["diffs"]) == 2
    finally:
        redis.client.config_set("maxmemory", 0)
    assert (await wire.do("say", text="hello"))["seq"] == 3


async def test_flushed_scripts_cost_no_command(redis, node, clients):
    wire = await seated(clients, node, await clients.gm(node))
    redis.client.script_flush()
    assert (await wire.do("say", text="hello"))["seq"] == 2


async def test_entries_cut_from_a_running_redis_are_a_loss_too(redis, node, clients):
    gm = await clients.gm(node)
    await add_target(gm)
    dump = {part: redis.client.dump(key(gm.table, part)) for part in ("log", "receipts", "vault")}
    await hit(gm)
    for part, value in dump.items():
        redis.client.restore(key(gm.table, part), 0, value, replace=True)
    await gm.send({"kind": "say", "text": "1d100"})
    await soon(gm, lambda: hits(gm) == 0)
    assert b"public_commitment" in redis.client.xrange(key(gm.table, "log"), 3, 3)[0][1][b"p"]


async def test_metrics_count_play_and_name_no_table(node, clients):
    names = ["takuroku_entries_total", "takuroku_commit_seconds_count", "takuroku_refusals_total", "takuroku_tables"]
    before = [node.metric(name) for name in names]
    gm = await clients.gm(node)
    await (await seated(clients, node, gm)).do("rewind", to=99)
    await gm.send(AOI)
    assert [node.metric(name) - was for name, was in zip(names, before, strict=True)] == [2, 2, 1, 1]
    assert gm.table not in node.get("/metrics")[1]


async def test_on_sigterm_the_command_in_hand_is_answered_before_the_seat_is_sent_elsewhere(tmp_path, redis, clients):
    with Server(tmp_path, "--redis-url", redis.url) as server:
        gm = await clients.gm(server)
        wire = await seated(clients, server, gm)
        await gm.close()
        redis.client.client_pause(60_000, all=False)
        try:
            await wire.put(type="command", id="1", command=AOI)
            wait_for(lambda: redis.client.info("clients")["blocked_clients"])
            server.process.send_signal(signal.SIGTERM)
            wait_for(lambda: server.get("/readyz") == (503, "draining\n"))
            with pytest.raises(InvalidStatus, match="503"):
                await clients.wire(server)
        finally:
            redis.client.client_unpause()
        assert (await wire.next("ack"))["seq"] == 2
        with pytest.raises(ConnectionClosed, match="1012"):
            await wire.next()
        assert await asyncio.to_thread(server.process.wait) == 0
    assert "Traceback" not in server.logged
