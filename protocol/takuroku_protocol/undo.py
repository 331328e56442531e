"""Commands that correct the game, and what the GM is shown before one is made."""

from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta

from takuroku_protocol import limits
from takuroku_protocol.commands import Command
from takuroku_protocol.fields import Data, Id, Seq, Text
from takuroku_protocol.lines import Line
from takuroku_protocol.phrases import Phrase

# Any command that changes the game under the table's rule set, or a `say` that is a status edit.
GameCommandT = TypeVar("GameCommandT")


class UndoCommand(Command, kw_only=True):
    """Refused if the game has changed since `seen`."""

    seen: Seq | None = None
    reason: Text = ""


class Rewind(UndoCommand, tag="rewind"):
    """The game returns to what it was after entry `to`."""

    to: Seq


class Correction(UndoCommand, Generic[GameCommandT], kw_only=True):
    """Later play is decided again with the dice it had.

    `drop` names the later actions that may go if they no longer hold. `answers` replaces passes and
    default answers, by the slots that the preview gave them.
    """

    entry: Seq
    drop: Annotated[tuple[Seq, ...], Meta(max_length=limits.REBASE_STEPS)] = ()
    answers: dict[Id, GameCommandT] = {}


class Strike(Correction[GameCommandT], tag="strike"):
    """Removes an action, with the answers to the prompts it opened."""


class Amend(Correction[GameCommandT], tag="amend"):
    """Replaces an action. The new one inherits its dice."""

    command: GameCommandT


class Insert(Correction[GameCommandT], tag="insert"):
    """Makes `command` have happened just before the action `entry`."""

    command: GameCommandT


class Redo(Correction[GameCommandT], tag="redo"):
    """Cancels the undo `entry`."""


class AskTakeback(Command, tag="ask_takeback"):
    """A player asks for their own action to be struck. The GM grants it with `strike`."""

    entry: Seq
    reason: Text = ""


class DeclineTakeback(Command, tag="decline_takeback"):
    seat: Id


class Conflict(Data):
    """A later action that no longer holds. One that is not `certain` depends on dice not yet drawn."""

    entry: int
    lines: tuple[Line, ...]
    why: Phrase
    certain: bool = True


class Choice(Data):
    command: Any
    label: Phrase


class Supplied(Data):
    """A pass or default answer that corrected play needs, and what the GM may put in its place."""

    slot: str
    before: int
    chosen: Choice
    choices: tuple[Choice, ...]


class UndoPreview(Data):
    """`reveals` are lines that would reach seats that have not seen them."""

    seen: int
    changes: tuple[Phrase, ...]
    conflicts: tuple[Conflict, ...]
    vanished: tuple[Conflict, ...]
    supplied: tuple[Supplied, ...]
    reveals: tuple[Line, ...]
    crosses_roll: bool
    crosses_reveal: bool
    needs_dice: bool
