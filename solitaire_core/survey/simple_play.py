"""The simple players, casual and random, who see only what a player sees."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Final

from solitaire_core.cards import DOWN
from solitaire_core.engine.moves import Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules

Choices = list[list[Move]]
"""The moves that a player would consider, in groups of equals, the best group first."""
Strategy = Callable[[Rules, Position], Choices]

_HOME, _UNCOVER, _TIDY, _BUILD, _FILL, _PARK, _DEAL, _LAST_RESORT = range(8)
_PATIENCE: Final = 2
"""A player gives up after this many moves for each card of the pack with nothing gained."""


class Attempts:
    """A simple player's games of one deal, which share the work of weighing their moves."""

    def __init__(self, rules: Rules, start: Position, strategy: Strategy) -> None:
        self._rules = rules
        self._start = start
        self._strategy = strategy
        self._choices: dict[Position, Choices] = {}

    def play(self, attempt: int = 0) -> tuple[bool, list[Move]]:
        """Whether this attempt won, and its moves. The deal and the attempt fix every choice."""
        rules, position = self._rules, self._start
        random = Random(position.deal << 16 | attempt)
        seen: set[Hashable] = {rules.key(position)}
        line: list[Move] = []
        fewest, gained_at = self._cards_left(position), 0
        while len(line) - gained_at < _PATIENCE * rules.spec.pack_size:
            step = self._step(position, seen, random)
            if step is None:
                break
            move, position = step
            line.append(move)
            if (left := self._cards_left(position)) < fewest:
                fewest, gained_at = left, len(line)
        return rules.won(position), line

    def _step(
        self, position: Position, seen: set[Hashable], random: Random
    ) -> tuple[Move, Position] | None:
        """One of the best moves that lead somewhere new."""
        if (choices := self._choices.get(position)) is None:
            choices = self._choices[position] = self._strategy(self._rules, position)
        for group in choices:
            moves = group.copy()
            while moves:
                # Of the generator's methods, only `random` is the same in every Python.
                move = moves.pop(int(random.random() * len(moves)))
                after = self._rules.after(position, move)
                if (key := self._rules.key(after)) not in seen:
                    seen.add(key)
                    return move, after
        return None

    def _cards_left(self, position: Position) -> int:
        if home := len(self._rules.foundations):
            return -sum(map(len, position.piles[:home]))
        return sum(map(len, position.piles[: self._rules.tableau.stop]))


def at_random(rules: Rules, position: Position) -> Choices:
    return [rules.moves(position)]


def casual(rules: Rules, position: Position) -> Choices:
    """Play up, uncover, build, fill a space, use a cell, deal, draw: the first that can be done."""
    wanted = 0
    for index in rules.foundations:
        pile, table = position.piles[index], rules.of[index]
        if len(pile) < table.cap:
            wanted |= table.accepts[pile[-1]] if pile else table.fills[position.base]
    groups: dict[int, list[Move]] = {}
    for move in rules.moves(position):
        if (rank := _rank(rules, position, move, wanted)) is not None:
            groups.setdefault(rank, []).append(move)
    return [groups[rank] for rank in sorted(groups)]


def _rank(rules: Rules, position: Position, move: Move, wanted: int) -> int | None:
    """None for a move that a casual player never makes."""
    if move.kind == "deal":
        return _DEAL
    if move.kind == "draw":
        card = position.piles[rules.index[move.source]][-move.cards]
        return _LAST_RESORT if wanted >> card & 1 else None
    if move.kind != "move":
        return _LAST_RESORT
    source, target = rules.index[move.source], rules.index[move.target]
    if source in rules.foundations:
        return None
    if target in rules.foundations or target == rules.waste:
        return _HOME
    pile, onto = position.piles[source], position.piles[target]
    card, under = pile[-move.cards], pile[: -move.cards]
    parks = target in rules.cells or target in rules.heaps
    if under and under[-1] >= DOWN:
        if source in rules.tableau and not parks:
            return _UNCOVER
    elif under and wanted >> under[-1] & 1:
        return _UNCOVER
    elif source in rules.tableau:
        in_sequence = under and rules.of[source].accepts[under[-1]] >> card & 1
        if in_sequence or (not under and (parks or not onto)):
            return None
    elif source in rules.cells and target in rules.cells:
        return None
    if parks or not onto:
        return _PARK if parks else _FILL
    covers_lower = any(each < DOWN and each % 13 < card % 13 for each in onto)
    return _BUILD if covers_lower else _TIDY
