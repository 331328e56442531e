"""Who has won, the spoils, and the end of the scene."""

from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica import answers, checks, words, wounds
from takuroku_server.rules.cthulhufica.action import Use
from takuroku_server.rules.cthulhufica.combatant import Combatant, combatant, combatants
from takuroku_server.rules.cthulhufica.combination import with_check
from takuroku_server.rules.cthulhufica.facts.quest import ClimaxCalled, DepartedSet, PrizeGiven
from takuroku_server.rules.cthulhufica.facts.rounds import Decided, Ended, SpoilClaimed, SpoilsOffered, SpoilsShared
from takuroku_server.rules.cthulhufica.fields import Ending
from takuroku_server.rules.cthulhufica.gm_commands import Prize
from takuroku_server.rules.cthulhufica.plan import Plan
from takuroku_server.rules.cthulhufica.prompts import answered, ask, close
from takuroku_server.rules.cthulhufica.state import Game, Play, Result, Spoil, Spoils, battle_of
from takuroku_server.rules.cthulhufica.terms import NEGOTIATE
from takuroku_server.rules.game import HandoutGiven
from takuroku_server.rules.wording import Private, Wording

LAST_ROUND = 2
_MOST_TIES = 20  # Two who have no dice to roll would tie for ever.


def sides_left(game: Game) -> list[str]:
    """With nobody standing, a climax could never end, so no side is left whatever the table's option."""
    battle = battle_of(game)
    fighters = battle.fighters.values()
    standing = [one.side for one in fighters if one.active]
    if battle.climax and (game.rules.options.fallen_side_loses or not standing):
        return list(dict.fromkeys(standing))
    return list(dict.fromkeys(one.side for one in fighters if one.remains))


def spokesmen(game: Game) -> list[Combatant]:
    """A side's first is its representative: the GM's choice, else the main character, else one still fighting."""
    main = battle_of(game).main
    living = [me for me in combatants(game) if me.one.health != "dead"]
    return sorted(living, key=lambda me: (not me.one.represents, me.who.hidden, me.id != main, me.one.out, me.who.npc))


def representative(game: Game, side: str) -> Combatant | None:
    return next((me for me in spokesmen(game) if me.one.side == side), None)


def seen_sides(game: Game, sides: tuple[str, ...]) -> tuple[str, ...]:
    """A side whose members are all hidden is hidden too."""
    return tuple(side for side in sides if any(me.one.side == side and not me.who.hidden for me in combatants(game)))


def declare(play: Play, ending: Ending, *winners: str) -> None:
    play.record(Decided(ending, winners))
    play.tell(f"battle.ending.{ending}", sides=list(seen_sides(play.game, winners)) or [Wording("someone")])


def spoils_for(game: Game, me: Combatant, holder: Combatant) -> tuple[list[str], list[str]]:
    """The prizes and the secrets that `me` could take from `holder`."""
    spoils = battle_of(game).spoils
    if not spoils or not me.opposes(holder) or not me.knows_of(holder):
        return [], []
    prizes = [
        id for id, prize in game.rules.quest.prizes.items() if prize.holder == holder.id and id not in spoils.taken
    ]
    secrets = [
        id
        for id, one in game.handouts.items()
        if one.holder == holder.id and not one.public and me.id not in one.readers
    ]
    return prizes, secrets


def take_spoil(game: Game, answer: answers.TakeSpoil) -> Plan:
    prompt, me = answered(game, answer, "spoils"), combatant(game, answer.character)
    holder = combatant(game, answer.holder)
    prizes, secrets = spoils_for(game, me, holder)
    if answer.prize in prizes and answer.prize:
        spoil = Spoil(me.id, holder.id, "prize", answer.prize)
        label = Wording("battle.label.take_prize", who=holder.who, prize=game.rules.quest.prizes[answer.prize].name)
    elif not answer.prize and 1 <= answer.secret <= len(secrets):
        spoil = Spoil(me.id, holder.id, "secret", secrets[answer.secret - 1])
        title = Private(game.handouts[spoil.thing].title, (), answer.secret)
        label = Wording("battle.label.take_secret", who=holder.who, secret=title)
    else:
        raise Refusal("battle.no_such_spoil", who=holder.who)

    def run(play: Play) -> None:
        close(play, prompt)
        play.record(SpoilClaimed(spoil))

    return Plan(label, run)


def share_out(play: Play, spoils: Spoils) -> None:
    """All winners choose at once. One who loses a contest for a prize chooses again."""
    game = play.game
    if spoils.owed:
        play.record(SpoilsOffered())
        for me in filter(None, (representative(game, side) for side in spoils.owed)):
            if holders := [other.id for other in combatants(game) if any(spoils_for(game, me, other))]:
                ask(play, "spoils", me.id, *holders)
    elif spoils.claims:
        _grant(play, [claim for claim in spoils.claims if _stands(game, claim)])
    else:
        end_scene(play, spoils.ending, spoils.winners)


def end_scene(play: Play, ending: Ending, winners: tuple[str, ...]) -> None:
    battle = battle_of(play.game)
    wounds.expire(play, "scene")
    for me in combatants(play.game):
        if me.one.health == "downed":
            wounds.set_hp(play, me.id, 1)
            play.tell("battle.came_round", who=me.who)
        elif me.one.health == "dead":
            play.record(DepartedSet(tuple(dict.fromkeys((*play.game.rules.quest.departed, me.id)))))
            play.tell("battle.npc_departed" if me.who.npc else "battle.departed", who=me.who)
    if battle.climax and play.game.rules.quest.calling:
        play.record(ClimaxCalled(()))
    fallen = tuple(id for id, one in battle.fighters.items() if not one.active)
    play.record(Ended(Result(ending, battle.round, seen_sides(play.game, winners), fallen)))
    play.tell("battle.climax_over" if battle.climax else "battle.scene_over")


def _stands(game: Game, claim: Spoil) -> bool:
    """The GM may have taken away the thing, or either party, since it was claimed."""
    things = game.rules.quest.prizes if claim.kind == "prize" else game.handouts
    return claim.thing in things and {claim.taker, claim.holder} <= battle_of(game).fighters.keys()


def _grant(play: Play, claims: list[Spoil]) -> None:
    characters, taken, losers = play.game.characters, [], []
    for claim in claims:
        if claim.kind == "secret":
            play.record(HandoutGiven(claim.thing, (claim.taker,)))
            play.tell("battle.took_secret", who=words.subject(characters[claim.taker]), holder=characters[claim.holder])
            play.confide((claim.taker,), "handout_given", title=play.game.handouts[claim.thing].title)
        elif claim.thing not in taken:
            rivals = [combatant(play.game, other.taker) for other in claims if other.thing == claim.thing]
            winner, prize = _contest(play, rivals), play.game.rules.quest.prizes[claim.thing]
            play.record(PrizeGiven(claim.thing, Prize(prize.name, winner.id, prize.text)))
            play.tell(
                "battle.took_prize", who=words.subject(winner.who), holder=characters[claim.holder], prize=prize.name
            )
            taken.append(claim.thing)
            losers += [rival.one.side for rival in rivals if rival.id != winner.id]
    play.record(SpoilsShared(tuple(taken), tuple(losers)))


def _contest(play: Play, rivals: list[Combatant]) -> Combatant:
    scope = battle_of(play.game).id
    for _ in range(_MOST_TIES):
        if len(rivals) == 1:
            break
        play.tell("battle.contest", rivals=[rival.who for rival in rivals])
        scores = [
            checks.roll(play, me, with_check(me, Use(me.id, "major"), NEGOTIATE), scope, "contest").score
            for me in rivals
        ]
        rivals = [rival for rival, score in zip(rivals, scores, strict=True) if score == max(scores)]
    return rivals[0]
