"""The subcommands that keep, tell and check a table's record."""

from collections.abc import Callable

from takuroku_server.cli.record.checking import audit, verify
from takuroku_server.cli.record.hosting import backup, delete, fork, import_, recover, restore, tables
from takuroku_server.cli.record.telling import export, replay

COMMANDS: list[Callable[..., None]] = [
    replay,
    export,
    verify,
    audit,
    import_,
    fork,
    tables,
    backup,
    restore,
    recover,
    delete,
]
