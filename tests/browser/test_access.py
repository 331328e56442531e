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
