"""The subcommands that keep, tell and check a table's record."""

from collections.abc import Callable

COMMANDS: list[Callable[..., None]] = []
