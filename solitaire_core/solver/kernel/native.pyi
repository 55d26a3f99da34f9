from array import array
from collections.abc import Callable

from solitaire_core.engine.moves import Move
from solitaire_core.engine.tables import Tables
from solitaire_core.solver.outcome import Cancel
from solitaire_core.solver.pruning import Pruning
from solitaire_core.solver.strategies import Strategy

class Kernel:
    def __init__(
        self,
        tables: Tables,
        pruning: Pruning,
        strategy: Strategy,
        other_move: Callable[[int, int, int, int], Move],
    ) -> None: ...
    def search(
        self,
        piles: tuple[bytes, ...],
        redeals: int,
        draws: int,
        numbers: array[float] | None,
        microsoft: bool,
        seconds: float,
        positions: int,
        memory: int,
        cancel: Cancel | None,
    ) -> tuple[int, list[Move], int, int, int]: ...
