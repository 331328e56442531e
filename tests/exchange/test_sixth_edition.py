import pytest

from tests.exchange.samples import AVERAGE, Sheet, piece, sample

SMALL = dict.fromkeys(AVERAGE, "12")


def test_it_is_recognised_and_left_as_it_is():
    sheet = Sheet(sample("iachara-6e.json"))
    assert sheet.found.sixth_edition and sheet.remarks == ["sixth_edition"]
    assert (sheet.params["DEX"], sheet.skills["ショットガン"], sheet.found.supplied) == ("12", 42, [])


def test_on_request_it_is_converted():
    sheet = Sheet(sample("iachara-6e.json"), convert=True)
    assert [sheet.params[name] for name in ("STR", "DEX", "EDU", "MOV", "DB")] == ["50", "60", "92", "8", "0"]
    assert (sheet.status["HP"], sheet.status["SAN"], sheet.status["幸運"]) == ((12, 12), (70, 70), (70, 0))
    assert sheet.learnt == {
        "目星": 60,
        "近接戦闘（格闘）": 55,
        "隠密": 45,
        "射撃（ライフル／ショットガン）": 42,
        "科学（化学）": 61,
    }
    lines = sheet.profile["palette"].split("\n")
    assert "CC<={DEX} 【DEX】" in lines and lines.count("CC<=45 【隠密】") == 1
    assert not any("*5" in line or "CCB" in line for line in lines)


def test_a_seventh_edition_sheet_is_never_converted():
    assert Sheet(sample("iachara-7e.json"), convert=True).found == Sheet(sample("iachara-7e.json")).found


@pytest.mark.parametrize(
    ("sheet", "is_sixth"),
    [
        (piece(params=SMALL), True),
        (piece("CCB<={STR}*5 【STR × 5】", params=SMALL | {"STR": "45", "SIZ": "60"}), True),
        (piece("CCB<=60 【DEX×5】", params={}), True),
        (piece("CCB<=50 【目星】", params=AVERAGE | {"APP": "15"}), False),
        (piece("CC<=50 【DEX×5】"), False),
        (piece(params=SMALL | {"STR": "26", "EDU": "25"}), True),
        (piece(params={"STR": "10", "CON": "35", "SIZ": "5", "DEX": "95"}), False),
    ],
    ids=[
        "small numbers",
        "a monster",
        "only rolls",
        "CCB alone",
        "a stale label",
        "a few high numbers",
        "a cat",
    ],
)
def test_the_edition_is_told_by_the_numbers(sheet, is_sixth):
    assert Sheet(sheet).found.sixth_edition is is_sixth


def test_a_characteristic_given_only_as_a_fivefold_roll_is_multiplied_once():
    assert Sheet(piece("CCB<=60 【DEX×5】", params={}), convert=True).params["DEX"] == "60"


def test_no_roll_in_a_converted_palette_multiplies_a_characteristic_again():
    sheet = Sheet(
        piece("CCB<={POW}*5 【幸運】", "CCB<={DEX}*2 【回避】", "1d100<={CON}*3 毒", params=SMALL), convert=True
    )
    assert sheet.profile["palette"].split("\n") == ["CC<=60 【幸運】", "CC<=24 【回避】", "1d100<=36 毒"]
