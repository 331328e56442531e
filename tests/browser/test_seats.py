import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, say


def act_on(page, name, item):
    page.get_by_role("tab", name="People").click()
    page.get_by_role("button", name=f"More for {name}").click()
    page.get_by_role("menuitem", name=item).click()


def test_from_the_hosts_link_to_a_player_with_a_character(server, pages):
    gm = pages.open(f"{server.url}/#{server.key}")
    gm.locator("[data-ruleset=coc7]").get_by_role("button", name="Foot chase").click()
    gm.get_by_role("button", name="Invite", exact=True).click()
    expect(gm.get_by_role("dialog")).to_contain_text("works only on this computer")
    invite = gm.get_by_label("For players").input_value()
    gm.keyboard.press("Escape")

    player = pages.open(invite, PHONE)
    player.get_by_label("Your name").fill("Mio")
    player.keyboard.press("Enter")
    player.get_by_role("button", name="Play Reporter").click()
    expect(player).to_have_title(re.compile("^● Your move"))
    expect(gm.locator(".turn")).to_contain_text("Waiting for Mio")
    player.get_by_role("tab", name="People").click()
    expect(player.locator(".turn.mine")).to_be_visible()
    assert "#" not in player.url
    player.get_by_role("button", name="The speaker's sheet").click()
    expect(player.get_by_role("dialog", name="Reporter").locator(".call")).to_have_text("Your turn")

    act_on(gm, "Mio", "See as this person")
    expect(gm.locator(".banner .call")).to_have_text("Your turn")
    expect(gm).to_have_title(re.compile("^● Your move"))
    gm.get_by_role("button", name="Back to the live table").click()

    player.goto(invite)
    say(player, "Still me")
    expect(gm.locator(".talk .byline")).to_contain_text("ReporterMio")
    expect(gm.locator(".faces .face")).to_have_count(2)

    gm.get_by_role("link", name="Your tables").click()
    gm.locator(".tables").get_by_role("button", name="Foot chase").first.click()
    expect(gm.get_by_role("log")).to_contain_text("Still me")


def test_a_seat_moves_between_devices_until_its_link_is_reissued(table, pages):
    gm, first = table.gm.open(), table.join("Mio").open()
    act_on(first, "Mio", "Open on another device")
    old_link = first.get_by_label("Link", exact=True).input_value()
    second = pages.open(old_link, PHONE)
    expect(second.get_by_label("Speak as")).to_have_text("Mio")

    act_on(gm, "Mio", "Reissue their link")
    gm.get_by_role("button", name="Reissue the link").click()
    for page in (first, second):
        expect(page.get_by_role("heading", level=1)).to_have_text("This link does not open a seat")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_text("Ask the GM")).to_have_count(1)
    first.goto(old_link)
    expect(first.get_by_role("alert")).to_contain_text("no longer opens")
    expect(first.get_by_text("Ask the GM")).to_have_count(1)
    second.goto(gm.get_by_label("Link", exact=True).input_value())
    expect(second.get_by_label("Speak as")).to_have_text("Mio")


def test_a_new_co_gm_hands_out_the_invites_that_work(table):
    seat = table.join("Mio")
    page = seat.open()
    table.gm.send("set_role", seat=seat.id, role="gm")
    page.get_by_role("button", name="Invite", exact=True).click()
    expect(page.get_by_label("For players")).to_have_value(table.link(table.invites["player"]))
    fresh = table.gm.send("replace_invites")["invites"]
    expect(page.get_by_label("For players")).to_have_value(table.link(fresh["player"]))


def test_the_gm_gives_a_secret_and_sees_as_each_player(table):
    mio = table.join("Mio")
    table.join("Ren")
    table.character("Lurker", hidden=True)
    gm, player = table.gm.open(), mio.open()
    gm.get_by_role("tab", name="Handouts").click()
    gm.get_by_role("button", name="New handout").click()
    gm.get_by_label("Title").fill("The will")
    gm.get_by_label("Mio", exact=True).check()
    gm.get_by_role("button", name="Save").click()
    player.get_by_role("tab", name="Handouts (something for you)").click()
    expect(player.get_by_role("article", name="The will")).to_be_visible()

    act_on(gm, "Ren", "See as this person")
    expect(gm.locator("[name=say]")).to_be_disabled()
    mio.send("say", text="aloud")
    expect(gm.get_by_role("log")).to_contain_text("aloud")
    for panel in ("Handouts", "Characters"):
        gm.get_by_role("tab", name=panel).click()
        assert not re.search("The will|Lurker", gm.locator(".table").inner_text())
    gm.get_by_role("button", name="Back to the live table").click()
    expect(gm.get_by_role("article", name="Lurker")).to_be_visible()


def test_signing_out_leaves_no_way_back_on_that_device(table):
    page = table.join("Mio").open()
    address = page.url
    act_on(page, "Mio", "Sign out")
    page.get_by_role("button", name="Sign out of this device").click()
    expect(page.get_by_role("heading")).to_have_text("Open the link you were given")
    page.goto(address.partition("#")[0])
    expect(page.get_by_role("heading")).to_have_text("This link does not open a seat")
