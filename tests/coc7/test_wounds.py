"""Damage to people."""

import pytest

from tests.coc7.chasing import FAILURE, SUCCESS, brawl, car, chase, d100, person
from tests.support.table import refused


def hurt(*blows):
    """Cal, of 11 HP, lies beside Ann. Each blow is its damage and then any dice."""
    t = brawl(others=[person("Cal", at=2, hp=11)])
    for damage, *dice in blows:
        t.cal.does("harm", *dice, amount=str(damage))
    return t


def test_less_than_half_of_maximum_hp_is_no_major_wound():
    t = hurt([5])
    assert (t.cal.hp, t.cal.major_wound, t.cal.prone) == (6, False, False)


def test_half_of_maximum_hp_in_one_hit_is_a_major_wound_that_knocks_prone():
    t = hurt([6, SUCCESS])
    assert (t.cal.major_wound, t.cal.prone, t.cal.health, t.cal.fate) == (True, True, "conscious", None)


def test_a_major_wound_takes_a_con_roll_to_stay_conscious():
    t = hurt([6, FAILURE])
    assert (t.cal.health, t.cal.fate) == ("unconscious", "down")


def test_moving_on_gets_someone_prone_to_their_feet():
    t = hurt([6, SUCCESS])
    t.ann.does("end_turn")
    t.cal.does("advance")
    assert not t.cal.prone


@pytest.mark.parametrize(("damage", "health"), [(11, "dying"), (12, "dead")])
def test_one_hit_of_more_than_maximum_hp_kills(damage, health):
    assert hurt([damage]).cal.health == health


def test_hp_stops_at_zero_where_one_is_unconscious():
    t = hurt([5], [5], [5])
    assert (t.cal.hp, t.cal.health, t.cal.fate) == (0, "no_hp", "down")


def test_zero_hp_with_a_major_wound_is_dying():
    assert hurt([6, SUCCESS], [5]).cal.health == "dying"


def test_the_dying_roll_con_at_the_end_of_the_next_round_and_each_one_after_and_one_failure_kills():
    t = hurt([11])
    t.next_round()
    assert not any("Cal rolls" in line for line in t.told())
    t.next_round(SUCCESS)
    assert t.cal.health == "dying"
    t.next_round(FAILURE)
    assert t.cal.health == "dead"


def test_the_table_is_reminded_of_anyone_who_is_dying_when_the_chase_ends():
    t = hurt([11])
    t.keeper("end")
    assert t.told()[-1].startswith("Cal is still dying")


def test_first_aid_stabilises_the_dying_and_gives_one_hp():
    t = hurt([11])
    t.ann.does("first_aid", d100(30), target=t.cal)
    assert (t.cal.hp, t.cal.health, t.ann.actions) == (1, "unconscious", 0)


def test_failed_first_aid_changes_nothing():
    t = hurt([11])
    t.ann.does("first_aid", d100(31), target=t.cal)
    assert (t.cal.hp, t.cal.health) == (0, "dying")


def test_first_aid_brings_the_unconscious_back_into_the_chase_from_the_next_round():
    t = hurt([6, FAILURE])
    t.ann.does("first_aid", d100(30), target=t.cal)
    assert (t.cal.hp, t.cal.fate, t.cal.actions) == (6, None, 0)
    t.next_round()
    assert t.cal.actions == 1


@pytest.mark.parametrize("damage", [1, 12])
def test_first_aid_in_a_chase_is_for_neither_the_conscious_nor_the_dead(damage):
    t = hurt([damage])
    with refused("chase.needs_no_aid"):
        t.ann.does("first_aid", target=t.cal)


def test_hp_typed_down_to_zero_fells_and_typed_up_again_revives():
    t = hurt()
    t.play("adjust", character=t.cal, status="HP", by=-20)
    assert (t.cal.health, t.cal.fate) == ("no_hp", "down")
    t.play("adjust", character=t.cal, status="HP", by=12)
    assert (t.cal.health, t.cal.fate) == ("conscious", None)


def test_someone_knocked_out_by_a_major_wound_is_dying_once_their_hp_is_typed_down_to_zero():
    t = hurt([6, FAILURE])
    t.play("adjust", character=t.cal, status="HP", by=-5)
    assert t.cal.health == "dying"


def test_the_health_that_the_keeper_declares_outlasts_edits_of_others():
    t = hurt()
    t.cal.set(health="dying")
    t.play("adjust", character=t.ann, status="HP", by=-1)
    assert t.cal.health == "dying"


def test_a_passenger_with_a_major_wound_does_not_stay_prone_for_good():
    t = chase([person("Ann", vehicle=car()), person("Bob", rides_with="Ann")])
    t.bob.does("harm", SUCCESS, amount="6")
    assert "Bob takes a major wound." in t.told()
    t.ann.does("advance")
    assert (t.bob.major_wound, t.bob.prone) == (True, False)
