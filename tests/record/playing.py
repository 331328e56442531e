"""Tables with some history, and the requests that take more than one frame."""

import io
import random
import secrets

from PIL import Image

from takuroku_client import Client, Refused
from takuroku_protocol.audit import PART_BYTES
from takuroku_server.exchange.record.archive import Writer


def archive_of(sealed, *pictures):
    writer = Writer(len(sealed))
    return b"".join([writer.header, *map(writer.entry, sealed), *map(writer.picture, pictures), writer.end()])


def noise_picture(side):
    file = io.BytesIO()
    Image.frombytes("L", (side, side), random.Random(side).randbytes(side * side)).save(file, "PNG")
    return file.getvalue()


async def do(client, kind, /, **fields):
    return await client.send({"kind": kind, **fields})


async def say(client, text, **fields):
    return (await do(client, "say", text=text, **fields)).seq


async def add(gm, name, hp=10, **profile):
    return (await do(gm, "add_character", name=name, status={"HP": {"value": hp, "max": hp}}, **profile)).created


async def hurt(gm, character, by):
    return (await do(gm, "adjust", character=character, status="HP", by=-by)).seq


async def play_at_random(gm, seed, moves):
    """Moves under the rules, with chat, rolls and every kind of undo among them."""
    chance, actions, undos = random.Random(seed), [], []
    for number in range(moves):
        if not (options := await gm.options()):
            break
        actions.append((await gm.send(chance.choice(options))).seq)
        if number % 4 == 0:
            await say(gm, chance.choice(["2d6", "s1d100", "Onward"]))
        if number % 5 == 4:
            target, who = chance.choice(actions[-6:]), chance.choice(list(gm.view["characters"]))
            scratch = {"kind": "adjust", "character": who, "status": "HP", "by": -1}
            correction = {"entry": target, "drop": actions}
            undo = chance.choice(
                [
                    {"kind": "rewind", "to": target},
                    {"kind": "strike", **correction},
                    {"kind": "insert", **correction, "command": scratch},
                    {"kind": "redo", **correction, "entry": chance.choice(undos or [target])},
                ]
            )
            try:
                undos.append((await gm.send(undo)).seq)
            except Refused:
                continue
    return undos


async def download(client, type, **fields):
    parts = [await client.ask(type, **fields)]
    while parts[-1]["data"]:
        parts.append(await client.ask("part", file=parts[-1]["file"]))
    assert all(len(part["data"]) <= PART_BYTES for part in parts)
    return b"".join(part["data"] for part in parts)


async def story(client, format="markdown", **fields):
    return (await download(client, "export_story", format=format, **{"language": "en"} | fields)).decode()


async def upload(client, server, archive, nonce=None):
    fields = {"key": server.key, "nonce": nonce or secrets.token_hex(16)}
    for offset in range(0, len(archive), PART_BYTES):
        await client.ask("import", **fields, offset=offset, data=archive[offset : offset + PART_BYTES])
    return await client.ask("import", **fields, offset=len(archive))


async def enter(clients, server, arrived):
    clients.to_close.append(await Client.join(server.url, arrived["table"], arrived["token"]))
    return clients.to_close[-1]


async def history(client):
    return [diff async for diff in client.history()]
