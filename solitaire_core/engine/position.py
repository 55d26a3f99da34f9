"""The value that holds everything which decides a game's future."""

from collections import Counter
from typing import Final, NamedTuple

from solitaire_core.cards import TURN_UP, notation

STATE_NAME: Final = "[a-z][a-z0-9_-]*"
"""The names under which hooks store numbers. An underscore is kept as a hyphen."""


class Position(NamedTuple):
    piles: tuple[bytes, ...]
    """In the order of the rules' piles; a byte is a card, bottom card first."""
    deal: int = 1
    shuffled: int = 0
    """How many random numbers the deal's generator has given, which fixes its state."""
    base: int = 0
    """The base rank from 1 to 13, or 0 in a game without one."""
    redeals: int = 0
    draws: int = 0
    state: tuple[tuple[str, int], ...] = ()
    """What hooks have stored, sorted by name."""

    def with_piles(self, piles: list[bytes]) -> "Position":
        # Every move comes through here, and `_replace` would double its cost.
        return tuple.__new__(Position, (tuple(piles), *self[1:]))


def cards_apart(before: Position, after: Position) -> str:
    """What happened to the pack, such as `loses 7H`; empty if it is the same."""
    old, new = (sorted(b"".join(each.piles).translate(TURN_UP)) for each in (before, after))
    if old == new:
        return ""
    changes = {"loses": Counter(old) - Counter(new), "adds": Counter(new) - Counter(old)}
    return " and ".join(f"{verb} {notation(c.elements())}" for verb, c in changes.items() if c)
