"""Fighting manoeuvres."""

import pytest

from tests.coc7.chasing import FAILURE, HARD, SUCCESS, brawl, d100
from tests.support.table import refused


def holding():
    """The ghoul has met Ann's attack by restraining her, and she has two actions left."""
    t = brawl({"MOV": 10})
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("restrain", FAILURE, SUCCESS)
    return t


def test_a_successful_manoeuvre_costs_the_target_1d3_movement_actions():
    t = brawl()
    t.ann.does("manoeuvre", target=t.ghoul)
    t.ghoul.answers("dodge", SUCCESS, FAILURE, 3)
    assert (t.ann.actions, t.ghoul.actions, t.ghoul.debt, t.ghoul.hp) == (0, 0, 2, 12)


def test_a_manoeuvre_does_damage_if_the_keeper_sets_any():
    t = brawl(options={"manoeuvre_damage": "1D6"})
    t.ann.does("manoeuvre", target=t.ghoul)
    t.ghoul.answers("none", SUCCESS, 1, 4)
    assert t.ghoul.hp == 8


@pytest.mark.parametrize("damage", ["deadly", "mayhem"])
def test_a_manoeuvres_damage_must_suit_people_and_vehicles_alike(damage):
    with refused("chase.bad_amount"):
        brawl(options={"manoeuvre_damage": damage})


@pytest.mark.parametrize(("how", "dice", "actions"), [("dodge", [], 1), ("fight_back", [1], 0)])
def test_ties_in_a_manoeuvre_go_as_for_an_attack(how, dice, actions):
    t = brawl()
    t.ann.does("manoeuvre", target=t.ghoul)
    t.ghoul.answers(how, HARD, HARD, *dice)
    assert t.ghoul.actions == actions


@pytest.mark.parametrize(("build", "roll"), [(-2, d100(90)), (1, d100(10, 90)), (2, d100(10, 20, 90))])
def test_each_point_of_build_that_the_target_has_over_the_attacker_is_a_penalty_die(build, roll):
    t = brawl(ghoul={"Build": build})
    t.ann.does("manoeuvre", target=t.ghoul)
    t.ghoul.answers("none", roll)
    assert t.told()[-1] == "Ghoul is untouched."


def test_no_manoeuvre_works_on_a_build_greater_by_three():
    t = brawl(ghoul={"Build": 3})
    with refused("chase.too_big"):
        t.ann.does("manoeuvre", target=t.ghoul)


def test_a_masked_build_that_is_too_great_is_found_out_by_trying():
    t = brawl(ghoul={"Build": 3, "masked": True})
    t.ann.does("manoeuvre", target=t.ghoul)
    assert (t.told()[-1], t.ann.actions, t.turn) == ("Ghoul is too big for any manoeuvre.", 0, "Bob")


def test_people_may_manoeuvre_when_fighting_back():
    t = brawl()
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("hinder", SUCCESS, HARD, 2)
    assert (t.ann.debt, t.ann.hp) == (2, 12)


def test_the_limits_of_build_hold_when_fighting_back():
    t = brawl({"Build": 3})
    t.ann.does("attack", target=t.ghoul)
    with refused("chase.too_big"):
        t.ghoul.answers("hinder")


def test_a_manoeuvre_in_answer_to_a_masked_giant_is_no_defence():
    t = brawl({"Build": 3, "DB": 0, "masked": True})
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("hinder", SUCCESS, 2)
    assert t.ghoul.hp == 10


def test_a_manoeuvre_may_restrain_instead():
    t = brawl()
    t.ann.does("manoeuvre", target=t.ghoul, goal="restrain")
    t.ghoul.answers("none", SUCCESS)
    assert (t.ghoul.restrained, t.ghoul.actions) == (True, 1)


def test_someone_restrained_cannot_move_until_they_win_a_manoeuvre():
    t = holding()
    with refused("chase.restrained"):
        t.ann.does("advance")
    t.ann.does("manoeuvre", target=t.ghoul)
    t.ghoul.answers("none", d100(50, 90), 1)
    t.ann.does("advance")
    assert t.ann.at == 3


def test_a_hold_ends_when_the_holder_moves_on():
    t = holding()
    t.keeper("place", character=t.ghoul, at=t.id_of(3))
    assert not t.ann.restrained


def test_a_hold_ends_when_the_holder_falls():
    t = holding()
    t.ghoul.set(health="unconscious")
    assert not t.ann.restrained
