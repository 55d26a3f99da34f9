"""Decides where each card of a view lies in a window of a given size."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import gcd
from statistics import fmean
from typing import NamedTuple

from solitaire_core import View
from solitaire_core.frontends.terminal.shapes import CardSize, Shape, Spot, shapes, squared
from solitaire_core.game.view import PileView

_ROOMY = (
    *(CardSize(11, 7, 4), CardSize(9, 7, 4), CardSize(9, 5, 4), CardSize(7, 5, 4)),
    *(CardSize(7, 5, 3), CardSize(7, 4, 3), CardSize(6, 4, 3)),
)
_USUAL, _SLIM = CardSize(5, 3, 3), CardSize(4, 3, 2)
_SMALL, _TINY = CardSize(4, 2, 3), CardSize(3, 1, 3)
_LONG_COLUMN = 13
_NARROWEST = 24
_SHELF_ORDER = ("stock", "waste", "talon", "heaps", "cells", "reserves", "foundations")


class Place(NamedTuple):
    """A pile on the table. Its label is on line `y`, and its cards lie below."""

    pile: PileView
    x: int
    y: int
    width: int
    bottom: int
    spots: list[Spot]


class Layout(NamedTuple):
    width: int
    height: int
    rows: list[list[Place]]

    @property
    def places(self) -> list[Place]:
        return [place for row in self.rows for place in row]

    def place(self, pile: str) -> Place:
        return next(place for place in self.places if place.pile["id"] == pile)

    def at(self, x: int, y: int) -> tuple[str, int] | None:
        """The pile and height at a cell. The felt around a pile counts as its top card."""
        for margin in (0, 1):
            for place in self.places:
                if -margin <= x - place.x < place.width + margin and place.y <= y < place.bottom:
                    hit = next((spot for spot in place.spots if spot.holds(x, y)), place.spots[-1])
                    return place.pile["id"], hit.level
        return None

    def beside(self, pile: str, across: int, down: int) -> str:
        """The pile that an arrow key leads to."""
        here = self.place(pile)
        if across:
            places = self.places
            return places[(places.index(here) + across) % len(places)].pile["id"]
        row = next(number for number, row in enumerate(self.rows) if here in row)
        others = self.rows[(row + down) % len(self.rows)]
        return min(others, key=lambda place: abs(place.x - here.x)).pile["id"]


def arrange(view: View, opening: View, width: int, height: int) -> Layout:
    """The roomiest layout that shows every spread card. It outgrows the window only if it must.

    The plan is drawn up for the game's opening view, so that piles stay put from move to move.
    """
    width, height = max(width, _NARROWEST), max(height, 4)
    while True:
        for size, spread, per_row in _plans(opening, width, height):
            usual = _usual_width(opening, size, spread)
            if layout := _attempt(view, size, spread, per_row, usual, width, height):
                return layout
        height += height // 4


def _plans(view: View, width: int, height: int) -> Iterator[tuple[CardSize, str, int]]:
    """Ways to lay the table, best first."""
    spread, hinted = view["layout"]["spread"], view["layout"]["per_row"]
    count = sum(pile["group"] == "tableau" for pile in view["piles"])
    for size in _ROOMY:
        if spread == "down":
            shelves = len(_shelves(view, size, width)) * (size.height + 2)
            lines = (height - shelves) // -(-count // hinted)
            roomy = lines >= _LONG_COLUMN + size.height and size.width < width // hinted
        else:
            roomy = _usual_width(view, size, spread) <= width // hinted
        if roomy:
            yield size, spread, hinted
    uncrowded = max((width + 1) // (_usual_width(view, _SMALL, spread) - _SMALL.step), 1)
    if spread == "right" and uncrowded < hinted:
        yield _USUAL, spread, -(-count // -(-count // uncrowded))
        yield _SLIM, spread, hinted
    else:
        yield _USUAL, spread, hinted
    # A row that shares a factor with the hinted one keeps pairs and trios of piles together.
    counts = sorted(
        range(1, min(count, width // 3) + 1),
        key=lambda n: (n != hinted, gcd(n, hinted) == 1 or n > hinted * 1.5, abs(n - hinted)),
    )
    for direction in (spread, "right" if spread == "down" else "down"):
        for size in (_SMALL, _TINY):
            yield from ((size, direction, per_row) for per_row in counts)


def _usual_width(opening: View, size: CardSize, spread: str) -> int:
    """The room that a tableau pile wants: as much as it was dealt, and a card to spare."""
    if spread == "down":
        return size.width + 1
    dealt = fmean(len(pile["cards"]) for pile in opening["piles"] if pile["group"] == "tableau")
    return max(round(dealt), 3) * size.step + size.width + 1


def _attempt(
    view: View, size: CardSize, spread: str, per_row: int, usual: int, width: int, height: int
) -> Layout | None:
    tableau = [pile for pile in view["piles"] if pile["group"] == "tableau"]
    lines = [tableau[start : start + per_row] for start in range(0, len(tableau), per_row)]
    shelves = _shelves(view, size, width)
    pitch, count = size.height + 1, len(shelves) + len(lines)
    spare = height - pitch * count
    if spare < 0:
        return None
    if spread == "down":
        gap, y = int(spare // len(lines) >= _LONG_COLUMN + 3), 0
    else:
        gap = min(spare // max(count - 1, 1), size.height // 3 + 1)
        y = (spare - gap * (count - 1)) // 2
    slot = min((width + 1) // per_row, usual + size.step + 1)
    rest = size.width if spread == "down" else usual - size.step - 1
    extent = slot * (per_row - 1) + max(min(rest, slot - 1), 1)
    rows = []
    reach = max([extent, *(_span(groups, size) for groups in shelves)])
    for groups in shelves:
        alone = len(shelves) == len(groups) == 1
        rows.append(_shelf(groups, size, y, width, _span(groups, size) if alone else reach))
        y += pitch + gap
    if spread == "down":
        pitch, gap = (height - y) // len(lines), 0
    for line in lines:
        chosen = _squeeze([shapes(pile, size, spread, pitch - 1) for pile in line], width)
        if chosen is None:
            return None
        wanted = [(width - extent) // 2 + slot * number for number in range(len(line))]
        xs = _shuffle_up(wanted, [shape.width for shape in chosen], width)
        rows.append([_put(*each, y, pitch) for each in zip(line, chosen, xs, strict=True)])
        y += pitch + gap
    return Layout(width, height, rows)


def _squeeze(choices: list[list[Shape]], width: int) -> list[Shape] | None:
    """A shape for each pile of a row, closing up the widest first until the row fits."""
    used = [0] * len(choices)
    while True:
        chosen = [each[number] for each, number in zip(choices, used, strict=True)]
        if sum(shape.width + 1 for shape in chosen) - 1 <= width:
            return chosen
        loose = [n for n, each in enumerate(choices) if used[n] + 1 < len(each)]
        if not loose:
            return None
        used[min(loose, key=lambda n: (used[n], -chosen[n].width))] += 1


def _shuffle_up(wanted: list[int], widths: list[int], width: int) -> list[int]:
    """Each pile's own column, unless a long neighbour pushes it aside."""
    xs, edge = [], 0
    for x, each in zip(wanted, widths, strict=True):
        xs.append(max(x, edge))
        edge = xs[-1] + each + 1
    edge = width
    for number in reversed(range(len(xs))):
        xs[number] = min(xs[number], edge - widths[number])
        edge = xs[number] - 1
    return xs


def _put(pile: PileView, shape: Shape, x: int, y: int, lines: int) -> Place:
    spots = [spot._replace(x=spot.x + x, y=spot.y + y + 1) for spot in shape.spots]
    return Place(pile, x, y, shape.width, y + lines, spots)


def _span(groups: Sequence[Sequence[PileView]], size: CardSize) -> int:
    return sum(2 + sum(squared(pile, size).width + 1 for pile in group) for group in groups) - 3


def _shelves(view: View, size: CardSize, width: int) -> list[list[list[PileView]]]:
    """The piles outside the tableau, as rows of groups."""
    piles = [pile for pile in view["piles"] if pile["group"] != "tableau"]
    piles.sort(key=lambda pile: _SHELF_ORDER.index(pile["group"]))
    rows: list[list[list[PileView]]] = []
    for _, members in groupby(piles, key=lambda pile: pile["group"].replace("waste", "stock")):
        group = list(members)
        most = max((width + 1) // (max(squared(pile, size).width for pile in group) + 1), 1)
        each = -(-len(group) // -(-len(group) // most))
        for part in (group[start : start + each] for start in range(0, len(group), each)):
            if rows and _span([*rows[-1], part], size) <= width:
                rows[-1].append(part)
            else:
                rows.append([part])
    return rows


def _shelf(
    groups: list[list[PileView]], size: CardSize, y: int, width: int, extent: int
) -> list[Place]:
    """A row of groups across the given extent, with the foundations at its right."""
    x, places = (width - extent) // 2, []
    for group in groups:
        if group is groups[-1] and group[0]["group"] == "foundations":
            x += extent - _span(groups, size)
        for pile in group:
            places.append(_put(pile, squared(pile, size), x, y, size.height + 1))
            x += places[-1].width + 1
        x += 2
    return places
