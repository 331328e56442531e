import asyncio
import os
import signal
from pathlib import Path

import pytest

from tests.nodes.playing import Barrage, add_target, join
from tests.server.test_restarts import is_running
from tests.support.server import Server, free_port, run_takuroku, wait_for


def workers_of(server):
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [child for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


async def join_on(worker, clients, server, gm):
    """The others are paused, so that this one accepts the connection."""
    others = [pid for pid in workers_of(server) if pid != worker]
    for pid in others:
        os.kill(pid, signal.SIGSTOP)
    try:
        return await join(clients, server, gm)
    finally:
        for pid in others:
            os.kill(pid, signal.SIGCONT)


async def test_workers_share_the_port_the_tables_and_the_metrics_and_a_dead_one_is_replaced(tmp_path, clients):
    with Server(tmp_path, "--workers", 2) as server:
        gm = await clients.gm(server)
        await add_target(gm)
        first, second = workers_of(server)
        async with Barrage(*[await join_on(worker, clients, server, gm) for worker in (first, second)]) as barrage:
            assert server.metric("takuroku_connections") == 3
            assert server.metric("takuroku_tables") == 2
            os.kill(first, signal.SIGKILL)
            await barrage.gets_on()
        await asyncio.to_thread(wait_for, lambda: len(set(workers_of(server)) - {first}) == 2)
        everyone = [*workers_of(server), server.redis_pid]
        await asyncio.to_thread(server.stop)
        assert server.process.returncode == 0
        assert not any(map(is_running, everyone))
    assert "Traceback" not in server.logged


def test_workers_do_not_outlive_a_killed_parent(tmp_path, redis_server):
    with Server(tmp_path, "--workers", 2, "--redis-url", redis_server.url) as server:
        workers = workers_of(server)
        assert len(workers) == 2
        server.kill()
        wait_for(lambda: not any(map(is_running, workers)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--workers", 2, "--redis-url", "redis://127.0.0.1:{}"], "Redis cannot be used"),
        (["--wait-for-replicas", 1], "no replicas"),
        (["--trust-proxy", "the proxy"], "--trust-proxy"),
    ],
)
def test_a_server_that_cannot_start_says_why(tmp_path, arguments, cause):
    words = [str(word).format(free_port()) for word in arguments]
    result = run_takuroku("serve", "--port", 0, "--data-dir", tmp_path, *words, COLUMNS="200")
    assert result.returncode != 0
    assert result.stderr.count(cause) == 1
    assert "Traceback" not in result.stderr
