"""`python -m tests.golden.make NAME` records NAME.zip: a Redis file, its tables' archives, and what their seats saw.

Add one when a release stores something new. Never make an old one again.
"""

import asyncio
import contextlib
import json
import random
import sys
import tempfile
import zipfile
from pathlib import Path

from takuroku_client import Client, Refused
from takuroku_server.store.log import key
from tests.golden.test_golden import seen_by
from tests.record.playing import do, download, noise_picture, say
from tests.support.random_play import EXAMPLES
from tests.support.server import RedisServer, Server


async def around_the_table(gm, player):
    picture = (await player.ask("upload", data=noise_picture(8)))["picture"]
    own = (await do(player, "add_character", name="葵", status={"HP": {"value": 12}}, portrait=picture)).created
    await do(gm, "set_table", title="金曜の卓", tabs=["作戦"])
    await do(gm, "set_background", picture=picture)
    await do(player, "place_token", character=own, at={"x": 10, "y": 990})
    await do(gm, "assign", character=next(iter(gm.view["characters"])), seats=[player.seat])
    handout = (await do(gm, "write_handout", title="手紙", text="<b>逃げろ</b>")).created
    await do(gm, "give_handout", handout=handout, to=[player.seat])
    await say(player, "psst", to=[gm.seat])
    await do(player, "reveal_roll", entry=await say(player, "S2D6"))
    await do(gm, "reveal_seeds")
    typed = await say(player, ":HP-1D3", character=own)
    await do(player, "ask_takeback", entry=typed)
    await do(gm, "amend", entry=typed, command={"kind": "say", "text": ":HP-1"}, reason="typo")
    await do(gm, "insert", entry=typed, command={"kind": "say", "text": ":HP=20", "character": own})


async def play(gm, choice):
    for number in range(150):
        if not (moves := await gm.options()):
            return
        seq = (await gm.send(choice(moves))).seq
        with contextlib.suppress(Refused):
            if number % 30 == 10:
                await do(gm, "redo", entry=(await do(gm, "rewind", to=seq - 2)).seq)
            elif number % 30 == 20:
                await do(gm, "strike", entry=seq - 4, drop=list(range(seq - 3, seq + 1)))


async def record(server, golden):
    tables = {}
    for ruleset, example in EXAMPLES:
        async with (
            await Client.create(server.url, server.key, "Golden", ruleset, example=example) as gm,
            await Client.join(server.url, gm.table, gm.invites.player, name="Player") as player,
        ):
            await around_the_table(gm, player)
            await play(gm, random.Random(example).choice)
            seats = {seat.seat: {"token": seat.token, "saw": await seen_by(seat, gm.seq)} for seat in (gm, player)}
            tables[example] = {"id": gm.table, "seq": gm.seq, "invite": gm.invites.player, "seats": seats}
            golden.writestr(f"{example}.takuroku", await download(gm, "export_archive"))
    golden.writestr("tables.json", json.dumps(tables, ensure_ascii=False))


def main(name):
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(folder, "--rdbcompression", "no") as redis,
        Server(folder, "--redis-url", redis.url) as server,
        zipfile.ZipFile(Path(__file__).with_name(f"{name}.zip"), "x", zipfile.ZIP_LZMA) as golden,
    ):
        asyncio.run(record(server, golden))
        for snapshots in redis.client.keys(key("*", "snapshots:*")):
            redis.client.delete(snapshots)
        redis.client.save()
        golden.write(Path(folder, "dump.rdb"), "dump.rdb")


if __name__ == "__main__":
    main(sys.argv[1])
