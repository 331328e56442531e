"""Requests and replies for reading and writing sheets, assets and scenes."""
