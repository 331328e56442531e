from playwright.sync_api import expect

from tests.browser.pages import PHONE, check_screen, say


def test_a_roll_reaches_everyone(table):
    gm, player = table.gm.open(), table.join("Aoi").open(PHONE, language="ja")
    say(player, "2D6+3")
    expect(gm.get_by_role("log")).to_contain_text("(2D6+3) ＞")
    check_screen(gm, "gm")
    check_screen(player, "player")
