"""The battle as one seat sees it, built only from what that seat may see."""

from msgspec.structs import replace

from takuroku_server.rules.cthulhufica import order, quest, victory
from takuroku_server.rules.cthulhufica.action import Use
from takuroku_server.rules.cthulhufica.assets import effects
from takuroku_server.rules.cthulhufica.assets.amounts import quantity
from takuroku_server.rules.cthulhufica.assets.asset import Asset
from takuroku_server.rules.cthulhufica.checks import bonus_dice
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatant
from takuroku_server.rules.cthulhufica.fields import Point
from takuroku_server.rules.cthulhufica.loadout import timings, total
from takuroku_server.rules.cthulhufica.situation import is_secret, turn_is_secret
from takuroku_server.rules.cthulhufica.space import distance
from takuroku_server.rules.cthulhufica.state import Battle, Game, Prompt
from takuroku_server.rules.cthulhufica.table_options import TableOptions
from takuroku_server.rules.cthulhufica.traits import is_attack
from takuroku_server.rules.cthulhufica.view_types import (
    AssetView,
    BattleRulesView,
    BattleView,
    EffectView,
    EngagementView,
    FighterView,
    Numbers,
    PrizeView,
    PromptView,
    ResultView,
    SideView,
    TurnView,
    UseView,
)
from takuroku_server.rules.memory import remembered
from takuroku_server.rules.sight import Sight


def view_scene(game: Game, sight: Sight) -> BattleView | None:
    if not (battle := game.rules.battle):
        return None
    seen = {id for id, who in game.characters.items() if sight.sees(who)}
    fighters = {id: _fighter(game, combatant(game, id), sight, seen) for id in battle.fighters if id in seen}
    turn = battle.turn
    return BattleView(
        climax=battle.climax,
        main=battle.main if battle.main in seen else None,
        round=battle.round,
        last_round=None if battle.climax else victory.LAST_ROUND,
        process=battle.process,
        turn=TurnView(turn.character, turn.stage)
        if turn and (sight.holds(turn.character) or not turn_is_secret(game))
        else None,
        order=tuple(id for id in _order(game) if id in seen),
        sides=_sides(game, fighters),
        fighters=fighters,
        engagements=_engagements(fighters),
        intruders=tuple(id for id in battle.intruders if id in seen),
        action=_action(battle, seen),
        prompts={
            id: _prompt(prompt, sight, seen)
            for id, prompt in battle.prompts.items()
            if sight.holds(prompt.character) or not is_secret(game, prompt)
        },
    )


def view_rules(game: Game, sight: Sight) -> BattleRulesView:
    state, characters = game.rules.quest, game.characters

    def seen(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id for id in ids if sight.sees(characters[id]))

    known = {id: seen(of) for id, of in state.whereabouts.items() if sight.sees_numbers(characters[id])}
    last = game.rules.last
    return BattleRulesView(
        options=game.rules.options,
        cycles=state.cycles,
        elapsed=state.elapsed,
        calling_for_climax=seen(state.calling),
        climax_open=quest.climax_open(game),
        whereabouts={id: of for id, of in known.items() if of},
        prizes={
            id: PrizeView(prize.name, prize.holder, prize.text if sight.holds(prize.holder) else "")
            for id, prize in state.prizes.items()
            if sight.sees(characters[prize.holder])
        },
        departed=tuple(id for id in seen(state.departed) if quest.has_departed(game, characters[id])),
        last=ResultView(last.ending, last.rounds, last.winners) if last else None,
    )


def _order(game: Game) -> list[str]:
    battle = game.rules.battle
    assert battle
    now = [battle.turn.character] if battle.turn and battle.process == "main" else []
    coming = dict.fromkeys([*now, *(me.id for me in order.yet_to_act(game))])
    return [*(me.id for me in order.by_initiative(game) if me.id not in coming and not me.one.out), *coming]


def _fighter(game: Game, me: Combatant, sight: Sight, seen: set[str]) -> FighterView:
    if not sight.sees_numbers(me.who):
        return _outside(me, me.one.hates in seen)
    sees_sources = all(one.source in seen for one in me.ledger.effects) or sight.everything
    return _whole(me, me.one.hates in seen, game.rules.options, sees_sources)


@remembered
def _whole(me: Combatant, sees_hated: bool, options: TableOptions, sees_sources: bool) -> FighterView:
    return replace(_outside(me, sees_hated), numbers=_numbers(me, options, sees_sources))


@remembered
def _outside(me: Combatant, sees_hated: bool) -> FighterView:
    one = me.one
    return FighterView(
        side=one.side,
        at=one.at,
        health=one.health,
        out=one.out,
        acted=one.acted or one.health != "standing",
        waiting=one.waiting,
        flying=me.loadout.flying,
        stealth=one.stealth != "none",
        ailments=one.ailments,
        hates=one.hates if sees_hated else None,
        recoveries=one.recoveries,
        numbers=None,
    )


def _numbers(me: Combatant, options: TableOptions, sees_sources: bool) -> Numbers:
    loadout, listed = me.loadout, {asset.name for asset in me.sheet.assets}
    return Numbers(
        initiative=loadout.initiative,
        movement=loadout.movement,
        max_hp=me.max_hp,
        armour=max(0, loadout.armour + total(effects.Armour, (one for one in loadout.traits if not one.only))),
        bonus_dice=bonus_dice(me, options),
        dropout_target=None if me.sheet.boss else me.dropout_target,
        assets={name: _asset(me, asset) for name, asset in loadout.assets.items()},
        granted=tuple(asset for name, asset in loadout.assets.items() if name not in listed),
        effects=tuple(
            EffectView(one.asset if sees_sources or one.source == me.id else None, one.effect)
            for one in me.ledger.effects
        ),
    )


def _asset(me: Combatant, asset: Asset) -> AssetView:
    loadout, when = me.loadout, timings(asset)
    return AssetView(
        timing=when,
        level=loadout.level(asset),
        cost=str(asset.cost if isinstance(asset.cost, int) else quantity(asset.cost, loadout.scope(asset))),
        equipped=None if asset.kind == "effect" else loadout.is_equipped(asset),
        guard=None if asset.guard is None else loadout.value(asset, asset.guard),
        uses_left=me.uses_left(asset),
        barred=me.bar(asset, when[0] if len(when) == 1 else None),
    )


def _sides(game: Game, fighters: dict[str, FighterView]) -> tuple[SideView, ...]:
    members: dict[str, list[str]] = {}
    for id, one in fighters.items():
        members.setdefault(one.side, []).append(id)
    leaders = {side: victory.representative(game, side, among=ids) for side, ids in members.items()}
    return tuple(
        SideView(side, tuple(members[side]), leader.id if leader else None) for side, leader in leaders.items()
    )


def _engagements(fighters: dict[str, FighterView]) -> tuple[EngagementView, ...]:
    members: dict[Point, list[str]] = {}
    for id, one in fighters.items():
        members.setdefault(one.at, []).append(id)
    return tuple(
        EngagementView(at, tuple(ids), tuple(distance(at, to) for to in members)) for at, ids in members.items()
    )


def _action(battle: Battle, seen: set[str]) -> tuple[UseView, ...]:
    """A hidden character's use shows only as what it does to those who are seen."""
    uses = battle.action.uses if battle.action else ()
    shown = [use for use in uses if use.user in seen or not seen.isdisjoint(use.targets)]
    return tuple(_use(use, seen) for use in shown) if shown and shown[0] is uses[0] else ()


def _use(use: Use, seen: set[str]) -> UseView:
    return UseView(
        user=use.user if use.user in seen else None,
        assets=use.names if use.user in seen else (),
        reaction=use.response,
        attack=is_attack(use),
        targets=tuple(id for id in ((use.covers,) if use.covers else use.targets) if id in seen),
        score=use.score if use.throw else None,
        damage=use.damage,
    )


def _prompt(prompt: Prompt, sight: Sight, seen: set[str]) -> PromptView:
    """An asset's free text is part of a sheet, which may be masked."""
    text = prompt.text if sight.everything or prompt.kind == "improvised" else ""
    return PromptView(
        prompt.kind, prompt.character, tuple(id for id in prompt.subjects if id in seen), text, prompt.skill
    )
