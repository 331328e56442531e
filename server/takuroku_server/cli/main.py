"""The subcommands."""

from collections.abc import Callable

import typer

from takuroku_server.cli import files, record
from takuroku_server.cli.odds import odds
from takuroku_server.cli.schema import schema
from takuroku_server.cli.serve import serve

# Plain tracebacks: local variables could hold a token.
app = typer.Typer(
    help="Takuroku (卓録): a table server with undo, replay and audit.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_COMMANDS: list[Callable[..., None]] = [serve, *record.COMMANDS, *files.COMMANDS, odds, schema]
for command in _COMMANDS:
    app.command()(command)
