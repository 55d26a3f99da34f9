"""How a check says that it failed."""

from textwrap import indent


class CheckFailed(AssertionError):
    """A variant broke a law, an example, its transcript or a recording."""

    def __init__(self, problem: str, position: str = "") -> None:
        shown = f"\nThe position:\n{indent(position.rstrip(), '  ')}" if position else ""
        super().__init__(problem + shown)
