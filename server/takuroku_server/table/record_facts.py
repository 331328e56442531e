"""Facts of the record. No undo touches them."""

from typing import TypeAlias

from msgspec.structs import replace

from takuroku_protocol.fields import Role
from takuroku_protocol.views import Takeback
from takuroku_server.rules.game import Fact, omit
from takuroku_server.table.state import Record, Seat


class TableSet(Fact, tag="table_set"):
    title: str
    tabs: tuple[str, ...]

    def evolve(self, record: Record) -> Record:
        return replace(record, title=self.title, tabs=self.tabs)


class SeatSet(Fact, tag="seat_set"):
    """A seat was taken or renamed, or given a role."""

    seat: str
    name: str
    role: Role

    def evolve(self, record: Record) -> Record:
        owned = record.seats[self.seat].characters if self.seat in record.seats else ()
        return replace(record, seats={**record.seats, self.seat: Seat(self.name, self.role, owned)})


class SeatRemoved(Fact, tag="seat_removed"):
    seat: str

    def evolve(self, record: Record) -> Record:
        seats, takebacks = omit(record.seats, self.seat), omit(record.takebacks, self.seat)
        return replace(record, seats=seats, takebacks=takebacks)


class LinkReissued(Fact, tag="link_reissued"):
    """Tokens live beside the log. This tells every node to drop the connections that used the old one."""

    seat: str

    def evolve(self, record: Record) -> Record:
        return record


class OwnersSet(Fact, tag="owners_set"):
    character: str
    seats: tuple[str, ...]

    def evolve(self, record: Record) -> Record:
        seats = {}
        for id, seat in record.seats.items():
            others = tuple(owned for owned in seat.characters if owned != self.character)
            seats[id] = replace(seat, characters=(*others, self.character) if id in self.seats else others)
        return replace(record, seats=seats)


class TakebackAsked(Fact, tag="takeback_asked"):
    seat: str
    entry: int
    reason: str

    def evolve(self, record: Record) -> Record:
        return replace(record, takebacks={**record.takebacks, self.seat: Takeback(self.entry, self.reason)})


class TakebackClosed(Fact, tag="takeback_closed"):
    seat: str

    def evolve(self, record: Record) -> Record:
        return replace(record, takebacks=omit(record.takebacks, self.seat))


class SecretsOpened(Fact, tag="secrets_opened"):
    def evolve(self, record: Record) -> Record:
        return replace(record, secrets_open=True)


RecordFact: TypeAlias = (
    TableSet | SeatSet | SeatRemoved | LinkReissued | OwnersSet | TakebackAsked | TakebackClosed | SecretsOpened
)
