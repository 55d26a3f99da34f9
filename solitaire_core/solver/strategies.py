"""How the kernel orders its search in each kind of game. This never decides a verdict.

The numbers are in `strategies.json`, which `tools/tune_solver.py` writes. The structures in
`kernel/portfolio.pxi` say what each is for.
"""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from solitaire_core.cards import ALL_FACES, faces
from solitaire_core.engine.rules import Rules
from solitaire_core.solver.pruning import Pruning

Strategy = dict[str, dict[str, int]]
Style = Callable[[Rules, Pruning], Strategy]
"""`strategy_for` or `for_progress`."""


def kind_of_game(rules: Rules, pruning: Pruning) -> str:
    built = rules.of[rules.tableau.start].accepts[:52]
    steps = {(top - child) % 13 for top, mask in enumerate(built) for child in faces(mask)}
    two_way = {1, 12} <= steps
    if not steps and not rules.cells:
        return "clearing"
    one_pass = rules.stock_use == "waste" and not (rules.heaps or rules.spec.redeal.times)
    if one_pass and all(not mask & ~pruning.earlier[top] for top, mask in enumerate(built)):
        return "one-pass-in-suit"
    if rules.stock_use in ("waste", "heaps", "open"):
        return "stock"
    if rules.spec.redeal.times and not (two_way and rules.spec.decks > 1):
        return "redeals"
    if steps == {0}:
        return "by-rank"
    if rules.cells or pruning.fills == ALL_FACES:
        return "roomy"
    if two_way:
        return "two-way"
    if any(pruning.forced_child):
        return "narrow"
    return "tight" if pruning.fills else "closed"


def strategy_for(rules: Rules, pruning: Pruning) -> Strategy:
    """Long games want another balance, so some kinds have a second entry for larger packs."""
    kind, strategies = kind_of_game(rules, pruning), _strategies()
    large = strategies.get(f"{kind}-large") if rules.spec.decks > 1 else None
    return large or strategies[kind]


def for_progress(rules: Rules, pruning: Pruning) -> Strategy:
    """Only the hunt keeps its best line, and it then judges by cards sent home or turned up."""
    strategy = _strategies()[kind_of_game(rules, pruning)]
    hunting = strategy["hunting"] | {"progress": 60, "step": 16, "hidden": 20}
    if rules.heaps:
        # Dealing to the heaps buries them, so a short search must not count it as a gain.
        hunting["undealt"] = 0
    schedule = strategy["schedule"] | {"hunt_size": 1500, "learn": 0, "exhaust": 0}
    return strategy | {"hunting": hunting, "schedule": schedule}


@cache
def _strategies() -> dict[str, Strategy]:
    text = files("solitaire_core.solver").joinpath("strategies.json").read_text(encoding="utf-8")
    strategies: dict[str, Strategy] = json.loads(text)
    return strategies
