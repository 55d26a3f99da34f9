"""The best play that we have which sees only what a player sees.

Face-down cards are guessed several times over, from what is visible alone. Each guess is searched,
and the lines vote on what to do up to the next card that is revealed. Shuffles are never guessed:
the cards are played as far as they will go, and then redealt.
"""

import zlib
from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from attrs import evolve

from solitaire_core.cards import DOWN
from solitaire_core.engine.moves import DEAL, Move
from solitaire_core.engine.position import Position
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.variant import Variant, rules_of
from solitaire_core.game.game import Game, position_of, positions_of
from solitaire_core.solver import compiled
from solitaire_core.solver.estimates import Estimator
from solitaire_core.solver.outcome import Budget
from solitaire_core.solver.solving import explore, make_progress

VERSION: Final = 1
"""Stored results are keyed by this, so raise it when the play changes."""

_MOST_MOVES = 2_000
_MASK = bytes(min(code, DOWN) for code in range(256))


class _Effort(NamedTuple):
    guesses: int
    per_guess: int
    """Positions searched for each guess."""
    in_the_open: int
    """Positions searched when no card is face down."""


_KERNEL, _GENERAL = _Effort(5, 300, 20_000), _Effort(2, 40, 2_000)


class Plan(NamedTuple):
    moves: list[Move]
    """Only the last of them can reveal anything."""
    wins: bool = False


class Memory:
    """What a player has seen and tried, so as not to go round in circles."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tried: dict[Hashable, list[Move]] = {}

    def note(self, position: Position, move: Move) -> None:
        self.tried.setdefault(visible(self.rules, position), []).append(move)

    def repeats(self, position: Position, moves: Sequence[Move]) -> bool:
        for move in moves:
            if move in self.tried.get(visible(self.rules, position), ()):
                return True
            before, position = position, self.rules.after(position, move)
            if not reveals(before, position) and visible(self.rules, position) in self.tried:
                return True
        return False


def visible(rules: Rules, position: Position) -> Position:
    """The position with every face-down card alike, and no trace of the shuffles."""
    # With unlimited redeals and no shuffle, a later pass is no different from an earlier one.
    counts = rules.redeals_left(position) is not None or rules.shuffle_to_come(position)
    piles = tuple([pile.translate(_MASK) for pile in position.piles])
    return position._replace(piles=piles, deal=1, shuffled=0, redeals=position.redeals * counts)


def reveals(before: Position, after: Position) -> bool:
    return before.shuffled != after.shuffled or not _face_down(before) <= _face_down(after)


def play_fair(game: Game) -> bool:
    """Play the game on until it is won or nothing useful is left. Returns whether it was won."""
    memory = remembered(game, len(game.history))
    rules, most = rules_of(game.variant), len(game.history) + _MOST_MOVES
    while len(game.history) < most and (plan := choose(game.variant, position_of(game), memory)):
        for move in plan.moves:
            memory.note(position_of(game), move)
            game.play(move)
    return rules.won(position_of(game))


def remembered(game: Game, played: int) -> Memory:
    memory = Memory(rules_of(game.variant))
    for position, move in zip(positions_of(game)[:played], game.history, strict=False):
        memory.note(position, move)
    return memory


def choose(variant: Variant, position: Position, memory: Memory) -> Plan | None:
    """What to do next; None if nothing is worth trying."""
    rules = rules_of(variant)
    legal = rules.moves(position)
    if not legal:
        return None
    effort = _KERNEL if compiled.BUILT and compiled.covers(rules) else _GENERAL
    seen = visible(rules, position)
    random = Random(zlib.crc32(repr(seen).encode()))
    hidden = bool(_face_down(position))
    guesses = [_guess(position, random) for _ in range(effort.guesses if hidden else 1)]
    if not hidden and (line := _sure_win(variant, guesses[0], effort)):
        return Plan(line, wins=True)
    votes: dict[object, list[tuple[float, list[Move]]]] = {}
    for guess in guesses:
        line, won = _best_line(
            variant, guess, effort.per_guess if hidden else effort.in_the_open // 4
        )
        if line and not memory.repeats(guess, line):
            votes.setdefault((line[-1].kind, line[-1].source), []).append((1 + won, line))
    if votes:
        ballots = max(votes.values(), key=lambda some: sum(weight for weight, _ in some))
        return Plan(max(ballots, key=lambda ballot: (ballot[0], -len(ballot[1])))[1])
    return _last_resort(rules, guesses[0], legal, memory)


def _face_down(position: Position) -> set[tuple[int, int]]:
    """Where the face-down cards are."""
    return {
        (index, height)
        for index, pile in enumerate(position.piles)
        if pile and max(pile) >= DOWN
        for height, card in enumerate(pile)
        if card >= DOWN
    }


def _guess(position: Position, random: Random) -> Position:
    """A position that looks the same. Which cards are unseen follows from those that are seen."""
    unseen = sorted(card for pile in position.piles for card in pile if card >= DOWN)
    random.shuffle(unseen)
    piles = [
        bytes([unseen.pop() if card >= DOWN else card for card in pile]) for pile in position.piles
    ]
    return position._replace(piles=tuple(piles), deal=1, shuffled=0)


@lru_cache(maxsize=16)
def _without_redeals(variant: Variant, keep_draw: bool) -> Variant:
    spec = variant.spec
    draw = spec.draw if keep_draw and spec.draw.when == "any-time" else evolve(spec.draw, times=0)
    return evolve(variant, spec=evolve(spec, redeal=evolve(spec.redeal, times=0), draw=draw))


def _this_round(
    variant: Variant, position: Position, *, keep_draw: bool
) -> tuple[Variant, Position]:
    """The game as far as its next shuffle."""
    if not rules_of(variant).shuffle_to_come(position):
        return variant, position
    shorter = _without_redeals(variant, keep_draw)
    return shorter, position._replace(redeals=0, draws=min(position.draws, shorter.spec.draw.times))


def _sure_win(variant: Variant, position: Position, effort: _Effort) -> list[Move]:
    last_chance = not rules_of(variant).shuffle_to_come(position)
    budget = Budget(positions=effort.in_the_open * (5 if last_chance else 1))
    outcome = explore(*_this_round(variant, position, keep_draw=True), budget)
    wins = outcome.verdict == "won"
    return (
        outcome.line
        if wins and _legal_start(rules_of(variant), position, outcome.line) == outcome.line
        else []
    )


def _best_line(variant: Variant, guess: Position, positions: int) -> tuple[list[Move], bool]:
    """The most promising line in one guess, and whether it would have won."""
    rules = rules_of(variant)
    # A draw is worth most in the last round, so until then it is spent only on a sure win.
    outcome = make_progress(
        *_this_round(variant, guess, keep_draw=False), Budget(positions=positions)
    )
    line = _legal_start(rules, guess, outcome.line)
    if rules.shuffle_to_come(guess) and not _face_down(guess):
        # Only the cards that go home will outlast the shuffle.
        while line and not line[-1].target.startswith("f"):
            line.pop()
    return line, outcome.verdict == "won"


def _legal_start(rules: Rules, position: Position, line: list[Move]) -> list[Move]:
    """The line as far as its first revealing move, and as far as the whole game's hooks allow."""
    for index, move in enumerate(line):
        if rules.hooked and move not in rules.moves(position):
            return line[:index]
        before, position = position, rules.after(position, move)
        if reveals(before, position):
            return line[: index + 1]
    return line


def _last_resort(rules: Rules, guess: Position, legal: list[Move], memory: Memory) -> Plan | None:
    """Any fresh move that tidies the table, or else a deal."""
    fresh = [move for move in legal if not memory.repeats(guess, [move])]
    if not rules.shuffle_to_come(guess):
        estimate = Estimator(rules, guess.base)
        costs = {move: estimate(rules.after(guess, move)) for move in fresh if move != DEAL}
        if costs and min(costs.values()) < estimate(guess):
            return Plan([min(costs, key=costs.__getitem__)])
    # The guesses always hope for a better card, so a second pass takes what the first let go by.
    passes = memory.tried.get(visible(rules, guess), []).count(DEAL)
    again = DEAL in legal and rules.stock_use == "waste" and passes < 2
    return Plan([DEAL]) if again or DEAL in fresh else None
