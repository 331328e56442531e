import pytest

from takuroku_protocol import limits
from tests.support.freeform import FREEFORM
from tests.support.table import GM, MemoryTable, refused

PLAYER, OTHER, ONLOOKER = "s2", "s3", "s4"
SHEET = {"status": {"HP": {"value": 10, "max": 12}}, "params": {"DEX": "60"}}


@pytest.fixture
def table():
    table = MemoryTable(FREEFORM)
    assert [table.sit("PL1"), table.sit("PL2"), table.sit("Onlooker", "spectator")] == [PLAYER, OTHER, ONLOOKER]
    return table


def seen(table, seat, id):
    character = table.view(seat)["characters"].get(id)
    return character and {part: character[part] for part in SHEET}


def test_everyone_sees_a_character_whole_unless_it_is_masked_or_hidden(table):
    plain, masked, hidden = (
        table.do("add_character", name="A", **SHEET, **how) for how in ({}, {"masked": True}, {"hidden": True})
    )
    assert [seen(table, ONLOOKER, id) for id in (plain, masked, hidden)] == [SHEET, {"status": {}, "params": {}}, None]
    assert [seen(table, GM, id) for id in (plain, masked, hidden)] == [SHEET] * 3


def test_a_hidden_characters_owner_sees_it(table):
    id = table.do("add_character", name="Double", hidden=True, **SHEET)
    table.do("assign", character=id, seats=[PLAYER])
    assert (seen(table, PLAYER, id), seen(table, OTHER, id)) == (SHEET, None)
    assert table.diffs(OTHER, table.seq - 2) == []


def test_unmasking_does_not_tell_what_a_number_used_to_be(table):
    id = table.do("add_character", name="Ghoul", masked=True, **SHEET)
    table.do("edit_character", character=id, masked=False, status={"HP": {"value": 3}})
    assert table.story(PLAYER, table.seq - 1) == ["Ghoul's sheet is edited."]


def test_the_gm_sets_anything_to_anything(table):
    id = table.do("add_character", PLAYER, name="Aoi", **SHEET)
    table.do(
        "edit_character",
        character=id,
        status={"a/b~c": {"value": -5}},
        params={"職業": "記者"},
        remove={"params": ["DEX"]},
    )
    table.do("adjust", character=id, status="HP", by=100)
    status = {"HP": {"value": 110, "max": 12}, "a/b~c": {"value": -5, "max": 0}}
    assert seen(table, OTHER, id) == {"status": status, "params": {"職業": "記者"}}


def test_an_adjustment_past_the_range_of_numbers_is_clamped(table):
    id = table.do("add_character", name="Aoi", **SHEET)
    table.do("adjust", character=id, status="HP", by=-limits.SAFE_INTEGER)
    assert seen(table, GM, id)["status"]["HP"]["value"] == -limits.NUMBER


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "adjust", "status": "HP", "by": 1},
        {"kind": "edit_character", "name": "X"},
        {"kind": "remove_character"},
    ],
)
def test_players_act_only_for_their_own_characters(table, command):
    command |= {"character": table.do("add_character", PLAYER, name="Aoi", **SHEET)}
    with refused("not_your_character"):
        table.send(command, OTHER)
    with refused("spectating"):
        table.send(command, ONLOOKER)
    table.send(command, PLAYER)


def test_several_characters_are_added_and_undone_as_one_entry(table):
    first = table.do("add_characters", PLAYER, characters=[{"name": "Aoi"}, {"name": "Dog"}, {"name": "Dog"}])
    characters = table.view(OTHER)["characters"]
    assert [(one["name"], one["owners"]) for one in characters.values()] == [
        (n, [PLAYER]) for n in ("Aoi", "Dog", "Dog")
    ]
    assert characters[first]["name"] == "Aoi"
    table.do("strike", entry=table.seq)
    assert table.game.characters == {}


def test_an_undone_removal_gives_a_character_back_to_its_player_and_seats_do_not_grow_for_good(table):
    kept = table.do("add_character", PLAYER, name="Aoi")
    for _ in range(30):
        latest = table.do("add_character", PLAYER, name="Cannon fodder")
        table.do("remove_character", character=latest)
    table.do("strike", entry=table.seq)
    assert {id: one["owners"] for id, one in table.view()["characters"].items()} == {kept: [PLAYER], latest: [PLAYER]}
    assert len(table.state.record.seats[PLAYER].characters) == 12


def test_a_player_claims_a_free_player_character_and_no_other(table):
    free, npc = table.do("add_character", name="Aoi"), table.do("add_character", name="Ghoul", npc=True)
    table.do("claim", PLAYER, character=free)
    assert table.view(OTHER)["characters"][free]["owners"] == [PLAYER]
    for id in (free, npc):
        with refused("not_free"):
            table.do("claim", OTHER, character=id)


def test_a_handout_reaches_its_holder_and_readers_who_do_not_learn_of_each_other(table):
    aoi = table.do("add_character", PLAYER, name="Aoi")
    id = table.do("write_handout", title="秘密", text="…", holder=aoi)
    assert (list(table.view(PLAYER)["handouts"]), table.view(OTHER)["handouts"]) == ([id], {})
    table.do("give_handout", handout=id, to=[OTHER])
    assert table.view(OTHER)["handouts"][id]["text"] == "…"
    assert table.diffs(PLAYER, table.seq - 1) == []


def test_a_new_reader_of_a_handout_must_be_at_the_table(table):
    id = table.do("write_handout", title="秘密", readers=[OTHER])
    for kind, fields in (("write_handout", {"title": "秘密", "readers": ["Aoi"]}), ("give_handout", {"to": ["s99"]})):
        with refused("unknown_reader"):
            table.do(kind, handout=id, **fields)
    table.do("remove_seat", seat=OTHER)
    table.do("write_handout", handout=id, title="真相", readers=[OTHER, PLAYER])
    assert table.view(PLAYER)["handouts"][id]["title"] == "真相"


def test_a_handouts_readers_do_not_grow_past_what_a_snapshot_holds(table):
    id = table.do("write_handout", title="秘密")
    with refused("too_long"):
        for _ in range(limits.READERS + 1):
            reader = table.do("add_character", name="Passer-by")
            table.do("give_handout", handout=id, to=[reader])
            table.do("remove_character", character=reader)
    assert len(table.replayed().game.handouts[id].readers) == limits.READERS


def test_a_table_keeps_a_gm(table):
    for kind, fields in (("remove_seat", {}), ("set_role", {"role": "player"})):
        with refused("last_gm"):
            table.do(kind, seat=GM, **fields)
    table.do("set_role", seat=PLAYER, role="gm")
    table.do("remove_seat", PLAYER, seat=GM)
    assert GM not in table.view(PLAYER)["seats"]


def test_one_character_too_many_is_refused(table):
    for _ in range(limits.CHARACTERS):
        table.do("add_character", name="Cultist")
    with refused("too_many_characters"):
        table.do("add_character", name="Cultist")
