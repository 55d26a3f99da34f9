"""Guesses how far a position is from a win, much as `kernel/estimate.pxi` does."""

from solitaire_core.cards import DOWN, FACE
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.solver.pruning import derive_pruning
from solitaire_core.solver.strategies import Style, strategy_for

_REMEMBERED_PILES = 100


class Estimator:
    def __init__(self, rules: Rules, base: int, style: Style = strategy_for) -> None:
        self.rules = rules
        self.base = base
        self.pruning = derive_pruning(rules, base)
        self.weights = style(rules, self.pruning)["hunting"]
        last = len(rules.of) if rules.foundations else rules.tableau.stop
        self.in_play = range(len(rules.foundations), last)
        self.known: list[dict[bytes, tuple[int, int]]] = [{} for _ in rules.of]

    def __call__(self, position: Position) -> int:
        rules, piles = self.rules, position.piles
        spent = position.draws + position.redeals * (rules.spec.redeal.times != "unlimited")
        total, wanted, delays = self.weights["redeal"] * spent, 0, 0
        for table, pile in zip(rules.of[: self.in_play.start], piles, strict=False):
            wanted |= table.accepts[pile[-1]] if pile else table.fills[self.base]
        for index in self.in_play:
            known, pile = self.known[index], piles[index]
            if pile not in known:
                if len(known) > _REMEMBERED_PILES:
                    known.clear()
                known[pile] = self._pile(index, pile)
            cost, held = known[pile]
            total += cost
            if held & wanted:
                lowest = next(n for n, card in enumerate(pile) if wanted >> (card & FACE) & 1)
                delays += len(pile) - 1 - lowest
        return total + self.weights["delays"] * delays

    def _pile(self, index: int, pile: bytes) -> tuple[int, int]:
        """What the pile costs, and the faces in it that the cards above can delay."""
        rules, weights, pruning = self.rules, self.weights, self.pruning
        if not pile or index in (rules.stock, rules.waste, rules.talon):
            return (weights["card"] + weights["undealt"]) * len(pile), 0
        table = rules.of[index]
        cost = weights["cell" if index in rules.cells else "fills"] * bool(table.fills[self.base])
        runs_ride = index in rules.tableau and rules.spec.tableau.runs == "unlimited"
        beneath = covering = 0
        for height, card in enumerate(pile):
            face = card & FACE
            loose = height > 0 and not table.accepts[pile[height - 1]] >> face & 1
            in_the_way = loose or not runs_ride
            covers = in_the_way and bool(beneath & pruning.lower[face])
            cost += weights["card"] + weights["hidden"] * (card >= DOWN)
            cost += in_the_way * (
                weights["blocks"] * bool(beneath & pruning.earlier[face])
                + weights["covers"] * covers
                + weights["loose"] * loose
                + weights["buries"] * covering
            )
            beneath |= 1 << face
            covering += covers
        return cost, beneath
