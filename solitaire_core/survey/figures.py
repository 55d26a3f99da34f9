"""The measured win rates that ship with the built-in variants."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, Final

from attrs import frozen

from solitaire_core.plugins.registry import VariantRef, load_variant
from solitaire_core.survey.difficulty import grade
from solitaire_core.survey.rates import Rate
from solitaire_core.survey.seeds import shipped_folder

FILE: Final = "win-rates.json"
FORMAT: Final = "solitaire-win-rates"
VERSION: Final = 1


@frozen
class Published:
    rate: Rate
    """A player's chance: fair play's where cards or shuffles are hidden, else the solver's."""
    perfect: Rate
    casual: Rate

    @property
    def difficulty(self) -> str:
        return grade(self.casual.share)

    @property
    def text(self) -> str:
        """The paragraph for a rules page."""
        fair = "Fair play is our best that sees only what a player sees; better play may exist."
        sentences = [self.rate.text, fair * (self.rate.player == "fair"), self.casual.text]
        return " ".join(filter(None, [*sentences, f"Difficulty: {self.difficulty}."]))

    def to_data(self) -> dict[str, Any]:
        rates = {name: getattr(self, name).to_data() for name in ("rate", "perfect", "casual")}
        return rates | {"difficulty": self.difficulty, "text": self.text}


def published(variant: VariantRef) -> Published | None:
    """None unless these very rules have been measured."""
    rates = _shipped().get(load_variant(variant).fingerprint, {})
    perfect, casual = rates.get("perfect"), rates.get("casual")
    rate = rates.get("fair") if perfect and perfect.peeked else perfect
    return Published(rate, perfect, casual) if rate and perfect and casual else None


def write_rates(rates: Iterable[Rate]) -> str:
    """JSON with a line for each rate."""
    lines = ",\n".join(json.dumps(rate.to_data()) for rate in rates)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "rates": [\n{lines}\n]}}\n'


def read_rates(text: str) -> list[Rate]:
    return [Rate.from_data(each) for each in json.loads(text)["rates"]]


@cache
def _shipped() -> dict[str, dict[str, Rate]]:
    found: dict[str, dict[str, Rate]] = {}
    for rate in read_rates((shipped_folder() / FILE).read_text(encoding="utf-8")):
        found.setdefault(rate.rules, {})[rate.player] = rate
    return found
