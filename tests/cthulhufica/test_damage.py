"""13.3.4: damage, 戦闘不能 and 止めを刺す."""

import pytest

from tests.cthulhufica.fighting import asset, battle, effect, npc, pc, weapon, zap
from tests.support.table import refused


def downed(*assets, **more):
    table, ghoul, aoi, _ = battle(npc("Ghoul", zap(99)), pc("Aoi", *assets, rate=40, **more), pc("Ren"))
    ghoul.use("Zap", on=aoi)
    return table, ghoul, aoi


@pytest.mark.parametrize(("score", "working"), [(20, "2d10[1,1]+4 → 6"), (21, "3d10[1,1,1]+4 → 7")])
def test_13_3_4_damage_is_a_die_for_each_10_of_the_score_rounded_up_plus_the_assets(score, working):
    edge = asset("Edge", "major", effect("damage", by=1))
    table, aoi, ghoul = battle(pc("Aoi", weapon(attack=3), edge, skills={"白兵": score - 1}), npc("Ghoul"))
    aoi.attack(ghoul, "Sword", "Edge", dice=[1])
    ghoul.decline(1, 1, 1)
    assert table.said(f"Aoi's damage: {working}")


def test_13_3_4_effects_of_the_hit_apply_before_the_damage():
    rust = asset("Rust", "major", effect("armour", by=-4, lasts="round"))
    _, aoi, ghoul = battle(pc("Aoi", zap(10), rust), npc("Ghoul", params={"装甲値": "5"}))
    aoi.use("Zap", "Rust", on=ghoul)
    assert ghoul.hp == 23 - 9


def test_13_3_4_damage_assets_armour_and_guard_come_off_and_the_working_is_shown():
    ward = asset("Ward", "damage", effect("reduce", by="1d10"))
    table, ghoul, aoi = battle(
        npc("Ghoul", weapon(attack=10)), pc("Aoi", ward, weapon(guard=3), params={"装甲値": "2"})
    )
    ghoul.attack(aoi, dice=[5])
    aoi.react("guard", dice=[6]).interrupt("Ward", dice=[4])
    assert table.said("Aoi takes 7 damage (16 − reduction 1d10[4] − armour 2 − guard 3). HP 23 → 16")


def test_13_3_4_damage_is_never_under_0():
    _, aoi, ghoul = battle(pc("Aoi", zap(3)), npc("Ghoul", params={"装甲値": "9"}))
    ghoul.hurt(5)
    aoi.use("Zap", on=ghoul)
    assert ghoul.hp == 18


def test_13_3_4_hp_stops_at_0_and_the_target_is_downed_with_three_choices():
    table, _, aoi = downed()
    assert (aoi.hp, aoi["health"]) == (0, "downed")
    assert [one.get("choice", one["kind"]) for one in table.options()] == ["use", "drop_out", "offer_life", "decline"]


def test_13_3_4_collapse_body_revives_with_a_die_of_hp_and_raises_the_rate_as_much():
    table, _, aoi = downed()
    aoi.revive(6)
    assert (aoi["health"], aoi.hp, aoi.rate, table.turn) == ("standing", 6, 46, "Aoi")


def test_13_3_4_one_who_had_acted_has_still_acted_when_revived():
    table, aoi, ghoul, _ = battle(pc("Aoi"), npc("Ghoul", zap(99)), pc("Ren"))
    table.end_turns()
    ghoul.use("Zap", on=aoi)
    assert (aoi.revive(6)["acted"], table.turn) == (True, "Ren")


def test_13_3_4_the_downed_may_drop_out():
    _, _, aoi = downed()
    assert aoi.answer("face_defeat", choice="drop_out")["out"]


def test_13_3_4_the_downed_may_stay_and_can_still_get_up_at_cleanup():
    table, _, aoi = downed()
    aoi.decline()
    assert (aoi["out"], table.turn) == (False, "Ren")
    table.end_turns()
    assert aoi.revive(2).hp == 2


def test_13_3_4_the_finishing_blow_needs_the_victims_offer_and_the_attackers_consent():
    _, ghoul, aoi = downed()
    aoi.answer("face_defeat", choice="offer_life")
    ghoul.answer("agree")
    assert aoi["health"] == "dead"


def test_13_3_4_one_who_is_spared_chooses_again():
    _, ghoul, aoi = downed()
    aoi.answer("face_defeat", choice="offer_life")
    ghoul.decline()
    with refused("battle.no_attacker"):
        aoi.answer("face_defeat", choice="offer_life")
    assert aoi.revive(1)["health"] == "standing"


def test_13_3_4_a_pc_who_ends_the_scene_dead_leaves_the_game_and_the_player_brings_in_another():
    table, _, aoi = downed()
    seat = aoi.seat()
    aoi.set(health="dead")
    table.do("end_battle")
    assert table.view(seat)["rules"]["departed"] == [aoi.id]
    table.do("start_battle", main="Ghoul")
    with refused("battle.has_departed"):
        aoi.do("intrude", seat)
    mio = table.do("add_character", seat, **pc("Mio"))
    table.do("intrude", seat, character=mio)
    table.end_round()
    assert mio in table.scene["fighters"] and aoi.id not in table.scene["fighters"]


def test_13_3_4_an_asset_for_the_dead_is_used_on_dying_and_not_before():
    table, ghoul, aoi, _ = battle(
        npc("Ghoul", zap(99)), pc("Aoi", zap(7, only="dead") | {"timing": ["effect"]}), pc("Ren")
    )
    ghoul.use("Zap", on=aoi)
    with refused("battle.not_while_fallen"):
        aoi.answer("face_defeat", choice="use", assets=["Zap"], targets=[ghoul])
    aoi.answer("face_defeat", choice="offer_life")
    ghoul.answer("agree")
    aoi.answer("face_defeat", choice="use", assets=["Zap"], targets=[ghoul])
    assert (aoi["health"], ghoul.hp, table.turn) == ("dead", 16, "Ren")


def test_one_whom_the_gm_takes_out_of_the_scene_comes_round_or_leaves_the_game():
    table, aoi, ren, *_ = battle(pc("Aoi"), pc("Ren"), pc("Mio"), npc("Ghoul"))
    aoi.set(health="downed").do("remove_fighter")
    ren.set(health="dead").do("remove_fighter")
    assert (aoi.hp, table.view()["rules"]["departed"]) == (1, [ren.id])


def test_one_who_has_left_the_game_is_offered_nothing():
    table, aoi, *_ = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    aoi.set(health="dead")
    table.do("end_battle")
    table.do("set_cycles", cycles=3)
    assert table.options(aoi.seat()) == []


def test_a_standing_answer_gets_up_unasked():
    table, _, aoi = downed(standing={"downed": "revive"})
    assert (aoi["health"], table.turn) == ("standing", "Aoi")
