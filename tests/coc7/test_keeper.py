"""The Keeper's hand. It waits for no turn, and all of it can be undone."""

import pytest

from tests.coc7.chasing import SUCCESS, barrier, brawl, car, chase, hazard, lined_up, person
from tests.support.table import refused


def test_a_chase_is_improvised_from_two_names():
    t = lined_up(person("Ann"), person("Ghoul"))
    t.keeper("end")
    t.keeper("start", runners=["Ann"], pursuers=["Ghoul"])
    for one in (t.ann, t.ghoul):
        one.does("roll_speed", SUCCESS)
    assert (t.round, len(t.scene["track"])) == (1, 13)


def test_a_throwaway_npc_takes_a_name_and_three_numbers():
    t = chase()
    dog = t.keeper("add_extra", SUCCESS, name="Dog", mov=12, dex=99, con=50, side="pursuer")
    t.next_round()
    assert (t.turn, t.scene["participants"][dog]["actions"]) == ("Dog", 5)


def test_anyone_can_be_dragged_anywhere_at_no_cost():
    t = chase(sites={5: barrier()})
    t.keeper("place", character=t.ghoul, at=t.id_of(9))
    assert (t.ghoul.at, t.ghoul.actions, t.turn) == (9, 1, "Ann")


def test_a_passenger_who_is_dragged_takes_the_vehicle_along():
    t = chase([person("Ann", vehicle=car()), person("Bob", rides_with="Ann")])
    t.keeper("place", character=t.bob, at=t.id_of(6))
    assert (t.ann.at, t.scene["vehicles"][t.ann.vehicle]["place"]) == (6, t.id_of(6))


def test_actions_given_to_someone_who_has_acted_give_them_the_turn_back():
    t = chase()
    t.ann.does("end_turn")
    t.ann.set(actions=2)
    assert (t.turn, t.ann.actions) == ("Ann", 2)


def test_an_edit_of_mov_counts_from_the_next_round():
    t = chase()
    t.ghoul.set(mov=10)
    assert t.ghoul.actions == 1
    t.next_round()
    assert t.ghoul.actions == 3


def test_someone_who_changes_sides_takes_their_passengers_along():
    t = chase([person("Ann", vehicle=car()), person("Bob", rides_with="Ann"), person("Cal")])
    t.ann.set(side="pursuer")
    assert [one.side for one in (t.ann, t.bob, t.cal)] == ["pursuer", "pursuer", "runner"]


def test_a_major_wound_from_before_the_chase_can_be_set():
    t = brawl({"hp": 3})
    t.ann.set(major_wound=True)
    t.play("adjust", character=t.ann, status="HP", by=-3)
    assert t.ann.health == "dying"


def test_nobody_is_brought_back_with_no_hp():
    t = brawl()
    t.ann.does("harm", amount="12")
    with refused("chase.no_hp_to_run"):
        t.ann.set(fate="none")


def test_a_vehicle_outlasts_its_dismissed_driver_only_if_someone_is_in_it():
    t = chase([person("Ann", vehicle=car()), person("Bob", rides_with="Ann"), person("Cal")])
    t.ann.does("dismiss")
    assert t.bob.offered("board")
    t.bob.does("dismiss")
    assert t.scene["vehicles"] == {}


@pytest.mark.parametrize(
    ("bob", "code"),
    [({"rides_with": "Ghoul"}, "not_a_driver"), ({"rides_with": "Ann", "vehicle": "horse"}, "drives_and_rides")],
)
def test_a_passenger_rides_with_a_driver_of_their_own_side(bob, code):
    with refused(f"chase.{code}"):
        lined_up([person("Ann", vehicle=car()), person("Bob", **bob)], person("Ghoul", vehicle=car()))


def test_a_chase_takes_thirty_participants():
    t = lined_up([person(f"Runner{number}", DEX=50) for number in range(29)], person("Ghoul", DEX=50))
    with refused("chase.too_many_participants"):
        t.keeper("add_extra", name="Dog", mov=9, dex=50, con=50, side="pursuer")


def test_a_location_has_four_ways_on_at_most():
    t = chase(sites={2: {"branches": [[{}]] * 3}})
    with refused("chase.too_many_branches"):
        t.keeper("add_locations", after=t.id_of(2), route=[{}], fork=True)


def test_the_first_location_stays():
    t = chase()
    with refused("chase.first_location_stays"):
        t.keeper("remove_location", location=t.id_of(0))


def test_an_obstacle_can_be_set_and_taken_away_in_mid_chase():
    t = chase()
    t.keeper("edit_location", location=t.id_of(3), **hazard())
    assert t.label(t.ann, "advance") == "Cross Mud (Climb 50%)"
    t.keeper("edit_location", location=t.id_of(3), name="Lawn")
    assert t.label(t.ann, "advance") == "Advance to Lawn"


def test_locations_can_be_put_in_between_others():
    t = chase()
    t.keeper("add_locations", after=t.id_of(1), route=[{}, {}])
    assert (t.ghoul.at, t.ann.at, t.location(14)["exit"]) == (0, 4, True)


def test_a_track_that_is_lengthened_takes_its_exit_along():
    t = chase()
    t.keeper("add_locations", after=t.id_of(12), route=[{}])
    assert [t.location(place)["exit"] for place in (12, 13)] == [False, True]


def test_a_fork_can_be_opened_in_mid_chase():
    t = chase()
    alley = t.keeper("add_locations", after=t.id_of(2), route=[{"name": "Alley"}], fork=True)
    t.ann.does("advance", to=alley)
    assert t.ending == "escaped"


def test_whoever_stands_on_a_location_that_is_removed_steps_back():
    t = chase()
    t.keeper("remove_location", location=t.id_of(2))
    assert (t.ann.at, t.location(11)["exit"]) == (1, True)


def test_a_track_that_is_cut_short_ends_in_an_exit():
    t = chase()
    t.keeper("remove_location", location=t.id_of(6), onward=True)
    assert (len(t.scene["track"]), t.location(5)["exit"]) == (6, True)


@pytest.mark.parametrize(
    ("track", "code"),
    [
        ([{"exit": True}], "starts_at_exit"),
        ([{}, hazard() | barrier()], "two_obstacles"),
        ([{}, hazard(damage="a lot")], "bad_amount"),
        ([{"branches": [[{}] * 200]}, *[{}] * 200], "track_too_long"),
    ],
)
def test_a_track_that_cannot_be_run_is_refused(track, code):
    with refused(f"chase.{code}"):
        lined_up(person("Ann"), person("Ghoul"), track=track)


def test_an_attack_lapses_when_the_keeper_parts_the_two():
    t = brawl()
    t.ann.does("attack", target=t.ghoul)
    t.keeper("place", character=t.ghoul, at=t.id_of(0))
    assert (t.prompt, t.turn) == (None, "Bob")


@pytest.mark.parametrize("kind", ["remove_character", "chase.dismiss"])
@pytest.mark.parametrize("who", ["ann", "ghoul"])
def test_the_chase_goes_on_when_either_party_to_an_attack_is_removed(kind, who):
    t = brawl()
    t.ann.does("attack", target=t.ghoul)
    t.play(kind, character=getattr(t, who))
    assert (t.prompt, t.turn, len(t.scene["participants"])) == (None, "Bob", 3)


EDITS = {
    "end": lambda t: {},
    "add_extra": lambda t: {"name": "Dog", "mov": 9, "dex": 1, "con": 50, "side": "pursuer"},
    "dismiss": lambda t: {"character": t.ghoul.id},
    "place": lambda t: {"character": t.ann.id, "at": t.id_of(7)},
    "set_participant": lambda t: {"character": t.ann.id, "actions": 9, "mov": 3},
    "harm": lambda t: {"character": t.ann.id, "amount": "moderate", "collision": True},
    "add_vehicle": lambda t: {"vehicle": "horse", "at": t.id_of(1)},
    "set_vehicle": lambda t: {"vehicle": t.ann.vehicle, "model": car(mov=20)},
    "add_locations": lambda t: {"after": t.id_of(4), "route": [hazard()], "fork": True},
    "edit_location": lambda t: {"location": t.id_of(4), **barrier()},
    "remove_location": lambda t: {"location": t.id_of(2)},
    "hide_ahead": lambda t: {},
    "set_range": lambda t: {"band": "hard"},
    "set_options": lambda t: {"options": {"hiding": False}},
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_the_keepers_alone_and_is_one_entry_that_can_be_struck(edit):
    t = chase(person("Ann", vehicle=car()))
    seat = t.ann.seated()
    before, fields = t.view(), EDITS[edit](t)
    with refused("gm_only"):
        t.do(f"chase.{edit}", seat, **fields)
    t.do(f"chase.{edit}", **fields)
    assert t.view() != before
    t.do("strike", entry=t.seq)
    assert t.view() == before


def test_a_runner_is_brought_back_only_from_somewhere_short_of_the_exit():
    t = chase([person("Ann", at=11), person("Bob")])
    t.ann.does("advance")
    with refused("chase.at_the_exit"):
        t.ann.set(fate="none")
    t.ann.does("place", at=t.id_of(11))
    t.ann.set(fate="none")
    assert t.ann.fate is None


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        ({"major_wound": True}, "The Keeper changes Ann: major wound."),
        ({"release": True}, "The Keeper changes Ann: no longer restrained."),
        ({"stays": False}, "The speed rolls decide whether Ann takes part."),
        ({"health": "unconscious"}, "Ann falls unconscious."),
    ],
)
def test_an_edit_is_told_as_what_it_changes(edit, line):
    t = brawl()
    t.ann.set(**edit)
    assert t.told() == [line]
