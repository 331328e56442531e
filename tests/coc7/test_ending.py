"""Overtaking, going back, capture, and the end of a chase."""

from tests.coc7.chasing import barrier, brawl, chase, person
from tests.support.table import refused


def test_a_pursuer_may_overtake_a_runner():
    t = chase(pursuers=person("Ghoul", MOV=11))
    t.ann.does("end_turn")
    for _ in range(3):
        t.ghoul.does("advance")
    assert (t.ann.at, t.ghoul.at) == (2, 3)


def test_a_move_goes_only_to_the_next_location():
    t = chase()
    for place in (1, 4):
        with refused("chase.not_next"):
            t.ann.does("advance", to=t.id_of(place))


def test_moving_backwards_needs_the_keepers_leave():
    t = chase()
    t.ann.does("go_back")
    assert t.ann.at == 2
    t.rules_on()
    assert (t.ann.at, t.ann.actions) == (1, 0)


def test_there_is_no_going_back_from_the_first_location():
    t = chase()
    t.ann.does("advance")
    with refused("chase.no_way_back"):
        t.ghoul.does("go_back")


def test_the_keeper_may_declare_a_capture_once_a_pursuer_reaches_a_runner():
    t = brawl()
    assert {"kind": "chase.capture", "runner": t.ann.id} in t.options()
    assert t.ann.fate is None
    t.keeper("capture", runner=t.ann)
    assert t.ann.fate == "caught"


def test_a_runner_whom_nobody_has_reached_cannot_be_captured():
    t = chase()
    with refused("chase.not_reached"):
        t.keeper("capture", runner=t.ann)


def test_a_table_may_make_capture_automatic():
    t = chase(pursuers=person("Ghoul", MOV=9), options={"automatic_capture": True})
    t.ann.does("end_turn")
    t.ghoul.does("advance")
    t.ghoul.does("advance")
    assert (t.ending, t.fates) == ("caught", {"Ann": "caught"})


def test_a_runner_who_reaches_an_exit_is_out_and_the_chase_ends_with_no_runner_left():
    t = chase(person("Ann", at=11))
    t.ann.does("advance")
    assert (t.scene, t.ending, t.options()) == (None, "escaped", [])


def test_the_chase_goes_on_for_the_runners_who_are_left():
    t = chase([person("Ann", at=11), person("Bob", at=0)])
    t.ann.does("advance")
    assert (t.ann.fate, t.turn) == ("escaped", "Bob")
    t.keeper("capture", runner=t.bob)
    assert t.ending == "split"


def test_the_runners_get_away_when_no_pursuer_is_left():
    t = chase()
    t.ann.does("advance")
    t.ghoul.does("give_up")
    assert (t.ending, t.fates) == ("escaped", {"Ann": "escaped", "Ghoul": "gave_up"})


def test_a_runner_who_cannot_go_on_is_offered_the_way_out():
    t = chase(sites={3: barrier(skills=[])})
    t.send(*t.ann.offered("give_up"))
    assert t.ending == "caught"


def test_someone_who_is_out_cannot_act():
    t = brawl()
    t.keeper("capture", runner=t.ann)
    with refused("chase.out_of_it"):
        t.ann.does("advance")


def test_the_chase_ends_on_the_keepers_word():
    t = chase()
    t.keeper("end")
    assert t.ending == "called"
    with refused("chase.not_running"):
        t.ann.does("advance")


def test_another_chase_can_start_only_when_this_one_is_over():
    t = chase()
    with refused("chase.already_running"):
        t.keeper("start", runners=["Ghoul"], pursuers=["Ann"])
    t.keeper("end")
    t.keeper("start", runners=["Ghoul"], pursuers=["Ann"])
    assert (t.round, t.ghoul.side, t.ghoul.mov) == (0, "runner", None)
