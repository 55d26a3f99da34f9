"""Lists the moves that the tables allow in a position."""

from collections.abc import Iterator

from solitaire_core.cards import DOWN
from solitaire_core.engine.effects import draw_target
from solitaire_core.engine.moves import DEAL, Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.tables import NEVER, Tables


def list_moves(tables: Tables, position: Position) -> list[Move]:
    moves = _single_cards(tables, position)
    if tables.spec.tableau.runs != "none":
        moves += _runs(tables, position)
    if may_draw(tables, position):
        moves += _draws(tables, position)
    if deal_action(tables, position):
        moves.append(DEAL)
    return moves


def deal_action(tables: Tables, position: Position) -> str | None:
    """What `deal` would do: `turn` the stock, `redeal`, or nothing."""
    if tables.stock_use in ("waste", "heaps") and position.piles[tables.stock]:
        return "turn"
    redeal = tables.spec.redeal
    if redeal.times != "unlimited" and position.redeals >= redeal.times:
        return None
    if redeal.style == "turn-waste" and not position.piles[tables.waste]:
        return None
    return "redeal"


def may_draw(tables: Tables, position: Position) -> bool:
    draw = tables.spec.draw
    return position.draws < draw.times and (
        draw.when == "any-time" or position.redeals == tables.spec.redeal.times
    )


def run_limit(tables: Tables, position: Position, target: int) -> int:
    """The most cards that may move together to the target."""
    rule, piles = tables.spec.tableau.runs, position.piles
    if rule in ("unlimited", "any-order"):
        return NEVER
    limit = 1 + sum(not piles[index] for index in tables.cells)
    if rule == "supermove":
        limit <<= sum(not piles[index] for index in tables.tableau if index != target)
    return limit


def run_length(tables: Tables, source: int, pile: bytes) -> int:
    """How many cards at the top of a tableau pile hold together."""
    accepts = tables.of[source].accepts
    any_order = tables.spec.tableau.runs == "any-order"
    length = 1
    while length < len(pile) and (under := pile[-length - 1]) < DOWN:
        if not (any_order or accepts[under] >> pile[-length] & 1):
            break
        length += 1
    return length


def _single_cards(tables: Tables, position: Position) -> list[Move]:
    piles, base = position.piles, position.base
    free = 0
    holders: dict[int, tuple[int, ...]] = {}
    for source, (pile, table) in enumerate(zip(piles, tables.of, strict=True)):
        if len(pile) > table.keeps:
            bit = 1 << pile[-1]
            holders[bit] = (*holders[bit], source) if free & bit else (source,)
            free |= bit
    moves = []
    for pile, table, moves_from in zip(piles, tables.of, tables.single_moves, strict=True):
        wanted = free & (table.accepts[pile[-1]] if pile else table.fills[base])
        if wanted and len(pile) < table.cap:
            sources = table.sources if pile else table.fill_sources
            while wanted:
                bit = wanted & -wanted
                wanted ^= bit
                for source in holders[bit]:
                    if sources >> source & 1:
                        moves.append(moves_from[source])
    return moves


def _runs(tables: Tables, position: Position) -> Iterator[Move]:
    piles, ids = position.piles, tables.ids
    runs = [
        (source, count, piles[source][-count])
        for source in tables.tableau
        if piles[source] and piles[source][-1] < DOWN
        for count in range(2, run_length(tables, source, piles[source]) + 1)
    ]
    for target in tables.tableau if runs else ():
        table, pile = tables.of[target], piles[target]
        mask = table.accepts[pile[-1]] if pile else table.fills[position.base]
        sources = table.sources if pile else table.fill_sources
        for source, count, card in runs:
            if (
                mask >> card & 1
                and sources >> source & 1
                and count <= min(table.cap - len(pile), run_limit(tables, position, target))
            ):
                yield Move("move", ids[source], ids[target], count)


def _draws(tables: Tables, position: Position) -> Iterator[Move]:
    deepest = tables.spec.draw.depth
    for source in tables.tableau:
        pile = position.piles[source]
        for depth in range(2, min(len(pile), NEVER if deepest == "any" else deepest) + 1):
            if pile[-depth] < DOWN and draw_target(tables, position, source, depth) is not None:
                yield Move("draw", tables.ids[source], "", depth)
