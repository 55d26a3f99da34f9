"""Decides whether a position can be won, and turns that into advice for a player."""

from solitaire_core.solver.circles import circling
from solitaire_core.solver.detours import shorten
from solitaire_core.solver.hints import Hint, hint
from solitaire_core.solver.reviews import Review, review
from solitaire_core.solver.solving import Result, search_for, solve

__all__ = [
    "Hint",
    "Result",
    "Review",
    "circling",
    "hint",
    "review",
    "search_for",
    "shorten",
    "solve",
]
