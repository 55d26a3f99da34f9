"""The conformance kit, which holds any variant to the same checks as the built-in ones."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solitaire_core.testing.kit import Outcome, check

__all__ = ["Outcome", "check"]


def __getattr__(name: str) -> Any:
    # Every pytest run on the machine imports this package, so the kit loads only on demand.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from solitaire_core.testing import kit

    return getattr(kit, name)
