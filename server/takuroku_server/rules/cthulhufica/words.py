"""The game's nouns, for each reader's language."""

from collections.abc import Iterable

from takuroku_server.rules.cthulhufica.assets.effects import GRADED, Ailment
from takuroku_server.rules.cthulhufica.assets.named import BARE_HANDS, COLLAPSE_BODY, COLLAPSE_FIELD
from takuroku_server.rules.cthulhufica.state import Game, Person
from takuroku_server.rules.cthulhufica.terms import ENGLISH
from takuroku_server.rules.wording import Private, Wording, masked

_NAMED = {BARE_HANDS.name: "bare_hands", COLLAPSE_BODY.name: "collapse_body", COLLAPSE_FIELD.name: "collapse_field"}


def asset(name: str) -> Wording:
    return Wording("battle.asset", name=Wording(f"battle.named.{_NAMED[name]}") if name in _NAMED else name)


def assets(names: Iterable[str]) -> list[Wording]:
    return [asset(name) for name in names]


def skill(name: str) -> Wording | str:
    general, _, subject = name.partition(":")
    if general not in ENGLISH:
        return name
    wording = Wording(f"battle.term.{ENGLISH[general]}")
    return Wording("battle.speciality", skill=wording, subject=subject) if subject else wording


def ailment(name: Ailment, level: int | None = None) -> Wording:
    wording = Wording(f"battle.ailment.{name}")
    return Wording("battle.graded", ailment=wording, level=level) if level and name in GRADED else wording


def timing(name: str) -> Wording:
    return Wording(f"battle.timing.{name}")


def seen(game: Game, ids: Iterable[str]) -> list[Person]:
    """A list for all to read: even a blank in it would count a hidden character."""
    return [who for id in ids if not (who := game.characters[id]).hidden]


def span(name: str) -> Wording:
    return Wording(f"battle.span.{name}")


def subject(who: Person) -> object:
    """A character at the head of a line that all must get."""
    return Private(who, (who.id,), Wording("battle.someone")) if who.hidden else who


def aside(who: Person, working: object) -> object:
    """Working in brackets, left out for those who may not see the character's numbers."""
    return masked(who, Wording("battle.aside", working=working), "")
