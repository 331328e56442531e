"""Every stated limit. docs/limits.md gives each one's error code."""

from typing import Final

FRAME_BYTES: Final = 1 << 20
FRAME_DEPTH: Final = 24
FRAME_VALUES: Final = 50_000
FRAMES_PER_SECOND: Final = 50
FRAME_BURST: Final = 300
UNSENT_BYTES: Final = 4 << 20
CONNECTIONS_PER_ADDRESS: Final = 200
SECONDS_TO_JOIN: Final = 60

SAFE_INTEGER: Final = 2**53 - 1  # JavaScript rounds past this.
NUMBER: Final = 999_999_999
ID_LENGTH: Final = 128
LABEL_LENGTH: Final = 100
TEXT_LENGTH: Final = 10_000
LONG_TEXT_LENGTH: Final = 50_000

SEATS: Final = 200
TABS: Final = 20
CHARACTERS: Final = 200
FIELDS_PER_CHARACTER: Final = 300
EDITS_PER_LINE: Final = 20
HANDOUTS: Final = 200
PREPARED_SCENES: Final = 50

PAGE_ENTRIES: Final = 500
PAGE_BYTES: Final = 512 << 10
RESUME_ENTRIES: Final = 2_000
REBASE_STEPS: Final = 2_000
RESERVED_ROLLS: Final = 500
