"""Draws a view as SVG, for notebooks."""

from collections.abc import Iterator
from html import escape

from solitaire_core.game.view import PileView, View

_WIDTH, _HEIGHT, _GAP, _LABEL, _TITLE = 44, 60, 14, 14, 34
_STEPS = {"right": (20, 0), "down": (0, 19), "none": (0, 0)}
_SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_SIDE_PILES_PER_ROW = 12


def picture(view: View) -> str:
    """The whole table. Being drawn from a view, it cannot show a face-down card."""
    title = view["name"] + (f", deal {view['deal']}" if view["deal"] else "")
    title += f": {view['status']}" * (view["status"] != "playing")
    tableau = [pile for pile in view["piles"] if pile["group"] == "tableau"]
    others = [pile for pile in view["piles"] if pile["group"] != "tableau"]
    shapes: list[str] = []
    right, y = _GAP + 9 * len(title), _TITLE
    for piles, per_row in ((others, _SIDE_PILES_PER_ROW), (tableau, view["layout"]["per_row"])):
        rows = [piles[at : at + per_row] for at in range(0, len(piles), per_row)]
        for row in rows:
            x = _GAP
            for column, pile in enumerate(row):
                shapes += _pile(pile, x, y)
                x += max(_size(each)[0] for each in piles[column::per_row]) + _GAP
            right = max(right, x)
            y += max(_size(pile)[1] for pile in row) + _LABEL + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{y}" '
        f'viewBox="0 0 {right} {y}" font-family="sans-serif" font-size="13" role="img">'
        f'<title>{escape(title)}</title><rect width="100%" height="100%" rx="8" fill="#1d6045"/>'
        f'<text x="{_GAP}" y="23" font-size="15" fill="#fff">{escape(title)}</text>'
        f"{''.join(shapes)}</svg>"
    )


def _shown(pile: PileView) -> list[str | None]:
    return pile["cards"][-1 if pile["spread"] == "none" else -(pile["show"] or 0) :]


def _size(pile: PileView) -> tuple[int, int]:
    across, down = _STEPS[pile["spread"]]
    overlaps = max(len(_shown(pile)) - 1, 0)
    return _WIDTH + across * overlaps, _HEIGHT + down * overlaps


def _pile(pile: PileView, x: int, y: int) -> Iterator[str]:
    across, down = _STEPS[pile["spread"]]
    yield f'<text x="{x}" y="{y + 10}" font-size="11" fill="#cfe8dc">{pile["id"]}</text>'
    y += _LABEL
    yield _outline(x, y, "none", "#7fb39c")
    for card in _shown(pile):
        yield _outline(x, y, "#fff" if card else "#35508f", "#222" if card else "#dde")
        if card:
            rank, suit = card[0].replace("T", "10"), _SYMBOLS[card[1]]
            ink = "#c01c28" if card[1] in "HD" else "#111"
            # The index must fit the edge that the next card leaves uncovered.
            index = f'<tspan x="{x + 3}" dy="14">{suit}</tspan>' if across else suit
            yield f'<text x="{x + 2}" y="{y + 14}" fill="{ink}">{rank}{index}</text>'
            yield f'<text x="{x + 22}" y="{y + 52}" font-size="22" fill="{ink}">{suit}</text>'
        x, y = x + across, y + down


def _outline(x: int, y: int, fill: str, stroke: str) -> str:
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    return f'<rect x="{x}" y="{y}" {size} rx="4" fill="{fill}" stroke="{stroke}"/>'
