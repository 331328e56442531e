"""An interrupt is a use of assets like any other, so an アセット asset can answer it."""

import pytest

from tests.cthulhufica.fighting import battle, effect, npc, pc, spell, zap

WARD = spell("Ward", effect("reduce", by=4), timing="damage", cost=3)
HUSH = spell("Hush", effect("suppress"), timing="asset")


def warded(*aois_assets):
    """The ghoul attacks for 10 with an item, which no Hush can touch, and Aoi answers with her Ward."""
    table, ghoul, aoi, hound = battle(
        npc("Ghoul", zap(10, kind="item")), pc("Aoi", WARD, *aois_assets), npc("Hound", HUSH)
    )
    ghoul.use("Zap", on=aoi)
    aoi.interrupt("Ward", on=aoi)
    return table, aoi, hound


def test_an_interrupt_can_be_cancelled_and_still_costs():
    table, aoi, hound = warded()
    assert table.scene["action"][-1]["assets"] == ["Ward"] and table.replayed() == table.state
    hound.interrupt("Hush", on=aoi)
    assert (aoi.hp, aoi.rate) == (13, 3)
    assert table.said("《Ward》 comes to nothing")


def test_an_interrupt_that_nobody_cancels_takes_effect():
    _, aoi, hound = warded()
    hound.decline()
    assert aoi.hp == 17


def test_what_cancels_can_be_cancelled_but_not_by_the_same_asset_again():
    table, aoi, hound = warded(HUSH)
    hound.interrupt("Hush", on=aoi)
    aoi.interrupt("Hush", on=hound)
    assert (aoi.hp, table.turn) == (17, "Aoi")


def test_cancelling_an_attackers_interrupt_leaves_their_attack_whole():
    twist = spell("Twist", effect("damage", by=5), timing="damage")
    _, aoi, ghoul = battle(pc("Aoi", zap(10), twist), npc("Ghoul", HUSH))
    aoi.use("Zap", on=ghoul)
    ghoul.decline()
    aoi.interrupt("Twist", on=aoi)
    assert ghoul.interrupt("Hush", on=aoi).hp == 13


@pytest.mark.parametrize("edit", ["remove_fighter", "remove_character"])
def test_an_interrupt_goes_with_its_user(edit):
    table, aoi, hound = warded()
    table.add(pc("Ren")).do("add_fighter")
    aoi.do(edit)
    assert (hound.asked, table.turn) == (None, "Hound")
