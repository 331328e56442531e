"""Firearms."""

import pytest

from tests.coc7.chasing import CLUB, EXTREME, FAILURE, SUCCESS, car, chase, d100, person
from tests.coc7.chasing import PISTOL as REVOLVER
from tests.support.table import refused


def armed(gun=None, ghoul=None, options=None, **ann):
    weapons = [REVOLVER | (gun or {}), CLUB]
    return chase(person("Ann", weapons=weapons, **ann), person("Ghoul", hp=60, **ghoul or {}), options=options)


def shoot(t, *dice, **how):
    t.ann.does("shoot", *dice, target=t.ghoul, **{"weapon": "Pistol"} | how)


def test_a_standing_shot_takes_an_action_needs_no_shared_location_and_is_unopposed():
    t = armed()
    shoot(t, SUCCESS, 7)
    assert (t.ann.actions, t.ghoul.hp) == (0, 53)


def test_one_action_buys_all_of_a_weapons_shots():
    t = armed({"shots": 2})
    shoot(t, FAILURE)
    shoot(t, FAILURE)
    with refused("chase.too_few_actions"):
        shoot(t)


def test_an_extreme_shot_impales():
    t = armed()
    shoot(t, EXTREME, 4)
    assert t.ghoul.hp == 46


@pytest.mark.parametrize(("band", "chance"), [("regular", "50%"), ("hard", "hard 25%"), ("extreme", "extreme 10%")])
def test_the_keeper_sets_the_range_and_so_the_difficulty(band, chance):
    t = armed()
    t.keeper("set_range", band=band)
    assert t.label(t.ann, "shoot", target=t.ghoul, weapon="Pistol", band="regular").endswith(f"{chance})")


def test_a_shot_at_twice_base_range_needs_a_hard_success():
    t = armed()
    shoot(t, SUCCESS, band="hard")
    assert t.ghoul.hp == 60


@pytest.mark.parametrize(("band", "dice"), [("regular", 4), ("hard", 2)])
def test_a_shotguns_damage_falls_with_the_range(band, dice):
    t = armed({"damage": "4D6/2D6/1D6", "impales": False})
    shoot(t, d100(20), [6] * dice, band=band)
    assert t.ghoul.hp == 60 - 6 * dice


def test_a_roll_of_the_malfunction_number_or_more_does_not_fire():
    t = armed({"malfunction": 90}, skills={"Firearms (Handgun)": 95})
    shoot(t, d100(90))
    assert t.told()[-1] == "Ann's weapon (Pistol) does not fire."


def test_a_shot_on_the_move_takes_a_penalty_die_and_no_action():
    t = armed()
    shoot(t, d100(10, 40), 5, moving=True)
    assert (t.ann.actions, t.ghoul.hp) == (1, 55)


def test_shots_on_the_move_are_limited_to_the_weapons_attacks_a_round():
    t = armed({"shots": 2})
    for _ in range(2):
        shoot(t, d100(90, 90), moving=True)
    with refused("chase.no_shots_left"):
        shoot(t, moving=True)


def test_the_turn_waits_for_a_shot_on_the_move_after_the_last_action():
    t = armed()
    t.ann.does("advance")
    assert t.turn == "Ann"
    shoot(t, d100(90, 90), moving=True)
    assert t.turn == "Ghoul"


def test_standing_shots_stay_when_shots_on_the_move_are_switched_off():
    t = armed(options={"moving_shots": False})
    assert [move.get("moving") for move in t.ann.offered("shoot")] == [None]


def test_only_a_ranged_weapon_shoots():
    with refused("chase.not_ranged"):
        shoot(armed(), weapon="Club")


def test_a_vehicles_armour_protects_its_occupants():
    t = armed(ghoul={"vehicle": car()})
    shoot(t, SUCCESS, 7)
    assert (t.ghoul.hp, t.ghoul.build) == (55, 5)


@pytest.mark.parametrize(("damage", "build"), [(4, 5), (5, 4), (10, 4)])
def test_a_tyre_takes_a_penalty_die_to_hit_has_armour_3_and_bursts_at_2_damage_for_one_build(damage, build):
    t = armed(ghoul={"vehicle": car()})
    shoot(t, d100(20, 40), damage, tyres=True)
    assert (t.ghoul.build, t.ghoul.hp) == (build, 60)


def test_the_keeper_may_change_the_figures_for_tyres():
    t = armed(ghoul={"vehicle": car()}, options={"tyre_armour": 0, "tyre_hp": 1})
    shoot(t, d100(20, 40), 1, tyres=True)
    assert t.ghoul.build == 4


def test_a_burst_tyre_stops_a_light_motorcycle_without_wrecking_it():
    t = armed(ghoul={"vehicle": "light_motorcycle"})
    shoot(t, d100(20, 40), 9, SUCCESS, tyres=True)
    assert (t.ghoul.mode, t.ghoul.hp) == ("foot", 60)


def test_only_an_impaling_weapon_bursts_a_tyre():
    with refused("chase.tyres_need_impaling"):
        shoot(armed({"impales": False}, {"vehicle": car()}), tyres=True)


def test_a_horse_has_no_tyres():
    with refused("chase.no_tyres"):
        shoot(armed(ghoul={"vehicle": "horse", "skills": {"Ride": 50}}), tyres=True)
