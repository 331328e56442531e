"""Who is hidden or masked. It is all that most of a view needs of the characters, and it seldom changes."""

from typing import Any

from takuroku_protocol.fields import Data
from takuroku_server.rules.game import Character
from takuroku_server.rules.outline import by_sight, confided
from takuroku_server.rules.sight import Sight


class Veils(Data):
    """The characters' ids. Nobody sees one that is neither `public` nor `hidden`: it has been removed."""

    public: set[str]
    hidden: set[str]
    masked: set[str]

    @classmethod
    def of(cls, characters: dict[str, Character[Any]]) -> "Veils":
        masked = {id for id, one in characters.items() if one.hidden or one.masked}
        hidden = {id for id in masked if characters[id].hidden}
        return cls(characters.keys() - hidden, hidden, masked)

    def shows(self, sight: Sight, id: str | None) -> bool:
        return id in self.public or (id in self.hidden and sight.holds(id))

    def shows_numbers(self, sight: Sight, id: str) -> bool:
        return id not in self.masked or sight.holds(id)

    def seen(self, sight: Sight, ids: tuple[str, ...]) -> tuple[str, ...]:
        return ids if self.public.issuperset(ids) else tuple([id for id in ids if self.shows(sight, id)])

    def name(self, id: str) -> str | None:
        """For an outline: the id, or null for those who do not see that character."""
        return id if id in self.public else confided(id, id, None) if id in self.hidden else None

    def names(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        """For an outline: those of them who are seen."""
        return ids if self.public.issuperset(ids) else by_sight(_seen, self, ids)


def _seen(sight: Sight, veils: Veils, ids: tuple[str, ...]) -> tuple[str, ...]:
    return veils.seen(sight, ids)
