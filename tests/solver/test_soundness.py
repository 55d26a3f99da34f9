"""No shortcut of either search ever changes a verdict."""

import csv
import os
from collections import Counter
from random import Random

import pytest
from endings import ending, small_mix, winnable
from random_specs import random_variant

from solitaire_core import Game, load_variant
from solitaire_core.engine.variant import rules_of
from solitaire_core.game.game import position_of
from solitaire_core.solver import compiled, solve
from solitaire_core.solver.detours import walk
from solitaire_core.solver.outcome import Budget
from solitaire_core.solver.pruning import derive_pruning
from solitaire_core.solver.solving import decide
from solitaire_core.solver.strategies import strategy_for

pytestmark = pytest.mark.usefixtures("kernel")
SEEDS = range(int(os.environ.get("SOLITAIRE_SOAK", "1")))
"""Set SOLITAIRE_SOAK to a larger number after a change to the kernel."""
METHODS = ("hunt", "learn", "exhaust", "loosen")


def alone(method, rules, position, positions, pruning=None):
    """The verdict of one of the kernel's searches, with any win replayed."""
    pruning = pruning or derive_pruning(rules, position.base)
    schedule = dict.fromkeys(METHODS, 0) | {"hunt": 1, method: 10**6, "trial_size": 20}
    schedule["hunt_size"] = positions if method == "hunt" else 1
    strategy = strategy_for(rules, pruning) | {"schedule": schedule}
    kernel = compiled.make_kernel(rules, pruning, strategy)
    outcome = compiled.run(kernel, rules, position, Budget(positions=positions))
    assert rules.won(walk(rules, position, outcome.line)[-1]) == (outcome.verdict == "won")
    return outcome.verdict


def unpruned(rules, base):
    count = len(rules.piles)
    return derive_pruning(rules, base)._replace(
        safety=None,
        kinds=list(range(count)),
        sinks=[False] * count,
        lone_stays=False,
        forced_child=[0] * 52,
        tests_dead_ends=False,
        can_loosen=False,
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("draw_variant", [small_mix, random_variant])
def test_both_searches_agree_with_exhaustive_search_by_the_engine(draw_variant, seed):
    rng, truths = Random(seed), Counter()
    for _ in range(120):
        variant = draw_variant(rng)
        rules = rules_of(variant)
        for _ in range(4 * compiled.covers(rules)):
            position = ending(rng, rules, rng.randint(4, 12))
            if position is None or (truth := winnable(rules, position, 300)) is None:
                continue
            truths[truth] += 1
            right, case = "won" if truth else "lost", (variant.to_data(brief=True), position)
            assert decide(variant, position, Budget(positions=200_000)).verdict == right, case
            general = decide(variant, position, Budget(positions=3_000), general_only=True)
            assert general.verdict == right or (truth and general.verdict == "unknown"), case
            for method in METHODS:
                assert alone(method, rules, position, 500) in (right, "unknown"), (method, case)
    assert min(truths[True], truths[False]) > 5


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plain", [True, False])
def test_pruning_changes_no_verdict_of_a_larger_position(plain, seed):
    rng, truths = Random(seed), Counter()
    for _ in range(60):
        variant = small_mix(rng, plain=plain, piles=(4, 9))
        rules = rules_of(variant)
        for _ in range(6):
            if (position := ending(rng, rules, rng.randint(12, 30))) is None:
                continue
            truth = alone("hunt", rules, position, 5_000, unpruned(rules, 0))
            truths[truth] += 1
            for method in ("exhaust", "loosen") if truth != "unknown" else ():
                verdict = alone(method, rules, position, 5_000)
                assert verdict in (truth, "unknown"), (
                    method,
                    variant.to_data(brief=True),
                    position,
                )
    assert min(truths["won"], truths["lost"]) > 20


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "rules_given",
    [
        ["fan"],
        ["ceiling-fan"],
        ["box-fan"],
        ["super-flower-garden"],
        ["school", "tableau.build.suit=alternate"],
    ],
)
def test_the_counting_game_proves_only_real_losses(rules_given, seed):
    """Careless play leaves positions on the edge, where an unsound proof would show."""
    variant = load_variant(rules_given[0], [*rules_given[1:], "redeal.times=0"])
    rng, rules, found = Random(seed), rules_of(variant), Counter()
    for _ in range(25):
        game = Game.new(variant, rng.randint(1, 10**6))
        while game.legal_moves() and len(game.history) < 40:
            won = solve(game, None, positions=3_000).verdict == "won"
            proof = alone("loosen", rules, position_of(game), 1_500)
            assert not (won and proof == "lost"), game.position_text()
            found[won, proof] += 1
            if not won:
                break
            game.play(rng.choice(game.legal_moves()))
    assert found[False, "lost"]
    assert found.total() > found[False, "lost"]


KNOWN = {
    "fan": ["fan"],
    "ceiling-fan": ["ceiling-fan"],
    "box-fan": ["box-fan"],
    "box-fan-one-way": ["box-fan", "foundations.take_back=false"],
    "la-belle-lucie-one-round": ["fan", "tableau.empty=none"],
    "super-flower-garden-one-round": ["fan", "tableau.empty=none", "tableau.build.suit=any"],
    "free-fan": ["free-fan"],
    "freecell": ["freecell"],
}


@pytest.mark.parametrize("name", KNOWN)
def test_no_verdict_contradicts_another_solver(name, reference):
    variant = load_variant(KNOWN[name][0], KNOWN[name][1:])
    with (reference / "verdicts" / f"{name}.csv").open(newline="") as file:
        known = {row["deal"]: row["verdict"] for row in csv.DictReader(file)}
    ours = {d: solve(Game.new(variant, d), None, positions=30_000).verdict for d in known}
    decided = {deal: verdict for deal, verdict in ours.items() if verdict != "unknown"}
    assert decided == {deal: known[deal] for deal in decided}
    assert len(decided) > 0.97 * len(known)
