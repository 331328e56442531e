"""Routes, new hazards, hiding and joining, and the switch that each optional rule has."""

import pytest

from tests.coc7.chasing import EXTREME, FAILURE, HARD, PISTOL, SUCCESS, car, chase, hazard, lined_up, person
from tests.support.table import refused

FORK = {2: {"branches": [[{"name": "Alley"}, {}]]}}
LUCKY = {"status": {"Luck": 50}}


def test_at_a_fork_a_way_must_be_chosen():
    t = chase(sites=FORK)
    assert [move["to"] for move in t.ann.offered("advance")] == t.location(2)["next"]
    with refused("chase.choose_a_way"):
        t.ann.does("advance")


def test_those_behind_may_follow_or_split_up():
    t = chase(pursuers=[person("Ghoul", at=2), person("Cultist", at=2)], sites=FORK)
    road, alley = t.location(2)["next"]
    for one, way in ((t.ann, alley), (t.ghoul, alley), (t.cultist, road)):
        one.does("advance", to=way)
    t.ann.does("attack", target=t.ghoul)
    t.ghoul.answers("none", FAILURE)
    t.ghoul.does("end_turn")
    with refused("chase.not_here"):
        t.cultist.does("attack", target=t.ann)


def test_every_branch_ends_in_an_exit():
    ends = [location for location in chase(sites=FORK).scene["track"].values() if not location["next"]]
    assert [(end["number"] - 1, end["exit"]) for end in ends] == [(12, True), (12, True)]


def test_the_lead_runner_may_ask_for_a_new_route_as_long_as_the_old():
    t = chase()
    t.ann.does("ask_route", what="Sewer")
    t.rules_on()
    t.ann.does("advance", to=t.location(2)["next"][1])
    assert t.told()[0] == "Ann moves to Sewer."
    assert [one["number"] - 1 for one in t.scene["track"].values() if one["exit"]] == [12, 12]


def test_only_the_lead_runner_asks_for_a_route():
    with refused("chase.lead_runner_only"):
        chase([person("Ann", at=2), person("Bob", at=3)]).ann.does("ask_route")


def test_random_hazards_are_clear_to_59_regular_to_84_hard_to_95_and_extreme_beyond():
    t = chase(person("Ann", at=3), sites={12: hazard(difficulty="hard")})
    t.keeper("roll_hazards", 1, 59, 60, 84, 85, 95, 96, 100)
    found = [(t.location(place)["hazard"] or {}).get("difficulty") for place in range(3, 13)]
    assert found == [None, None, None, "regular", "regular", "hard", "hard", "extreme", "extreme", "hard"]


def test_a_chase_may_start_with_random_hazards_from_the_leader_to_the_exit():
    t = lined_up(person("Ann"), person("Ghoul"), random_hazards=True)
    t.ann.does("roll_speed", SUCCESS)
    t.ghoul.does("roll_speed", SUCCESS, [60] * 10)
    assert [bool(t.location(place)["hazard"]) for place in range(13)] == [False] * 3 + [True] * 10


def test_on_a_successful_luck_roll_the_players_place_a_regular_hazard():
    t = chase(person("Ann", **LUCKY), person("Ghoul", npc=True))
    seat = t.ann.seated()
    t.ann.does("call_hazard", SUCCESS, seat=seat)
    t.ann.does("place_hazard", prompt=t.prompt, at=t.id_of(1), name="Cart", seat=seat)
    assert (t.location(1)["hazard"]["difficulty"], t.ann.actions) == ("regular", 1)


def test_on_a_failed_luck_roll_the_keeper_places_it():
    t = chase(person("Ann", **LUCKY), person("Ghoul", npc=True))
    t.ann.does("call_hazard", FAILURE)
    with refused("stale_prompt"):
        t.ann.does("place_hazard", prompt=t.prompt, at=t.id_of(1))
    t.keeper("place_keepers_hazard", prompt=t.prompt, at=t.id_of(3))
    assert t.location(3)["hazard"]


def test_a_sudden_hazard_goes_right_in_front_of_someone():
    t = chase()
    t.ann.does("call_hazard", SUCCESS)
    with refused("chase.no_room_for_hazard"):
        t.ann.does("place_hazard", prompt=t.prompt, at=t.id_of(8))


def test_the_sides_take_turns_to_call_for_a_sudden_hazard():
    t = chase(pursuers=person("Ghoul", npc=True))
    t.ann.does("call_hazard", SUCCESS)
    t.ann.does("place_hazard", prompt=t.prompt)
    t.next_round()
    with refused("chase.other_sides_call"):
        t.ann.does("call_hazard")
    t.ann.does("end_turn")
    t.ghoul.does("call_hazard", SUCCESS)
    t.ann.does("place_hazard", prompt=t.prompt)
    t.next_round()
    assert t.ann.offered("call_hazard")


def test_each_side_calls_at_most_once_a_round():
    t = chase([person("Ann", DEX=90), person("Bob", DEX=10)], person("Ghoul", npc=True))
    for caller in (t.ann, t.ghoul):
        caller.does("call_hazard", FAILURE)
        t.keeper("place_keepers_hazard", prompt=t.prompt)
        caller.does("end_turn")
    with refused("chase.other_sides_call"):
        t.bob.does("call_hazard")


def test_creating_a_hazard_means_staying_and_spending_an_action_and_it_lies_behind():
    t = chase()
    t.ann.does("create_hazard", what="Marbles", skill="Jump")
    t.rules_on(damage="1D3")
    left = t.location(2)["hazard"]
    assert (t.ann.at, t.ann.actions) == (2, 0)
    assert (left["name"], left["skills"], left["damage"]) == ("Marbles", ["Jump"], "1D3")


def test_the_keeper_may_ask_for_a_roll_to_create_a_hazard():
    t = chase()
    t.ann.does("create_hazard")
    t.rules_on(FAILURE, skill="STR")
    assert (t.location(2)["hazard"], t.ann.actions) == (None, 0)


@pytest.mark.parametrize(
    ("stealth", "dice", "ending"),
    [
        (50, [HARD, SUCCESS], "escaped"),
        (50, [SUCCESS, HARD], None),
        (51, [SUCCESS, SUCCESS], "escaped"),
        (50, [SUCCESS, SUCCESS, HARD, EXTREME], None),
    ],
)
def test_hiding_is_stealth_against_spot_hidden_by_level_then_skill_then_another_roll(stealth, dice, ending):
    t = chase(person("Ann", skills={"Stealth": stealth}), person("Ghoul", skills={"Spot Hidden": 50}), gap=3)
    t.ann.does("hide", *dice)
    assert t.ending == ending
    assert t.fates == {"Ann": "hid"} if ending else t.ann.actions == 0


def test_nobody_hides_in_a_pursuers_sight():
    with refused("chase.in_plain_sight"):
        chase().ann.does("hide")


def test_the_keeper_may_change_how_far_a_pursuer_sees():
    assert chase(options={"hiding_distance": 2}).ann.offered("hide")


def test_only_runners_hide():
    with refused("chase.runners_only"):
        chase(pursuers=person("Ghoul", DEX=99)).ghoul.does("hide")


def test_a_newcomer_rolls_for_speed_and_is_placed_and_actions_are_worked_out_again_next_round():
    t = chase()
    t.keeper("join", FAILURE, **t.add(person("Cultist")), side="pursuer", at=t.id_of(1))
    assert (t.cultist.mov, t.cultist.at, t.cultist.actions, t.ann.actions) == (7, 1, 0, 1)
    t.next_round()
    assert [one.actions for one in (t.ann, t.ghoul, t.cultist)] == [2, 2, 1]


def test_a_newcomer_who_is_not_placed_starts_with_the_hindmost_of_their_side():
    t = chase([person("Ann", at=7), person("Bob", at=4)])
    t.keeper("join", SUCCESS, **t.add(person("Cal")), side="runner")
    assert t.cal.at == 4


USES = {
    "routes": lambda t: t.ann.does("ask_route"),
    "moving_shots": lambda t: t.ann.does("shoot", target=t.ghoul, weapon="Pistol", moving=True),
    "tyres": lambda t: t.ann.does("shoot", target=t.ghoul, weapon="Pistol", tyres=True),
    "passengers": lambda t: t.keeper("join", **t.add(person("Bob", rides_with="Ann")), side="runner"),
    "pedal_to_the_metal": lambda t: t.ann.does("accelerate", locations=2),
    "random_hazards": lambda t: t.keeper("roll_hazards"),
    "sudden_hazards": lambda t: t.ann.does("call_hazard"),
    "created_hazards": lambda t: t.ann.does("create_hazard"),
    "hiding": lambda t: t.ann.does("hide"),
    "joining": lambda t: t.keeper("join", **t.add(person("Bob")), side="runner"),
    "changing_mode": lambda t: t.ann.does("change_mode"),
}


@pytest.mark.parametrize("rule", USES)
def test_an_optional_rule_can_be_switched_off_for_a_table(rule):
    t = chase(person("Ann", vehicle=car(), weapons=[PISTOL]), person("Ghoul", vehicle=car()))
    t.keeper("set_options", options={rule: False})
    with refused("chase.rule_off"):
        USES[rule](t)


def test_a_tables_options_outlast_the_chase():
    t = chase(options={"hiding": False})
    t.keeper("end")
    t.keeper("start", runners=["Ann"], pursuers=["Ghoul"])
    assert t.view()["rules"]["options"]["hiding"] is False
