"""Handouts and secrets."""

from typing import Any

from takuroku_protocol import edits, limits
from takuroku_protocol.characters import Handout
from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.game import HandoutGiven, HandoutRemoved, HandoutWritten
from takuroku_server.rules.play import Play


def write(play: Play[Any, Any], command: edits.WriteHandout) -> None:
    if command.handout:
        _find(play, command.handout)
    play.created = command.handout or f"h{play.action}"
    put(
        play,
        play.created,
        Handout(command.title, command.text, command.holder, command.readers, command.public),
    )


def put(play: Play[Any, Any], id: str, handout: Handout) -> None:
    if id not in play.game.handouts and len(play.game.handouts) >= limits.HANDOUTS:
        raise Refusal("too_many_handouts", limit=limits.HANDOUTS)
    holders = (play.game.character(handout.holder).id,) if handout.holder else ()
    play.record(HandoutWritten(id, handout))
    if handout.public:
        play.tell("handout_given", title=handout.title)
    else:
        play.confide(holders + handout.readers, "handout_given", title=handout.title)


def give(play: Play[Any, Any], command: edits.GiveHandout) -> None:
    handout = _find(play, command.handout)
    play.record(HandoutGiven(command.handout, command.to))
    play.confide(command.to, "handout_given", title=handout.title)


def remove(play: Play[Any, Any], command: edits.RemoveHandout) -> None:
    handout = _find(play, command.handout)
    play.record(HandoutRemoved(command.handout))
    play.confide((), "handout_removed", title=handout.title)


def _find(play: Play[Any, Any], id: str) -> Handout:
    if id not in play.game.handouts:
        raise Refusal("unknown_handout", handout=id)
    return play.game.handouts[id]
