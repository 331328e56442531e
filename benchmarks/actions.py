"""Server CPU for each action, at 50 tables of five seats with one action in flight at each."""

import asyncio
import itertools
import statistics
from collections.abc import Iterator

from benchmarks import rig
from benchmarks.bot import Action, Bot
from benchmarks.load import Cue, Table, cues, request
from takuroku_server.store.link import open_store

TABLES = 50
PASSES = 3
_ACTIONS = 6000  # At least, in each pass.
PLAY = {"status edit": ("coc7", None), "chase move": ("coc7", "car-chase"), "battle move": ("cthulhufica", "climax")}


def set_up(bot: Bot) -> Iterator[Action]:
    if bot.state.game.prepared:
        yield from bot.set_the_scene()
    elif not bot.state.game.characters:
        params = {f"param {number}": str(number) for number in range(29)}
        yield from (
            bot.do("add_character", name=name, status={"HP": {"value": 50}}, params=params) for name in "ABCDEFGH"
        )


def play(bot: Bot) -> Iterator[Action]:
    if bot.state.game.prepared:
        return bot.play_the_scene()
    edits = itertools.product(range(4), (-1, 1), bot.state.game.characters)
    return (bot.do("adjust", character=id, status="HP", by=by) for _, by, id in edits)


async def cost(server: rig.Rig, tables: list[Table], scripts: list[list[Cue]]) -> tuple[float, int]:
    """The server's CPU seconds, and the actions that they went on."""
    before = server.cpu_seconds()
    await asyncio.gather(*map(Table.perform_all, tables, scripts))
    return server.cpu_seconds() - before, sum(map(len, scripts))


async def of_relay() -> float:
    with rig.redis() as redis, rig.relay(redis) as server:
        tables = [await Table.at_relay(server) for _ in range(TABLES)]
        edit = request("command", command={"kind": "adjust", "character": "c10", "status": "HP", "by": -1})
        script = [Cue(0, edit)] * (_ACTIONS // TABLES)
        await cost(server, tables, [script] * TABLES)
        seconds, actions = await cost(server, tables, [script * 2] * TABLES)
        return seconds / actions


async def of_takuroku(ruleset: str, example: str | None, options: bool) -> float:
    """Only play is counted, not setting the next scene; nor the first scene, which warms the server up."""
    with rig.redis() as redis, rig.takuroku(redis) as server:
        tables = [await Table.create(server, ruleset, example) for _ in range(TABLES)]
        async with open_store(redis.url) as store:
            bots = [await table.bot(store, ruleset) for table in tables]
        costs: list[tuple[float, int]] = []
        while sum(actions for _, actions in costs[1:]) < _ACTIONS:
            await cost(server, tables, [cues(bot, set_up(bot)) for bot in bots])
            costs.append(await cost(server, tables, [cues(bot, play(bot), options=options) for bot in bots]))
        return sum(seconds for seconds, _ in costs[1:]) / sum(actions for _, actions in costs[1:])


async def main() -> None:
    loads = {name: (*table, False) for name, table in PLAY.items()}
    loads |= {f"{name}, with its `options`": (*table, True) for name, table in PLAY.items() if table[1]}
    passes = [
        {"bare relay": await of_relay()} | {name: await of_takuroku(*load) for name, load in loads.items()}
        for _ in range(PASSES)
    ]
    for name in passes[0]:
        seconds = statistics.median(one[name] for one in passes)
        ratio = statistics.median(one[name] / one["bare relay"] for one in passes)
        print(f"{name:34} {seconds * 1e6:6.0f} µs of CPU  {ratio:4.1f}× the relay")
