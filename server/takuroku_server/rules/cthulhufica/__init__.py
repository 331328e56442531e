"""Cthulhufica: battles. docs/cthulhufica.md gives the rules as they are played here."""
