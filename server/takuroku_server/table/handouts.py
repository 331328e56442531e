"""Handouts and secrets."""

from typing import Any

from takuroku_protocol import edits, limits
from takuroku_protocol.characters import Handout
from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.game import HandoutGiven, HandoutRemoved, HandoutWritten
from takuroku_server.rules.play import Play
from takuroku_server.table.state import AnyTable


def check_readers(table: AnyTable, command: edits.WriteHandout | edits.GiveHandout) -> None:
    """Apart from the step, which cannot see seats. One who has left may stay among a handout's readers."""
    old = table.game.handouts.get(command.handout or "")
    known = {*table.record.seats, *table.game.characters, *(old.readers if old else ())}
    for reader in command.to if isinstance(command, edits.GiveHandout) else command.readers:
        if reader not in known:
            raise Refusal("unknown_reader", reader=reader)


def write(play: Play[Any, Any], command: edits.WriteHandout) -> None:
    if command.handout:
        _find(play, command.handout)
    play.created = command.handout or f"h{play.action}"
    put(play, play.created, Handout(command.title, command.text, command.holder, command.readers, command.public))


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
    if len({*handout.readers, *command.to}) > limits.READERS:
        raise Refusal("too_long", field="readers", limit=limits.READERS)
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
