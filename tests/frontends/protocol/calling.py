"""Calls the protocol in this process."""

import json

from solitaire_core import Registry
from solitaire_core.frontends.protocol.messages import answer
from solitaire_core.frontends.protocol.service import Service

REGISTRY = Registry()


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


class Engine:
    def __init__(self, registry=REGISTRY, **options):
        self.service = Service(registry, **options)

    def send(self, message):
        data = message if isinstance(message, bytes) else json.dumps(message).encode()
        return json.loads(answer(self.service, data) or "null")

    def __call__(self, method, **params):
        reply = self.send(request(method, **params))
        assert "result" in reply, reply
        return reply["result"]

    def error(self, method, **params):
        return self.send(request(method, **params))["error"]


def position(*piles, foundations=0):
    """The text of a position with each suit built to `foundations`, and the piles from t1 on."""
    ranks = "A23456789TJQK"[:foundations]
    homes = [" ".join(rank + suit for rank in ranks) for suit in "CSHD"]
    lines = [f"f{n}: {cards}" for n, cards in enumerate(homes, 1)]
    return "\n".join(lines + [f"t{n}: {cards}" for n, cards in enumerate(piles, 1)])


def pacing(game):
    """Two moves of a game that undo each other."""
    for move in game.legal_moves():
        trial = game.copy()
        trial.play(move)
        back = f"{move.target}-{move.source}"
        if back in map(str, trial.legal_moves()):
            return [str(move), back]
    raise AssertionError("no move can be reversed")
