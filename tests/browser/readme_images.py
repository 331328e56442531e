"""Draws the README's pictures again: `python -m tests.browser.readme_images`. The dice differ each time."""

import io
import tempfile

from PIL import Image

from tests.browser.pages import WEB, Pages, chromium
from tests.browser.seats import Table
from tests.support.server import Server

IMAGES = WEB.parents[1] / "docs" / "images"
SIZE = {"viewport": {"width": 1440, "height": 860}}
MOST_BYTES = 200_000


def seat_players(table, names):
    """Each takes the next player character. Returns the first one's seat and character."""
    cast = [id for id, character in table.gm.view["characters"].items() if not character["npc"]]
    seats = [table.join(name) for name in names]
    for seat, character in zip(seats, cast, strict=False):
        seat.send("claim", character=character)
    for seat in (table.gm, *seats[1:]):
        seat.open()
    return seats[0], cast[0]


def play_until_the_turn_of(table, character, round):
    while True:
        view = table.gm.view
        assert view["scene"], "The scene ended too soon. Run this again."
        turns = [wait["character"] for wait in view["waiting"] if not wait["prompt"]]
        if view["moment"]["round"] >= round and turns == [character]:
            return
        table.gm.play(table.gm.options()[0])


def save(page, name):
    page.locator(".turn.mine").wait_for()
    page.locator("[data-move]:not([aria-disabled])").first.wait_for()
    path = IMAGES / f"{name}.png"
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    assert path.stat().st_size < MOST_BYTES


def draw_chase(server, pages):
    table = Table(server, pages, "coc7", title="The Harbour Fog", example="foot-chase")
    seat, character = seat_players(table, ["Mio", "Ren"])
    play_until_the_turn_of(table, character, round=2)
    seat.send("say", character=character, text="Don't look back. Is there a way through the market?")
    seat.send("say", character=character, text="CC<=60 Spot Hidden")
    save(seat.open(SIZE), "chase")


def draw_battle(server, pages):
    table = Table(server, pages, "cthulhufica", title="真夜中の研究棟", language="ja", example="climax")
    seat, character = seat_players(table, ["みお", "れん"])
    play_until_the_turn_of(table, character, round=2)
    seat.send("say", character=character, text="ここで決める。援護をお願い！")
    save(seat.open(SIZE, language="ja", dark=True), "battle")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for draw in (draw_chase, draw_battle):
            with Pages(browser) as pages:
                draw(server, pages)
