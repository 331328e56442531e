"""The `takuroku` command."""
