"""Turns building rules into the sets of faces that they allow."""

from functools import cache

from solitaire_core.cards import ALL_FACES, RANKS, SUITS, rank_mask, suit_mask
from solitaire_core.spec.model import Build
from solitaire_core.spec.piles import Pile

_STEPS = {
    "down": (-1,),
    "up": (1,),
    "up-or-down": (-1, 1),
    "same": (0,),
    "any": tuple(range(-12, 13)),
    "down-by-two": (-2,),
    "up-by-two": (2,),
}


@cache
def build_masks(build: Build | None) -> tuple[int, ...]:
    """For each face, the faces that may go on it."""
    if build is None:
        return (0,) * 52
    ranks = [_ranks(build, rank) for rank in range(13)]
    return tuple(mask & _suits(build, suit) for suit in range(4) for mask in ranks)


@cache
def _filling_ranks(empty: tuple[str, ...] | str, base: int) -> int:
    if isinstance(empty, str):
        return ALL_FACES if empty == "any" else 0
    relative = {"base": base, "below-base": base and (base - 2) % 13 + 1}
    ranks = {relative[word] if word in relative else RANKS.index(word) + 1 for word in empty}
    return sum(rank_mask(rank) for rank in ranks if rank)


def empty_mask(pile: Pile, base: int) -> int:
    """The faces that may fill the pile, given the base rank (0 if there is none)."""
    suits = suit_mask(SUITS.index(pile.suit)) if pile.suit else ALL_FACES
    return _filling_ranks(pile.rules.empty, base) & suits


def _ranks(build: Build, rank: int) -> int:
    reached = {(rank + step) % 13 if build.wrap else rank + step for step in _STEPS[build.rank]}
    return sum(rank_mask(each + 1) for each in reached if 0 <= each < 13)


def _suits(build: Build, suit: int) -> int:
    colour = suit_mask(suit) | suit_mask(suit ^ 1)
    return {
        "same": suit_mask(suit),
        "colour": colour,
        "alternate": ALL_FACES ^ colour,
        "other": ALL_FACES ^ suit_mask(suit),
        "any": ALL_FACES,
    }[build.suit]
