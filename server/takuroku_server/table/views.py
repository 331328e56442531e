"""The one route from a table's state to a seat. It lists what may be seen; it never filters the whole."""

from typing import Any

from takuroku_protocol import patch
from takuroku_protocol.characters import Handout
from takuroku_protocol.replies import Diff, Passage
from takuroku_protocol.views import CharacterView, SeatView, View, WaitView
from takuroku_server.rules.game import Character
from takuroku_server.rules.ruleset import AnyRuleSet, Wait
from takuroku_server.rules.sight import Sight
from takuroku_server.rules.wording import read
from takuroku_server.table.entry import Entry
from takuroku_server.table.state import AnyTable

AnyView = View[Any, Any, Any, Any]


def view(rules: AnyRuleSet, table: AnyTable, sight: Sight) -> AnyView:
    record, game = table.record, table.game
    return View(
        title=record.title,
        ruleset=table.ruleset,
        tabs=record.tabs,
        seats={id: SeatView(seat.name, seat.role) for id, seat in record.seats.items()},
        characters={
            id: _character(rules, table, character, sight)
            for id, character in game.characters.items()
            if sight.sees(character)
        },
        handouts={id: _handout(table, one, sight) for id, one in game.handouts.items() if sight.reads(one)},
        prepared=game.prepared if sight.everything else {},
        background=game.background,
        scene=rules.view_scene(game, sight),
        rules=rules.view_rules(game, sight),
        moment=rules.moment(game),
        waiting=tuple(
            WaitView(wait.character, read(wait.what, sight), wait.prompt)
            for wait in rules.waits(game)
            if _sees_wait(table, wait, sight)
        ),
        takebacks={seat: asked for seat, asked in record.takebacks.items() if sight.holds(seat)},
        secrets_open=record.secrets_open,
    )


def _character(rules: AnyRuleSet, table: AnyTable, one: Character[Any], sight: Sight) -> CharacterView[Any]:
    owners, token = table.record.owners(one.id), table.game.tokens.get(one.id)
    face = (one.name, one.color, one.portrait, one.npc, one.hidden, one.masked, owners, token)
    if not sight.sees_numbers(one):
        return CharacterView(*face, {}, {}, {}, "", "", None)
    sheet = rules.view_sheet(table.game, one, sight)
    return CharacterView(*face, one.status, one.params, one.skills, one.palette, one.memo, sheet)


def _handout(table: AnyTable, handout: Handout, sight: Sight) -> Handout:
    """Who else has read a secret is a secret."""
    if sight.everything:
        return handout
    holder = table.game.characters.get(handout.holder or "")
    known = holder.id if holder and sight.sees(holder) else None
    return Handout(handout.title, handout.text, known, public=handout.public)


def _sees_wait(table: AnyTable, wait: Wait, sight: Sight) -> bool:
    if wait.secret:
        return sight.holds(wait.character)
    return wait.character is None or sight.sees(table.game.characters[wait.character])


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
    if before is None:
        patches = patch.diff({}, {name: getattr(after, name) for name in after.__struct_fields__})
    else:
        patches = patch.diff(before, after)
    if told:
        return Diff(entry.seq, entry.head.hex(), *patches, told.lines, told.struck, told.restored)
    return Diff(entry.seq, entry.head.hex(), *patches, []) if patches[0] else None
