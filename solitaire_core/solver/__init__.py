"""Decides whether a position can be won."""

from solitaire_core.solver.solving import Result, search_for, solve

__all__ = ["Result", "search_for", "solve"]
