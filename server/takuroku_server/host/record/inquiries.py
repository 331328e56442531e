"""Questions about the record. Each is answered from the lines and views that the seat had in play."""

import unicodedata
from typing import Any

import msgspec

from takuroku_protocol import audit, limits, wire
from takuroku_protocol.lines import Line
from takuroku_server.catalogue import catalogue
from takuroku_server.exchange.record.story import kind_of_line, landmark, lines_for, plain_text
from takuroku_server.host.past import Past
from takuroku_server.host.record.reading import STRETCH, pages
from takuroku_server.host.record.undos import struck_lines
from takuroku_server.table import views
from takuroku_server.table.entry import digest
from takuroku_server.table.state import AnyTable

_HITS = 50
_OWN_TO_A_CHARACTER = ("status", "params", "skills")


async def outline(past: Past, ask: audit.AskOutline, until: int) -> audit.Outline:
    found = []
    last = min(until, ask.after + STRETCH)
    before = await past.state(min(ask.after, until))
    async for entry, state in past.forward(before, last):
        if mark := landmark(past.codec.rules, entry, before, state):
            found.append(mark)
        before = state
    return audit.Outline(ask.id, found, last if last < until else None)


async def search(past: Past, seat: str, ask: audit.Search, until: int) -> audit.Found:
    struck, words, wordings = await struck_lines(past, seat, until), _fold(ask.text).split(), catalogue(ask.language)

    def matches(line: Line) -> bool:
        if ask.by not in (None, line.seat) or ask.kind not in (None, kind_of_line(line)):
            return False
        text = _fold(f"{line.name} {plain_text(line, wordings)}") if words else ""
        return ask.character in (None, *line.characters) and all(word in text for word in words)

    hits: list[audit.Hit] = []
    size, last = 0, _last(ask.before, until)
    async for entry in past.backward(last):
        for line in filter(matches, reversed(lines_for(entry, seat))):
            hits.append(audit.Hit(entry.seq, line, line.id in struck))
            size += len(wire.encode(line))
        if len(hits) >= _HITS or size > limits.PAGE_BYTES or entry.seq <= last - STRETCH:
            return audit.Found(ask.id, hits, entry.seq)
    return audit.Found(ask.id, hits, 1)


async def trace(past: Past, seat: str, ask: audit.Trace, until: int) -> audit.Traced:
    def value_in(state: AnyTable) -> Any:
        return _at(views.view(past.codec.rules, state, state.sight(seat)), ask.path)

    struck, last = await struck_lines(past, seat, until), _last(ask.before, until)
    before = await past.state(max(0, last - STRETCH))
    first, was, changes = before.seq + 1, value_in(before) if before.seq else None, list[audit.Change]()
    async for entry, state in past.forward(before, last):
        if _may_differ(before, state, ask.path) and (now := value_in(state)) != was:
            lines = _about(ask.path, lines_for(entry, seat))
            undone = any(line.id in struck for line in lines if line.entry == entry.seq)
            changes.append(audit.Change(entry.seq, was, now, lines, undone))
            was = now
        before = state
    kept, size = list[audit.Change](), 0
    for change in reversed(changes):
        kept.append(change)
        if (size := size + len(wire.encode(change))) > limits.PAGE_BYTES:
            return audit.Traced(ask.id, kept, change.seq)
    return audit.Traced(ask.id, kept, first)


async def chain(past: Past, ask: audit.AskChain, until: int) -> audit.Chain:
    links, size = [], 0
    async for page in pages(past.log.read, ask.after, min(until, ask.after + STRETCH)):
        for sealed in page:
            links.append(audit.ChainLink(sealed.public, digest(sealed.private)))
            if (size := size + len(sealed.public)) > limits.PAGE_BYTES:
                return audit.Chain(ask.id, links)
    return audit.Chain(ask.id, links)


def _last(before: int | None, until: int) -> int:
    return until if before is None else max(0, min(until, before - 1))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _at(node: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        if isinstance(node, msgspec.Struct):
            node = dict(zip(node.__struct_encode_fields__, msgspec.structs.astuple(node), strict=True))
        elif isinstance(node, tuple):
            node = {str(index): item for index, item in enumerate(node)}
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _may_differ(before: AnyTable, after: AnyTable, path: tuple[str, ...]) -> bool:
    """Building a view costs far more than an entry, and most entries leave any one character alone."""
    match path:
        case ("characters", id, part, *_) if part in _OWN_TO_A_CHARACTER:
            was, now = before.game.characters.get(id), after.game.characters.get(id)
            return was is not now or before.record is not after.record
    return not views.look_alike(before, after)


def _about(path: tuple[str, ...], lines: list[Line]) -> list[Line]:
    """An undo may retell many actions, so it is shown by its notice alone."""
    if notices := [line for line in lines if kind_of_line(line) == "undo"]:
        return notices
    return [line for line in lines if not set(path).isdisjoint(line.characters)] or lines
