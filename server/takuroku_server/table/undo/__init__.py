"""Rewinding and correcting play. An undo is one more entry."""
