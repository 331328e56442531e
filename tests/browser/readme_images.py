"""Draws the README's pictures again: `python -m tests.browser.readme_images`. The dice differ each time."""

import io
import itertools
import tempfile

from PIL import Image

from tests.browser.pages import WEB, Pages, chromium
from tests.browser.seats import Table
from tests.support.server import Server

IMAGES = WEB.parents[1] / "docs" / "images"
SIZE = {"viewport": {"width": 1440, "height": 860}}
MOST_BYTES = 200_000
TURNS = ("chase.wait.turn", "battle.wait.minor")


def play_to_a_players_turn(table, names, moves):
    """Seats the players and makes at least that many moves. Returns the seat and character whose turn it then is."""
    cast = [id for id, character in table.gm.view["characters"].items() if not character["npc"]]
    seats = {character: table.join(name) for character, name in zip(cast, names, strict=True)}
    for character, seat in seats.items():
        seat.send("claim", character=character)
    for made in itertools.count():
        view = table.gm.view
        assert view["scene"], "The scene ended too soon. Run this again."
        wait = view["waiting"][0]
        if made >= moves and wait["character"] in seats and wait["what"]["key"] in TURNS:
            break
        table.gm.play(table.gm.options()[0])
    mover = seats.pop(wait["character"])
    for seat in (table.gm, *seats.values()):
        seat.open()
    return mover, wait["character"]


def save(page, name):
    page.locator(".turn.mine").wait_for()
    page.locator("[data-move]:not([aria-disabled])").first.wait_for()
    page.wait_for_timeout(500)  # The board settles on its size.
    path = IMAGES / f"{name}.png"
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    assert path.stat().st_size < MOST_BYTES


def draw_chase(server, pages):
    table = Table(server, pages, "coc7", title="The Harbour Fog", example="foot-chase")
    seat, character = play_to_a_players_turn(table, ["Mio", "Ren"], moves=9)
    seat.send("say", character=character, text="Don't look back. Is there a way through the market?")
    seat.send("say", character=character, text="CC<=60 Spot Hidden")
    save(seat.open(SIZE), "chase")


def draw_battle(server, pages):
    table = Table(server, pages, "cthulhufica", title="沈める鐘", language="ja", example="climax")
    seat, character = play_to_a_players_turn(table, ["みお", "れん", "そら"], moves=8)
    seat.send("say", character=character, text="ここで決める。援護をお願い！")
    save(seat.open(SIZE, language="ja", dark=True), "battle")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for draw in (draw_chase, draw_battle):
            with Pages(browser) as pages:
                draw(server, pages)
