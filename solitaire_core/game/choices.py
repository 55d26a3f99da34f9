"""Describes legal moves as a player thinks of them."""

from solitaire_core.cards import CARDS, DOWN
from solitaire_core.engine.effects import draw_target
from solitaire_core.engine.moves import Move
from solitaire_core.engine.options import deal_action
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.spec.phrases import noun


def height(rules: Rules, position: Position, move: Move) -> int | None:
    """Where in its source the card that the player picks up lies; None if there is none."""
    if not move.source:
        return None
    found = len(position.piles[rules.index[move.source]]) - move.cards
    return found if found >= 0 else None


def destination(rules: Rules, position: Position, move: Move) -> str | None:
    if move.kind == "draw":
        target = draw_target(rules, position, rules.index[move.source], move.cards)
        return None if target is None else rules.ids[target]
    return move.target or None


def obviousness(rules: Rules, position: Position, move: Move) -> tuple[int, int]:
    """Sorts a card's moves: a foundation, a card, an empty pile, a cell, then the pointless."""
    if move.kind != "move":
        return 5, 0
    source, target = rules.index[move.source], rules.index[move.target]
    group, pile = rules.piles[target].group, position.piles[target]
    emptied = len(position.piles[source]) == move.cards
    if group == rules.piles[source].group and (group == "foundations" or (emptied and not pile)):
        return 4, target
    if group in ("foundations", "waste"):
        return 0, target
    return (3 if group != "tableau" else 1 if pile else 2), target


def words(rules: Rules, position: Position, move: Move) -> str:
    """A legal move in words: `seven of hearts onto eight of spades`."""
    if move.kind == "deal":
        redeals = deal_action(rules, position) == "redeal" and (
            not rules.hooked or rules.after(position, move).redeals > position.redeals
        )
        return "redeal" if redeals else "deal from the stock"
    at = height(rules, position, move)
    if move.kind not in ("move", "draw") or at is None:
        return " ".join(str(move).replace("-", " ").split(":"))
    card, target = (
        _name(position.piles[rules.index[move.source]][at]),
        destination(rules, position, move),
    )
    if target == move.source:
        return f"lift {card} to the top of {target}"
    assert target is not None
    pile, group = position.piles[rules.index[target]], rules.piles[rules.index[target]].group
    if group == "foundations":
        place = f"to foundation {target}"
    elif pile:
        place = f"onto {_name(pile[-1])}"
    else:
        place = f"to the empty {noun(rules.spec, group)}" + f" {target}" * (group != "waste")
    if move.kind == "draw":
        return f"draw {card} {place}"
    return f"{card}{f' and {move.cards - 1} more' * (move.cards > 1)} {place}"


def _name(card: int) -> str:
    return CARDS[card].name if card < DOWN else "a face-down card"
