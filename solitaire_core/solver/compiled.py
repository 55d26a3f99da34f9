"""Runs the kernel on the engine's rules and positions."""

from array import array
from functools import partial
from weakref import WeakKeyDictionary

from solitaire_core.engine.moves import DEAL, Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.shuffle import FIRST_TWISTER_DEAL, microsoft_state, twister
from solitaire_core.solver.outcome import LIMITS, Budget, Outcome, Verdict
from solitaire_core.solver.pruning import derive_pruning
from solitaire_core.solver.tastes import tastes_for

try:
    from solitaire_core.solver.kernel import native
except ImportError:
    BUILT = False
else:
    BUILT = True

_VERDICTS: tuple[Verdict, ...] = ("unknown", "won", "lost")
_MOST_CARDS = 104
_MOST_SHUFFLES = 50
"""A search that would need more redeals than this does not claim a loss."""
_kernels: "WeakKeyDictionary[Rules, dict[int, native.Kernel]]" = WeakKeyDictionary()


def covers(rules: Rules) -> bool:
    """Whether the kernel, if it is built, can play this game."""
    return not rules.hooked and rules.spec.pack_size <= _MOST_CARDS


def search(rules: Rules, position: Position, budget: Budget) -> Outcome:
    redeals = rules.redeals_left(position)
    verdict, line, positions, limit, knot = _kernel(rules, position.base).search(
        position.piles,
        -1 if redeals is None else redeals,
        rules.spec.draw.times - position.draws,
        _random_numbers(position, redeals) if rules.shuffle_to_come(position) else None,
        position.deal < FIRST_TWISTER_DEAL,
        *budget,
    )
    return Outcome(_VERDICTS[verdict], line, positions, None if verdict else LIMITS[limit], knot)


def _kernel(rules: Rules, base: int) -> "native.Kernel":
    kernels = _kernels.setdefault(rules, {})
    if base not in kernels:
        pruning = derive_pruning(rules, base)
        move = partial(_move, rules.ids)
        kernels[base] = native.Kernel(rules, pruning, tastes_for(rules, pruning), move)
    return kernels[base]


def _move(ids: tuple[str, ...], kind: int, source: int, target: int, cards: int) -> Move:
    carry, draw = (
        Move("move", ids[source], ids[target], cards),
        Move("draw", ids[source], "", cards),
    )
    return (carry, DEAL, draw)[kind]


def _random_numbers(position: Position, redeals: int | None) -> "array[float]":
    """What the deal's generator will give to the shuffles to come."""
    count = _MOST_CARDS * min(redeals or _MOST_SHUFFLES, _MOST_SHUFFLES)
    if position.deal >= FIRST_TWISTER_DEAL:
        random = twister(position.deal, position.shuffled).random
        return array("d", [random() for _ in range(count)])
    state = microsoft_state(position.deal, position.shuffled)
    return array("d", [(state := microsoft_state(state, 1)) >> 16 for _ in range(count)])
