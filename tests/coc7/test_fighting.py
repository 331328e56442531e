"""Attacks hand to hand, and how they are met."""

import pytest

from tests.coc7.chasing import CLUB, CRITICAL, EXTREME, FAILURE, HARD, KNIFE, PISTOL, SUCCESS, brawl, chase, d100
from tests.support.table import refused


def fight(how, *dice, weapon=None, ann=None, ghoul=None):
    t = brawl({"weapons": [KNIFE, CLUB], "hp": 40, **(ann or {})}, {"hp": 40, **(ghoul or {})})
    t.ann.does("attack", target=t.ghoul, weapon=weapon)
    t.ghoul.answers(how, *dice)
    return t


def test_an_attack_needs_a_shared_location():
    t = chase()
    with refused("chase.not_here"):
        t.ann.does("attack", target=t.ghoul)


def test_an_attack_costs_one_movement_action_and_defending_is_free():
    t = fight("dodge", FAILURE, SUCCESS, ann={"MOV": 9})
    assert (t.ann.actions, t.ghoul.actions) == (1, 1)


def test_the_defender_chooses_how_to_meet_an_attack_before_anything_is_rolled():
    t = brawl()
    attacker, defender = t.ann.seated(), t.ghoul.seated()
    t.ann.does("attack", target=t.ghoul, seat=attacker)
    assert t.options(attacker) == []
    assert [one["how"] for one in t.options(defender)] == ["dodge", "fight_back", "hinder", "restrain", "none"]


def test_an_attack_is_answered_once():
    t = brawl()
    t.ann.does("attack", target=t.ghoul)
    prompt = t.prompt
    t.ghoul.answers("dodge", FAILURE, FAILURE)
    with refused("stale_prompt"):
        t.ghoul.does("defend", prompt=prompt, how="dodge")


@pytest.mark.parametrize(
    ("dice", "damage"),
    [
        ((HARD, SUCCESS, 2), 2),
        ((SUCCESS, FAILURE, 2), 2),
        ((HARD, HARD), 0),
        ((SUCCESS, HARD), 0),
        ((FAILURE, d100(100)), 0),
    ],
)
def test_against_a_dodge_the_attacker_needs_a_strictly_higher_level(dice, damage):
    t = fight("dodge", *dice)
    assert (t.ann.hp, t.ghoul.hp) == (40, 40 - damage)


def test_against_fighting_back_the_attacker_wins_ties():
    t = fight("fight_back", HARD, HARD, 3)
    assert (t.ann.hp, t.ghoul.hp) == (40, 37)


def test_a_defender_who_fights_back_with_the_higher_level_deals_damage():
    t = fight("fight_back", SUCCESS, HARD, 3)
    assert (t.ann.hp, t.ghoul.hp) == (37, 40)


def test_nothing_happens_when_both_fail():
    t = fight("fight_back", d100(100), FAILURE)
    assert (t.ann.hp, t.ghoul.hp) == (40, 40)


def test_any_success_hits_someone_who_does_not_defend():
    assert fight("none", SUCCESS, 1).ghoul.hp == 39


def test_a_hit_adds_the_damage_bonus():
    assert fight("none", SUCCESS, 5, 3, weapon="Club", ann={"STR": 80}).ghoul.hp == 32


def test_a_negative_damage_bonus_never_heals():
    assert fight("none", SUCCESS, 1, ann={"STR": 20, "SIZ": 40}).ghoul.hp == 40


def test_a_weapon_may_add_half_the_damage_bonus():
    rock = {"name": "Rock", "damage": "1D4+DB/2"}
    assert fight("none", SUCCESS, 2, 3, weapon="Rock", ann={"STR": 80, "weapons": [rock]}).ghoul.hp == 37


@pytest.mark.parametrize("roll", [EXTREME, CRITICAL])
def test_an_extreme_hit_does_maximum_damage_and_maximum_bonus(roll):
    assert fight("none", roll, weapon="Club", ann={"STR": 80}).ghoul.hp == 40 - 8 - 4


def test_an_impaling_weapon_adds_one_more_roll_to_an_extreme_hit():
    assert fight("none", EXTREME, 3, weapon="Knife", ann={"STR": 80}).ghoul.hp == 40 - 4 - 4 - 3


def test_fighting_back_never_does_extreme_damage():
    assert fight("fight_back", FAILURE, CRITICAL, 1).ann.hp == 39


@pytest.mark.parametrize(("rolled", "taken"), [(7, 4), (2, 0)])
def test_armour_comes_off_each_hit(rolled, taken):
    assert fight("none", SUCCESS, rolled, weapon="Club", ghoul={"armour": 3}).ghoul.hp == 40 - taken


def test_one_action_buys_all_of_a_creatures_attacks_and_a_further_action_buys_them_again():
    t = brawl({"attacks": 2, "MOV": 9})
    left = []
    for _ in range(4):
        t.ann.does("attack", target=t.ghoul)
        t.ghoul.answers("none", FAILURE)
        left.append((t.ann.actions, t.ann.attacks))
    assert (left, t.turn) == ([(1, 1), (1, 0), (0, 1), (0, 0)], "Bob")


def test_a_table_may_allow_one_attack_action_a_round():
    t = brawl({"MOV": 9}, options={"one_attack_action": True})
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("none", FAILURE)
    with refused("chase.attacked_already"):
        t.ann.does("attack", target=t.ghoul)


def test_attacks_not_yet_made_are_lost_by_moving_on():
    t = fight("none", FAILURE, ann={"attacks": 3, "MOV": 10})
    t.ann.does("advance")
    assert t.ann.attacks == 0


def test_blows_that_are_paid_for_cannot_be_spent_as_shots():
    t = fight("none", FAILURE, ann={"attacks": 3, "weapons": [PISTOL]})
    with refused("chase.too_few_actions"):
        t.ann.does("shoot", target=t.ghoul, weapon="Pistol")


@pytest.mark.parametrize("attacks", [1, 2])
def test_a_target_that_has_defended_as_often_as_it_has_attacks_is_outnumbered(attacks):
    t = brawl({"MOV": 11}, {"attacks": attacks})
    for _ in range(attacks):
        t.ann.does("attack", target=t.ghoul)
        t.ghoul.answers("dodge", FAILURE, FAILURE)
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("dodge", d100(90, 40), FAILURE, 2)
    assert t.ghoul.hp == 10


def test_being_outnumbered_ends_with_the_round():
    t = fight("dodge", FAILURE, FAILURE, ann={"MOV": 9})
    assert t.label(t.ann, "attack", target=t.ghoul).endswith("75%)")
    t.next_round()
    assert t.label(t.ann, "attack", target=t.ghoul).endswith("50%)")


@pytest.mark.parametrize(("weapon", "code"), [("Axe", "unknown_weapon"), ("Pistol", "not_melee")])
def test_an_attack_needs_a_hand_weapon_from_the_sheet(weapon, code):
    t = brawl({"weapons": [PISTOL]})
    with refused(f"chase.{code}"):
        t.ann.does("attack", target=t.ghoul, weapon=weapon)


def test_nobody_attacks_themselves():
    t = brawl()
    with refused("chase.not_oneself"):
        t.ann.does("attack", target=t.ann)
