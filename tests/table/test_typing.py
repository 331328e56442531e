import pytest

from takuroku_protocol import limits
from tests.support.freeform import FREEFORM
from tests.support.table import GM, MemoryTable, refused

STATUS = {"HP": 12, "MP": 10, "SAN": 55, "幸運": 60, "侵蝕": 34, "パワー": 7, "Hit Points": 9, "HP-2": 4}
PALETTE = (
    "### 戦闘\r\n//命中=40\r\n／／補正＝ 5 \r\n//攻撃=CC<={命中}+{補正}\r\n//SAN=99\r\n//輪={輪}\r\n{攻撃} 【こぶし】"
)


class Player:
    """A player with one character, and so no need to choose a speaker."""

    def __init__(self, **sheet):
        self.table = MemoryTable(FREEFORM)
        self.seat = self.table.sit("PL")
        sheet = {
            "status": {label: {"value": value} for label, value in STATUS.items()},
            "params": {"STR": "65", "DB": "+1D4"},
            "skills": {"目星": 45, "射撃（拳銃）": 30},
            "palette": PALETTE,
        } | sheet
        self.character = self.table.do("add_character", self.seat, name="探偵", **sheet)

    def types(self, text, *faces, **fields):
        before = self.table.seq
        self.table.roll(*faces).do("say", self.seat, text=text, **fields)
        assert not self.table.faces
        return self.table.lines(self.seat, before)[0]

    def changes(self):
        status = self.table.game.characters[self.character].status
        return {label: now.value for label, now in status.items() if now.value != STATUS[label]}


@pytest.fixture
def player():
    return Player()


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("CC<={SAN} 【正気度ロール】", 55),
        ("CC<={STR}　【STR】", 65),
        ("cc<={san}", 55),
        ("ＣＣ＜＝｛ＳＡＮ｝", 55),
        ("CC<={ SAN }", 55),
        ("CCB<={目星} 【目星】", 45),
        ("CC<={目星}+10", 55),
        ("CC<={射撃(拳銃)}", 30),
        ("CC<={SAN}h", 27),
        ("CC<={命中}", 40),
        ("{攻撃} 【こぶし】", 45),
    ],
)
def test_a_variable_is_the_speakers_status_param_skill_or_palette_definition(player, typed, target):
    assert player.types(typed, 2, 3).result.startswith(f"(1D100<={target}) ")


@pytest.mark.parametrize("typed", ["1D3+{DB}", "1D3{DB}"])
def test_a_damage_bonus_brings_its_own_sign(player, typed):
    assert player.types(typed, 2, 3).result == "(1D3+1D4) ＞ 2[2]+3[3] ＞ 5"


def test_a_variable_follows_its_status(player):
    player.types(":SAN-5")
    assert player.types("残り{SAN}です").text == "残り50です"


@pytest.mark.parametrize("typed", ["{笑}", "a {b} c", "{}", "{{", "{輪}", 'json は {"a": 1} です'])
def test_other_braces_are_punctuation(player, typed):
    assert player.types(typed).text == typed


@pytest.mark.parametrize("typed", ["CC<={聞き耳}", "1D6+{聞き耳} ダメージ", ":HP-{聞き耳}"])
def test_a_variable_that_the_speaker_lacks_is_named(player, typed):
    with refused("unknown_variable") as caught:
        player.types(typed)
    assert caught.value.values == {"name": "聞き耳"}


def test_variables_cannot_blow_a_line_up():
    player = Player(palette="//a=" + "{a}" * 50)
    with refused("too_long"):
        player.types("{a}")


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        (":HP-3", {"HP": 9}),
        (":侵蝕+4", {"侵蝕": 38}),
        (":幸運=50", {"幸運": 50}),
        (":hp-3", {"HP": 9}),
        ("：ＨＰ－３", {"HP": 9}),
        ("：ＨＰー３", {"HP": 9}),
        (":HP−3", {"HP": 9}),
        (" :HP - 3 ", {"HP": 9}),
        (": HP-3", {"HP": 9}),
        (":HP-=3", {"HP": 9}),
        (":HP=-3", {"HP": -3}),
        (":HP--3", {"HP": 15}),
        (":HP-10+2", {"HP": 4}),
        (":HP-(10-2)", {"HP": 4}),
        (":HP-5/2", {"HP": 10}),
        (":HP/2", {"HP": 6}),
        (":HP*2", {"HP": 24}),
        (":HP-{命中}/10", {"HP": 8}),
        (":パワー-3", {"パワー": 4}),
        (":パワーー3", {"パワー": 4}),
        (":Hit Points-3", {"Hit Points": 6}),
        (":HP-2-1", {"HP-2": 3}),
        (":HP-3 :MP-1", {"HP": 9, "MP": 9}),
        (":hp-3:mp-1", {"HP": 9, "MP": 9}),
        (":HP-3\n:MP-1", {"HP": 9, "MP": 9}),
        (":HP-3 :HP-1", {"HP": 8}),
        (":HP-3　転んだ :MP-1", {"HP": 9}),
    ],
)
def test_a_status_edit_works_however_it_is_typed(player, typed, changes):
    player.types(typed)
    assert player.changes() == changes


def test_a_status_edit_is_logged_as_other_tools_log_it(player):
    player.types(":HP-3")
    assert player.table.story(GM)[-2:] == ["PL: :HP-3", "[ 探偵 ] HP : 12 → 9"]


def test_a_status_edit_may_roll_and_shows_its_dice(player):
    assert player.types(":SAN-1d6 :侵蝕+d10", 4, 7).result == "-4[4] ＞ -4\n7[7] ＞ 7"
    assert player.changes() == {"SAN": 51, "侵蝕": 41}


@pytest.mark.parametrize(
    "typed",
    [":)", ":-)", ":-3", ":D", ":+1:", ":man-dancing:", ":skin-tone-2: hi", ":) 1+1=2", "：えーと", "HP-3", "あ :HP-3"],
)
def test_faces_and_remarks_are_not_edits(player, typed):
    assert player.types(typed).text == typed
    assert player.changes() == {}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (":HP-", "edit_needs_amount"),
        (":HP-たくさん", "edit_needs_amount"),
        (":HP-3ダメージ", "roll_needs_space"),
        (":HP-3+", "roll_needs_number"),
        (":侵蝕+1D", "roll_needs_number"),
        (":HP-1.5", "roll_has_extra"),
        (":HP/0", "roll_divides_by_zero"),
        (":HP-1 :HP/2", "edit_scales_edited"),
        (":HP-99999D6", "too_many_dice"),
        (":HP-1 :EP-1", "unknown_status"),
        (":HP-1" * (limits.EDITS_PER_LINE + 1), "too_many_edits"),
    ],
)
def test_a_mistyped_edit_says_why_and_changes_nothing(player, typed, code):
    with refused(code):
        player.types(typed)
    assert player.changes() == {}


def test_an_unknown_status_is_named_whole(player):
    with refused("unknown_status") as caught:
        player.types(":アーマー-3")
    assert caught.value.values["status"] == "アーマー"


def test_with_two_characters_a_player_says_whose_status_it_is(player):
    player.table.do("add_character", player.seat, name="助手", status={"HP": {"value": 8}})
    with refused("no_speaker"):
        player.types(":HP-3")
    player.types(":HP-3", character=player.character)
    assert player.changes() == {"HP": 9}


def test_a_mistyped_roll_is_refused_unless_sent_as_plain_chat(player):
    with refused("roll_needs_number"):
        player.types("CC<=")
    assert player.types("CC<=", plain=True).kind == "chat"
