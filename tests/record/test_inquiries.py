"""Search, a number's history, dice statistics and the outline."""

import pytest

from takuroku_client import Refused
from takuroku_server.host.record.reading import STRETCH
from tests.record.playing import add, archive_of, do, enter, hurt, say, upload
from tests.support.table import MemoryTable


async def found(client, **conditions):
    return [hit["seq"] for hit in (await client.ask("search", **conditions))["hits"]]


async def hp_changes(client, character, **fields):
    changes = (await client.ask("trace", path=["characters", character, "status", "HP", "value"], **fields))["changes"]
    return [(change["was"], change["now"], change["struck"]) for change in changes]


async def dice_counts(client, **fields):
    tallies = (await client.ask("statistics", **fields))["tallies"]
    return {(tally["seat"], tally["sides"]): sum(tally["spread"]) for tally in tallies}


async def test_search_by_seat_character_kind_and_text(gm, player):
    ren = await add(player, "Ren")
    added = player.seq
    spoke = await say(player, "ＴＨＥ door is locked", character=ren)
    rolled = await say(gm, "1d6 the door")
    wound = await hurt(gm, ren, 3)
    undo = (await do(gm, "strike", entry=wound, reason="wrong target")).seq
    assert await found(gm, text="Door the") == [rolled, spoke]
    assert await found(gm, text="door", by=player.seat) == [spoke]
    assert await found(gm, character=ren) == [wound, spoke, added]
    assert await found(gm, kind="roll") == [rolled]
    assert await found(gm, kind="undo", text="wrong") == [undo]
    assert await found(gm, text="登場", language="ja") == await found(gm, text="enters", language="en") == [added]
    assert [hit["struck"] for hit in (await player.ask("search", kind="narration"))["hits"]] == [True, False]


async def test_a_numbers_history_has_every_entry_that_changed_it(gm, player):
    aoi, ren = await add(gm, "Aoi"), await add(gm, "Ren")
    wrong = await hurt(gm, aoi, 3)
    await hurt(gm, ren, 1)
    await say(gm, ":HP-2", character=aoi)
    await do(gm, "strike", entry=wrong)
    assert await hp_changes(player, aoi) == [(5, 8, False), (7, 5, True), (10, 7, True), (None, 10, False)]


async def test_a_masked_number_has_no_history_until_it_is_shown(gm, player):
    ghoul = await add(gm, "Ghoul", masked=True)
    await hurt(gm, ghoul, 3)
    assert await hp_changes(player, ghoul) == await hp_changes(gm, ghoul, seat=player.seat) == []
    await do(gm, "edit_character", character=ghoul, masked=False)
    assert await hp_changes(player, ghoul) == [(None, 7, False)]


async def test_statistics_count_the_dice_that_a_seat_could_see(server, clients, gm, player):
    other = await clients.guest(server, gm, "Ren")
    await say(player, "3d1>=4")
    await say(player, "s2d8")
    await say(gm, "s1d100")
    await say(other, "5d4", to=[player.seat])
    public, own = {(player.seat, 1): 3}, {(player.seat, 8): 2}
    assert await dice_counts(gm) == public | own | {(gm.seat, 100): 1}
    assert await dice_counts(player) == public | own | {(other.seat, 4): 5}
    assert await dice_counts(await clients.guest(server, gm, role="spectator")) == public
    answer = await other.ask("statistics")
    assert (answer["tallies"][0]["total"], answer["outcomes"]) == (3, {player.seat: {"failure": 1}})


async def test_an_attackers_dice_count_for_their_player_though_the_defenders_answer_drew_them(server, clients, gm):
    table = MemoryTable.of_example("cthulhufica", "skirmish", seed=1)
    player, attack = table.sit("Aoi"), table.rules.tactic(table.game)
    table.do("assign", character=attack.character, seats=[player])
    table.send(attack, player)
    table.send(table.rules.default_move(table.game))
    check, answer = table.entries[-2:]
    assert answer.public.draws and answer.private.draws, "the damage, and the masked target's dodge"
    gm = await enter(clients, server, await upload(gm, server, archive_of(table.sealed)))
    counts = {tally["seat"]: sum(tally["spread"]) for tally in (await gm.ask("statistics"))["tallies"]}
    gms = sum(len(entry.public.draws) for entry in table.entries[:-2]) + len(answer.private.draws)
    assert counts == {player: len(check.public.draws + answer.public.draws), gm.seat: gms}


async def test_the_outline_marks_scenes_and_rounds(server, clients):
    gm = await clients.gm(server, example="foot-chase")
    start, rounds = gm.seq, {}
    while gm.view["moment"] and gm.view["moment"]["round"] < 2:
        await gm.send((await gm.options())[0])
        rounds.setdefault((gm.view["moment"] or {}).get("round"), gm.seq)
    scene, *later = (await gm.ask("outline"))["landmarks"]
    assert scene["seq"] == start and scene["scene"]
    assert [(mark["round"], mark["seq"]) for mark in later] == [item for item in rounds.items() if item[0]]
    await do(gm, "rewind", to=start)
    assert (await gm.ask("outline", corrected=True))["landmarks"] == [scene]


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("search", {}),
        ("trace", {"path": ["title"]}),
        ("statistics", {}),
        ("export_story", {"format": "html"}),
        ("corrected_history", {"until": 9}),
        ("corrected_lines", {"until": 9}),
        ("corrected_seek", {"until": 9, "seq": 1}),
    ],
)
async def test_a_player_looks_through_the_gms_eyes_only_once_secrets_are_open(gm, player, type, fields):
    with pytest.raises(Refused, match="Only the GM"):
        await player.ask(type, seat=gm.seat, **fields)
    await do(gm, "open_secrets")
    assert (await player.ask(type, seat=gm.seat, **fields))["type"] != "error"


async def test_a_long_log_is_covered_a_stretch_at_a_time_with_nothing_missed(server, clients, gm):
    table = MemoryTable("coc7")
    aoi = table.do("add_character", name="Aoi", status={"HP": {"value": 0}})
    pairs = STRETCH // 2 + 30
    for _ in range(pairs):
        table.do("adjust", character=aoi, status="HP", by=1)
        table.do("say", text="1d6")
    gm = await enter(clients, server, await upload(gm, server, archive_of(table.sealed)))

    async def all_of(type, part, cursor, **fields):
        answers = [await gm.ask(type, **fields)]
        while answers[-1][cursor] not in (None, 1):
            answers.append(await gm.ask(type, **fields, **{cursor: answers[-1][cursor]}))
        assert len(answers) > 1
        return [item for answer in answers for item in answer[part]]

    changes = await all_of("trace", "changes", "before", path=["characters", aoi, "status", "HP", "value"])
    assert [change["now"] for change in changes] == list(range(pairs, -1, -1))
    assert [hit["seq"] for hit in await all_of("search", "hits", "before", kind="roll")] == list(range(gm.seq, 3, -2))
    assert sum(sum(tally["spread"]) for tally in await all_of("statistics", "tallies", "after")) == pairs
