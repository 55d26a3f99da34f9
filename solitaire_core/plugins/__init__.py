"""What a pack or a hook file imports."""

from solitaire_core.cards import Card
from solitaire_core.engine.moves import Move
from solitaire_core.engine.table import Table
from solitaire_core.plugins.hookspecs import Hook, hookimpl

__all__ = ["Card", "Hook", "Move", "Table", "hookimpl"]
