import asyncio
import json
import random

import pytest
from PIL import Image

from takuroku_client import Refused
from takuroku_protocol import files, limits
from takuroku_server.exchange import worker
from tests.exchange.samples import picture, room, sample, zipped
from tests.support.table import refused


async def refusal(asking):
    with pytest.raises(Refused) as caught:
        await asking
    return caught.value.code


async def test_a_player_imports_a_large_room_as_one_entry_that_can_be_undone(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    portrait = picture(Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(3 * 700 * 700)))
    data = zipped({"data.xml": room("船頭", "網元", image="a"), "a.png": portrait})
    assert len(data) > limits.FRAME_BYTES
    contents = (await player.ask("read_file", data=data))["contents"]
    assert not player.view["characters"]

    assert contents["pictures"] == {(await player.ask("upload", data=portrait))["picture"]: portrait}
    ack = await player.send(
        {"kind": "add_characters", "characters": [one["profile"] for one in contents["characters"]]}
    )
    assert [one["owners"] for one in player.view["characters"].values()] == [[player.seat]] * 2
    await gm.send({"kind": "strike", "entry": ack.seq})
    assert not gm.view["characters"]


async def test_a_failed_import_leaves_the_table_as_it_was(server, clients):
    gm = await clients.gm(server)
    spectator = await clients.guest(server, gm, role="spectator")
    before = [diff async for diff in gm.history()]
    assert await refusal(gm.ask("read_file", data=b"<character>")) == "sheet.bad_xml"
    assert await refusal(gm.ask("read_file", data=bytes(files.FILE_BYTES + 1))) == "file.too_large"
    assert await refusal(spectator.ask("read_file", data=sample("udonarium.xml").encode())) == "spectating"
    assert [diff async for diff in gm.history()] == before


async def test_a_seat_exports_only_what_it_sees(server, clients):
    gm = await clients.gm(server, example="foot-chase")
    numbers = {"params": {"DEX": "77"}, "palette": "CC<=77 bite", "memo": "fears the number 77"}
    masked = (await gm.send({"kind": "add_character", "name": "Shape", "masked": True, **numbers})).created
    hidden = (await gm.send({"kind": "add_character", "name": "Lurker", "hidden": True})).created
    player = await clients.guest(server, gm)
    assert json.loads((await gm.ask("write_character", character=masked))["text"])["data"]["initiative"] == 77
    assert "77" not in (await player.ask("write_character", character=masked))["text"]
    assert await refusal(player.ask("write_character", character=hidden)) == "unknown_character"
    assert await refusal(player.ask("write_scenes")) == "gm_only"


async def test_saved_scenes_load_at_another_table_as_they_were(server, clients):
    first, second = await clients.gm(server, example="car-chase"), await clients.gm(server)
    assert await refusal(second.ask("write_scenes")) == "file.no_scenes"
    saved = (await first.ask("write_scenes"))["text"]
    contents = (await second.ask("read_file", data=saved.encode()))["contents"]
    await second.send({"kind": "prepare_scenes", "scenes": contents["scenes"]})
    assert list(second.view["prepared"].values()) == list(first.view["prepared"].values())


async def test_a_saved_scene_knows_its_characters_by_name(server, clients):
    gm = await clients.gm(server)
    hare, hound = [(await gm.send({"kind": "add_character", "name": name})).created for name in ("Hare", "Hound")]
    start = {"kind": "chase.start", "runners": [hare], "pursuers": [hound]}
    await gm.send({"kind": "prepare_scenes", "scenes": [{"title": "Hunt", "start": start}]})
    saved = (await gm.ask("write_scenes"))["text"]
    assert "runners: [Hare]" in saved
    assert not (await gm.ask("read_file", data=saved.encode()))["contents"]["remarks"]


async def test_other_tables_play_on_while_a_large_file_is_read(server, clients):
    reader, other = await clients.gm(server), await clients.gm(server)
    large = f"ruleset: coc7\nscenes: {{title: A}}\nextra: [{'1, ' * (files.VALUES // 2)}]"
    reading = asyncio.create_task(reader.ask("read_file", data=large.encode()))
    for _ in range(5):
        await other.send({"kind": "say", "text": "2D6"})
    assert not reading.done()
    assert (await reading)["contents"]["scenes"] == [{"title": "A"}]


async def test_a_reading_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(files, "SECONDS_TO_READ", 0)
    with refused("file.too_slow"):
        await worker.run(worker.Read(sample("chase.yaml").encode(), "coc7", [], False))
