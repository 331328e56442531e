"""The optional rules for those in a vehicle: speed, passengers, hurt drivers and changing mode."""

import pytest

from tests.coc7.chasing import FAILURE, HARD, PISTOL, SUCCESS, barrier, car, chase, d100, hazard, lined_up, person
from tests.support.table import refused


def on_the_road(sites=None, bob=None, **options):
    """Bob, who acts first, rides with Ann."""
    runners = [person("Ann", vehicle=car()), person("Bob", DEX=99, rides_with="Ann", **bob or {})]
    return chase(runners, person("Ghoul", vehicle=car()), sites, options={"collisions_hurt": False} | options)


def at_the_wheel(sites=None, **options):
    t = on_the_road(sites, **options)
    t.bob.does("end_turn")
    return t


@pytest.mark.parametrize("locations", [2, 3, 4, 5])
def test_pedal_to_the_metal_moves_two_to_five_locations_for_one_action(locations):
    t = at_the_wheel()
    t.ann.does("accelerate", locations=locations)
    assert (t.ann.at, t.bob.at, t.turn) == (2 + locations, 2 + locations, "Ghoul")


@pytest.mark.parametrize(("locations", "roll"), [(3, d100(10, 40)), (4, d100(10, 20, 40))])
def test_hazards_take_one_penalty_die_at_up_to_three_locations_and_two_beyond(locations, roll):
    t = at_the_wheel({3: hazard(), 4: hazard()})
    t.ann.does("accelerate", roll, roll, locations=locations)
    assert t.ann.at == 2 + locations


def test_a_failed_hazard_ends_the_acceleration():
    t = at_the_wheel({4: hazard()})
    t.ann.does("accelerate", d100(10, 20, 90), 2, 1, locations=5)
    assert (t.ann.at, t.ann.debt) == (4, 2)


@pytest.mark.parametrize("sites", [{5: barrier()}, {4: {"branches": [[{}]]}}])
def test_an_acceleration_stops_short_at_a_barrier_or_a_fork(sites):
    t = at_the_wheel(sites)
    t.ann.does("accelerate", locations=5)
    assert t.ann.at == 4


def test_pedal_to_the_metal_is_for_vehicles_only():
    with refused("chase.drivers_only"):
        chase().ann.does("accelerate", locations=2)


def test_a_passenger_makes_no_speed_roll():
    t = lined_up([person("Ann", vehicle=car()), person("Bob", rides_with="Ann")], person("Ghoul"))
    assert t.bob.offered() == []


def test_a_passenger_has_one_action_a_round_and_cannot_move_with_it():
    t = on_the_road()
    t.ann.set(mov=20)
    t.next_round()
    assert (t.ann.actions, t.bob.actions) == (7, 1)
    with refused("chase.passenger_cannot"):
        t.bob.does("advance")


def test_a_passenger_shoots_on_the_move_and_spends_their_action_on_it():
    t = on_the_road(bob={"weapons": [PISTOL]})
    with refused("chase.cannot_stop"):
        t.bob.does("shoot", target=t.ghoul, weapon="Pistol")
    t.bob.does("shoot", d100(10, 90), target=t.ghoul, weapon="Pistol", moving=True)
    assert t.turn == "Ann"


def test_a_passengers_spell_goes_on_as_the_vehicle_moves():
    t = on_the_road(bob={"spells": [{"name": "Ward", "actions": 2}]})
    t.bob.does("cast", spell="Ward")
    t.ann.does("advance")
    t.next_round()
    t.bob.does("carry_on")
    assert t.told()[0].startswith("Bob succeeds: Ward.")


@pytest.mark.parametrize("skill", ["Navigate", "Spot Hidden"])
def test_a_passengers_success_removes_one_penalty_die_from_the_next_acceleration(skill):
    t = on_the_road({3: hazard(), 5: hazard()})
    t.bob.does("navigate", d100(10), skill=skill)
    t.ann.does("accelerate", SUCCESS, locations=2)
    t.next_round()
    t.bob.does("navigate", FAILURE, skill=skill)
    t.ann.does("accelerate", d100(10, 40), locations=2)
    assert t.ann.at == 6


def test_a_vehicle_takes_only_so_many_passengers():
    with refused("chase.vehicle_full"):
        chase([person("Ann", vehicle="sports_car"), person("Bob", rides_with="Ann"), person("Cal", rides_with="Ann")])


def test_passengers_share_their_drivers_fate():
    t = at_the_wheel()
    t.keeper("place", character=t.ghoul, at=t.id_of(2))
    t.keeper("capture", runner=t.ann)
    assert t.fates == {"Ann": "caught", "Bob": "caught"}


def test_someone_unconscious_gets_away_with_the_vehicle_that_carries_them():
    t = at_the_wheel()
    t.bob.does("harm", FAILURE, amount="6")
    t.keeper("place", character=t.ann, at=t.id_of(12))
    assert (t.ending, t.fates) == ("escaped", {"Ann": "escaped", "Bob": "down"})


def test_at_a_barrier_those_in_a_vehicle_are_offered_their_feet():
    t = on_the_road({3: barrier(hp=100)})
    assert t.bob.offered("change_mode")
    t.bob.does("end_turn")
    assert t.ann.offered("change_mode")


def test_a_major_wound_forces_a_driver_to_a_hard_roll_at_once():
    t = at_the_wheel()
    t.ann.does("harm", SUCCESS, HARD, amount="6")
    assert (t.ann.build, t.ann.actions) == (5, 1)


def test_a_hurt_driver_who_fails_that_roll_fails_a_hard_hazard():
    t = at_the_wheel()
    t.ann.does("harm", SUCCESS, SUCCESS, 3, 2, amount="6")
    assert (t.ann.build, t.ann.debt) == (3, 2)


def test_an_unconscious_driver_loses_control():
    t = at_the_wheel()
    t.ann.does("harm", FAILURE, 4, amount="6")
    assert t.ann.build == 1


def test_with_the_rule_for_hurt_drivers_off_the_vehicle_comes_to_no_harm():
    t = at_the_wheel(hurt_drivers=False)
    t.ann.does("harm", FAILURE, amount="6")
    assert t.ann.build == 5


def test_a_passenger_may_take_the_wheel_only_from_a_fallen_driver():
    t = on_the_road(hurt_drivers=False)
    with refused("chase.vehicle_taken"):
        t.bob.does("board", vehicle=t.bob.vehicle)
    t.ann.does("harm", FAILURE, amount="6")
    t.bob.does("board", FAILURE, vehicle=t.bob.vehicle)
    assert (t.bob.mode, t.bob.mov, t.ann.mode) == ("driving", 13, "passenger")


def test_changing_mode_takes_a_new_speed_roll_that_is_in_force_from_the_next_round():
    t = chase(person("Ann", MOV=9))
    t.ann.does("board", d100(10), vehicle=t.keeper("add_vehicle", vehicle="standard_car", at=t.id_of(2)))
    assert (t.ann.mov, t.ann.actions) == (15, 1)
    t.next_round()
    assert t.ann.actions == 8


def test_a_driver_who_gets_out_leaves_the_vehicle_and_its_actions_behind():
    t = chase(person("Ann", vehicle=car()))
    vehicle = t.ann.vehicle
    t.ann.does("change_mode", SUCCESS, mode="foot")
    assert (t.ann.mov, t.turn) == (8, "Ghoul")
    t.next_round()
    t.ann.does("advance")
    assert t.scene["vehicles"][vehicle]["place"] == t.id_of(2)


@pytest.mark.parametrize(
    ("mode", "sheet", "mov"), [("swimming", {}, 4), ("swimming", {"swim": 10}, 10), ("flying", {"fly": 20}, 20)]
)
def test_swimming_and_flying_have_a_mov_of_their_own(mode, sheet, mov):
    t = chase(person("Ann", **sheet))
    t.ann.does("change_mode", SUCCESS, mode=mode)
    assert t.ann.mov == mov


def test_only_those_who_can_fly_take_to_the_air():
    with refused("chase.cannot_fly"):
        chase().ann.does("change_mode", mode="flying")


def test_a_vehicle_is_boarded_where_it_stands():
    t = chase()
    with refused("chase.no_vehicle_here"):
        t.ann.does("board", vehicle=t.keeper("add_vehicle", vehicle="horse", at=t.id_of(3)))


def test_with_changing_mode_off_a_stopped_vehicle_strands_its_occupants():
    t = at_the_wheel(changing_mode=False)
    t.keeper("set_vehicle", vehicle=t.ann.vehicle, build=0)
    assert t.fates == {"Ann": "stranded", "Bob": "stranded"}
