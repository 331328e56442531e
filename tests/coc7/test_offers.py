"""What a program that knows only `options` can reach."""

import pytest

from tests.coc7.chasing import CLUB, PISTOL, SUCCESS, barrier, car, chase, hazard, person


def allow(t):
    t.send(t.options()[0])


def test_a_pursuer_who_has_overtaken_every_runner_is_offered_the_way_back():
    t = chase(person("Ann", at=2), person("Ghoul", at=2, DEX=99, MOV=9))
    assert not t.ghoul.offered("go_back")
    t.ghoul.does("advance")
    t.send(*t.ghoul.offered("go_back"))
    allow(t)
    assert t.ghoul.at == 2


def test_so_is_a_pursuer_on_the_wrong_branch():
    t = chase(person("Ann", at=5), person("Ghoul", at=1, DEX=99, MOV=9), {1: {"branches": [[{}, {}]]}})
    t.ghoul.does("advance", to=t.location(1)["next"][1])
    assert t.ghoul.offered("go_back")


def test_a_runner_is_offered_the_way_back_from_a_dead_end_or_to_a_fallen_friend():
    assert chase(sites={3: barrier(skills=[])}).ann.offered("go_back")
    t = chase([person("Ann", at=4), person("Bob", at=2)])
    assert not t.ann.offered("go_back")
    t.bob.set(health="unconscious")
    assert t.ann.offered("go_back")


def test_the_offer_to_go_back_does_not_tell_where_a_hidden_runner_is():
    def offered(place):
        runners = [person("Ann", at=2), person("Shade", hidden=True, at=place)]
        return chase(runners, person("Ghoul", at=4, DEX=99)).ghoul.offered("go_back")

    assert offered(3) == offered(9) != []


def test_a_runner_is_offered_a_new_route_and_a_hazard_to_leave_behind():
    t = chase()
    for move in ("ask_route", "create_hazard"):
        t.send(*t.ann.offered(move))
        allow(t)
    assert len(t.location(2)["next"]) == 2
    assert t.location(2)["hazard"]


def test_a_delay_is_offered_with_nobody_to_wait_for_and_then_its_end():
    t = chase()
    t.send(*(move for move in t.ann.offered("delay") if not move.get("target")))
    assert t.turn == "Ghoul"
    t.send(*t.ann.offered("resume"))
    assert t.turn == "Ann"


@pytest.mark.parametrize(
    ("ann", "sites", "modes"),
    [
        ({}, {}, []),
        ({"fly": 12}, {}, ["flying"]),
        ({"swim": 10}, {}, ["swimming"]),
        ({}, {3: hazard(skills=["水泳"])}, ["swimming"]),
        ({"mode": "swimming"}, {}, ["foot"]),
    ],
)
def test_a_change_of_mode_is_offered_where_the_sheet_or_the_track_invites_it(ann, sites, modes):
    t = chase(person("Ann", at=2, **ann), sites=sites)
    assert [move.get("mode", "foot") for move in t.ann.offered("change_mode")] == modes


@pytest.mark.parametrize(("vehicle", "tools"), [(None, ["Club", "Pistol", None]), (car(), ["Pistol", None])])
def test_a_barrier_may_be_broken_with_any_weapon_but_a_driver_swings_none(vehicle, tools):
    t = chase(person("Ann", at=2, weapons=[CLUB, PISTOL], vehicle=vehicle), sites={3: barrier(hp=10)})
    assert [move.get("weapon") for move in t.ann.offered("break_barrier")] == tools


@pytest.mark.parametrize(("hidden", "place", "shown"), [(False, 4, True), (True, 4, False), (True, 3, True)])
def test_an_acceleration_shows_its_chance_at_the_first_hazard_in_sight(hidden, place, shown):
    t = chase(person("Ann", at=2, vehicle=car()), sites={place: hazard()}, hide_ahead=hidden)
    assert ("at Mud, Drive Auto 25%" in t.label(t.ann, "accelerate", locations=3)) == shown


def test_a_horse_is_mounted_rather_than_driven():
    t = chase()
    horse = t.keeper("add_vehicle", vehicle="horse", at=t.id_of(2))
    assert t.label(t.ann, "board", vehicle=horse) == "Mount the horse"
    t.ann.does("board", SUCCESS, vehicle=horse)
    assert t.told()[0] == "Ann mounts the horse."
