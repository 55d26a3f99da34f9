"""The weights by which the kernel orders its search. They never decide a verdict."""

from typing import NamedTuple

from solitaire_core.engine.rules import Rules
from solitaire_core.solver.pruning import Pruning


class Taste(NamedTuple):
    """`kernel/estimate.pxi` says what each weight is for."""

    card: int = 8
    blocks: int = 8
    covers: int = 8
    loose: int = 4
    buries: int = 4
    delays: int = 2
    hidden: int = 12
    fills: int = 4
    cell: int = 8
    undealt: int = 12
    redeal: int = 30
    step: int = 4
    noise: int = 2
    bias: int = 8


def tastes_for(rules: Rules, pruning: Pruning) -> list[Taste]:
    return [Taste()]
