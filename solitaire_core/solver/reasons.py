"""Says what a move is for, in a player's words."""

from collections.abc import Sequence

from solitaire_core.cards import CARDS, DOWN
from solitaire_core.engine.moves import Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.game.choices import words
from solitaire_core.solver.detours import walk
from solitaire_core.spec.phrases import noun

_LOOK_AHEAD = 12


def reason_for(rules: Rules, position: Position, line: Sequence[Move]) -> str:
    """The purpose of the line's first move, such as `frees the ace of clubs`.

    The line must stop at the first move that reveals anything, or the reason could give it away.
    """
    move, sequel = line[0], _sequel(rules, position, line)
    if move.kind == "deal":
        redeals = words(rules, position, move) == "redeal"
        return "gives the cards a new start" if redeals else "brings new cards into play"
    if move.kind not in ("move", "draw"):
        return "opens up the game"
    source = rules.index[move.source]
    pile = position.piles[source]
    if move.kind == "draw":
        return f"frees the {CARDS[pile[-move.cards]].name}"
    if rules.index[move.target] in rules.foundations and source not in rules.foundations:
        return "builds up a foundation"
    moved, left = pile[-move.cards :], pile[: -move.cards]
    if source in rules.foundations or not left:
        place = move.target if source in rules.foundations else move.source
        guest = next((card for card, target in sequel if target == place), None)
        if guest is not None and guest not in moved:
            return f"makes a place for the {CARDS[guest].name}"
        if source in rules.foundations:
            return f"brings the {CARDS[moved[0]].name} back into play"
        article = "the" if source in (rules.stock, rules.waste) else "a"
        return f"empties {article} {noun(rules.spec, rules.piles[source].group)}"
    if left[-1] >= DOWN:
        return "turns up a card"
    homing = (card for card, target in sequel if target[0] == "f" and card in left)
    return f"frees the {CARDS[next(homing, left[-1])].name}"


def _sequel(rules: Rules, position: Position, line: Sequence[Move]) -> list[tuple[int, str]]:
    """The card and the target of each of the next few moves."""
    moves = line[:_LOOK_AHEAD]
    return [
        (before.piles[rules.index[move.source]][-move.cards], move.target)
        for before, move in zip(walk(rules, position, moves)[1:], moves[1:], strict=False)
        if move.kind == "move"
    ]
