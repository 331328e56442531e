"""アセット, ジャッジ and ダメージ assets. A window opens only for those to whom it could make a difference."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica import answers, checks, combination, damage, deeds, telling, words, wounds
from takuroku_server.rules.cthulhufica.action import Action, Use
from takuroku_server.rules.cthulhufica.assets import effects
from takuroku_server.rules.cthulhufica.assets.asset import Asset, Timing
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatant, combatants, in_reach_of_assets
from takuroku_server.rules.cthulhufica.facts.actions import DamageRolled, Thrown
from takuroku_server.rules.cthulhufica.fields import Interruption
from takuroku_server.rules.cthulhufica.loadout import of_kind
from takuroku_server.rules.cthulhufica.plan import Plan
from takuroku_server.rules.cthulhufica.prompts import INTERRUPTIONS, answered, ask, close
from takuroku_server.rules.cthulhufica.state import Game, Play, action_in
from takuroku_server.rules.cthulhufica.targeting import aim
from takuroku_server.rules.cthulhufica.traits import effects_of, harms, occasions
from takuroku_server.rules.wording import masked

TIMINGS: dict[str, Timing] = {"asset": "asset", "before_check": "judge", "after_check": "judge", "damage": "damage"}


def open_window(play: Play, window: Interruption, action: Action, index: int) -> None:
    use, game = action.uses[index], play.game
    if not (use.parts if window == "asset" else use.damage is not None if window == "damage" else use.skill):
        return
    for me in combatants(game):
        if TIMINGS[window] in me.loadout.by_timing and me.one.active and me.sheet.standing.interrupt == "ask":
            worthwhile = [subject for _, subject in chances(game, me, window, index)]
            if worthwhile:
                ask(play, window, me.id, *dict.fromkeys(worthwhile))


def chances(game: Game, me: Combatant, window: str, index: int) -> Iterator[tuple[Asset, str]]:
    """Each asset that is worth using now, and on whom."""
    usable = me.usable(TIMINGS[window])
    subjects = _subjects(game, window, index) if usable else []
    for asset in usable:
        for subject in subjects:
            reachable = subject.id == me.id or asset.target not in (None, "self")
            if reachable and me.knows_of(subject) and _worthwhile(game, me, asset, subject, window, index):
                try:
                    _use(game, me, [asset.name], [subject.id], window, index)
                except Refusal:
                    continue
                yield asset, subject.id


def interrupted(game: Game) -> int:
    step = action_in(game).paused_after
    assert step
    return step.use


def interrupt(game: Game, answer: answers.Interrupt) -> Plan:
    prompt, me = answered(game, answer, *INTERRUPTIONS), combatant(game, answer.character)
    index, scope = interrupted(game), action_in(game).scope
    use = _use(game, me, answer.assets, answer.targets, prompt.kind, index)

    def run(play: Play) -> None:
        close(play, prompt)
        deeds.come_out(play, use)
        telling.tell_use(play, use)
        deeds.spend(play, use, scope)
        deeds.apply(play, use, use.targets, scope, lend=True)
        subject = action_in(play.game).uses[index].user
        touching = [
            one for one in effects_of(me, use) if subject in ((me.id,) if one.affects == "user" else use.targets)
        ]
        if touching and prompt.kind == "after_check":
            _revise_check(play, me, touching, index)
        if touching and prompt.kind == "damage":
            _revise_damage(play, me, touching, index)
        wounds.raise_rate(play, me.id, deeds.cost_of(use), "cost", scope)

    return Plan(telling.label(game, use, answer.targets), run, lambda: telling.notes(game, me, use))


def _subjects(game: Game, window: str, index: int) -> list[Combatant]:
    action = action_in(game)
    use = action.uses[index]
    others = damage.victims(game, action, index) if window == "damage" else use.targets if window == "asset" else ()
    return in_reach_of_assets(game, tuple(dict.fromkeys((use.user, *others))))


def _use(game: Game, me: Combatant, names: Sequence[str], named: Sequence[str], window: str, index: int) -> Use:
    action = action_in(game)
    assets = combination.pick(me, names, TIMINGS[window])
    if not assets:
        raise Refusal("battle.no_assets")
    for asset in assets:
        if window in ("before_check", "after_check") and _comes_first(asset) != (window == "before_check"):
            raise Refusal(
                "battle.before_the_roll" if _comes_first(asset) else "battle.after_the_roll",
                asset=words.asset(asset.name),
            )
    parts = tuple(combination.part_of(me, asset, attacking=False) for asset in assets)
    use = Use(me.id, TIMINGS[window], tuple(replace(part, effects=_without_attack(part.effects)) for part in parts))
    reach = combination.reach_of(me, assets, use, game.rules.options)
    targets = aim(game, me, use, reach, named)
    if not any(one.id in targets and me.knows_of(one) for one in _subjects(game, window, index)):
        raise Refusal("battle.not_a_subject")
    stances = [one for one in action.uses if window == "damage" and (one.user in targets or one is action.uses[index])]
    combination.require_occasion(assets, {now for one in stances or [action.uses[index]] for now in occasions(one)})
    return replace(use, targets=targets)


def _without_attack(among: tuple[effects.Effect, ...]) -> tuple[effects.Effect, ...]:
    """An interrupt makes no attack of its own: 「…攻撃」 in its text only says what it is for."""
    return tuple(effect for effect in among if not isinstance(effect, effects.Attack))


def _comes_first(asset: Asset) -> bool:
    """A ジャッジ asset that changes what is rolled is used before the roll, and any other after it."""
    return asset.has(effects.Dice, effects.Critical)


def _worthwhile(game: Game, me: Combatant, asset: Asset, subject: Combatant, window: str, index: int) -> bool:
    action = action_in(game)
    use = action.uses[index]
    if window in ("before_check", "after_check") and _comes_first(asset) != (window == "before_check"):
        return False
    if harms(me, asset) - {None} == {not me.opposes(subject)}:
        return False
    if window == "after_check" and (use.response in ("dodge", "resist") or not use.parts):
        # Only passing matters here, so nobody helps what has passed or hinders what has failed.
        return (action.evades(use) if use.response else use.passed) == me.opposes(subject)
    if window == "damage" and asset.has(effects.Damage, effects.Pierce):
        return subject.id == use.user
    if window == "damage" and asset.has(effects.Reduce, effects.Armour, effects.Guard):
        return subject.id in damage.victims(game, action, index)
    if window == "asset" and (bans := of_kind(effects.Suppress, asset.effects)):
        bitten = any(
            ban.asset == part.name if ban.asset else part.kind == "effect" for ban in bans for part in use.parts
        )
        return bitten and subject.id == use.user
    return window != "asset" or subject.id == use.user or asset.has(effects.Reduce, effects.Armour, effects.Permit)


def _revise_check(play: Play, me: Combatant, touching: list[effects.BaseEffect], index: int) -> None:
    action = action_in(play.game)
    use = action.uses[index]
    roller, throw = combatant(play.game, use.user), use.throw
    assert throw
    if of_kind(effects.Reroll, touching):
        throw = checks.roll(play, roller, use, action.scope, "reroll")
    rolled = throw
    for die in of_kind(effects.SetDie, touching):
        draw = play.dice(roller.who, "set_die", scope=action.scope)
        throw = checks.with_die_set(throw, die.face, highest=me.opposes(roller), draw=draw)
    throw = replace(throw, modifier=checks.check_for(roller, use, play.game.rules.options).modifier)
    play.record(Thrown(index, throw))
    if throw != rolled:
        checks.tell_revised(play, roller, throw)


def _revise_damage(play: Play, me: Combatant, touching: list[effects.BaseEffect], index: int) -> None:
    if changes := of_kind(effects.Damage, touching):
        action = action_in(play.game)
        use = action.uses[index]
        by, working = checks.roll_amount(play, me, deeds.summed(one.by for one in changes), "more_damage", action.scope)
        now = (use.damage or 0) + by
        play.record(DamageRolled(index, now))
        play.tell(
            "battle.damage_revised", who=play.game.characters[use.user], working=masked(me.who, working), damage=now
        )
