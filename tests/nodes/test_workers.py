import asyncio
import os
import signal
from pathlib import Path

import pytest

from tests.nodes.playing import Barrage, add_target, join
from tests.server.test_log import seated
from tests.server.test_restarts import is_running
from tests.support.server import Server, free_port, run_takuroku, wait_for


def children_of(parent, command):
    lists = Path(f"/proc/{parent}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [child for child in children if command in Path(f"/proc/{child}/cmdline").read_bytes()]


def workers_of(server):
    return children_of(server.process.pid, b"spawn_main")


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


async def test_the_process_that_reads_a_file_holds_none_of_its_workers_sockets_or_pipes(tmp_path, clients):
    def readers():
        return [pid for worker in workers_of(server) for pid in children_of(worker, b"exchange.worker")]

    def held_by(pid):
        links = (str(path.readlink()) for path in Path(f"/proc/{pid}/fd").iterdir() if int(path.name) > 2)
        return {link for link in links if link.startswith(("socket:", "pipe:"))}

    with Server(tmp_path, "--workers", 2) as server:
        wire = await seated(clients, server, await clients.gm(server))
        private = {link for worker in workers_of(server) for link in held_by(worker)}
        reading = asyncio.create_task(wire.ask("read_file", data=b"{}"))
        while not (found := readers()):
            assert not reading.done()
            await asyncio.sleep(0.01)
        os.kill(found[0], signal.SIGSTOP)
        try:
            assert held_by(found[0]) & private == set()
        finally:
            os.kill(found[0], signal.SIGCONT)
            await reading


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
