"""Where every command enters the table."""

from collections.abc import Callable
from typing import Any

from takuroku_protocol import record
from takuroku_protocol.commands import Command
from takuroku_server.table import chat, seats, steps
from takuroku_server.table.authority import authorise
from takuroku_server.table.draft import Draft
from takuroku_server.table.entry import Sealed

_RECORD: dict[type[Command], Callable[[Draft, Any], None]] = {
    record.Say: chat.say,
    record.SetTable: seats.set_table,
    record.Rename: seats.rename,
    record.Claim: seats.claim,
    record.Assign: seats.assign,
    record.SetRole: seats.set_role,
    record.RemoveSeat: seats.remove,
    record.ReplaceInvites: seats.replace_invites,
    record.ReissueLink: seats.reissue_link,
    record.OpenSecrets: seats.open_secrets,
}


def decide(draft: Draft, command: Command) -> Sealed:
    authorise(draft.table, draft.stamp.seat, command)
    _RECORD.get(type(command), steps.act)(draft, command)
    return draft.seal(command)
