"""Bounds on a request, so that one caller cannot keep the others waiting."""

from typing import Final

MESSAGE_BYTES: Final = 1024 * 1024
BATCH: Final = 20
MOVES: Final = 5_000
"""The most moves in one game, counting those that can be redone."""
CHANGES: Final = 50
SERVER_SECONDS: Final = 10
ENGINE_SECONDS: Final = 3_600
SEARCHES: Final = 4
"""How many searches a server runs at once."""
SEARCH_MEMORY: Final = 512
"""In MiB."""
