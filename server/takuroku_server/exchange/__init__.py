"""Sheets and scenes in; archives and logs out."""
