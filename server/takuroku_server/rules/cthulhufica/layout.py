"""The order, the sides and the engagements, as a view lists them."""

from functools import lru_cache
from typing import NamedTuple

from takuroku_server.rules.cthulhufica import order, victory
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatants
from takuroku_server.rules.cthulhufica.fields import Point
from takuroku_server.rules.cthulhufica.space import distance
from takuroku_server.rules.cthulhufica.state import Battle, Game, Ledger, Person, State
from takuroku_server.rules.cthulhufica.view_types import EngagementView, SideView
from takuroku_server.rules.memory import remembered


class Lineup(NamedTuple):
    """Everyone, hidden or not. `spokesmen` are ids with their sides."""

    fighters: list[Combatant]
    order: list[str]
    spokesmen: list[tuple[str, str]]


@remembered
def lineup(battle: Battle, characters: dict[str, Person], ledgers: dict[str, Ledger]) -> Lineup:
    """Worked out once for all the seats' views."""
    game = Game(State(ledgers=ledgers, battle=battle), characters)
    ranked = order.by_initiative(game)
    now = [battle.turn.character] if battle.turn and battle.process == "main" else []
    coming = dict.fromkeys(now + [me.id for me in order.yet_to_act(ranked)])
    done = [me.id for me in ranked if me.id not in coming and not me.one.out]
    return Lineup(combatants(game), [*done, *coming], [(me.id, me.one.side) for me in victory.spokesmen(game)])


# These seldom change from one move to the next, and a diff skips an object that is the same.


@lru_cache(maxsize=4096)
def sides(members: tuple[tuple[str, str], ...], spokesmen: tuple[tuple[str, str], ...]) -> tuple[SideView, ...]:
    first = {side: id for id, side in reversed(spokesmen)}
    names = dict.fromkeys(side for _, side in members)
    return tuple(SideView(name, tuple(id for id, side in members if side == name), first.get(name)) for name in names)


@lru_cache(maxsize=4096)
def engagements(places: tuple[tuple[str, Point], ...]) -> tuple[EngagementView, ...]:
    points = dict.fromkeys(at for _, at in places)
    return tuple(
        EngagementView(
            point, tuple(id for id, at in places if at == point), tuple(distance(point, to) for to in points)
        )
        for point in points
    )
