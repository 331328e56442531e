"""The investigator's sheet and its editor."""

from playwright.sync_api import expect

from takuroku_server.rules.coc7 import derived
from tests.browser.chases import check_on_tour, expect_told, press
from tests.browser.pages import PHONE


def test_a_player_makes_an_investigator_and_rolls_from_the_sheet(table):
    page = table.join("Aoi").open(PHONE)
    press(page, "New character")
    editor = page.get_by_role("dialog")

    def field(label):
        return editor.get_by_label(label, exact=True).first

    field("Name").fill("Mina")
    for strength, siz, dex, age in ((15, 45, 60, 25), (40, 45, 40, 40), (200, 85, 90, 80), (80, 60, 70, 52)):
        for label, value in {"STR": strength, "SIZ": siz, "DEX": dex, "Age": age}.items():
            field(label).fill(str(value))
        build = derived.build(strength, siz)
        shown = {"MOV": derived.movement(strength, dex, siz, age), "Build": build, "DB": derived.damage_bonus(build)}
        assert {label: field(label).get_attribute("placeholder") for label in shown} == {
            label: str(value) for label, value in shown.items()
        }
    field("POW").fill("７５")
    field("Spot Hidden").fill("65")
    press(editor, "Melee weapon")
    check_on_tour(page, "chase-editor-phone")
    press(editor, "Save")
    expect(editor).to_have_count(0)
    (mina,) = table.gm.view["characters"].values()
    assert {label: status["value"] for label, status in mina["status"].items()} == {
        "HP": 11,
        "MP": 15,
        "SAN": 75,
        "Luck": 50,
    }
    assert mina["skills"] == {"Spot Hidden": 65}

    def open_sheet():
        press(page.locator(".panel"), "Mina")

    press(page, "Characters", "tab")
    open_sheet()
    check_on_tour(page, "chase-sheet-phone")
    page.get_by_label("+1").check()
    press(page, "Spot Hidden 65")
    expect_told(page, "CC1<=65")
    open_sheet()
    press(page, "Dodge 35")
    expect_told(page, "CC<=35")
    open_sheet()
    press(page, "Damage 1D6+DB")
    expect_told(page, "1D6+1D4")
    open_sheet()
    page.get_by_label("Loss if failed").fill("2/2")
    press(page, "Sanity check")
    expect(page.locator(".panel [data-status=SAN]")).to_contain_text("73")
