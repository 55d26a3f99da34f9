"""The form in which the engine is handed a variant's quirks."""

from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import frozen

Hooked = tuple[Callable[..., Any], ...]
"""The implementations of one hook, in the order that the spec names them."""


class HookInfo(NamedTuple):
    name: str
    version: int
    pack: str
    sentence: str


@frozen
class Hooks:
    info: tuple[HookInfo, ...] = ()
    may_build: Hooked = ()
    arrange_pack: Hooked = ()
    veto_move: Hooked = ()
    extra_moves: Hooked = ()
    make_move: Hooked = ()
    after_move: Hooked = ()
    redeal: Hooked = ()
    is_won: Hooked = ()

    @property
    def in_play(self) -> bool:
        """Whether any hook acts during play. If none does, the tables are the whole game."""
        acting = (self.veto_move, self.extra_moves, self.make_move, self.after_move)
        return any((*acting, self.redeal, self.is_won))
