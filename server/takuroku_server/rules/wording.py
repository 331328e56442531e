"""What the rules say, before it is known who reads it. Secrecy is settled here, not by each rule."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from takuroku_protocol.phrases import Phrase, Term, Value
from takuroku_server.rules.game import Character
from takuroku_server.rules.sight import Sight


class Wording:
    """A catalogue key with values: numbers, text, characters, `Private`s, wordings, or a list of those.

    A character reads as its name. A line that names a hidden one is withheld from those who cannot see it.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values: Mapping[str, object] = values


class Private(NamedTuple):
    """A value for the GM and the owners of `readers`. Others read `instead`, which by default shows as `?`."""

    value: object
    readers: tuple[str, ...] = ()
    instead: object = None


def masked(character: Character[Any], value: object, instead: object = None) -> object:
    """One of a character's numbers, or anything that gives one away: a skill, a pool, a roll's working."""
    return Private(value, (character.id,), instead) if character.masked or character.hidden else value


def unnamed(character: Character[Any]) -> object:
    """A character in a line that all must get: if hidden, it reads as "someone"."""
    return Private(character, (character.id,), Wording("someone")) if character.hidden else character


class Reading:
    """One sight's reading of wordings, and what it met on the way."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.characters: dict[str, None] = {}
        self.withheld = False
        self.differs = False

    def phrase(self, wording: Wording) -> Phrase:
        return Phrase(wording.key, {name: self._value(value) for name, value in wording.values.items()})

    def _value(self, value: object) -> Value:
        value = self._unwrapped(value)
        return tuple(map(self._term, value)) if isinstance(value, list | tuple) else self._term(value)

    def _unwrapped(self, value: object) -> object:
        while isinstance(value, Private):
            self.differs = True
            value = value.value if self.sight.holds(*value.readers) else value.instead
        return value

    def _term(self, value: object) -> Term:
        match value := self._unwrapped(value):
            case bool():
                raise TypeError("A wording's value is read aloud: give a wording, not a bool")
            case None | int() | str() | Phrase():
                return value
            case Wording():
                return self.phrase(value)
            case Character():
                self.differs |= value.hidden
                if not self.sight.sees(value):
                    self.withheld = True
                    return Phrase("someone")
                self.characters[value.id] = None
                return value.name
        raise TypeError(f"A wording cannot hold {value!r}")


def read(wording: Wording, sight: Sight) -> Phrase:
    return Reading(sight).phrase(wording)
