"""What may be combined, and what a combination comes to."""

import pytest

from tests.cthulhufica.fighting import Table, asset, battle, effect, npc, pc, weapon, zap
from tests.support.table import refused


def test_timing_and_skill_must_match_and_no_name_is_used_twice():
    assets = weapon(), weapon("Axe"), asset("Aim", "major", skills=["射撃"]), asset("Stone", "minor")
    _, aoi, ghoul = battle(pc("Aoi", *assets), npc("Ghoul"))
    wrong = {
        "Aim": "skills_differ",
        "Stone": "wrong_timing",
        "Sword": "asset_twice",
        "Axe": "many_weapons",
        "Gun": "unknown_asset",
    }
    for other, code in wrong.items():
        with refused(f"battle.{code}"):
            aoi.attack(ghoul, "Sword", other)


def test_a_stat_matches_its_three_skills_and_the_best_is_rolled():
    _, aoi, ghoul = battle(
        pc("Aoi", zap(0, skills=["精神"]), skills={"知識:神話": 3, "意思": 1, "白兵": 9}), npc("Ghoul")
    )
    assert aoi.notes("use", assets=["Zap"], targets=[ghoul])[1].startswith("Knowledge: 神話: 1dx10+3")
    assert aoi.notes("use", assets=["Zap"], targets=[ghoul], skill="意思")[1].startswith("Will: 1dx10+1")
    with refused("battle.skill_unfit"):
        aoi.use("Zap", on=ghoul, skill="白兵")


@pytest.mark.parametrize(
    ("sword", "options", "reach"),
    [
        ({"target": "single"}, {}, "one target. Range: 10 m"),
        ({"target": "single", "yields": ["target", "range"]}, {}, "all in one engagement. Range: 30 m"),
        ({"target": "single"}, {"narrowest_wins": False}, "all in one engagement. Range: 30 m"),
    ],
)
def test_the_narrowest_target_and_shortest_range_win_unless_marked_to_yield(sword, options, reach):
    wide = asset("Wide", "major", target="area", range=30)
    _, aoi, ghoul = battle(pc("Aoi", weapon(range=10, **sword), wide), npc("Ghoul"), **options)
    assert f"Target: {reach}" in aoi.notes("use", assets=["Sword", "Wide"], targets=[ghoul])


@pytest.mark.parametrize(
    ("target", "named", "hit"),
    [
        ("several", "GW", "GW"),
        ("several", "GHW", "too_many_targets"),
        ("single", "GH", "too_many_targets"),
        ("single", "", "no_target"),
        ("area_choice", "G", "G"),
        ("area_choice", "GW", "one_engagement"),
        ("area", "G", "RGH"),
        ("scene_choice", "GHW", "GHW"),
        ("scene", "", "RGHW"),
    ],
)
def test_each_kind_of_target(target, named, hit):
    _, aoi, *others = battle(pc("Aoi", zap(1, target=target)), pc("R"), npc("G"), npc("H"), npc("W"))
    cast = dict(zip("RGHW", others, strict=True))
    cast["W"].set(at={"x": 20})
    if hit.islower():
        with refused(f"battle.{hit}"):
            aoi.use("Zap", on=tuple(map(cast.get, named)))
    else:
        aoi.use("Zap", on=tuple(map(cast.get, named)))
        assert ("".join(name for name, one in cast.items() if one.hp < 23), aoi.hp) == (hit, 23)


@pytest.mark.parametrize(
    ("limit", "code"),
    [({"min_rate": 80}, "rate_too_low"), ({"requires": "Key"}, "lacks_required"), ({"only": "check"}, "only_check")],
)
def test_an_asset_may_need_a_rate_or_another_asset_or_an_occasion(limit, code):
    _, aoi, ghoul = battle(pc("Aoi", zap(1, **limit), rate=79), npc("Ghoul"))
    with refused(f"battle.{code}"):
        aoi.use("Zap", on=ghoul)


@pytest.mark.parametrize(
    ("span", "left"), [("round", [0, 1, 1, 1]), ("scene", [0, 0, 1, 1]), ("scenario", [0, 0, 0, 1])]
)
def test_uses_come_back_and_effects_end_with_the_round_the_scene_or_the_scenario(span, left):
    stone = asset("Stone", "minor", effect("armour", by=1, lasts=span), uses={"per": span})
    table, aoi, _ = battle(pc("Aoi", stone), npc("Ghoul"))

    def next_battle(*between):
        for kind in ("end_battle", *between):
            table.do(kind)
        table.do("start_battle", main="Ghoul")

    seen = []
    for step in (
        lambda: aoi.use("Stone", timing="minor"),
        table.end_round,
        next_battle,
        lambda: next_battle("new_scenario"),
    ):
        step()
        seen.append((aoi["assets"]["Stone"]["uses_left"], aoi["armour"]))
    assert seen == [(uses, 1 - uses) for uses in left]


def test_an_effect_for_the_main_process_reaches_the_major_action_and_no_further():
    rage = asset("Rage", "minor", effect("damage", by=4, lasts="process"))
    _, aoi, ghoul = battle(pc("Aoi", rage, zap(1)), npc("Ghoul"))
    aoi.use("Rage", timing="minor").use("Zap", on=ghoul)
    assert (ghoul.hp, aoi["effects"]) == (18, [])


def test_an_asset_does_not_stack_with_itself():
    rage = asset("Rage", "major", effect("damage", by=4, lasts="scene", affects="user"))
    table, aoi, ghoul = battle(pc("Aoi", rage, zap(1)), npc("Ghoul"))
    aoi.use("Zap", "Rage", on=ghoul)
    table.end_turns()
    aoi.use("Zap", "Rage", on=ghoul)
    assert (ghoul.hp, len(aoi["effects"])) == (13, 1)


def test_a_combo_is_saved_previewed_at_any_time_and_used_by_name():
    edge = asset("Edge", "major", effect("dice", by=12), effect("critical", by=-3), effect("damage", by=2), cost=3)
    table, ghoul, aoi = battle(npc("Ghoul"), pc("Aoi", weapon(attack=5), edge, skills={"白兵": 4}))
    combo = {"name": "Finale", "assets": ["Sword", "Edge"]}
    assert aoi.notes("save_combo", combo=combo)[1:] == [
        "Melee: 13dx7+4 (Body 1, assets +12)",
        "Damage: (score ÷ 10, rounded up)d10+7",
        "Target: one target. Range: same engagement",
        "Collapse cost: 3",
    ]
    assert "does not have" in aoi.notes("save_combo", combo={"name": "Later", "assets": ["Spear"]})[1]
    aoi.do("save_combo", combo=combo)
    table.end_turns()
    assert {"kind": "use", "character": aoi.id, "combo": "Finale", "targets": [ghoul.id]} in table.options()
    aoi.do("forget_combo", name="Finale")
    with refused("battle.unknown_combo"):
        aoi.do("use", combo="Finale", targets=[ghoul])


@pytest.mark.parametrize("amount", ["__import__('os')", "Lv**9", "2d10×3", "1d1000", "Lv+", "(1", ""])
def test_an_amount_is_parsed_and_never_run(amount):
    with refused("bad_field"):
        Table().add(pc("Aoi", zap(amount)))


@pytest.mark.parametrize(("amount", "damage"), [("（Ｌｖ＋１）×２", 6), ("【肉体】+lv*2", 5), ("7÷Lv", 3), ("9/0", 0)])
def test_an_amount_is_read_as_it_is_printed(amount, damage):
    _, aoi, ghoul = battle(pc("Aoi", zap(amount, level=2)), npc("Ghoul"))
    aoi.use("Zap", on=ghoul)
    assert ghoul.hp == 23 - damage


def test_a_combination_has_at_most_50_effects_and_an_amount_at_most_100_dice():
    crowded = [asset(f"Many {n}", "major", *[effect("damage", by=1)] * 12) for n in range(5)]
    _, aoi, ghoul = battle(pc("Aoi", zap("90d1+90d1"), *crowded), npc("Ghoul", hp=500))
    with refused("battle.too_many_effects"):
        aoi.use("Zap", *(one["name"] for one in crowded), on=ghoul)
    aoi.use("Zap", on=ghoul)
    assert ghoul.hp == 400
