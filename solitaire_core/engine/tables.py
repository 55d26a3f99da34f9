"""Compiles a spec to the tables that both the engine and the solver read."""

from functools import cached_property
from typing import NamedTuple

from solitaire_core.cards import CARDS, DOWN
from solitaire_core.engine.hooks import Hooks
from solitaire_core.engine.moves import Move
from solitaire_core.spec.masks import build_masks, empty_mask
from solitaire_core.spec.model import Spec
from solitaire_core.spec.piles import Pile, Slot, list_piles, list_slots, select

NEVER = 1 << 14
"""More cards than any pile can hold."""


class PileTable(NamedTuple):
    accepts: tuple[int, ...]
    """By top card, the mask of faces that may go on it. Nothing goes on a face-down card."""
    fills: tuple[int, ...]
    """By base rank, the mask of faces that may fill the empty pile."""
    cap: int
    sources: int
    """A mask of the piles from which it takes cards."""
    fill_sources: int
    keeps: int
    """How many cards must stay in it."""
    supply: int
    """The pile that refills it, or -1."""
    refill: int


class Tables:
    def __init__(self, spec: Spec, hooks: Hooks) -> None:
        self.spec = spec
        self.hooks = hooks
        self.piles = list_piles(spec)
        self.ids = tuple(pile.id for pile in self.piles)
        self.index = {name: number for number, name in enumerate(self.ids)}
        self.foundations = self.group("foundations")
        self.tableau = self.group("tableau")
        self.cells = self.group("cells")
        self.heaps = self.group("heaps")
        self.stock = self.index.get("stock", -1)
        self.waste = self.index.get("waste", -1)
        self.talon = self.group("talon").start if spec.talon else -1
        self.undealt = self.stock if spec.stock else self.talon
        self.stock_use = spec.stock.use if spec.stock else ""
        self.slots: tuple[Slot, ...] = list_slots(spec, self.piles)
        self._accepts: dict[object, tuple[int, ...]] = {}
        self.of = tuple(self._table(pile) for pile in self.piles)

    def group(self, name: str) -> range:
        found = select(name, self.piles)
        return range(found[0], found[-1] + 1) if found else range(0)

    @cached_property
    def single_moves(self) -> tuple[tuple[Move, ...], ...]:
        """By target and then source, the move of one card."""
        return tuple(tuple(Move("move", a, b) for a in self.ids) for b in self.ids)

    def _table(self, pile: Pile) -> PileTable:
        rules = pile.rules
        sources = self._mask(rules.from_) & ~(1 << self.index[pile.id])
        supply = -1
        if rules.refill:
            supply = self.stock if rules.refill.from_ == "stock" else self.talon
        return PileTable(
            self._build_table(pile),
            tuple(empty_mask(pile, base) for base in range(14)),
            NEVER if rules.max_cards == "unlimited" else rules.max_cards,
            sources,
            sources & self._mask(rules.empty_from),
            NEVER if pile.gives is None else pile.gives,
            supply,
            rules.refill.cards if rules.refill else 0,
        )

    def _mask(self, selection: str) -> int:
        return sum(1 << index for index in set(select(selection, self.piles)))

    def _build_table(self, pile: Pile) -> tuple[int, ...]:
        key = pile.group, pile.rules.build
        if key not in self._accepts:
            masks = build_masks(pile.rules.build)
            if self.hooks.may_build and pile.group not in ("stock", "talon"):
                masks = tuple(self._ask(pile.group, top, mask) for top, mask in enumerate(masks))
            self._accepts[key] = masks + (0,) * (2 * DOWN - 52)
        return self._accepts[key]

    def _ask(self, group: str, top: int, mask: int) -> int:
        for may_build in self.hooks.may_build:
            for face in range(52):
                answer = may_build(group=group, card=CARDS[face], onto=CARDS[top])
                if answer is not None:
                    mask = mask & ~(1 << face) | answer << face
        return mask
