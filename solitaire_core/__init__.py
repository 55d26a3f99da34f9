"""Solitaire games from a few lines of YAML."""

from solitaire_core.engine.moves import Move
from solitaire_core.engine.variant import Variant
from solitaire_core.errors import (
    AmbiguousMove,
    DealError,
    IllegalMove,
    PluginError,
    PositionError,
    SaveError,
    SolitaireError,
    SpecError,
    UnreadableMove,
)
from solitaire_core.game.events import Event, Moved, Redealt, Step, Turned
from solitaire_core.game.game import Game
from solitaire_core.game.view import View
from solitaire_core.plugins.registry import Registry, list_variants, load_variant

__all__ = [
    "AmbiguousMove",
    "DealError",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Moved",
    "PluginError",
    "PositionError",
    "Redealt",
    "Registry",
    "SaveError",
    "SolitaireError",
    "SpecError",
    "Step",
    "Turned",
    "UnreadableMove",
    "Variant",
    "View",
    "list_variants",
    "load_variant",
]
