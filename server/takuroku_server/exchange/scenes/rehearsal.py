"""Starting a file's scenes at an empty table, to hear now what the rules would say on the night."""

from collections.abc import Collection, Iterator
from typing import Any

from takuroku_protocol.characters import PreparedScene, Profile, Status
from takuroku_protocol.edits import StartScene
from takuroku_protocol.refusal import Refusal
from takuroku_server.dice.source import Die
from takuroku_server.dice.tape import Tape
from takuroku_server.exchange.scenes.shaping import Place, Shaper
from takuroku_server.exchange.text import nearest
from takuroku_server.rules.coc7.derived import CHARACTERISTICS
from takuroku_server.rules.cthulhufica.terms import STATS
from takuroku_server.rules.game import Character
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.table.state import AnyTabletop, Tabletop
from takuroku_server.table.steps import Intent, play_out

AnyScene = PreparedScene[Any, Any]

# For someone who will be at the table, and whom the file only names.
_ANYONE = dict.fromkeys(CHARACTERISTICS, "50") | dict.fromkeys(STATS, "2")


def rehearse(shaper: Shaper, rules: AnyRuleSet, present: Collection[str]) -> None:
    """`present` are the names of the characters at the table."""
    cast: dict[str, Profile[Any]] = {name: _stand_in(name) for name in present}
    titles = [scene.title for _, scene in shaper.scenes]
    for index, (place, scene) in enumerate(shaper.scenes):
        texts = [(text, at) for text, at in shaper.texts if at.field.startswith(f"{place.field}.")]
        if scene.title in titles[:index]:
            shaper.refuse(place, "ambiguous_name", name=scene.title)
        names = [character.name for character in scene.characters]
        for twin in dict.fromkeys(name for name in names if names.count(name) > 1):
            shaper.refuse([at for text, at in texts if text == twin and _is_name(at)][-1], "ambiguous_name", name=twin)
        # What the rules would say of a scene that was not read right would only mislead.
        if any(one.mistake and one.field.startswith(f"{place.field}.") for one in shaper.remarks):
            continue
        others = {name: profile for name, profile in cast.items() if name not in names}
        while refusal := _start(rules, scene, others):
            at = _blame(refusal, texts) or next((at for _, at in texts if ".start" in at.field), place)
            name = str(refusal.values.get("character"))
            if refusal.code != "unknown_character" or name in others:
                shaper.refuse(at, refusal.code, **refusal.values)
                break
            if meant := nearest(name, [*names, *cast], 0.7):
                shaper.refuse(at, "scene_file.misspelt_name", name=name, meant=meant)
            else:
                shaper.warn(at, "scene_file.absent", name=name)
            others[name] = _stand_in(name)
        cast |= {character.name: character for character in scene.characters}


def _stand_in(name: str) -> Profile[Any]:
    return Profile(name, {"HP": Status(10, 10)}, _ANYONE)


def _start(rules: AnyRuleSet, scene: AnyScene, others: dict[str, Profile[Any]]) -> Refusal | None:
    characters = {f"c0.{index}": Character.of(one, f"c0.{index}") for index, one in enumerate(others.values())}
    game: AnyTabletop = Tabletop(rules.initial, characters, prepared={"scene": scene})
    try:
        play_out(rules, game, Intent(StartScene("scene"), 1, "", 0), Tape(_middling, {}))
    except Refusal as refusal:
        return refusal
    return None


def _middling(sides: int, secret: bool) -> Die:
    return Die(sides, (sides + 1) // 2)


def _blame(refusal: Refusal, texts: list[tuple[str, Place]]) -> Place | None:
    """Where the things that a refusal names were written: in the sheet of whoever it is about, if they are there."""
    who = next((value.name for value in refusal.values.values() if isinstance(value, Character)), None)
    sheet = next((at.field.removesuffix("name") for text, at in texts if text == who and _is_name(at)), "")
    named = [str(value) for value in refusal.values.values() if isinstance(value, str | int)]
    found = list(_places(named, texts, sheet))
    if not found and sheet and named:  # Something that the sheet lacks
        return next(at for _, at in texts if at.field == f"{sheet}name")
    return next(iter(found or [*_places(named, texts)] or [*_places([who or ""], texts[::-1])]), None)


def _places(named: list[str], texts: list[tuple[str, Place]], within: str = "") -> Iterator[Place]:
    return (at for name in named for text, at in texts if text == name and at.field.startswith(within))


def _is_name(place: Place) -> bool:
    return place.field.lower().endswith("].name") and place.field.count(".") == 2
