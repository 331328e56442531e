"""The subcommands that read sheets and scene files."""

from collections.abc import Callable

COMMANDS: list[Callable[..., None]] = []
