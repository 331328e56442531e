"""A view before it is known who looks: what all may see is in place, and the rest is left as parts to be built."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from msgspec.structs import astuple

from takuroku_protocol.fields import Data
from takuroku_server.rules.sight import Sight

Source = TypeVarTuple("Source")
Item = TypeVar("Item")
T = TypeVar("T")


class Part(Data, omit_defaults=True):
    """No encoder takes one, so a part that was never built cannot be sent."""

    build: Callable[..., Any]
    source: tuple[Any, ...]
    is_keyed: bool = False

    def changes_to(self, new: "Part") -> tuple["Part", "Part"]:
        """Both keyed parts, with only the items in which they differ."""
        (was, *rest), now = self.source, new.source[0]
        gone, come = dict(was), {}
        for key, item in now.items():
            if (same := was.get(key)) is item or same == item:
                del gone[key]
            else:
                come[key] = item
        return Part(self.build, (gone, *rest)), Part(self.build, (come, *rest))


class Outline(Data):
    """A piece of a view whose own fields may be parts."""


def by_sight(build: Callable[[Sight, *Source], T], *source: *Source) -> T:
    """Stands for what `build` gives each sight. It is built again only when its `source` is no longer equal.

    So `build` reads nothing else, and gets a tuple where order matters: maps are equal in any order.
    """
    return Part(build, source)  # type: ignore[return-value]


def by_key(
    build: Callable[[Sight, dict[str, Item], *Source], dict[str, T]], items: dict[str, Item], *source: *Source
) -> dict[str, T]:
    """The same for a map whose every entry follows from the item under its key. Only changed ones are built again."""
    return Part(build, (items, *source), True)  # type: ignore[return-value]


def confided(holder: str | None, value: T, instead: T) -> T:
    """`value` for the GM and for the owners of the character `holder`."""
    return by_sight(_confided, holder, value, instead)


def _confided(sight: Sight, holder: str | None, value: T, instead: T) -> T:
    return value if sight.holds(holder) else instead


def fill(sight: Sight, piece: Any) -> Any:
    if type(piece) is Part:
        return piece.build(sight, *piece.source)
    if isinstance(piece, Outline):
        return type(piece)(*[fill(sight, field) for field in astuple(piece)])
    return piece
