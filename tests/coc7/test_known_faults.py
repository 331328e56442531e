"""Faults that other chase tools have had."""

from tests.coc7.chasing import EXTREME, SUCCESS, barrier, chase, hazard, lined_up, person
from tests.support.table import refused


def test_overtaking_on_a_shared_location_neither_duplicates_nor_loses_anyone():
    t = chase([person("Ann", at=1), person("Bob", at=1)], person("Ghoul", MOV=10, DEX=99))
    for place in (1, 2):
        t.ghoul.does("advance")
        assert [one.at for one in (t.ann, t.bob, t.ghoul)] == [1, 1, place]
        assert sorted(t.scene["order"]) == sorted(t.scene["participants"]) == [t.ann.id, t.bob.id, t.ghoul.id]


def test_an_extreme_speed_roll_gives_its_extra_action():
    t = lined_up(person("Ann"), person("Ghoul"))
    t.ann.does("roll_speed", SUCCESS)
    t.ghoul.does("roll_speed", EXTREME)
    assert (t.ghoul.mov, t.ghoul.actions) == (9, 2)


def test_actions_are_granted_once_a_round_whatever_happens_in_it():
    t = chase(person("Ann", MOV=10))
    t.ann.does("advance")
    t.ann.does("delay", target=t.ghoul)
    t.keeper("add_extra", SUCCESS, name="Dog", mov=5, dex=1, con=50, side="pursuer")
    t.do("edit_character", character=t.ann.id, params={"DEX": "1"})
    t.ghoul.does("advance")
    assert (t.round, t.turn, t.ann.actions) == (1, "Ann", 2)


def test_a_player_can_act_at_an_obstacle():
    for site, ways in ((hazard(), 2), (barrier(opened_by=["Locksmith"]), 2)):
        t = chase(person("Ann", MOV=9), sites={3: site})
        seat = t.ann.seated()
        offered = t.ann.offered("advance", seat)
        t.roll(*SUCCESS).send(offered[0], seat)
        assert (len(offered), t.ann.at) == (ways, 3)


def test_every_seat_is_sent_the_new_position_after_each_step_of_a_turn():
    t = chase(person("Ann", MOV=10))
    watcher = t.sit("Watcher", "spectator")
    for place in (3, 4, 5):
        t.ann.does("advance")
        [diff] = t.diffs(watcher, after=t.seq - 1)
        path = f"/scene/participants/{t.ann.id}/place"
        assert {"op": "replace", "path": path, "value": t.id_of(place)} in diff["patch"]


def test_adding_a_participant_never_fails_without_a_message():
    t = chase()
    t.add(person("Cal", DEX=None))
    for name, code in (
        ("Ann", "chase.taking_part_already"),
        ("Cal", "chase.missing_param"),
        ("Nobody", "unknown_character"),
    ):
        with refused(code):
            t.keeper("join", character=name, side="runner")


def test_an_undone_move_refunds_its_action():
    t = chase(person("Ann", MOV=9))
    t.ann.does("advance")
    t.do("rewind", to=t.seq - 1)
    assert (t.ann.at, t.ann.actions) == (2, 2)
