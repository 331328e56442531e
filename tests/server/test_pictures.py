import hashlib
import io
import random

import pytest
from PIL import Image

from takuroku_protocol import limits
from takuroku_server.store.log import key
from tests.server.test_seats import refusal


def picture(format="PNG", size=(8, 8), mode="RGB"):
    out = io.BytesIO()
    Image.new(mode, size).save(out, format)
    return out.getvalue()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
async def test_a_picture_is_stored_under_its_hash_and_outside_the_log(server, clients, format):
    gm, data = await clients.gm(server), picture(format)
    id = (await gm.ask("upload", data=data))["picture"]
    fetched = await gm.ask("picture", picture=id)
    assert (id, fetched["data"], fetched["media"]) == (
        hashlib.sha256(data).hexdigest(),
        data,
        f"image/{format.lower()}",
    )
    assert gm.seq == 1


async def test_a_picture_may_be_larger_than_any_other_frame(server, clients):
    gm, out = await clients.gm(server), io.BytesIO()
    Image.frombytes("RGB", (1400, 1400), random.Random(0).randbytes(1400 * 1400 * 3)).save(out, "PNG", compress_level=0)
    assert len(out.getvalue()) > limits.UNSENT_BYTES
    id = (await gm.ask("upload", data=out.getvalue()))["picture"]
    assert (await gm.ask("picture", picture=id))["data"] == out.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"<svg onload='alert(1)'/>", "not_a_picture"),
        (lambda: picture("GIF"), "not_a_picture"),
        (lambda: picture("JPEG", (200, 200))[:-200], "not_a_picture"),
        (lambda: picture(size=(6000, 6000), mode="1"), "picture_too_many_pixels"),
        (lambda: picture() + bytes(limits.PICTURE_BYTES), "picture_too_large"),
    ],
)
async def test_what_is_no_picture_or_past_a_limit_is_refused(server, clients, make, code):
    assert await refusal((await clients.gm(server)).ask("upload", data=make())) == code


async def test_a_tables_pictures_have_a_total(server, redis_server, clients):
    gm = await clients.gm(server)
    redis_server.client.hset(key(gm.table, "uploads"), "bytes", limits.PICTURE_BYTES_PER_TABLE - len(picture()))
    await gm.ask("upload", data=picture())
    assert await refusal(gm.ask("upload", data=picture("JPEG"))) == "too_many_pictures"


async def test_a_hidden_characters_picture_cannot_be_had_by_its_hash(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    id = (await gm.ask("upload", data=picture()))["picture"]
    ghoul = (await gm.send({"kind": "add_character", "name": "Ghoul", "hidden": True, "portrait": id})).created
    assert await refusal(player.ask("picture", picture=id)) == "unknown_picture"
    assert await refusal(player.ask("picture", picture=id, seq=gm.seq)) == "unknown_picture"
    assert await refusal(player.send({"kind": "add_character", "name": "Me", "portrait": id})) == "unknown_picture"
    await gm.send({"kind": "edit_character", "character": ghoul, "hidden": False})
    assert (await player.ask("picture", picture=id))["data"] == picture()
