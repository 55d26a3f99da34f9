"""How the kernel orders its search in each kind of game. This never decides a verdict.

The numbers are in `strategies.json`, which `tools/tune_solver.py` writes. The structures in
`kernel/portfolio.pxi` say what each is for.
"""

import json
from functools import cache
from importlib.resources import files

from solitaire_core.cards import ALL_FACES
from solitaire_core.engine.rules import Rules
from solitaire_core.solver.pruning import Pruning

Strategy = dict[str, dict[str, int]]


def kind_of_game(rules: Rules, pruning: Pruning) -> str:
    if rules.stock_use in ("waste", "heaps", "open"):
        return "stock"
    if rules.spec.redeal.times:
        return "redeals"
    if rules.cells or pruning.fills == ALL_FACES:
        return "roomy"
    if any(
        children & parents
        for children, parents in zip(pruning.children, pruning.parents, strict=True)
    ):
        return "two-way"
    if any(pruning.forced_child):
        return "narrow"
    return "tight" if pruning.fills else "closed"


def strategy_for(rules: Rules, pruning: Pruning) -> Strategy:
    return _strategies()[kind_of_game(rules, pruning)]


def for_progress(strategy: Strategy) -> Strategy:
    """Only the hunt keeps its best line, and it then judges by the cards that have gone home."""
    return strategy | {
        "hunting": strategy["hunting"] | {"progress": 60, "step": 16},
        "schedule": strategy["schedule"] | {"hunt_size": 1500, "learn": 0, "exhaust": 0},
    }


@cache
def _strategies() -> dict[str, Strategy]:
    text = files("solitaire_core.solver").joinpath("strategies.json").read_text(encoding="utf-8")
    strategies: dict[str, Strategy] = json.loads(text)
    return strategies
