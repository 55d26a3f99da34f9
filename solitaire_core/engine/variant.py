"""A game that is ready to play: a validated spec with its hooks."""

import hashlib
import json
from functools import cached_property
from typing import Any

from attrs import field, frozen

from solitaire_core.engine.hooks import Hooks
from solitaire_core.engine.rules import Rules
from solitaire_core.engine.safety import Safety, derive_safety
from solitaire_core.errors import plain
from solitaire_core.spec.model import NOT_RULES, Spec, to_data
from solitaire_core.spec.prose import Passage, describe


def _plain_settings(changes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(plain, changes))


@frozen(slots=False, repr=False)
class Variant:
    """Get one from `load_variant` or a `Registry`."""

    id: str = field(converter=plain)
    spec: Spec
    hooks: Hooks = field(eq=lambda hooks: hooks.info)
    changes: tuple[str, ...] = field(default=(), converter=_plain_settings)
    """The `key=value` settings laid over its file."""

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def title(self) -> str:
        """The name, with any changes."""
        return f"{self.name} ({', '.join(self.changes)})" if self.changes else self.name

    @cached_property
    def fingerprint(self) -> str:
        """A key that changes with the rules of play or a hook's version, and with nothing else."""
        # Defaults are left out, so that a key added in a later release changes no fingerprint.
        rules = {k: v for k, v in self.to_data(brief=True).items() if k not in NOT_RULES}
        versions = [(hook.name, hook.version) for hook in self.hooks.info]
        text = json.dumps([rules, versions], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def to_data(self, *, brief: bool = False) -> dict[str, Any]:
        """The resolved spec as JSON-ready data. `brief` leaves out defaults."""
        return to_data(self.spec, brief=brief)

    def describe(self) -> list[Passage]:
        """The rules in prose, as `(title, text)` pairs."""
        sentences = [hook.sentence for hook in self.hooks.info]
        overriding = self.hooks.in_play or bool(self.hooks.may_build)
        return describe(
            self.spec, sentences, own_win=bool(self.hooks.is_won), overriding=overriding
        )

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self.spec, self.hooks)

    @cached_property
    def _safety(self) -> dict[int, Safety | None]:
        return {}

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"


def rules_of(variant: Variant) -> Rules:
    """The compiled rules, which are no part of the public interface."""
    return variant._rules


def safety_of(variant: Variant, base: int) -> Safety | None:
    if base not in variant._safety:
        variant._safety[base] = derive_safety(variant._rules, base)
    return variant._safety[base]
