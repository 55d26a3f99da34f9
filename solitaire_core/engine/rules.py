"""A game's rules of play: its tables together with its hooks."""

from collections.abc import Hashable
from functools import cached_property

from solitaire_core.cards import DOWN
from solitaire_core.engine import effects
from solitaire_core.engine.dealing import turn_stock
from solitaire_core.engine.moves import Move
from solitaire_core.engine.objections import objection
from solitaire_core.engine.options import deal_action, list_moves
from solitaire_core.engine.position import Position
from solitaire_core.engine.redeals import redeal
from solitaire_core.engine.table import Table, position_of
from solitaire_core.engine.tables import Tables
from solitaire_core.errors import IllegalMove, PluginError, UnreadableMove, quote

_NO_EXCEPTION = " The special rules make exceptions, but none for this move now."


class Rules(Tables):
    @cached_property
    def hooked(self) -> bool:
        return self.hooks.in_play

    @cached_property
    def _to_clear(self) -> slice:
        return slice(len(self.foundations), None if self.foundations else self.tableau.stop)

    def won(self, position: Position) -> bool:
        if self.hooked:
            for is_won in self.hooks.is_won:
                if (verdict := is_won(table=Table(self, position))) is not None:
                    return bool(verdict)
        return not any(position.piles[self._to_clear])

    def moves(self, position: Position) -> list[Move]:
        """Every legal move; none once the game is won."""
        if self.won(position):
            return []
        moves = list_moves(self, position)
        if not self.hooked:
            return moves
        table = Table(self, position)
        moves = list(dict.fromkeys([*moves, *self._extra_moves(table)]))
        return [move for move in moves if self._veto(table, move) is None]

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move, or IllegalMove with the rule that it breaks."""
        if self.won(position):
            raise IllegalMove("The game is won.")
        if self.hooked:
            if (reason := self._hooked_objection(position, move)) is not None:
                raise IllegalMove(reason)
            return self._hooked_after(position, move, audit=move)
        if (reason := objection(self, position, move)) is not None:
            raise IllegalMove(reason)
        return self.after(position, move)

    def after(self, position: Position, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        if not self.hooked:
            return self._make(position, move)
        return self._hooked_after(position, move, audit=None)

    def redeals_left(self, position: Position) -> int | None:
        """None if they are unlimited."""
        times = self.spec.redeal.times
        return None if times == "unlimited" else times - position.redeals

    def shuffle_to_come(self, position: Position) -> bool:
        shuffles = self.spec.redeal.style.startswith("shuffle") or bool(self.hooks.redeal)
        return shuffles and self.redeals_left(position) != 0

    def hides(self, position: Position) -> bool:
        """Whether a player lacks anything that decides the game: a card, or a shuffle to come."""
        face_down = any(pile and max(pile) >= DOWN for pile in position.piles)
        return face_down or self.shuffle_to_come(position)

    def key(self, position: Position) -> Hashable:
        """Equal for positions that have the same future."""
        if self.spec.redeal.times == "unlimited" and not self.hooked:
            return position._replace(redeals=0)
        return position

    def _hooked_after(self, position: Position, move: Move, audit: Move | None) -> Position:
        """With the move as `audit`, each hook must keep the pack whole. A search skips that."""
        before = Table(self, position)
        answers = (make(table=before, move=move, audit=audit) for make in self.hooks.make_move)
        table = next((answer for answer in answers if answer is not None), None)
        if table is None:
            table = Table(self, self._make_unclaimed(position, move, audit))
        for after_move in self.hooks.after_move:
            table = after_move(table=table, move=move, audit=audit) or table
        return position_of(table)

    def _make(self, position: Position, move: Move, audit: Move | None = None) -> Position:
        kind, source, target, count = move
        if kind == "move":
            return effects.carry(self, position, self.index[source], self.index[target], count)
        if kind == "draw":
            return effects.draw(self, position, self.index[source], count)
        if deal_action(self, position) == "turn":
            piles = list(position.piles)
            turn_stock(self, piles)
            return position.with_piles(piles)
        answers = (hook(table=Table(self, position), audit=audit) for hook in self.hooks.redeal)
        table = next((answer for answer in answers if answer is not None), None)
        dealt = redeal(self, position) if table is None else position_of(table)
        return dealt._replace(redeals=position.redeals + 1)

    def _make_unclaimed(self, position: Position, move: Move, audit: Move | None) -> Position:
        """Make a move that no `make_move` hook took on."""
        if move.kind == "move":
            held = len(position.piles[self.index[move.source]])
            possible = move.source != move.target and move.cards <= held
        else:
            possible = not self.hooks.extra_moves or move in list_moves(self, position)
        if not possible:
            names = ", ".join(self.spec.hooks)
            raise PluginError(f"{names}: extra_moves offered {move}, but no make_move makes it.")
        if move.kind == "move":
            # A hook may allow a move from a stock that lies face down.
            return position_of(Table(self, position).move(move.source, move.target, move.cards))
        return self._make(position, move, audit)

    def _extra_moves(self, table: Table) -> list[Move]:
        return [move for extra in self.hooks.extra_moves for move in extra(table=table) or ()]

    def _veto(self, table: Table, move: Move) -> str | None:
        for veto in self.hooks.veto_move:
            if reason := veto(table=table, move=move):
                return str(reason)
        return None

    def _hooked_objection(self, position: Position, move: Move) -> str | None:
        table = Table(self, position)
        if move not in self._extra_moves(table):
            try:
                if (reason := objection(self, position, move)) is not None:
                    # The spec's rule alone would read as if it had no exceptions.
                    real = all(pile in self.index for pile in move[1:3] if pile)
                    return reason + _NO_EXCEPTION * (real and bool(self.hooks.extra_moves))
            except UnreadableMove:
                if not self.hooks.extra_moves:
                    raise
                raise UnreadableMove(
                    f"{quote(move)} is not a move, or cannot be made now."
                ) from None
        return self._veto(table, move)
