"""The opaque `game` of the protocol: a compressed save, then perhaps a hint's plan."""

import json
import threading
import zlib
from base64 import b64decode, urlsafe_b64encode
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from solitaire_core import Game, Move, Registry, SaveError, UnreadableMove
from solitaire_core.frontends.protocol import limits

VERSION: Final = 1
_CACHE_WEIGHT: Final = 200_000
"""In positions. A game weighs as many as it has played, and `_RULES_WEIGHT` more."""
_RULES_WEIGHT: Final = 200


class Tokens:
    """Writes and reads tokens. Recent games are remembered, so that a move needs no replay."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._recent: OrderedDict[str, tuple[Game, int]] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def write(self, game: Game, plan: Sequence[Move] = ()) -> str:
        save = game.dumps()
        packed = _pack(save)
        self._remember(packed, game, len(json.loads(save)["moves"]))
        return ".".join([str(VERSION), packed, *[_pack(" ".join(map(str, plan)))] * bool(plan)])

    def read(self, token: str) -> Game:
        """A game of the caller's own, which it is free to change."""
        packed = _parts(token)[0]
        with self._lock:
            if packed in self._recent:
                self._recent.move_to_end(packed)
                return self._recent[packed][0].copy()
        return self.load(_unpack(packed))

    def remembers(self, token: str) -> bool:
        return token.partition(".")[2].partition(".")[0] in self._recent

    def load(self, save: str) -> Game:
        """Open a save, unless it has more moves than a request may have replayed."""
        moves = 0
        # Whatever else is wrong with it, `Game.loads` has the better message.
        with suppress(ValueError, RecursionError, LookupError, TypeError):
            moves = len(json.loads(save.removeprefix("\ufeff"))["moves"])
        if moves > limits.MOVES:
            raise SaveError(f"This game is longer than the limit of {limits.MOVES:,} moves.")
        return Game.loads(save, registry=self._registry)

    def _remember(self, packed: str, game: Game, moves: int) -> None:
        kept = game.copy()
        kept.notice = None
        weight = moves + _RULES_WEIGHT
        with self._lock:
            if packed not in self._recent:
                self._recent[packed] = kept, weight
                self._weight += weight
            while self._weight > _CACHE_WEIGHT:
                self._weight -= self._recent.popitem(last=False)[1][1]


def plan_of(token: str) -> list[Move]:
    """The winning line that the last hint found."""
    words = [word for part in _parts(token)[1:] for word in _unpack(part).split()]
    if len(words) > limits.MOVES:
        raise _damaged()
    try:
        return [Move.parse(word) for word in words]
    except UnreadableMove:
        raise _damaged() from None


def _parts(token: str) -> list[str]:
    version, *parts = token.strip().split(".", 2)
    if not (parts and version.isascii() and version.isdigit() and len(version) < 5):
        raise _damaged()
    if int(version) > VERSION:
        raise SaveError("This game comes from a newer release. Upgrade solitaire-core to open it.")
    return parts


def _pack(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpack(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = b64decode(packed + "=" * (-len(packed) % 4), b"-_", validate=True)
        text = inflater.decompress(data, limits.MESSAGE_BYTES).decode()
    except (ValueError, zlib.error):
        raise _damaged() from None
    if not inflater.eof:
        raise _damaged()
    return text


def _damaged() -> SaveError:
    return SaveError("This game is damaged or cut short. Copy it again, whole and unchanged.")
