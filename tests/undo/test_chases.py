"""A GM's mistakes in a chase."""

from tests.coc7.chasing import FAILURE, SUCCESS, car, chase, d100, hazard, person
from tests.support.table import refused


def onward(t, one, *faces):
    """As the page sends it, naming the location."""
    one.does("advance", *faces, to=t.id_of(one.at + 1))
    return t.seq


def test_a_runners_later_moves_stand_one_location_behind():
    t = chase()
    mistake = onward(t, t.ann)
    for _ in range(2):
        t.ghoul.does("end_turn")
        onward(t, t.ann)
    reached = t.ann.at
    t.play("strike", entry=mistake)
    assert t.ann.at == reached - 1


def test_a_hazard_keeps_its_dice_whichever_move_now_meets_it():
    t = chase(sites={4: hazard()})
    mistake = onward(t, t.ann)
    t.ghoul.does("end_turn")
    onward(t, t.ann, SUCCESS)
    t.ghoul.does("end_turn")
    onward(t, t.ann)
    assert not t.preview("strike", entry=mistake).needs_dice
    t.play("strike", entry=mistake)
    assert t.ann.at == 4


def test_a_failed_hazard_keeps_its_damage_whichever_move_now_meets_it():
    t = chase(sites={4: hazard(damage="1D6")})
    t.ann.set(actions=9)
    mistake = onward(t, t.ann)
    onward(t, t.ann, FAILURE, 1, 4)
    onward(t, t.ann)
    t.play("strike", entry=mistake)
    assert (t.ann.at, t.ann.hp) == (4, 8)


def test_a_move_amended_to_another_hazard_keeps_its_dice():
    t = chase(sites={2: {"branches": [[hazard(damage="1D6"), {}]]}, 3: hazard(damage="1D6")})
    mistake = onward(t, t.ann, FAILURE, 1, 4)
    alley = t.location(2)["next"][1]
    t.play("amend", entry=mistake, command={"kind": "chase.advance", "character": t.ann.id, "to": alley})
    assert (t.ann.place, t.ann.hp) == (alley, 8)


def test_one_inherited_roll_does_not_serve_two_hazards():
    drivers = person("Ann", vehicle=car(), at=2), person("Ghoul", vehicle=car(), at=0)
    t = chase(*drivers, sites={2: {"branches": [[hazard(), hazard(), {}]]}, 3: hazard()})
    t.ann.does("accelerate", d100(10, 20), locations=2, to=t.id_of(3))
    detour = {"kind": "chase.accelerate", "character": t.ann.id, "locations": 2, "to": t.location(2)["next"][1]}
    t.play("amend", d100(30, 40), entry=t.seq, command=detour)


def test_a_move_chooses_the_way_that_leads_to_the_location_it_named():
    t = chase(sites={3: {"branches": [[{}, {}, {}]]}})
    t.ann.set(actions=9)
    onward(t, t.ann)
    t.ann.does("advance", to=(alley := t.location(3)["next"][1]))
    mistake = t.seq
    t.ann.does("advance", to=t.scene["track"][alley]["next"][0])
    t.play("strike", entry=mistake)
    assert t.ann.place == alley


def test_an_inserted_move_does_not_wait_for_the_next_round():
    t = chase()
    t.ann.does("end_turn")
    t.ghoul.does("advance")
    with refused("chase.not_your_turn"):
        t.play("insert", entry=t.seq, command={"kind": "chase.advance", "character": t.ann.id})
