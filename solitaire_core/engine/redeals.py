"""The styles of redeal."""

from solitaire_core.cards import TURN_DOWN, TURN_UP
from solitaire_core.engine.dealing import deal_pile
from solitaire_core.engine.position import Position
from solitaire_core.engine.shuffle import shuffle
from solitaire_core.engine.tables import Tables


def redeal(tables: Tables, position: Position) -> Position:
    """Deal again in the spec's style. The caller counts the redeal."""
    piles = list(position.piles)
    shuffled = position.shuffled
    match tables.spec.redeal.style:
        case "shuffle":
            cards = _gather(tables, piles, top_first=False)
            shuffled = shuffle(cards, position.deal, shuffled)
            _deal_in_rounds(tables, piles, cards)
        case "shuffle-all":
            cards = list(piles[tables.undealt]) + _gather(tables, piles, top_first=True)
            shuffled = shuffle(cards, position.deal, shuffled)
            piles[tables.undealt] = bytes(cards).translate(TURN_DOWN)
            for index in tables.tableau:
                deal_pile(tables, piles, tables.undealt, index, tables.spec.redeal.cards)
        case "in-order":
            _deal_in_order(tables, piles, _gather(tables, piles, top_first=True))
        case "rotate":
            for index in tables.tableau:
                piles[index] = piles[index][1:] + piles[index][:1].translate(TURN_UP)
        case "turn-waste":
            piles[tables.stock] = piles[tables.waste][::-1].translate(TURN_DOWN)
            piles[tables.waste] = b""
    return position._replace(piles=tuple(piles), shuffled=shuffled)


def _gather(tables: Tables, piles: list[bytes], *, top_first: bool) -> list[int]:
    cards: list[int] = []
    for index in tables.tableau:
        cards += piles[index][:: -1 if top_first else 1].translate(TURN_UP)
        piles[index] = b""
    return cards


def _deal_in_rounds(tables: Tables, piles: list[bytes], cards: list[int]) -> None:
    """Full piles from the left, then one of the cards left over, which it gets last."""
    total = len(cards)
    size = max(tables.spec.redeal.cards, -(-total // len(tables.tableau)))
    for round_ in range(size):
        for index in tables.tableau[: (total + round_) // size]:
            piles[index] += bytes([cards.pop()])


def _deal_in_order(tables: Tables, piles: list[bytes], cards: list[int]) -> None:
    """Packets keep their order, so a redeal of untouched piles changes nothing."""
    size, count = tables.spec.redeal.cards, len(tables.tableau)
    ordered = b"".join(bytes(cards[at : at + size])[::-1] for at in range(0, len(cards), size))
    each, extra = divmod(max(len(cards) - size * count, 0), count)
    for number, index in enumerate(tables.tableau):
        share = size + each + (number < extra)
        piles[index], ordered = ordered[:share], ordered[share:]
