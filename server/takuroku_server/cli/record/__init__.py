"""The subcommands that keep, tell and check a table's record."""
