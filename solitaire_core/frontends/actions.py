"""Numbers a variant's moves, for learning agents that need a fixed set of actions."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from solitaire_core.cards import ALL_FACES, faces
from solitaire_core.engine.moves import DEAL, Move
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.tables import NEVER
from solitaire_core.errors import SolitaireError

ACTIONS: Final = 200_000
SPECIAL_ACTIONS: Final = 256
"""For the moves that hooks offer, which cannot be known in advance."""


class Actions:
    def __init__(self, rules: Rules) -> None:
        self._fixed = {move: n for n, move in enumerate(islice(_possible(rules), ACTIONS + 1))}
        self.size = len(self._fixed) + SPECIAL_ACTIONS * bool(rules.hooks.extra_moves)
        if self.size > ACTIONS:
            raise SolitaireError(
                f"{rules.spec.name} is over the limit of {ACTIONS:,} actions. Use fewer piles."
            )

    def number(self, legal: Iterable[Move]) -> dict[int, Move]:
        """The legal moves by action. Special moves take the last numbers, in the order given."""
        spare = iter(range(len(self._fixed), self.size))
        try:
            return {self._fixed[m] if m in self._fixed else next(spare): m for m in legal}
        except StopIteration:
            raise SolitaireError(
                f"A hook offers more than the limit of {SPECIAL_ACTIONS} special moves at once."
            ) from None


def _possible(rules: Rules) -> Iterator[Move]:
    """Every move that the tables could ever allow, and some that they never will."""
    yield DEAL
    for target, table in enumerate(rules.of):
        if any(table.accepts) or any(table.fills):
            for source, giver in enumerate(rules.of):
                if table.sources >> source & 1 and giver.keeps < NEVER:
                    yield Move("move", rules.ids[source], rules.ids[target])
    tableau, draw = [rules.ids[index] for index in rules.tableau], rules.spec.draw
    for cards in range(2, _longest_run(rules) + 1):
        yield from (Move("move", a, b, cards) for a in tableau for b in tableau if a != b)
    deepest = rules.spec.pack_size if draw.depth == "any" else draw.depth
    for depth in range(2, deepest + 1) if draw.times else ():
        yield from (Move("draw", source, "", depth) for source in tableau)


def _longest_run(rules: Rules) -> int:
    if rules.spec.tableau.runs in ("none", "any-order"):
        return 1 if rules.spec.tableau.runs == "none" else rules.spec.pack_size
    builds = {rules.of[index].accepts for index in rules.tableau}
    length, tops = 0, ALL_FACES
    while tops and length < rules.spec.pack_size:
        following = 0
        for face in faces(tops):
            for accepts in builds:
                following |= accepts[face]
        length, tops = length + 1, following
    return length
