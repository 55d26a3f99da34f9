"""Tells when only moves that go round in circles remain."""

from collections.abc import Hashable

from solitaire_core.cards import DOWN
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.safety import is_settled
from solitaire_core.engine.variant import rules_of
from solitaire_core.game.game import Game, position_of
from solitaire_core.solver.pruning import derive_pruning

_MOST_POSITIONS = 500
"""Past this many, the answer is no: it has to be quick enough to ask after every move."""


def circling(game: Game) -> bool:
    """Whether there are moves, but every one can be undone by play and none gets anywhere.

    It uses nothing that the player has not seen.
    """
    rules, start = rules_of(game.variant), position_of(game)
    if rules.shuffle_to_come(start) or not rules.moves(start):
        return False
    origin = _shape(rules, start)
    leads_from: dict[Hashable, list[Hashable]] = {origin: []}
    todo = [start]
    for position in todo:
        here = _shape(rules, position)
        for move in rules.moves(position):
            after = rules.after(position, move)
            if len(todo) > _MOST_POSITIONS or _is_progress(rules, start, after):
                return False
            if (there := _shape(rules, after)) not in leads_from:
                todo.append(after)
            leads_from.setdefault(there, []).append(here)
    returning, found = {origin}, [origin]
    for shape in found:
        fresh = set(leads_from[shape]) - returning
        returning |= fresh
        found += fresh
    return len(returning) == len(leads_from)


def _is_progress(rules: Rules, start: Position, after: Position) -> bool:
    home = [sum(map(len, each.piles[: len(rules.foundations)])) for each in (start, after)]
    # A stock that has been turned over has been seen, so going through it again reveals nothing.
    known = rules.stock if start.redeals and rules.spec.redeal.style == "turn-waste" else -1
    reveals = any(
        old != new and index != known and _hidden(new) < _hidden(old)
        for index, (old, new) in enumerate(zip(start.piles, after.piles, strict=True))
    )
    return home[1] > home[0] or reveals or rules.won(after)


def _hidden(pile: bytes) -> int:
    return sum(card >= DOWN for card in pile)


def _shape(rules: Rules, position: Position) -> Hashable:
    """The position, whatever the order of like piles."""
    if rules.hooked or not is_settled(rules, position):
        return rules.key(position)
    piles = sorted(zip(derive_pruning(rules, position.base).kinds, position.piles, strict=True))
    return rules.key(position._replace(piles=tuple(pile for _, pile in piles)))
