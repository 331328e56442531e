from playwright.sync_api import expect


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_the_keyboard_reaches_an_undo_and_the_focus_comes_back(table):
    table.character("Aoi")
    page = table.gm.open()
    page.get_by_role("button", name="Skip to the chat box").press("Enter")
    expect(page.locator("[name=say]")).to_be_focused()
    menu = page.locator(".narration").get_by_role("button")
    menu.press("Enter")
    expect(page.get_by_role("menuitem", name="Amend")).to_be_focused()
    press(page, "ArrowDown", "Enter")
    expect(page.get_by_role("dialog", name="Strike this action")).to_be_visible()
    press(page, "Escape")
    expect(menu).to_be_focused()

    page.get_by_role("tab", name="Characters").press("ArrowRight")
    expect(page.get_by_role("tab", name="Handouts", selected=True)).to_be_focused()


def test_a_dismissed_dialog_does_not_take_back_a_focus_that_has_moved_on(table):
    page = table.gm.open()
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    box = page.locator("[name=say]")
    # The page hears of Escape a moment after the dialog has gone, and a quick key can come in between.
    box.evaluate("box => { document.querySelector('dialog').close(); box.focus() }")
    expect(page.locator("dialog")).to_have_count(0)
    expect(box).to_be_focused()


def test_a_dialog_that_its_own_button_closes_gives_the_focus_back(table):
    page = table.gm.open()
    opener = page.get_by_role("button", name="Settings")
    opener.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Close").press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(opener).to_be_focused()


def test_the_language_follows_the_browser_until_one_is_chosen(table):
    table.character("Aoi")
    page = table.gm.open(language="ja-JP")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.get_by_role("log")).to_contain_text("Aoiが登場した。")
    page.get_by_role("button", name="設定").click()
    page.get_by_label("English").check()
    expect(page.get_by_role("log")).to_contain_text("Aoi enters.")
    page.reload()
    expect(page.get_by_role("tab", name="Characters")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
