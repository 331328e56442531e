"""What only the garbage collector can free piles up, and collecting it stalls every table."""

import gc

import pytest

from tests.support.random_play import EXAMPLES, UNDOS, RandomPlay


def play_and_correct(ruleset, example):
    game = RandomPlay(ruleset, example, seed=0)
    for kind in UNDOS * 2:
        game.play(6)
        if undo := game.undo(kind):
            game.table.send(undo[0])
    game.table.view(game.player)
    return game


@pytest.mark.parametrize(("ruleset", "example"), EXAMPLES)
def test_play_and_its_corrections_leave_no_state_in_a_cycle(ruleset, example):
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        _in_use = play_and_correct(ruleset, example)
        gc.collect()
        assert not {type(one) for one in gc.garbage if type(one).__module__.startswith("takuroku")}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
