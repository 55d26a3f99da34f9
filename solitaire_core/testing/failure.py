"""How a check says that it did not pass."""

from textwrap import indent


class CheckFailed(AssertionError):
    """A variant broke a law, an example, its transcript or a recording."""

    def __init__(self, problem: str, position: str = "") -> None:
        shown = f"\nThe position:\n{indent(position.rstrip(), '  ')}" if position else ""
        super().__init__(problem + shown)


class NothingToCheck(Exception):
    """The check does not apply to this variant. The message says why."""
