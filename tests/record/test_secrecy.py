"""Two games that differ only in their secrets give an outsider the same answers, by every route of the record."""

import pytest

from tests.record.playing import archive_of, enter, seat_at, story, upload
from tests.support.table import GM, MemoryTable


def game(secret, number):
    table = MemoryTable.of_example("coc7", "foot-chase")
    aoi, ren = table.sit("Aoi"), table.sit("Ren")
    status = {"HP": {"value": number}}
    ghoul = table.do("add_character", name="Ghast", masked=True, memo=secret, status=status)
    lurker = table.do("add_character", name=secret, hidden=True, status=status)
    table.do("write_handout", title=secret, text=secret, readers=[ren])
    table.do("say", ren, text=secret, to=[GM])
    table.do("say", text=f"s{number}d6 {secret}")
    table.do("say", text=f"{number}d10", character=ghoul)
    table.do("say", text="Boo", character=lurker)
    table.do("adjust", character=ghoul, status="HP", by=-number)
    wrong = table.seq
    table.do("adjust", character=ghoul, status="HP", by=1)
    table.send(table.options()[0])
    table.do("say", aoi, text="2d6")
    table.do("amend", entry=wrong, command={"kind": "adjust", "character": lurker, "status": "HP", "by": -number})
    return table, aoi, ghoul


def without_hashes(answer):
    if isinstance(answer, dict):
        return {key: without_hashes(part) for key, part in answer.items() if key not in ("head", "private_digest")}
    return [without_hashes(part) for part in answer] if isinstance(answer, list) else answer


async def answers(client, until, ghoul):
    questions = [
        ("search", {}),
        ("statistics", {}),
        ("chain", {}),
        ("outline", {"corrected": True}),
        ("trace", {"path": ["characters"]}),
        ("trace", {"path": ["characters", ghoul, "status", "HP"]}),
        ("corrected_history", {"until": until}),
        ("corrected_lines", {"until": until}),
        ("corrected_seek", {"until": until, "seq": until - 2}),
    ]
    told = [without_hashes(await client.ask(type, **fields)) | {"id": ""} for type, fields in questions]
    for format in ("markdown", "html", "ccfolia"):
        for undone in ("omit", "mark"):
            told.append(await story(client, format, undone=undone, secrets=["whispers", "rolls", "hidden"]))
    return told


@pytest.fixture
async def two_games(server, clients, gm):
    games = []
    for secret, number in (("Nyarlathotep", 3), ("Yig", 17)):
        table, aoi, ghoul = game(secret, number)
        games.append(await enter(clients, server, await upload(gm, server, archive_of(table.sealed))))
    return games, aoi, ghoul


async def test_a_player_learns_no_secret(server, clients, two_games):
    games, aoi, ghoul = two_games
    seen = []
    for gm in games:
        until = gm.seq
        told = await answers(await seat_at(clients, server, gm, aoi), until, ghoul)
        # That last entry has a time and seeds of its own.
        told[0]["hits"].pop(0), told[2]["links"].pop()
        seen.append(told)
    assert seen[0] == seen[1]


async def test_the_gms_exports_hold_no_secret_unless_it_is_added(two_games):
    (one, other), *_ = two_games
    for format in ("markdown", "html", "ccfolia"):
        for undone in ("omit", "mark"):
            assert await story(one, format, undone=undone) == await story(other, format, undone=undone)
        assert "Yig" in await story(other, format, secrets=["hidden"])
