"""Decides how many deals an interval of a given width needs."""

from math import ceil
from typing import Final

from solitaire_core.errors import SolitaireError
from solitaire_core.survey.rates import Rate, wilson

FIRST_STAGE: Final = 50
_HOPELESS: Final = 0.8
"""Once unknown deals take up this much of the width, it is the budget that must grow."""
NARROWEST: Final = 1e-6


def check_precision(precision: float | None) -> None:
    if precision is not None and not NARROWEST <= precision < 1:
        raise SolitaireError(
            f"A precision is the width of the interval, from {NARROWEST:f} to under 1. For one "
            "percentage point, give 0.01 or 1%."
        )


def width(rate: Rate) -> float:
    low, high = rate.interval
    return high - low


def deals_needed(rate: Rate, precision: float) -> int:
    """How many deals it looks set to take; no more than it has, if it should stop."""
    fewest_unknown, _ = wilson(rate.unknown, rate.deals)
    if width(rate) <= precision or fewest_unknown >= _HOPELESS * precision:
        return rate.deals
    unknown = rate.unknown / rate.deals
    room = max(precision - unknown, (1 - _HOPELESS) * precision)
    # The width falls with the square root of the deals or, near 0% and 100%, faster.
    growth = ((width(rate) - unknown) / room) ** 2
    return ceil(rate.deals * max(growth, 1.05))
