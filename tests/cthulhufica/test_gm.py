"""The GM's hand, and corrections of the record."""

import pytest

from tests.cthulhufica.fighting import battle, effect, npc, pc, weapon, zap
from tests.support.table import refused


def mid_reaction():
    table, aoi, ghoul, hound = battle(pc("Aoi", weapon(cost=2)), npc("Ghoul"), npc("Hound"))
    aoi.attack(ghoul, dice=[5])
    return table, aoi, ghoul, hound


def test_a_player_moves_only_their_own_character_and_has_no_override():
    table, aoi, ghoul, _ = mid_reaction()
    seat = aoi.seat()
    assert table.options(seat) == []
    with refused("not_your_character"):
        ghoul.do("decline", seat, prompt=ghoul.prompt)
    with refused("gm_only"):
        aoi.do("set_fighter", seat, acted=False)


def test_skipping_a_turn_drops_what_it_left_unresolved():
    table, aoi, ghoul, _ = mid_reaction()
    table.do("skip_turn")
    assert (table.turn, table.scene["prompts"], table.scene["action"], aoi.rate, ghoul.hp) == ("Ghoul", {}, [], 0, 23)


@pytest.mark.parametrize("kind", ["remove_fighter", "remove_character"])
def test_removing_the_target_in_mid_attack_lets_play_go_on(kind):
    table, aoi, ghoul, _ = mid_reaction()
    ghoul.do(kind)
    assert (table.turn, aoi.rate) == ("Hound", 2)


def test_removing_the_attacker_in_mid_attack_can_decide_the_battle():
    table, aoi, *_ = mid_reaction()
    aoi.do("remove_character")
    assert table.result == ("victory", "NPC")


def test_removing_the_one_whose_turn_it_is_while_another_is_asked_ends_the_turn():
    table, ghoul, aoi, _ = battle(npc("Ghoul"), pc("Aoi"), npc("Hound"))
    aoi.hurt(99)
    ghoul.do("remove_character")
    assert (table.scene["turn"], aoi.asked) == (None, "downed")
    assert aoi.revive(3).table.turn == "Aoi"


def test_hp_typed_to_0_downs_a_fighter_and_typed_back_raises_them():
    _, _, ghoul = battle(pc("Aoi"), npc("Ghoul"))
    assert (ghoul.hurt(30)["health"], ghoul.hp, ghoul.asked) == ("downed", 0, "downed")
    assert (ghoul.hurt(-5)["health"], ghoul.asked) == ("standing", None)


def test_the_gm_adds_a_fighter_at_once_on_a_side_of_its_own():
    table, *_ = battle(pc("Aoi"), npc("Ghoul"), apart=10)
    hound = table.add(npc("Hound")).do("add_fighter", side="Pack")
    assert (hound["side"], table.scene["engagements"][2]["distances"]) == ("Pack", [10, 10, 0])


def test_the_gm_gives_and_ends_effects_and_gives_back_uses():
    _, aoi, ghoul = battle(pc("Aoi", zap(1, uses={"per": "scene"})), npc("Ghoul"))
    aoi.do("set_effects", name="Blessing", effects=[effect("armour", by=5), effect("flight")])
    assert (aoi.use("Zap", on=ghoul)["armour"], aoi["flying"]) == (5, True)
    aoi.do("set_effects", name="Blessing").do("set_effects", name="Zap", uses=0)
    assert (aoi["armour"], aoi["assets"]["Zap"]["uses_left"]) == (0, 1)


def test_the_gm_ends_the_scene_with_or_without_a_winner():
    for fields, result in (({}, ("called_off",)), ({"winner": "NPC"}, ("victory", "NPC"))):
        table, *_ = mid_reaction()
        table.do("end_battle", **fields)
        assert (table.scene, table.result) == (None, result)


def test_an_amended_target_keeps_the_dice():
    table, aoi, ghoul, hound = mid_reaction()
    attack = table.seq
    ghoul.decline(7)
    hound.do("set_standing", standing={"reaction": "waive"})
    table.do(
        "amend", entry=attack, command={"kind": "use", "character": aoi.id, "assets": ["Sword"], "targets": [hound.id]}
    )
    assert (ghoul.hp, hound.hp) == (23, 16)


def test_a_struck_attack_is_replaced_by_a_pass_and_later_play_stays():
    table, aoi, ghoul, _ = battle(pc("Aoi", zap(5)), npc("Ghoul", zap(3)), npc("Hound"))
    attack = aoi.use("Zap", on=ghoul).table.seq
    ghoul.use("Zap", on=aoi)
    table.do("strike", entry=attack)
    assert (ghoul.hp, aoi.hp, table.turn) == (23, 20, "Hound")


def test_striking_an_attack_and_making_it_again_is_no_reroll():
    table, aoi, ghoul, _ = mid_reaction()
    table.do("strike", entry=table.seq)
    aoi.attack(ghoul, dice=[9])
    assert table.scene["action"][0]["score"] == 5


def test_one_whom_a_correction_fells_gets_up_and_keeps_their_later_turn():
    table, ghoul, aoi, _ = battle(npc("Ghoul", zap(20)), pc("Aoi", zap(3)), npc("Hound"))
    scratch = aoi.hurt(1).table.seq
    ghoul.use("Zap", on=aoi)
    aoi.use("Zap", on=ghoul)
    table.roll(4).do("amend", entry=scratch, command={"kind": "adjust", "character": aoi.id, "status": "HP", "by": -9})
    assert (aoi.hp, ghoul.hp, table.turn) == (4, 20, "Hound")
