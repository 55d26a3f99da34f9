"""What a search is given, and what it gives back."""

from typing import Literal, NamedTuple, Protocol

from solitaire_core.engine.moves import Move

Verdict = Literal["won", "lost", "unknown"]
Limit = Literal["time", "positions", "memory", "cancelled", "shuffles"]
LIMITS: tuple[Limit | None, ...] = (None, "time", "positions", "memory", "cancelled", "shuffles")
NO_LIMIT = 2**62


class Cancel(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Budget(NamedTuple):
    seconds: float = float("inf")
    positions: int = NO_LIMIT
    memory: int = 512 * 2**20
    """In bytes."""
    cancel: Cancel | None = None


class Outcome(NamedTuple):
    verdict: Verdict
    line: list[Move]
    """To a win, or else to the most promising position that was found."""
    positions: int
    limit: Limit | None = None
    knot: int = 0
    """The faces that the dead-end test found to hold each other fast."""
