"""The battle as one seat sees it, built only from what that seat may see."""

from msgspec.structs import replace

from takuroku_server.rules.cthulhufica import layout, quest, victory
from takuroku_server.rules.cthulhufica.action import Use
from takuroku_server.rules.cthulhufica.assets import effects
from takuroku_server.rules.cthulhufica.assets.amounts import quantity
from takuroku_server.rules.cthulhufica.assets.asset import Asset
from takuroku_server.rules.cthulhufica.checks import bonus_dice
from takuroku_server.rules.cthulhufica.combatant import Combatant
from takuroku_server.rules.cthulhufica.loadout import Loadout, timings, total
from takuroku_server.rules.cthulhufica.situation import is_secret, turn_is_secret
from takuroku_server.rules.cthulhufica.state import Battle, Game, Prompt, Spent
from takuroku_server.rules.cthulhufica.table_options import TableOptions
from takuroku_server.rules.cthulhufica.view_types import (
    AssetView,
    BattleRulesView,
    BattleView,
    EffectView,
    FighterView,
    Numbers,
    PrizeView,
    PromptView,
    ResultView,
    TurnView,
    UseView,
)
from takuroku_server.rules.memory import remembered
from takuroku_server.rules.sight import Sight


def view_scene(game: Game, sight: Sight) -> BattleView | None:
    if not (battle := game.rules.battle):
        return None
    everyone = layout.lineup(battle, game.characters, game.rules.ledgers)
    seen = {id for id, who in game.characters.items() if not who.hidden or sight.holds(id)}
    shown = [me for me in everyone.fighters if me.id in seen]
    turn = battle.turn
    unseen = turn is not None and turn_is_secret(game) and not sight.holds(turn.character)
    return BattleView(
        climax=battle.climax,
        main=battle.main if battle.main in seen else None,
        round=battle.round,
        last_round=None if battle.climax else victory.LAST_ROUND,
        # A main process that is nobody's would show that someone is hidden.
        process="initiative" if unseen and battle.process == "main" else battle.process,
        turn=TurnView(turn.character, turn.stage) if turn and not unseen else None,
        order=tuple([id for id in everyone.order if id in seen]),
        sides=layout.sides(
            tuple([(me.id, me.one.side) for me in shown]), tuple([one for one in everyone.spokesmen if one[0] in seen])
        ),
        fighters={me.id: _fighter(game, me, sight, seen) for me in shown},
        engagements=layout.engagements(tuple([(me.id, me.one.at) for me in shown])),
        intruders=tuple(id for id in battle.intruders if id in seen),
        action=_action(battle, seen),
        prompts={
            id: _prompt(prompt, sight, seen)
            for id, prompt in battle.prompts.items()
            if not is_secret(game, prompt) or sight.holds(prompt.character)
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
            id: PrizeView(prize.name, prize.holder, prize.text if prize.text and sight.holds(prize.holder) else "")
            for id, prize in state.prizes.items()
            if sight.sees(characters[prize.holder])
        },
        departed=tuple(id for id in seen(state.departed) if quest.has_departed(game, characters[id])),
        last=ResultView(last.ending, last.rounds, last.winners) if last else None,
    )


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
    loadout = me.loadout
    assets, granted = _assets(loadout, me.ledger.spent, me.one.ailments)
    return Numbers(
        initiative=loadout.initiative,
        movement=loadout.movement,
        max_hp=me.max_hp,
        armour=max(0, loadout.armour + total(effects.Armour, (one for one in loadout.traits if not one.only))),
        bonus_dice=bonus_dice(me, options),
        dropout_target=None if me.sheet.boss else me.dropout_target,
        assets=assets,
        granted=granted,
        effects=tuple(
            EffectView(one.asset if sees_sources or one.source == me.id else None, one.effect)
            for one in me.ledger.effects
        ),
    )


@remembered
def _assets(
    loadout: Loadout, spent: dict[str, Spent], ailments: dict[effects.Ailment, int]
) -> tuple[dict[str, AssetView], tuple[Asset, ...]]:
    views = {name: _asset(loadout, asset, spent, ailments) for name, asset in loadout.assets.items()}
    return views, tuple(asset for name, asset in loadout.assets.items() if name not in loadout.listed)


def _asset(loadout: Loadout, asset: Asset, spent: dict[str, Spent], ailments: dict[effects.Ailment, int]) -> AssetView:
    when = timings(asset)
    return AssetView(
        timing=when,
        level=loadout.level(asset),
        cost=str(asset.cost if isinstance(asset.cost, int) else quantity(asset.cost, loadout.scope(asset))),
        equipped=None if asset.kind == "effect" else loadout.is_equipped(asset),
        guard=None if asset.guard is None else loadout.value(asset, asset.guard),
        uses_left=loadout.uses_left(asset, spent),
        barred=loadout.bar(asset, when[0] if len(when) == 1 else None, spent, ailments),
    )


def _action(battle: Battle, seen: set[str]) -> tuple[UseView, ...]:
    """A hidden character's use shows only as what it does to those who are seen."""
    uses = battle.action.declared if battle.action else ()
    shown = [use for use in uses if use.user in seen or not seen.isdisjoint(use.targets)]
    return tuple(_use(use, seen) for use in shown) if shown and shown[0] is uses[0] else ()


def _use(use: Use, seen: set[str]) -> UseView:
    return UseView(
        user=use.user if use.user in seen else None,
        assets=use.names if use.user in seen else (),
        reaction=use.response,
        attack=use.attack,
        targets=tuple(id for id in ((use.covers,) if use.covers else use.targets) if id in seen),
        score=use.score if use.throw else None,
        damage=use.damage,
    )


def _prompt(prompt: Prompt, sight: Sight, seen: set[str]) -> PromptView:
    """An asset's free text is part of a sheet, which may be masked."""
    text = prompt.text if prompt.kind != "free_text" or sight.everything else ""
    return PromptView(
        prompt.kind, prompt.character, tuple(id for id in prompt.subjects if id in seen), text, prompt.skill
    )
