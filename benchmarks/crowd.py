"""2,000 tables and 10,000 sockets on one node, while one more table pages through a long history."""

import asyncio
import gc
import itertools
import random
import resource
import statistics
import time
from collections.abc import Iterator

import msgspec

from benchmarks import rig
from benchmarks.actions import PLAY, play, set_up
from benchmarks.bot import Action, Bot
from benchmarks.length import LONG
from benchmarks.load import Cue, Table, cues, enter
from benchmarks.long_table import LongTable, long_table
from takuroku_protocol import wire
from takuroku_server.store.link import Store, open_store

TABLES = 2_000
SECONDS_BETWEEN_ACTIONS = 2
ACTIONS = 20


class _Numbered(msgspec.Struct):
    seq: int


class _Skimmed(msgspec.Struct):
    """Reading a whole page would hold up the load, and count against the server."""

    type: str
    diffs: tuple[_Numbered, ...] = ()


def scene_after_scene(bot: Bot) -> Iterator[Action]:
    while True:
        yield from play(bot)
        yield from set_up(bot)


async def prepared(
    server: rig.Rig, store: Store, head_start: int, ruleset: str, example: str | None
) -> tuple[Table, list[Cue]]:
    """Without its own `head_start`, every table would come to a scene's dearest move in the same two seconds."""
    table = await Table.create(server, ruleset, example)
    bot = await table.bot(store, ruleset)
    actions = scene_after_scene(bot)
    await table.perform_all(cues(bot, itertools.chain(set_up(bot), itertools.islice(actions, head_start))))
    return table, cues(bot, itertools.islice(actions, ACTIONS))


async def keep_time(table: Table, script: list[Cue], start: float) -> list[float]:
    """Each wait is counted from when its command was due, so a stall counts against all that it delays."""
    waits = []
    for number, cue in enumerate(script):
        due = start + number * SECONDS_BETWEEN_ACTIONS
        await asyncio.sleep(due - time.perf_counter())
        late = time.perf_counter() - due
        waits.append(late + await table.perform(cue))
    return waits


async def page_history(server: rig.Rig, long: LongTable, pages: list[int]) -> None:
    socket, _ = await enter(server, type="join", table=long.id, token=long.tokens[1])
    after = 0
    while True:
        await socket.send(wire.encode({"type": "history", "id": "page", "after": after}))
        while (reply := msgspec.msgpack.decode(await socket.recv(decode=False), type=_Skimmed)).type != "history":
            assert reply.type != "error"
        pages.append(len(reply.diffs))
        after = reply.diffs[-1].seq if reply.diffs else 0


async def crowd(name: str) -> None:
    with rig.redis() as redis, rig.takuroku(redis) as server:
        async with open_store(redis.url) as store:
            long, tables = await long_table(store, LONG), []
            for _ in range(TABLES // ACTIONS):
                tables += await asyncio.gather(*(prepared(server, store, lead, *PLAY[name]) for lead in range(ACTIONS)))
        gc.collect()
        gc.disable()  # A pause in the load would be taken for the server's.
        pages: list[int] = []
        paging = asyncio.create_task(page_history(server, long, pages))
        start, phases = time.perf_counter() + 1, random.Random(0)
        played = (keep_time(*table, start + phases.uniform(0, SECONDS_BETWEEN_ACTIONS)) for table in tables)
        waits = list(itertools.chain.from_iterable(await asyncio.gather(*played)))
        assert not paging.done(), paging.exception()
        paging.cancel()
        gc.enable()
        centiles = [wait * 1e3 for wait in statistics.quantiles(waits, n=100)]
        print(
            f"{name:12} p50 {centiles[49]:.1f} ms, p99 {centiles[98]:.1f} ms over {len(waits):,} actions;",
            f"{server.peak_megabytes():.0f} MB at most; {sum(pages):,} diffs paged meanwhile",
        )
        for table, _ in tables:
            table.close()


async def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    for name in PLAY:
        await crowd(name)
