"""A table's record as files: the archive, its audit, and the story for publishing."""
