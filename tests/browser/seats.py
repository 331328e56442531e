"""Tables and seats that a test sets up over the protocol, and then opens in the browser."""

import secrets

import msgpack
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.pages import DESKTOP


def converse(server, *requests):
    """The reply to each request, over a connection that is closed again so that it does not count as present."""
    with connect(f"{server.url.replace('http', 'ws')}/ws", max_size=None, max_queue=None, proxy=None) as socket:
        replies = []
        for request in requests:
            id = secrets.token_hex(8)
            socket.send(msgpack.packb({"id": id, **request}))
            while (reply := msgpack.unpackb(socket.recv(30))).get("id") != id:
                pass
            assert reply["type"] != "error", reply
            replies.append(reply)
        return replies


class Seat:
    def __init__(self, table, welcome):
        self.table, self.id, self.token = table, welcome["seat"], welcome["token"]

    @property
    def link(self):
        return self.table.link(self.token)

    @property
    def view(self):
        return self.converse()[0]["view"]

    def open(self, size=DESKTOP, **looks):
        """This seat's page, in a browser profile of its own. `looks` are those of `Pages.open`."""
        page = self.table.pages.open(self.link, size, **looks)
        expect(page.locator("[name=say]")).to_be_visible()
        return page

    def send(self, kind, /, **fields):
        """Returns the ack."""
        return self.ask("command", command={"kind": kind, **fields})

    def play(self, command):
        return self.ask("command", command=command)

    def options(self):
        return self.ask("options")["commands"]

    def ask(self, type, /, **fields):
        return self.converse({"type": type, **fields})[-1]

    def converse(self, *requests):
        return converse(self.table.server, {"type": "join", "table": self.table.id, "token": self.token}, *requests)


class Table:
    def __init__(self, server, pages, ruleset, *, title="Test", language="en", **fields):
        create = {"type": "create", "key": server.key, "title": title, "ruleset": ruleset, "language": language}
        (welcome,) = converse(server, create | fields)
        self.server, self.pages = server, pages
        self.id, self.invites = welcome["table"], welcome["invites"]
        self.gm = Seat(self, welcome)

    def link(self, token):
        return f"{self.server.url}/t/{self.id}#{token}"

    def join(self, name, role="player"):
        (welcome,) = converse(
            self.server, {"type": "join", "table": self.id, "token": self.invites[role], "name": name}
        )
        return Seat(self, welcome)

    def character(self, name, owner=None, **profile):
        """Adds one, and returns its id."""
        character = self.gm.send("add_character", name=name, **profile)["created"]
        if owner:
            self.gm.send("assign", character=character, seats=[owner.id])
        return character
