"""The subcommands that read sheets and scene files."""
