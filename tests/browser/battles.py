"""Battles set up over the protocol, and the parts of the page that show them."""

STURDY = {"HP": {"value": 500, "max": 500}}


class Skirmish:
    """The example with a seat for each PC and no lookout. Nobody can fall, so its course does not hang on the dice."""

    def __init__(self, new_table, language="en"):
        self.table = new_table("cthulhufica", example="skirmish", language=language)
        self.gm = self.table.gm
        self.boxer, self.hunter, self.apostate, lookout = self.gm.view["characters"]
        self.aoi, self.ren = self.table.join("Aoi"), self.table.join("Ren")
        commands = [
            {"kind": "remove_character", "character": lookout},
            {"kind": "assign", "character": self.boxer, "seats": [self.aoi.id]},
            {"kind": "assign", "character": self.hunter, "seats": [self.ren.id]},
            *(
                {"kind": "edit_character", "character": id, "status": STURDY}
                for id in (self.boxer, self.hunter, self.apostate)
            ),
        ]
        self.gm.converse(*({"type": "command", "command": command} for command in commands))

    @property
    def fighters(self):
        return self.gm.view["scene"]["fighters"]


def button(within, name):
    return within.get_by_role("button", name=name)


def moves(page):
    return page.locator(".battle-moves")


def token(page, name):
    return button(page.locator(".battle-map").last, name)


def dialog(page, title):
    return page.get_by_role("dialog", name=title)
