import pytest

from tests.support.freeform import FREEFORM
from tests.support.table import GM, MemoryTable, refused

AOI, REN, ONLOOKER = "s2", "s3", "s4"


@pytest.fixture
def table():
    table = MemoryTable(FREEFORM)
    assert [table.sit("Aoi"), table.sit("Ren"), table.sit("Onlooker", "spectator")] == [AOI, REN, ONLOOKER]
    return table


def heard(table):
    """The latest entry, by the seats that get any of it."""
    stories = {seat: table.story(seat, table.seq - 1) for seat in (GM, AOI, REN, ONLOOKER)}
    return {seat: " / ".join(story) for seat, story in stories.items() if story}


def test_chat_reaches_every_seat_as_it_was_typed(table):
    table.do("say", AOI, text="<b>{やあ}</b>\n2行目", tab="info")
    assert heard(table) == dict.fromkeys((GM, AOI, REN, ONLOOKER), "Aoi: <b>{やあ}</b>\n2行目")
    assert table.lines(REN)[-1].tab == "info"


def test_a_whisper_reaches_its_sender_and_its_seats_and_nobody_else_gets_a_frame(table):
    table.do("say", AOI, text="psst", to=[REN])
    assert heard(table) == {AOI: "Aoi: psst", REN: "Aoi: psst"}
    assert table.diffs(GM, table.seq - 1) == []


def test_a_whispered_roll_is_not_among_the_public_draws(table):
    table.roll(3).do("say", AOI, text="1D6", to=[GM])
    assert (table.entries[-1].public.draws, table.entries[-1].private.draws) == ((), ((6, 3),))


def test_a_secret_roll_shows_others_a_placeholder_until_it_is_revealed(table):
    table.roll(42).do("say", AOI, text="S1D100 聞き耳")
    rolled, whole = table.seq, "Aoi: S1D100 聞き耳 (1D100) ＞ 42"
    assert heard(table) == {GM: whole, AOI: whole, REN: "Aoi:", ONLOOKER: "Aoi:"}
    with refused("no_secret_roll"):
        table.do("reveal_roll", REN, entry=rolled)
    table.do("reveal_roll", AOI, entry=rolled)
    assert heard(table)[ONLOOKER] == whole


def test_a_seat_speaks_as_its_own_character_and_the_gm_as_any(table):
    id = table.do("add_character", AOI, name="探偵", color="#336699")
    for seat in (AOI, GM):
        table.do("say", seat, text="行こう", character=id)
        line = table.lines(REN)[-1]
        assert (line.name, line.color, line.seat) == ("探偵", "#336699", seat)
    with refused("not_your_character"):
        table.do("say", REN, text="行こう", character=id)


def test_a_hidden_speaker_is_heard_and_not_named(table):
    table.do("say", text="Who goes there?", character=table.do("add_character", name="Cultist", hidden=True))
    assert (heard(table)[GM], heard(table)[AOI]) == ("Cultist: Who goes there?", "???: Who goes there?")


def test_a_spectator_speaks_only_in_the_gallery(table):
    with refused("spectator_tab"):
        table.do("say", ONLOOKER, text="look out!")
    table.do("say", ONLOOKER, text="look out!", tab="other")
    assert heard(table)[AOI] == "Onlooker: look out!"


def test_the_gm_sets_the_tabs_and_the_main_tab_and_the_gallery_stay(table):
    table.do("set_table", tabs=["作戦"])
    assert table.view(AOI)["tabs"] == ["main", "作戦", "other"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"text": " \u3000\n"}, "empty_text"),
        ({"tab": "nowhere"}, "unknown_tab"),
        ({"to": []}, "whisper_to_nobody"),
        ({"to": ["s99"]}, "unknown_seat"),
        ({"too": [GM]}, "bad_field"),
    ],
)
def test_a_line_that_could_go_astray_is_refused(table, fields, code):
    with refused(code):
        table.do("say", AOI, **{"text": "psst"} | fields)
