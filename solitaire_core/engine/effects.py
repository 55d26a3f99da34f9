"""What a move does to a position, once it is known to be legal."""

from solitaire_core.cards import DOWN
from solitaire_core.engine.dealing import deal_pile, turn_top_up
from solitaire_core.engine.position import Position
from solitaire_core.engine.tables import Tables


def carry(tables: Tables, position: Position, source: int, target: int, count: int) -> Position:
    """Move cards from the top of a pile, which then turns up a card or is refilled."""
    piles = list(position.piles)
    cards = piles[source]
    piles[target] += cards[-count:]
    piles[source] = left = cards[:-count]
    if not left:
        table = tables.of[source]
        if table.refill:
            deal_pile(tables, piles, table.supply, source, table.refill)
    elif left[-1] >= DOWN and tables.of[source].keeps == 0:
        piles[source] = turn_top_up(left)
    return position.with_piles(piles)


def draw(tables: Tables, position: Position, source: int, depth: int) -> Position:
    piles = list(position.piles)
    target = draw_target(tables, position, source, depth)
    assert target is not None
    cards = piles[source]
    piles[source] = cards[:-depth] + cards[1 - depth :]
    piles[target] += cards[-depth : 1 - depth]
    return position._replace(piles=tuple(piles), draws=position.draws + 1)


def draw_target(tables: Tables, position: Position, source: int, depth: int) -> int | None:
    """The pile to which a drawn card would go, if any."""
    if tables.spec.draw.to == "top":
        return source
    card = position.piles[source][-depth]
    for target in range(tables.tableau.stop):
        table, pile = tables.of[target], position.piles[target]
        mask = table.accepts[pile[-1]] if pile else table.fills[position.base]
        sources = table.sources if pile else table.fill_sources
        if mask >> card & 1 and sources >> source & 1 and len(pile) < table.cap:
            return target
    return None
