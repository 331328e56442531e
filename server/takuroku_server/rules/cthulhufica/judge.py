"""Every move and answer, and the rule that judges it."""

from collections.abc import Callable
from typing import Any

from takuroku_protocol.commands import Command
from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica import (
    answers,
    defeat,
    interrupts,
    movement,
    moves,
    quest,
    reactions,
    rehearsal,
    replies,
    roster,
    spoils,
    turns,
    uses,
)
from takuroku_server.rules.cthulhufica.plan import Plan
from takuroku_server.rules.cthulhufica.state import Game

JUDGES: dict[type[Command], Callable[[Game, Any], Plan]] = {
    moves.UseAssets: uses.use_assets,
    moves.Pass: turns.pass_window,
    moves.WaitTurn: turns.wait,
    moves.Recover: turns.recover,
    moves.Equip: turns.equip,
    moves.SkipMinor: turns.skip_minor,
    moves.Improvise: turns.improvise,
    moves.EndTurn: turns.end_turn,
    moves.Go: movement.go,
    moves.Hide: movement.hide,
    moves.Flee: movement.flee,
    moves.Challenge: roster.challenge,
    moves.Intrude: roster.intrude,
    moves.RollCheck: rehearsal.check,
    moves.SetStanding: quest.set_standing,
    moves.SaveCombo: quest.save_combo,
    moves.ForgetCombo: quest.forget_combo,
    moves.ShareSecret: quest.share_secret,
    moves.CallForClimax: quest.call_for_climax,
    answers.Decline: replies.decline,
    answers.Agree: replies.agree,
    answers.Rule: replies.rule,
    answers.NameVictor: replies.name_victor,
    answers.React: reactions.react,
    answers.CoverAlly: reactions.cover,
    answers.Interrupt: interrupts.interrupt,
    answers.FaceDefeat: defeat.face_defeat,
    answers.TakeSpoil: spoils.take_spoil,
}


def plan(game: Game, move: Command) -> Plan:
    return JUDGES[type(move)](game, move)


def legal(game: Game, move: Command) -> bool:
    try:
        plan(game, move)
    except Refusal:
        return False
    return True
