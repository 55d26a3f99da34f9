"""Best-first search over the engine, for games that the kernel cannot play."""

import heapq
import sys
import time
from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from solitaire_core.cards import DOWN, FACE
from solitaire_core.engine.moves import Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.safety import Safety, safe_moves
from solitaire_core.solver.outcome import Budget, Limit, Outcome
from solitaire_core.solver.pruning import derive_pruning

_FIRST_ATTEMPT = 2_000
_BYTES_PER_NODE = 600
"""Besides its tuple of piles: the changed piles, the position, and its entries in the search."""


class _Node(NamedTuple):
    priority: float
    order: int
    position: Position
    move: Move | None
    parent: "_Node | None"

    def line(self) -> list[Move]:
        moves, node = [], self
        while node.parent is not None and node.move is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


def estimator(rules: Rules, base: int) -> Callable[[Position], int]:
    """A function that guesses how far a position is from a win."""
    pruning = derive_pruning(rules, base)
    earlier, lower = pruning.earlier, pruning.lower
    first = len(rules.foundations)
    last = len(rules.of) if first else rules.tableau.stop

    def pile_cost(index: int, pile: bytes) -> int:
        if index in (rules.stock, rules.waste, rules.talon):
            return 20 * len(pile)
        accepts = rules.of[index].accepts
        cost = 8 * (index in rules.cells) + 4 * bool(rules.of[index].fills[base])
        beneath = covering = 0
        for height, card in enumerate(pile):
            face = card & FACE
            covers = bool(beneath & lower[face])
            loose = height > 0 and not accepts[pile[height - 1]] >> face & 1
            cost += 8 + 8 * covers + 8 * bool(beneath & earlier[face]) + 4 * (covering + loose)
            cost += 12 * (card >= DOWN)
            beneath |= 1 << face
            covering += covers
        return cost

    costs: list[dict[bytes, int]] = [{} for _ in rules.of]

    def estimate(position: Position) -> int:
        total = 30 * (position.draws + position.redeals * (rules.spec.redeal.times != "unlimited"))
        for index in range(first, last):
            known, pile = costs[index], position.piles[index]
            if pile not in known:
                if len(known) > 200:
                    known.clear()
                known[pile] = pile_cost(index, pile) if pile else 0
            total += known[pile]
        return total

    return estimate


def search(rules: Rules, safety: Safety | None, start: Position, budget: Budget) -> Outcome:
    return _Search(rules, safety, start, budget).run()


class _Search:
    def __init__(
        self, rules: Rules, safety: Safety | None, start: Position, budget: Budget
    ) -> None:
        self.rules = rules
        self.safety = safety
        self.budget = budget
        self.deadline = time.monotonic() + budget.seconds
        self.estimate = estimator(rules, start.base)
        self.root = self.best = _Node(self.estimate(start), 0, start, None, None)
        self.best_cost = self.estimate(start)
        self.most_nodes = budget.memory // (sys.getsizeof(start.piles) + _BYTES_PER_NODE)
        self.positions = 0
        self.limit: Limit | None = None

    def run(self) -> Outcome:
        """Attempts grow, and differ by chance, since one bad early move can trap a search."""
        size, noise = _FIRST_ATTEMPT, 0
        while self.limit is None:
            if outcome := self.attempt(min(size, self.most_nodes), Random(size), noise):
                return outcome
            if size >= self.most_nodes:
                self.limit = self.limit or "memory"
            size, noise = 2 * size, 16
        return Outcome("unknown", self.best.line(), self.positions, self.limit)

    def attempt(self, size: int, random: Random, noise: int) -> Outcome | None:
        rules = self.rules
        if rules.won(self.root.position):
            return Outcome("won", [], 0)
        queue = [self.root]
        seen: set[Hashable] = {rules.key(self.root.position)}
        while queue:
            node = heapq.heappop(queue)
            for move in self.moves(node.position):
                if len(seen) > size or not self.spend():
                    return None
                after = rules.after(node.position, move)
                if (key := rules.key(after)) in seen:
                    continue
                seen.add(key)
                cost = self.estimate(after)
                child = _Node(cost + noise * random.random(), -len(seen), after, move, node)
                if rules.won(after):
                    return Outcome("won", child.line(), self.positions)
                if cost < self.best_cost:
                    self.best, self.best_cost = child, cost
                heapq.heappush(queue, child)
        return Outcome("lost", self.best.line(), self.positions)

    def moves(self, position: Position) -> list[Move]:
        safe = next(safe_moves(self.rules, self.safety, position), None) if self.safety else None
        return [safe] if safe else self.rules.moves(position)

    def spend(self) -> bool:
        if self.positions >= self.budget.positions:
            self.limit = "positions"
        elif time.monotonic() >= self.deadline:
            self.limit = "time"
        elif self.positions % 64 == 0 and self.budget.cancel and self.budget.cancel.is_set():
            self.limit = "cancelled"
        self.positions += self.limit is None
        return self.limit is None
