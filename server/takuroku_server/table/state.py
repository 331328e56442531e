"""A table's state: a fold over its entries. Nothing here grows with the log."""

from typing import Any, Generic

from takuroku_protocol.characters import PreparedScene
from takuroku_protocol.edits import Spot
from takuroku_protocol.fields import Data, Role, SheetT, StartT
from takuroku_protocol.refusal import Refusal
from takuroku_protocol.views import Takeback
from takuroku_server.dice.tape import Roll
from takuroku_server.rules.game import Game, StateT
from takuroku_server.rules.sight import GM_SIGHT, PUBLIC_SIGHT, Sight

GENESIS = bytes(32)
MAIN_TAB, GALLERY_TAB = "main", "other"


class Tabletop(Game[SheetT, StateT], Generic[SheetT, StateT, StartT]):
    """All that an undo takes back. `reserved` are rolls that a correction left unused, kept for their purpose."""

    prepared: dict[str, PreparedScene[SheetT, StartT]] = {}
    background: str = ""
    tokens: dict[str, Spot] = {}
    reserved: tuple[Roll, ...] = ()


AnyTabletop = Tabletop[Any, Any, Any]


class Seat(Data):
    name: str
    role: Role
    characters: tuple[str, ...] = ()


class Record(Data):
    """All that no undo takes back."""

    title: str = ""
    tabs: tuple[str, ...] = (MAIN_TAB, "info", GALLERY_TAB)
    seats: dict[str, Seat] = {}
    takebacks: dict[str, Takeback] = {}
    secrets_open: bool = False

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise Refusal("unknown_seat", seat=id)
        return self.seats[id]

    def owners(self, character: str) -> tuple[str, ...]:
        return tuple(id for id, seat in self.seats.items() if character in seat.characters)


class Counter(Data):
    """How many draws the committed seed has given. It never rewinds."""

    commitment: bytes = b""
    drawn: int = 0


class Dice(Data):
    pool: bytes = GENESIS
    public: Counter = Counter()
    secret: Counter = Counter()


class Table(Data, Generic[SheetT, StateT, StartT]):
    """`changed` is the last entry that changed the game."""

    ruleset: str
    game: Tabletop[SheetT, StateT, StartT]
    seq: int = 0
    head: bytes = GENESIS
    changed: int = 0
    record: Record = Record()
    dice: Dice = Dice()

    def sight(self, id: str | None) -> Sight:
        """Anyone who has no seat, or none yet, sees what a spectator does."""
        seat = self.record.seats.get(id or "")
        if self.record.secrets_open or (seat and seat.role == "gm"):
            return GM_SIGHT
        if not id or not seat:
            return PUBLIC_SIGHT
        keys = seat.characters if seat.role == "player" else ()
        if id in self.record.takebacks or any(id in one.readers for one in self.game.handouts.values()):
            keys += (id,)
        return Sight(keys=frozenset(keys)) if keys else PUBLIC_SIGHT


AnyTable = Table[Any, Any, Any]
