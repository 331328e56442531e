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
_ACTIONS = 10_000  # At least, in each pass.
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


async def side_by_side(ruleset: str, example: str | None, options: bool) -> tuple[float, float]:
    """Seconds for each action, of the server and of the relay. Setting a scene is not counted, nor the first scene.

    After each scene the relay gets as many actions at each table. So both have the same speed of machine, and the
    same dwindling crowd as the shorter scenes end.
    """
    edit = Cue(0, request("command", command={"kind": "adjust", "character": "c10", "status": "HP", "by": -1}))
    with rig.redis() as redis, rig.takuroku(redis) as server, rig.relay(redis) as relay:
        rooms = [await Table.at_relay(relay) for _ in range(TABLES)]
        tables = [await Table.create(server, ruleset, example) for _ in range(TABLES)]
        async with open_store(redis.url) as store:
            bots = [await table.bot(store, ruleset) for table in tables]
        scenes: list[tuple[float, float, int]] = []
        while sum(actions for *_, actions in scenes[1:]) < _ACTIONS:
            await cost(server, tables, [cues(bot, set_up(bot)) for bot in bots])
            scripts = [cues(bot, play(bot), options=options) for bot in bots]
            played, actions = await cost(server, tables, scripts)
            relayed, _ = await cost(relay, rooms, [[edit] * len(script) for script in scripts])
            scenes.append((played, relayed, actions))
    played, relayed, count = map(sum, zip(*scenes[1:], strict=True))
    return played / count, relayed / count


async def main() -> None:
    loads = {name: (*table, False) for name, table in PLAY.items()}
    loads |= {f"{name}, with its `options`": (*table, True) for name, table in PLAY.items() if table[1]}
    for name, load in loads.items():
        passes = [await side_by_side(*load) for _ in range(PASSES)]
        own, relayed = (statistics.median(seconds) * 1e6 for seconds in zip(*passes, strict=True))
        least, *_, most = ratios = sorted(own / relayed for own, relayed in passes)
        ratio = f"{statistics.median(ratios):.2f}× ({least:.2f} to {most:.2f})"
        print(f"{name:34} {own:5.0f} µs of CPU, the relay {relayed:4.0f}: {ratio}")
