"""Win rates over many deals."""

from solitaire_core.survey.chart import plot
from solitaire_core.survey.choosing import Choice, choose_deal, has_seeds
from solitaire_core.survey.difficulty import DIFFICULTIES
from solitaire_core.survey.figures import Published, published
from solitaire_core.survey.players import PLAYERS
from solitaire_core.survey.rates import Rate, wilson
from solitaire_core.survey.running import Interrupted, Progress, compare, sample, survey

__all__ = [
    "DIFFICULTIES",
    "PLAYERS",
    "Choice",
    "Interrupted",
    "Progress",
    "Published",
    "Rate",
    "choose_deal",
    "compare",
    "has_seeds",
    "plot",
    "published",
    "sample",
    "survey",
    "wilson",
]
