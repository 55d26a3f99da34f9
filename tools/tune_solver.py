"""Tunes the kernel's strategy for one kind of game, by the cross-entropy method.

    python tools/tune_solver.py KIND [GENERATIONS]

It trains on deals that no benchmark or published survey uses, and rewrites `strategies.json`.
"""

import json
import math
import random
import statistics
import sys
from pathlib import Path

from solitaire_core import Game, load_variant
from solitaire_core.engine.position import Position
from solitaire_core.engine.variant import rules_of
from solitaire_core.game.game import position_of
from solitaire_core.solver import compiled, strategies
from solitaire_core.solver.outcome import Budget
from solitaire_core.solver.pruning import derive_pruning
from solitaire_core.solver.strategies import Strategy

GAMES = {
    "by-rank": ["troika", "troika", "quads", "troika cells.piles=1 cells.empty=king"],
    "clearing": ["golf", "golf", "black-hole"],
    "closed": ["fan tableau.empty=none tableau.build.suit=any", "bakers-dozen"],
    "closed-large": ["cromwell", "cromwell", "cromwell draw.times=0 tableau.build.suit=alternate"],
    "narrow": ["fan", "midnight-clover"],
    "one-pass-in-suit": ["forty-thieves"],
    "redeals": ["la-belle-lucie", "super-flower-garden", "cruel", "school"],
    "roomy": ["freecell", "freecell", "beleaguered-castle", "bakers-game"],
    "stock": ["klondike-by-threes", "klondike", "bristol", "vincent"],
    "stock-large": ["dover", "club", "new-york", "interment"],
    "tight": ["ceiling-fan", "box-fan"],
    "two-way": ["shamrocks", "shamrocks", "lucky-piles", "clover-leaf"],
    "two-way-large": ["house-in-the-wood", "house-on-the-hill", "crescent"],
}
FIRST_DEAL = 5_000_000
POPULATION, ELITE = 16, 4
POSITIONS_PER_TRIAL = 600_000
MOST_POSITIONS = 30_000
AT_LEAST_ONE = ("card", "heat", "patience", "rate", "inner", "outer", "hunt_size")
FIXED = ("exhaust", "loosen", "trial_size", "hunt")
"""Proofs of loss are too rare in training to be weighed here."""

Point = dict[tuple[str, str], float]


def strategy_at(point: Point, start: Strategy) -> Strategy:
    strategy = {part: dict(values) for part, values in start.items()}
    for (part, name), value in point.items():
        strategy[part][name] = max(int(name in AT_LEAST_ONE), round(math.exp(value) - 2))
    return strategy


def costs(game: str, strategy: Strategy, positions: list[Position]) -> list[int]:
    name, *changes = game.split()
    rules = rules_of(load_variant(name, changes))
    bases = {position.base for position in positions}
    kernels = {b: compiled.make_kernel(rules, derive_pruning(rules, b), strategy) for b in bases}
    budget = Budget(positions=MOST_POSITIONS)
    outcomes = [compiled.run(kernels[each.base], rules, each, budget) for each in positions]
    return [each.positions * (1 + (each.verdict == "unknown")) for each in outcomes]


def sample(game: str, strategy: Strategy, positions: int) -> list[Position]:
    """Fresh deals that together cost about this many positions."""
    name, *changes = game.split()
    variant = load_variant(name, changes)
    deals = [
        position_of(Game.new(variant, FIRST_DEAL + random.randrange(10**9))) for _ in range(200)
    ]
    mean = statistics.mean(costs(game, strategy, deals[:30]))
    return deals[: max(6, int(positions / (mean + 1)))]


def tune(kind: str, generations: int) -> None:
    path = Path(strategies.__file__).with_suffix(".json")
    start = json.loads(path.read_text())[kind]
    centre = {
        (part, name): math.log(value + 2)
        for part, values in start.items()
        for name, value in values.items()
        if name not in FIXED
    }
    for generation in range(generations):
        spread = 0.45 - 0.25 * generation / generations
        share = POSITIONS_PER_TRIAL // len(GAMES[kind])
        trials = [(game, sample(game, strategy_at(centre, start), share)) for game in GAMES[kind]]
        scored = []
        for _ in range(POPULATION):
            point = {key: max(random.gauss(mean, spread), 0.5) for key, mean in centre.items()}
            strategy = strategy_at(point, start)
            # The root keeps a few hard deals from drowning the rest.
            means = [statistics.mean(map(math.sqrt, costs(g, strategy, d))) for g, d in trials]
            scored.append((statistics.geometric_mean(mean + 1 for mean in means) ** 2, point))
        scored.sort(key=lambda pair: pair[0])
        centre = {key: statistics.mean(p[key] for _, p in scored[:ELITE]) for key in centre}
        print(kind, generation, round(scored[POPULATION // 2][0]), flush=True)
    tuned = json.loads(path.read_text()) | {kind: strategy_at(centre, start)}
    path.write_text(json.dumps(tuned, indent=1) + "\n")


if __name__ == "__main__":
    tune(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 20)
