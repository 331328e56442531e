"""A chase's table and its board, in the terms that its tests speak."""

import os
import re

from playwright.sync_api import expect

from tests.browser.pages import check_screen


def check_on_tour(page, name):
    """axe-core is slow, so a quick run checks only the main screens."""
    if "TAKUROKU_SCREENSHOTS" in os.environ:
        check_screen(page, name)


class Chase:
    """An example's table, with its people and places by name."""

    def __init__(self, table):
        self.table, self.gm = table, table.gm
        view = self.gm.view
        self.ids = {character["name"]: id for id, character in view["characters"].items()}
        self.places = {location["name"]: id for id, location in view["scene"]["track"].items()}

    def player(self, *names):
        seat = self.table.join(f"{names[0]}'s player")
        for name in names:
            seat.send("claim", character=self.ids[name])
        return seat

    def roll_speeds(self):
        for move in self.gm.options():
            self.gm.play(move)

    def put(self, name, place, **numbers):
        self.gm.send("chase.place", character=self.ids[name], at=self.places[place])
        if numbers:
            self.gm.send("chase.set_participant", character=self.ids[name], **numbers)

    def participant(self, name):
        return self.gm.view["scene"]["participants"][self.ids[name]]


def press(within, name, role="button"):
    within.get_by_role(role, name=name).first.click()


def moves(page):
    return page.locator(".chase-moves")


def move(page, label):
    """A move's button, by the words that the server gives it."""
    return moves(page).get_by_title(label).first


def piece(page, name):
    return page.locator(".chase-track").get_by_role("button", name=re.compile(name))


def expect_at(page, name, place):
    expect(piece(page, name)).to_have_accessible_name(re.compile(f"{place}$"))


def expect_told(page, text):
    expect(page.get_by_role("log")).to_contain_text(text)
