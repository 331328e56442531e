"""The effect language's primitives, and the windows in which interrupts are used."""

import pytest

from tests.cthulhufica.fighting import asset, battle, effect, npc, pc, spell, weapon, zap
from tests.support.table import refused


def duel(*assets, foe=(), **more):
    return battle(pc("Aoi", weapon(), *assets, **more), npc("Ghoul", *foe))


def score(table):
    return table.scene["action"][0]["score"]


def test_pierce_ignores_armour():
    _, aoi, ghoul = duel(
        zap(5), asset("Drill", "major", effect("pierce")), foe=[asset("Hide", "always", effect("armour", by=9))]
    )
    aoi.use("Zap", "Drill", on=ghoul)
    assert ghoul.hp == 18


@pytest.mark.parametrize(
    ("change", "check"), [({"stat": "精神"}, "Melee: 6dx10+1"), ({"skill": "異能"}, "Power: 6dx10+3")]
)
def test_change_replaces_the_stat_or_the_skill(change, check):
    _, aoi, ghoul = duel(
        asset("Mind", "major", effect("change", **change)), stats=(1, 1, 6, 1), skills={"白兵": 1, "異能": 3}
    )
    assert aoi.notes("use", assets=["Sword", "Mind"], targets=[ghoul])[1].startswith(check)


def test_change_replaces_the_target_and_the_range():
    _, aoi, ghoul = duel(asset("Far", "major", effect("change", target="several", count="Lv+2", range=15)))
    assert "Target: up to 3 targets. Range: 15 m" in aoi.notes("use", assets=["Sword", "Far"], targets=[ghoul])


def test_hp_is_paid_hit_or_miss():
    _, aoi, ghoul = duel(asset("Blood", "major", effect("pay_hp", hp=4)))
    aoi.attack(ghoul, "Sword", "Blood", dice=[1])
    ghoul.react("dodge", dice=[9])
    assert (aoi.hp, ghoul.hp) == (19, 23)


def test_healing_stops_at_the_maximum_which_an_effect_can_raise_for_a_while():
    swell = asset("Swell", "minor", effect("max_hp", by=10, lasts="round"), effect("heal", hp=99))
    table, aoi, _ = duel(swell, asset("Bulk", "always", effect("max_hp", by=2)))
    assert aoi.use("Swell", timing="minor").hp == 35
    table.end_round()
    assert (aoi.hp, aoi["max_hp"]) == (25, 25)


def test_an_ally_can_be_revived():
    _, aoi, ren, _ = battle(pc("Aoi", spell("Wake", effect("revive", hp=8))), pc("Ren"), npc("Ghoul"))
    ren.hurt(99).decline()
    aoi.use("Wake", on=ren)
    assert (ren.hp, ren["recoveries"], ren.table.turn) == (8, 1, "Ren")


def test_an_asset_that_disengages_needs_no_consent():
    _, aoi, _ = duel(asset("Dash", "minor", effect("move")), asset("Slip", "minor", effect("move", disengage=True)))
    with refused("battle.no_consent"):
        aoi.use("Dash", timing="minor", to={"x": 8})
    assert aoi.use("Slip", timing="minor", to={"x": 8}).at == (8, 0)


def test_a_created_weapon_is_equipped_at_once():
    _, aoi, ghoul = duel(asset("Forge", "minor", effect("create", item="Spear", attack="Lv+6", guard=2)))
    aoi.use("Forge", timing="minor").attack(ghoul, "Spear", dice=[5])
    assert ghoul.decline(1).hp == 23 - 8


def test_barred_equipment_is_neither_used_nor_worn_nor_equipped_again():
    mail = {"name": "Mail", "kind": "item", "armour": 4}
    _, aoi, ghoul = duel(spell("Rust", effect("bar_equipment")), foe=[weapon(), mail])
    aoi.use("Rust", on=ghoul)
    assert ghoul["armour"] == 0
    with refused("battle.not_equipped"):
        ghoul.attack(aoi)
    with refused("battle.equipment_barred"):
        ghoul.do("equip", items=["Sword"])


def test_free_text_waits_for_the_gm():
    table, aoi, _ = duel(asset("Door", "major", effect("text", text="A door opens")))
    aoi.use("Door")
    assert table.scene["prompts"][table.gms_prompt]["text"] == "A door opens"
    table.rule(text="It leads to the roof")
    assert table.said("It leads to the roof") and table.turn == "Ghoul"


def test_the_asset_window_can_cancel_an_effect_which_is_still_paid_for():
    table, aoi, ghoul = duel(zap(9, cost=4), foe=[spell("Hush", effect("suppress"), timing="asset")])
    aoi.use("Zap", on=ghoul)
    ghoul.interrupt("Hush", on=aoi)
    assert (ghoul.hp, aoi.rate, aoi["effects"]) == (23, 4, [])
    assert table.said("comes to nothing")


def test_suppressing_effects_leaves_the_weapon_that_they_were_combined_with():
    _, aoi, ghoul = duel(
        asset("Edge", "major", effect("damage", by=9)), foe=[spell("Hush", effect("suppress"), timing="asset")]
    )
    aoi.attack(ghoul, "Sword", "Edge")
    assert ghoul.interrupt("Hush", on=aoi, dice=[5]).decline(2).hp == 21


@pytest.mark.parametrize(
    ("threshold", "assets", "field", "below", "beyond"),
    [
        (80, [zap(1, min_rate=80)], "barred", "battle.rate_too_low", None),
        (100, [zap(1)], "level", 1, 2),
        (
            61,
            [zap(1), asset("Ban", "always", effect("suppress", asset="Zap", over=60))],
            "barred",
            None,
            "battle.suppressed",
        ),
    ],
)
def test_an_asset_follows_the_collapse_rate_across_a_threshold_and_back(threshold, assets, field, below, beyond):
    _, aoi, _ = duel(*assets, rate=threshold - 2)
    seen = [aoi.do("adjust", status="崩壊率", by=by)["assets"]["Zap"][field] for by in (1, 1, 1, -1, -1)]
    assert seen == [below, beyond, beyond, beyond, below]


def test_dice_are_added_before_a_check_and_the_score_is_changed_after_it():
    table, aoi, ghoul = duel(
        asset("Insight", "judge", effect("dice", by=2)), asset("Luck", "judge", effect("score", by=5))
    )
    aoi.attack(ghoul)
    with refused("battle.after_the_roll"):
        aoi.interrupt("Luck")
    aoi.interrupt("Insight", dice=[1, 2, 6])
    assert (aoi.asked, score(table)) == ("after_check", 6)
    aoi.interrupt("Luck")
    assert score(table) == 11


def test_a_reroll_replaces_the_check():
    table, aoi, ghoul = duel(asset("Again", "judge", effect("reroll")))
    aoi.attack(ghoul, dice=[8]).interrupt("Again", dice=[3])
    assert score(table) == 3


def test_a_die_set_to_the_critical_value_is_rolled_again():
    table, aoi, ghoul = duel(asset("Fate", "judge", effect("set_die")), stats=(2, 1, 1, 1))
    aoi.attack(ghoul, dice=[2, 8]).interrupt("Fate", dice=[4])
    assert score(table) == 14


def test_an_enemys_highest_die_is_the_one_that_is_set():
    table, aoi, ghoul = duel(foe=[spell("Jinx", effect("set_die", face=1), timing="judge")], stats=(2, 1, 1, 1))
    aoi.attack(ghoul, dice=[2, 8])
    ghoul.interrupt("Jinx", on=aoi)
    assert score(table) == 2


def test_a_damage_asset_can_add_to_the_roll():
    _, aoi, ghoul = duel(zap(3), asset("Twist", "damage", effect("damage", by="1d10")))
    aoi.use("Zap", on=ghoul).interrupt("Twist", dice=[6])
    assert ghoul.hp == 14


@pytest.mark.parametrize(
    "useless",
    [
        spell("For allies", effect("score", by=3), timing="judge"),
        spell("For enemies' effects", effect("suppress"), timing="asset"),
        spell("Used up", effect("reduce", by=3), timing="damage", uses={"per": "scene", "times": 0}),
        asset("For own attacks", "damage", effect("damage", by=3)),
    ],
    ids=lambda one: one["name"],
)
def test_a_window_opens_only_for_one_to_whom_it_could_matter(useless):
    table, aoi, ghoul = duel(foe=[useless])
    aoi.attack(ghoul, dice=[5])
    ghoul.decline(1)
    assert (table.scene["prompts"], table.turn) == ({}, "Ghoul")


@pytest.mark.parametrize(("face", "asked"), [(9, None), (1, "after_check")])
def test_nobody_is_asked_to_help_a_dodge_that_has_already_succeeded(face, asked):
    _, aoi, ghoul = duel(foe=[asset("Again", "judge", effect("reroll"))])
    aoi.attack(ghoul, dice=[5])
    assert ghoul.react("dodge", dice=[face]).asked == asked
