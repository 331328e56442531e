"""The one route from a table's state to a seat. It lists what may be seen; it never filters the whole."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from takuroku_protocol import patch
from takuroku_protocol.characters import Handout
from takuroku_protocol.edits import Spot
from takuroku_protocol.replies import Diff, Passage
from takuroku_protocol.views import CharacterView, SeatView, Takeback, View, WaitView
from takuroku_server.rules.game import Character
from takuroku_server.rules.memory import remembered
from takuroku_server.rules.ruleset import AnyRuleSet, Wait
from takuroku_server.rules.sight import Sight
from takuroku_server.rules.wording import read
from takuroku_server.table.entry import Entry
from takuroku_server.table.state import AnyTable, Record

T = TypeVar("T")
AnyView = View[Any, Any, Any, Any]


def _build(build: Callable[..., T], sight: Sight, *source: object) -> T:
    return build(*source, sight)


def view(rules: AnyRuleSet, table: AnyTable, sight: Sight, part: Callable[..., Any] = _build) -> AnyView:
    """`part` may spare building what another sight's view already holds."""
    record, game = table.record, table.game
    return View(
        title=record.title,
        ruleset=table.ruleset,
        tabs=record.tabs,
        seats=_seats(record),
        characters=part(_characters, sight, rules, table),
        handouts=part(_handouts, sight, table) if game.handouts else {},
        prepared=game.prepared if sight.everything else {},
        background=game.background,
        scene=part(rules.view_scene, sight, game),
        rules=part(rules.view_rules, sight, game),
        moment=rules.moment(game),
        waiting=part(_waiting, sight, rules, table),
        takebacks=part(_takebacks, sight, record) if record.takebacks else {},
        secrets_open=record.secrets_open,
    )


@remembered
def _seats(record: Record) -> dict[str, SeatView]:
    return {id: SeatView(seat.name, seat.role) for id, seat in record.seats.items()}


def _characters(rules: AnyRuleSet, table: AnyTable, sight: Sight) -> dict[str, CharacterView[Any]]:
    seen = {}
    for id, character in table.game.characters.items():
        own, public = _faces(character, rules, table.record, table.game.tokens)
        if face := own if own is public or sight.holds(id) else public:
            seen[id] = face
    return seen


@remembered
def _faces(
    one: Character[Any], rules: AnyRuleSet, record: Record, tokens: dict[str, Spot]
) -> tuple[CharacterView[Any], CharacterView[Any] | None]:
    """A character as the GM and its owners see it, and as everyone else does."""
    face = (
        one.name,
        one.color,
        one.portrait,
        one.npc,
        one.hidden,
        one.masked,
        record.owners(one.id),
        tokens.get(one.id),
    )
    own = CharacterView(*face, one.status, one.params, one.skills, one.palette, one.memo, rules.view_sheet(one, True))
    if one.hidden:
        return own, None
    if one.masked:
        return own, CharacterView(*face, {}, {}, {}, "", "", None)
    sheet = rules.view_sheet(one, False)
    return own, own if sheet is own.sheet else replace(own, sheet=sheet)


def _handouts(table: AnyTable, sight: Sight) -> dict[str, Handout]:
    return {id: _handout(table, one, sight) for id, one in table.game.handouts.items() if sight.reads(one)}


def _handout(table: AnyTable, handout: Handout, sight: Sight) -> Handout:
    """Who else has read a secret is a secret."""
    if sight.everything:
        return handout
    holder = table.game.characters.get(handout.holder or "")
    known = holder.id if holder and sight.sees(holder) else None
    return Handout(handout.title, handout.text, known, public=handout.public)


def _waiting(rules: AnyRuleSet, table: AnyTable, sight: Sight) -> tuple[WaitView, ...]:
    seen = [wait for wait in rules.waits(table.game) if _sees_wait(table, wait, sight)]
    return tuple([WaitView(wait.character, read(wait.what, sight), wait.prompt) for wait in seen])


def _sees_wait(table: AnyTable, wait: Wait, sight: Sight) -> bool:
    if wait.secret:
        return sight.holds(wait.character)
    return wait.character is None or sight.sees(table.game.characters[wait.character])


def _takebacks(record: Record, sight: Sight) -> dict[str, Takeback]:
    return {seat: asked for seat, asked in record.takebacks.items() if sight.holds(seat)}


def look_alike(before: AnyTable, after: AnyTable) -> bool:
    """True only if every view is the same, as it is across a line of chat."""
    return before.game is after.game and before.record is after.record


def seats_named(entry: Entry) -> set[str]:
    """The seats that an entry tells something of their own. All others get the same passage."""
    marks = entry.private.undo.marks if entry.private.undo else ()
    return {seat for part in (*entry.lines, *marks) for seat in part.to or part.but}


def passage(entry: Entry, seat: str | None) -> Passage | None:
    """What a seat is told by an entry, if anything."""
    lines = [told.line for told in entry.lines if told.reaches(seat)]
    if entry.private.undo:
        for marks in entry.private.undo.marks:
            if marks.reaches(seat):
                return Passage(entry.seq, lines, marks.struck, marks.restored)
    return Passage(entry.seq, lines) if lines else None


def diff(entry: Entry, before: AnyView | None, after: AnyView, told: Passage | None) -> Diff | None:
    """None if the seat can see nothing of the entry. With no view `before`, the patch starts from `{}`."""
    return diff_of(entry, patch.diff({}, asdict(after)) if before is None else patch.diff(before, after), told)


def diff_of(entry: Entry, patches: tuple[patch.Patch, patch.Patch], told: Passage | None) -> Diff | None:
    if told:
        return Diff(entry.seq, entry.head.hex(), *patches, told.lines, told.struck, told.restored)
    return Diff(entry.seq, entry.head.hex(), *patches, []) if patches[0] else None
