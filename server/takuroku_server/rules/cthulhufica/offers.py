"""What can be sent now, and what is sent for those who do not choose."""

from collections.abc import Iterator
from typing import cast

from takuroku_protocol.commands import Command
from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica import answers, choices, combos, moves, quest, space, words
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatant, combatants
from takuroku_server.rules.cthulhufica.fields import Window
from takuroku_server.rules.cthulhufica.judge import legal, plan
from takuroku_server.rules.cthulhufica.state import Game, battle_of
from takuroku_server.rules.ruleset import Offer
from takuroku_server.rules.wording import Wording


def offers(game: Game) -> Iterator[Offer]:
    for command in (*_awaited(game), *_unprompted(game)):
        try:
            yield Offer(command, _named(command, plan(game, command).label))
        except Refusal as refusal:
            if label := _barred_label(game, command):
                yield Offer(command, label, Wording(refusal.code, **refusal.values))


def default_move(game: Game) -> Command | None:
    """What changes least: a pass, a plain dodge, getting up if that is possible."""
    if not (battle := game.rules.battle):
        return None
    for prompt in battle.prompts.values():
        possible = [one for one in choices.for_prompt(game, prompt) if legal(game, one)]
        first = possible[0]
        plain = isinstance(first, answers.React) and not first.assets
        revives = isinstance(first, answers.FaceDefeat) and first.choice == "use" and not first.targets
        return first if plain or revives or not prompt.character else possible[-1]
    assert battle.turn
    id = battle.turn.character
    return moves.EndTurn(id) if battle.process == "main" else moves.Pass(id, cast(Window, battle.process))


def tactic(game: Game) -> Command:
    """Attack with all there is, or else close in; get up when felled; take the first spoil."""
    battle = battle_of(game)
    for prompt in battle.prompts.values():
        if prompt.kind in ("spoils", "intrusion"):
            return next(one for one in choices.for_prompt(game, prompt) if legal(game, one))
        break
    if battle.turn and battle.process == "main" and not battle.prompts:
        me = combatant(game, battle.turn.character)
        for command in _aggression(game, me):
            if legal(game, command):
                return command
    return cast(Command, default_move(game))


def _aggression(game: Game, me: Combatant) -> Iterator[Command]:
    yield from (moves.Recover(me.id, ailment) for ailment in me.one.ailments)
    # What lasts for the scene is worth a minor action once.
    held = {one.asset for one in me.ledger.effects}
    foes = sorted(
        (other for other in combatants(game) if other.opposes(me) and other.one.active),
        key=lambda other: space.distance(me.one.at, other.one.at),
    )
    attacks = [
        move
        for move in combos.uses(game, me, "major", me.usable("major"))
        if legal(game, move) and plan(game, move).label.key in ("battle.label.attack", "battle.label.moving")
    ]
    if attacks:
        lasting = (one for one in me.usable("minor") if one.name not in held and combos.lasts(one))
        yield from (moves.UseAssets(me.id, "minor", (asset.name,)) for asset in lasting)
    yield from attacks
    yield from (moves.Go(me.id, pace, toward=foe.id) for pace in ("combat", "full") for foe in foes[:1])


def _awaited(game: Game) -> Iterator[Command]:
    if not (battle := game.rules.battle):
        return
    for prompt in battle.prompts.values():
        yield from choices.for_prompt(game, prompt)
    if battle.turn and not battle.prompts:
        me = combatant(game, battle.turn.character)
        if battle.process == "main":
            yield from choices.for_main(game, me, battle.turn)
        else:
            yield from choices.for_window(game, me, battle.turn, cast(Window, battle.process))


def _unprompted(game: Game) -> Iterator[Command]:
    party = [who.id for who in game.characters.values() if not who.npc]
    battle, state = game.rules.battle, game.rules.quest
    if battle:
        asked = {prompt.character for prompt in battle.prompts.values()}
        yield from (moves.Intrude(id) for id in party if id not in battle.fighters and id not in asked)
        return
    yield from (moves.Challenge(id, other) for id in party for other in state.whereabouts.get(id, ()))
    if not quest.climax_open(game):
        yield from (moves.CallForClimax(id) for id in party if id not in state.calling)


def _named(command: Command, label: Wording) -> Wording:
    if isinstance(command, moves.UseAssets) and command.combo:
        return Wording("battle.label.combo", name=command.combo, use=label)
    return label


def _barred_label(game: Game, command: Command) -> Wording | None:
    """A label for what a player would miss. The rest of what is illegal is left out."""
    match command:
        case moves.UseAssets(targets=(target,), toward=None):
            assets = [command.combo] if command.combo else words.assets(command.assets)
            return Wording(
                "battle.label.use_on",
                timing=words.timing(command.timing),
                assets=assets,
                targets=[game.characters[target]],
            )
        case moves.Go(toward=str(toward)):
            way = Wording("battle.way.for", who=game.characters[toward])
            return Wording("battle.label.go", pace=Wording(f"battle.pace.{command.pace}"), way=way)
        case moves.Hide() | moves.Flee():
            return Wording("battle.label.hide" if isinstance(command, moves.Hide) else "battle.label.flee")
        case answers.React(assets=(), item=None):
            return Wording("battle.label.react", reaction=Wording(f"battle.reaction.{command.reaction}"))
        case answers.FaceDefeat(choice="use", targets=()):
            return Wording("battle.label.use", timing=words.timing("effect"), assets=words.assets(command.assets))
    return None
