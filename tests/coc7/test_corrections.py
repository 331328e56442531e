"""Chases under strike and amend: later play stands, and nobody gains a reroll."""

from tests.coc7.chasing import FAILURE, HARD, SUCCESS, barrier, brawl, chase, d100, hazard, lined_up, person
from tests.support.table import spoken


def test_a_struck_move_becomes_a_pass_and_later_turns_stand():
    t = chase()
    t.ann.does("advance")
    mistake = t.seq
    t.ghoul.does("advance")
    t.ann.does("advance")
    t.play("strike", entry=mistake)
    assert (t.round, t.ann.at, t.ghoul.at) == (2, 3, 1)


def test_an_amend_that_adds_a_bonus_die_keeps_the_dice_that_fell():
    t = chase(person("Ann", MOV=9), sites={3: hazard()})
    t.ann.does("advance", d100(97), 3)
    careful = {"kind": "chase.advance", "character": t.ann.id, "caution": 1}
    t.play("amend", 2, entry=t.seq, command=careful)
    assert "Ann rolls Climb (50): 27 (bonus: 97, 27) → success" in t.told()


def test_a_struck_failure_comes_back_when_the_hazard_is_tried_in_its_place():
    t = chase(sites={3: hazard(skills=["Climb", "Dodge"])})
    t.ann.does("advance", FAILURE, 2, skill="Climb")
    t.play("amend", entry=t.seq, command={"kind": "chase.advance", "character": t.ann.id, "skill": "Dodge"})
    assert t.ann.debt == 2


def test_an_attack_amended_to_another_target_keeps_its_roll():
    t = brawl()
    t.keeper("place", character=t.cultist, at=t.id_of(2))
    t.ann.does("attack", target=t.ghoul)
    attack = t.seq
    t.ghoul.answers("none", HARD, 3)
    t.play("amend", entry=attack, command={"kind": "chase.attack", "character": t.ann.id, "target": t.cultist.id})
    t.cultist.answers("none")
    assert (t.ghoul.hp, t.cultist.hp) == (12, 9)


def test_a_struck_speed_roll_is_made_again_with_the_same_dice():
    t = lined_up(person("Ann"), person("Ghoul"))
    t.ann.does("roll_speed", FAILURE)
    failed = t.seq
    t.ghoul.does("roll_speed", SUCCESS)
    t.ann.does("advance")
    t.play("strike", entry=failed)
    assert (t.ann.mov, t.ann.at) == (7, 3)


def test_a_runner_who_was_too_fast_can_be_kept_after_the_rolls_by_amending_the_start():
    t = lined_up(person("Ann", MOV=10), person("Ghoul"))
    start = t.seq
    for one in (t.ann, t.ghoul):
        one.does("roll_speed", SUCCESS)
    kept = {"kind": "chase.start", "runners": [{"character": "Ann", "stays": True}], "pursuers": ["Ghoul"]}
    t.play("amend", entry=start, command=kept)
    assert (t.round, t.ann.actions) == (1, 3)


def test_the_roll_of_the_dying_keeps_its_dice_whichever_action_ends_the_round():
    t = brawl()
    t.ann.does("harm", amount="12")
    t.next_round()
    t.bob.does("advance")
    t.ghoul.does("advance")
    t.cultist.does("advance", FAILURE)
    t.play("amend", entry=t.seq, command={"kind": "chase.end_turn", "character": t.cultist.id})
    assert t.ann.health == "dead"


def test_a_move_is_a_reveal_only_when_it_finds_hidden_track():
    t = chase(hide_ahead=True)
    reveals = []
    for one in (t.ann, t.ghoul):
        one.does("advance")
        reveals.append(any(fact.reveals() for fact in t.entries[-1].private.step.facts))
    assert reveals == [True, False]


def test_a_preview_says_how_the_chase_would_change():
    t = chase(person("Ann", MOV=9), sites={3: barrier(hp=5)})
    t.ann.does("break_barrier", 3)
    t.ann.does("advance", SUCCESS)
    changes = " ".join(spoken(change) for change in t.preview("rewind", to=t.seq - 2).changes)
    for change in ("at location 4 → at location 3", "actions 0 → actions 2", "(2 HP)", "Ann's turn"):
        assert change in changes
