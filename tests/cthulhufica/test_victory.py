"""12.1 and 12.2: winning, the spoils, and dropout checks."""

import pytest

from tests.cthulhufica.fighting import asset, battle, effect, npc, pc, spell, weapon, zap
from tests.support.table import refused


def prize(table, name, holder):
    return table.do("give_prize", prize={"name": name, "holder": holder.id, "text": "Cold to the touch"})


def holder_of(table, id):
    return table.view()["rules"]["prizes"][id]["holder"]


@pytest.mark.parametrize("fate", [{"out": True}, {"health": "dead"}])
def test_12_1_a_side_wins_when_all_others_have_dropped_out_or_died(fate):
    table, _, ghoul, hound = battle(pc("Aoi"), npc("Ghoul"), npc("Hound"))
    ghoul.set(**fate)
    assert table.scene
    hound.set(**fate)
    assert (table.scene, table.result) == (None, ("victory", "PC"))


def test_12_1_one_who_is_only_downed_has_not_lost():
    table, aoi, ghoul = battle(pc("Aoi", zap(99)), npc("Ghoul"))
    aoi.use("Zap", on=ghoul)
    ghoul.decline()
    assert (table.scene["round"], table.turn) == (2, "Aoi")


def test_12_1_the_winner_takes_one_prize():
    table, aoi, ghoul = battle(pc("Aoi"), npc("Ghoul"))
    key, idol = prize(table, "Key", ghoul), prize(table, "Idol", ghoul)
    ghoul.set(out=True)
    aoi.answer("take_spoil", holder=ghoul, prize=key)
    assert (holder_of(table, key), holder_of(table, idol), table.scene) == (aoi.id, ghoul.id, None)


def test_12_1_a_secret_that_is_taken_is_revealed_to_the_winner_alone():
    table, aoi, ren, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    winner, ally = aoi.seat(), ren.seat()
    secret = table.do("write_handout", title="Its name", text="It was the mayor", holder=ghoul.id)
    ghoul.set(out=True)
    assert "Its name" not in str((table.diffs(winner), table.notes(table.options(winner)[0], winner)))
    aoi.answer("take_spoil", holder=ghoul)
    assert table.view(winner)["handouts"][secret]["text"] == "It was the mayor"
    assert table.said("The secret is “Its name”", winner)
    assert "mayor" not in str(table.diffs(ally)) and "Its name" not in str(table.diffs(ally))
    with refused("unknown_handout"):
        ren.do("share_secret", ally, handout=secret, to=[ren])
    aoi.do("share_secret", winner, handout=secret, to=[ren])
    assert table.view(ally)["handouts"][secret]["text"] == "It was the mayor"


def test_12_1_neither_a_shared_secret_nor_an_allys_prize_is_a_spoil():
    table, aoi, ren, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    table.do("write_handout", title="Known", holder=ghoul.id, readers=[aoi.id, ren.id])
    ring, _ = prize(table, "Ring", ren), prize(table, "Key", ghoul)
    ghoul.set(out=True)
    with refused("battle.no_such_spoil"):
        aoi.answer("take_spoil", holder=ghoul)
    with refused("battle.no_such_spoil"):
        aoi.answer("take_spoil", holder=ren, prize=ring)


def test_12_1_a_secret_that_the_loser_has_learnt_is_a_spoil_but_not_to_its_own_holder():
    table, aoi, ghoul = battle(pc("Aoi"), npc("Ghoul"))
    mayor = table.add(npc("Mayor"))
    table.do("write_handout", title="Aoi's past", holder=aoi.id, readers=[ghoul.id])
    secret = table.do("write_handout", title="His debt", holder=mayor.id, readers=[ghoul.id])
    ghoul.set(out=True)
    assert [move["kind"] for move in table.options()] == ["take_spoil", "decline"]
    aoi.answer("take_spoil", holder=ghoul)
    assert aoi.id in table.game.handouts[secret].readers


def test_12_1_a_secret_that_one_ally_keeps_to_themselves_is_not_shared_with_the_side():
    table, aoi, ren, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    table.do("write_handout", title="Its name", holder=ghoul.id, readers=[ren.id])
    ghoul.set(out=True)
    assert aoi.asked == "spoils"


def test_12_1_the_gm_may_name_another_representative():
    table, aoi, ren, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    prize(table, "Key", ghoul)
    ren.set(represents=True)
    ghoul.set(out=True)
    assert (aoi.asked, ren.asked) == (None, "spoils")


def test_12_1_1_after_two_rounds_every_side_that_is_left_wins():
    table, *_, hound = battle(pc("Aoi"), npc("Ghoul"), npc("Hound"), sides={"Hound": "Pack"})
    hound.set(out=True)
    table.end_round()
    assert table.scene["round"] == 2
    table.end_round()
    assert table.result == ("rounds", "PC", "NPC")


def test_12_1_1_a_contested_prize_goes_by_negotiation_and_the_loser_chooses_again():
    table, aoi, ghoul, hound = battle(
        pc("Aoi", skills={"対話": 2}), npc("Ghoul"), npc("Hound"), sides={"Hound": "Pack"}
    )
    key, idol = prize(table, "Key", hound), prize(table, "Idol", hound)
    hound.set(out=True)
    table.end_turns(4)
    aoi.answer("take_spoil", holder=hound, prize=key)
    ghoul.answer("take_spoil", [3, 5, 4, 5], holder=hound, prize=key)  # 5 against 5, then 6 against 5
    assert holder_of(table, key) == aoi.id
    with refused("battle.no_such_spoil"):
        ghoul.answer("take_spoil", holder=aoi, prize=key)
    ghoul.answer("take_spoil", holder=hound, prize=idol)
    assert (holder_of(table, idol), table.scene) == (ghoul.id, None)


def test_12_1_1_judge_assets_bear_on_the_contest():
    charm = spell("Charm", effect("score", by=5), timing="judge", cost=2)
    table, aoi, ghoul, hound = battle(pc("Aoi", charm), npc("Ghoul"), npc("Hound"), sides={"Hound": "Pack"})
    key = prize(table, "Key", hound)
    hound.set(out=True)
    table.end_turns(4)
    aoi.answer("take_spoil", holder=hound, prize=key)
    ghoul.answer("take_spoil", [3], holder=hound, prize=key)
    assert table.replayed() == table.state
    aoi.interrupt("Charm", on=aoi, dice=[7])  # 8 against 7
    assert (holder_of(table, key), aoi.rate, table.scene) == (aoi.id, 2, None)


def felled(score, victim, **attacker):
    table, aoi, ghoul, _ = battle(
        pc("Aoi", weapon(attack=200), skills={"白兵": score - 1}, **attacker), victim, npc("Hound")
    )
    return table, aoi, ghoul


@pytest.mark.parametrize(("max_hp", "recoveries", "target"), [(36, 0, 36), (36, 2, 16), (80, 1, 40), (30, 3, 1)])
def test_12_2_the_target_is_max_hp_up_to_50_less_10_for_each_recovery_and_at_least_1(max_hp, recoveries, target):
    for score in filter(None, (target - 1, target)):
        _, aoi, ghoul = felled(score, npc("Ghoul", hp=max_hp, burster=True))
        assert ghoul.set(recoveries=recoveries)["dropout_target"] == target
        aoi.attack(ghoul, dice=[1])
        ghoul.decline()
        assert (ghoul["out"], ghoul.asked) == ((True, None) if score == target else (False, "downed"))


def test_12_2_a_fall_that_is_no_attack_has_no_check_but_its_recovery_counts():
    table, aoi, _ = battle(pc("Aoi", hp=30), npc("Ghoul"))
    aoi.set(ailments={"poison": 10})
    table.end_round()
    aoi.revive(4)
    assert (aoi["out"], aoi["recoveries"], aoi["dropout_target"]) == (False, 1, 20)
    assert not table.said("Dropout check")


def test_12_2_a_boss_is_never_checked():
    _, aoi, boss = felled(60, npc("Boss", boss=True))
    aoi.attack(boss, dice=[1])
    boss.decline()
    assert (boss["health"], boss["out"]) == ("downed", False)


@pytest.mark.parametrize("captures", [False, True])
def test_12_2_an_npc_makes_the_check_only_if_the_gm_says_so(captures):
    _, ghoul, aoi, _ = battle(
        npc("Ghoul", weapon(attack=99), skills={"白兵": 40}, captures=captures), pc("Aoi"), pc("Ren")
    )
    ghoul.attack(aoi, dice=[1])
    assert aoi.decline()["out"] == captures


def test_12_2_an_automatic_hit_has_no_score_to_check():
    _, aoi, ghoul = battle(pc("Aoi", zap(99)), npc("Ghoul"))
    ghoul.set(recoveries=9)
    aoi.use("Zap", on=ghoul)
    assert (ghoul["out"], ghoul.asked) == (False, "downed")


def test_12_2_a_counter_makes_the_check():
    fang = asset("Fang", "reaction", effect("counter"))
    _, ghoul, aoi, _ = battle(
        npc("Ghoul", weapon()), pc("Aoi", weapon(attack=99), fang, skills={"白兵": 30}), npc("Hound")
    )
    ghoul.attack(aoi, dice=[1])
    aoi.react("counter", "Fang", "Sword", dice=[1])
    assert ghoul["out"]
