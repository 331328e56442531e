"""From what the rules say to the lines that each seat gets."""

import zlib
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from takuroku_protocol import wire
from takuroku_protocol.lines import Line
from takuroku_server.rules.play import Narration
from takuroku_server.rules.sight import PUBLIC_SIGHT, Sight
from takuroku_server.rules.wording import Reading
from takuroku_server.table.entry import Told
from takuroku_server.table.state import AnyTable


def tell(story: Iterable[Narration], table: AnyTable, blank: Line) -> Iterator[Told]:
    """Each narration as `blank` filled in, once for every way that the table's seats read it."""
    for narration in story:
        reading = Reading(PUBLIC_SIGHT)
        public = _read(narration, reading, blank)
        if narration.readers is None and not reading.differs:
            assert public
            yield Told(public)
            continue
        insiders = reading.insiders if narration.readers is None else narration.readers
        seats: dict[Sight, list[str]] = {}
        for seat, sight in table.sights.items():
            if seat in insiders:
                sight = Sight(sight.everything, sight.keys | {seat})
            if sight.holds(*insiders):
                seats.setdefault(sight, []).append(seat)
        apart: list[str] = []
        for sight, readers in seats.items():
            line = _read(narration, Reading(sight), blank)
            if line and line != public:
                yield Told(line, to=tuple(readers))
                apart += readers
        if public:
            yield Told(public, but=tuple(apart))


def _read(narration: Narration, reading: Reading, blank: Line) -> Line | None:
    if narration.readers is not None and not reading.sight.holds(*narration.readers):
        return None
    phrase = reading.phrase(narration.wording)
    return None if reading.withheld else replace(blank, phrase=phrase, characters=tuple(reading.characters))


def identify(told: Iterable[Told], prefix: str) -> tuple[Told, ...]:
    """Gives each line an id made from what it says. A running number would count the lines a seat cannot see."""
    earlier: dict[int, list[Told]] = {}
    identified = []
    for one in told:
        line = one.line
        checksum = zlib.crc32(wire.encode((line.phrase, line.characters, line.name, line.text, line.result)))
        id = f"{prefix}.{checksum.to_bytes(4).hex()}"
        twins = earlier.setdefault(checksum, [])
        if twins and (repeats := sum(_overlap(one, twin) for twin in twins)):
            id += f".{repeats}"
        twins.append(one)
        identified.append(Told(replace(line, id=id), to=one.to, but=one.but))
    return tuple(identified)


def _overlap(one: Told, other: Told) -> bool:
    if one.to is None:
        return other.to is None or any(map(one.reaches, other.to))
    return any(map(other.reaches, one.to))
