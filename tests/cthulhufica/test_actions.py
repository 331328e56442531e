"""13.3.1 and 13.3.2: the minor and major actions."""

from tests.cthulhufica.fighting import asset, battle, effect, npc, pc, spell, weapon, zap
from tests.support.table import refused

STONE = asset("Stone", "minor", effect("armour", by=2, lasts="scene"))


def test_13_3_1_there_is_one_minor_action_and_any_number_of_minor_assets_combine_in_it():
    dash = asset("Dash", "minor", effect("move", metres=12))
    _, aoi, ghoul = battle(pc("Aoi", STONE, dash), npc("Ghoul"), apart=12)
    aoi.use("Stone", "Dash", timing="minor", toward=ghoul)
    assert (aoi["armour"], aoi.at) == (2, ghoul.at)
    with refused("battle.minor_spent"):
        aoi.use("Stone", timing="minor")


def test_13_3_1_a_minor_action_clears_one_bad_status():
    _, aoi, _ = battle(pc("Aoi"), npc("Ghoul"))
    aoi.set(ailments={"rigid": 1, "dull": 1}).do("recover", status="dull")
    assert aoi["ailments"] == {"rigid": 1}
    with refused("battle.minor_spent"):
        aoi.do("recover", status="rigid")


def test_13_3_1_one_minor_action_changes_any_number_of_items():
    mail = {"name": "Mail", "kind": "item", "armour": 4, "initiative": -2, "equipped": False}
    _, aoi, ghoul = battle(pc("Aoi", weapon(), weapon("Axe", equipped=False), mail), npc("Ghoul"))
    with refused("battle.not_equipped"):
        aoi.attack(ghoul, "Axe")
    aoi.do("equip", items=["Axe", "Mail"])
    assert (aoi["armour"], aoi["initiative"]) == (4, 48)
    assert [name for name, one in aoi["assets"].items() if one["equipped"]] == ["Axe", "Mail"]


def test_13_3_1_a_combat_move_goes_twice_body_plus_sense_plus_5_metres():
    table, aoi, _ = battle(pc("Aoi", stats=(7, 1, 2, 2)), npc("Ghoul"), apart=50)
    with refused("battle.too_far"):
        aoi.do("go", to={"x": 21})
    assert aoi.do("go", to={"x": 12, "y": 16}).at == (12, 16)
    assert table.scene["turn"] == {"character": aoi.id, "stage": "major"}


def test_13_3_1_the_minor_action_may_be_waived():
    _, aoi, _ = battle(pc("Aoi", STONE), npc("Ghoul"))
    with refused("battle.minor_spent"):
        aoi.do("skip_minor").use("Stone", timing="minor")


def test_13_3_2_only_a_combination_with_an_attack_in_it_does_damage():
    edge = spell("Edge", effect("damage", by=9))
    table, aoi, ghoul = battle(pc("Aoi", edge, zap(1)), npc("Ghoul"))
    aoi.use("Edge", on=ghoul)
    assert ghoul.hp == 23
    table.end_turns()
    aoi.use("Zap", "Edge", on=ghoul)
    assert ghoul.hp == 13


def test_13_3_2_a_failed_hit_check_voids_every_effect_but_not_the_cost():
    venom = asset("Venom", "major", effect("inflict", status="poison"), effect("score", by=-9), cost=3)
    _, aoi, ghoul = battle(pc("Aoi", weapon(attack=9), venom), npc("Ghoul"))
    aoi.attack(ghoul, "Sword", "Venom", dice=[9])
    assert (ghoul.asked, ghoul.hp, ghoul["ailments"], aoi.rate) == (None, 23, {}, 3)


def test_13_3_2_with_no_check_an_attack_hits_automatically():
    table, aoi, ghoul = battle(pc("Aoi", zap(6)), npc("Ghoul"))
    aoi.use("Zap", on=ghoul)
    assert (ghoul.hp, table.turn) == (17, "Ghoul")


def test_13_3_2_a_full_move_goes_twice_as_far():
    table, aoi, ghoul = battle(pc("Aoi"), npc("Ghoul"), apart=50)
    assert aoi.do("go", pace="full", toward=ghoul).at == (16, 0)
    assert table.turn == "Ghoul"


def test_13_3_2_disengaging_needs_no_consent_and_goes_5_m_alone_or_to_others():
    _, aoi, ghoul, hound = battle(pc("Aoi"), npc("Ghoul"), npc("Hound"))
    with refused("battle.too_far"):
        aoi.do("go", pace="disengage", to={"x": 6})
    assert aoi.do("go", pace="disengage", to={"x": 3, "y": 4}).at == (3, 4)
    assert ghoul.do("go", pace="disengage", toward=aoi).at == (3, 4)
    with refused("battle.not_engaged"):
        hound.do("go", pace="disengage", to={"x": -5})


def test_13_3_2_fleeing_needs_consent_and_is_dropping_out():
    _, aoi, _, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    with refused("battle.no_consent"):
        aoi.do("flee")
    ghoul.do("set_standing", standing={"consent": "always"})
    assert aoi.do("flee")["out"]


def test_13_3_2_the_major_action_may_be_waived():
    table, aoi, _ = battle(pc("Aoi"), npc("Ghoul"))
    assert (aoi.do("end_turn")["acted"], table.turn) == (True, "Ghoul")


def test_13_3_2_anything_else_is_for_the_gm_to_allow_and_may_take_a_check():
    table, aoi, _ = battle(pc("Aoi", skills={"知覚": 3}), npc("Ghoul"))
    aoi.do("improvise", text="Search the altar", skill="知覚")
    table.rule(allow=False)
    assert table.turn == "Aoi"
    aoi.do("improvise", text="Search the floor", skill="知覚")
    table.rule(difficulty=8, dice=[5])
    assert table.said("Aoi succeeds: 8 against difficulty 8.")
    assert table.turn == "Ghoul"


def test_13_3_2_nothing_can_be_procured_in_battle():
    _, aoi, _ = battle(pc("Aoi", asset("Shop", "major", skills=["調達"])), npc("Ghoul"))
    with refused("battle.no_procuring"):
        aoi.do("improvise", text="Buy a gun", skill="調達")
    with refused("battle.no_procuring"):
        aoi.use("Shop")
