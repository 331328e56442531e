"""The combinations worth offering ready-made. Any other legal one can be sent too."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica import combination, movement, moves, space
from takuroku_server.rules.cthulhufica.assets import effects
from takuroku_server.rules.cthulhufica.assets.amounts import quantity
from takuroku_server.rules.cthulhufica.assets.asset import Asset, Timing
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatants
from takuroku_server.rules.cthulhufica.fields import Point
from takuroku_server.rules.cthulhufica.interrupts import harms
from takuroku_server.rules.cthulhufica.state import Game
from takuroku_server.rules.cthulhufica.traits import is_attack

Names = tuple[str, ...]


def combinations(
    game: Game, me: Combatant, timing: Timing, usable: Sequence[Asset]
) -> Iterator[tuple[Names, str | None]]:
    """Saved combos; each attack with all that strengthens it, and alone; and each other asset that does something."""
    names = {asset.name for asset in usable}
    found = {
        combo.assets: combo.name
        for combo in me.sheet.combos
        if combo.timing == timing and names.issuperset(combo.assets)
    }
    yield from found.items()
    seen = set(map(frozenset, found))
    for asset in usable:
        for assets in (
            (all_out(game, me, [asset], usable), [asset]) if attacks(asset) else [] if _only_adds(asset) else [[asset]]
        ):
            if (key := frozenset(one.name for one in assets)) not in seen:
                seen.add(key)
                yield tuple(one.name for one in assets), None


def attacks(asset: Asset) -> bool:
    return asset.attack is not None or asset.has(effects.Attack)


def all_out(game: Game, me: Combatant, base: list[Asset], usable: Sequence[Asset]) -> list[Asset]:
    """An attack on a weapon's skill takes the best weapon for it, as such effects are written to."""
    weapons = sorted((one for one in usable if one.attack is not None), key=lambda one: -_edge(me, one))
    armed = any(one.attack is not None for one in base)
    for extra in (*([] if armed else weapons), *filter(_only_adds, usable)):
        wanted = extra.attack is None or (_edge(me, extra) > 0 and all(one.attack is None for one in base))
        if wanted and extra not in base and extra.target != "self" and _go_together(game, me, [*base, extra]):
            base = [*base, extra]
    return base


def aims(game: Game, me: Combatant, names: Names, timing: Timing) -> Iterator[Names]:
    """Sensible targets: harm for enemies who stand, help for allies who need it."""
    try:
        assets = combination.pick(me, names, timing)
        use = combination.combine(me, assets, timing, None, game.rules.options)
    except Refusal:
        return
    reach = combination.reach_of(me, assets, use, game.rules.options)
    if reach.target in ("self", "scene"):
        yield ()
        return
    hostile = is_attack(use) or any(asset.resist or True in harms(me, asset) for asset in assets)
    health = "downed" if any(asset.has(effects.Revive) for asset in assets) else "standing"
    fitting = [
        other
        for other in combatants(game)
        if not other.one.out
        and ((other.opposes(me) == hostile and other.one.health == health) or (hostile and other.id == me.one.hates))
    ]
    # A group holds nobody hidden, or players would not be offered it.
    group = [
        other
        for other in fitting
        if not other.who.hidden
        and other.one.stealth == "none"
        and space.distance(me.one.at, other.one.at) <= reach.metres
    ]
    groups: list[list[Combatant]] = []
    if reach.target in ("area", "area_choice"):
        groups = [
            [other for other in group if other.one.at == at] for at in dict.fromkeys(other.one.at for other in group)
        ]
    elif reach.target != "single" and group:
        groups = [group[: max(1, reach.most)] if reach.target == "several" else group]
    yield from (tuple(other.id for other in some) for some in groups)
    grouped = {other.id for some in groups if len(some) == 1 or reach.target != "several" for other in some}
    yield from ((other.id,) for other in fitting if other.id not in grouped)


def uses(game: Game, me: Combatant, timing: Timing, usable: Sequence[Asset]) -> Iterator[moves.UseAssets]:
    for names, combo in combinations(game, me, timing, usable):
        assets = [me.loadout.assets[name] for name in names]
        moving = any(asset.has(effects.Movement) for asset in assets)
        for targets in aims(game, me, names, timing):
            move = moves.UseAssets(me.id, timing, () if combo else names, combo, targets=targets)
            if not moving or any(not isinstance(one, effects.Movement) for asset in assets for one in asset.effects):
                yield move
            if moving:
                yield from (replace(move, toward=id) for id in targets[:1] or landmarks(game, me))
                if not targets and (spot := way_out(game, me)):
                    yield replace(move, to=spot)


def landmarks(game: Game, me: Combatant) -> list[str]:
    """Someone in each other engagement, enemies first."""
    found: dict[tuple[Point, bool], str] = {}
    for other in sorted(combatants(game), key=lambda other: (other.who.hidden, not other.opposes(me))):
        if other.one.remains and other.one.at != me.one.at and (other.one.at, False) not in found:
            found.setdefault((other.one.at, other.who.hidden), other.id)
    return list(found.values())


def way_out(game: Game, me: Combatant) -> Point | None:
    """Open ground 5 m away, if they have company to get away from."""
    engagements = {other.one.at for other in movement.others(game, me)}
    spots = (spot for spot in space.around(me.one.at) if spot not in engagements and space.has_room(spot, engagements))
    return next(spots, None) if me.one.at in engagements else None


def _only_adds(asset: Asset) -> bool:
    """Whether it does nothing but shape the use that it is part of."""
    adds = (
        isinstance(one, effects.PayHp) or (isinstance(one, effects.BaseTrait) and one.lasts == "use")
        for one in asset.effects
    )
    return (
        asset.attack is None and (asset.only == "attack" or (bool(asset.effects) and all(adds))) and not attacks(asset)
    )


def _edge(me: Combatant, weapon: Asset) -> int:
    flat, dice = quantity(weapon.attack or 0, me.loadout.scope(weapon))
    return flat + sum(count * sides for count, sides in dice) // 2


def _go_together(game: Game, me: Combatant, assets: list[Asset]) -> bool:
    try:
        combination.shared_skills(me, assets, None, game.rules.options)
    except Refusal:
        return False
    return True


def lasts(asset: Asset) -> bool:
    return any(isinstance(one, effects.BaseTrait) and one.lasts == "scene" for one in asset.effects)
