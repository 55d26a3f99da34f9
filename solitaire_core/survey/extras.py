"""Says how to install a library that is an optional extra."""

from importlib.util import find_spec

from solitaire_core.errors import SolitaireError


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise SolitaireError(
            f"{purpose} needs {module}, which is not installed. In the project's folder, run: "
            f'pip install ".[{extra}]"'
        )
