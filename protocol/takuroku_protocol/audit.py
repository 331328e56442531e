"""Requests and replies for auditing and keeping a table's record."""
