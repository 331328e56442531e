import pytest

from takuroku_server.dice import limits, roll
from tests.dice.rolling import DX, rolled


@pytest.mark.parametrize("typed", ["3DX8+2", "3dx+2@8", "3DX@8+2", "(1+2)DX(10-2)+3-1", "(1+2)dx+1+1@(10-2)"])
def test_dice_at_the_critical_value_count_ten_and_roll_again(typed):
    assert rolled(typed, 9, 2, 8, 3, 8, 4, system=DX) == "(3DX8+2) ＞ 10[2,8,9]+10[3,8]+4[4]+2 ＞ 26 +critical"


@pytest.mark.parametrize(("target", "verdict"), [(6, "成功 +success"), (7, "失敗 +failure")])
def test_a_score_must_reach_the_target(target, verdict):
    assert rolled(f"2DX-1>={target}", 7, 3, system=DX) == f"(2DX10-1>={target}) ＞ 7[3,7]-1 ＞ 6 ＞ {verdict}"


def test_all_ones_fumble_whatever_the_target():
    assert rolled("2DX+9>=0", 1, 1, system=DX) == "(2DX10+9>=0) ＞ 1[1,1]+9 ＞ 0 (ファンブル) ＞ 失敗 +failure +fumble"


def test_a_critical_value_over_ten_never_rolls_again():
    assert rolled("1DX11", 10, system=DX) == "(1DX11) ＞ 10[10] ＞ 10"


def test_an_empty_pool_or_a_critical_value_of_one_draws_nothing():
    assert rolled("(2-2)DX+5", system=DX) == "(0DX10+5) ＞ 自動失敗 +failure"
    assert rolled("4DX1", system=DX) == "(4DX1) ＞ クリティカル値が低すぎます。2以上を指定してください。"


def test_even_loaded_dice_come_to_an_end():
    assert roll("1DX", DX, lambda sides: 10).text.endswith(f" ＞ {10 * limits.CRITICAL_ROUNDS}")
