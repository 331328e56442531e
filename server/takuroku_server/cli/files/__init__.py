"""The subcommands that read sheets and scene files."""

from collections.abc import Callable

from takuroku_server.cli.files.scene_files import check
from takuroku_server.cli.files.sheet import sheet

COMMANDS: list[Callable[..., None]] = [sheet, check]
