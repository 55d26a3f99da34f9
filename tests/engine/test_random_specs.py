"""The engine's laws hold for any valid spec, not only those in the catalogue."""

import json
import re
from collections import Counter
from random import Random

import pytest
from layouts import wander
from random_specs import REGISTRY, random_variant

from solitaire_core import Game, IllegalMove, Move
from solitaire_core.spec.model import NOT_INHERITED, Spec
from solitaire_core.spec.sections import Section, keys

SEEDS = range(120)


def candidates(game, rng):
    ids = list(game.piles())
    yield Move("deal")
    for _ in range(25):
        yield Move("move", rng.choice(ids), rng.choice(ids), rng.choice([1, 1, 1, 2, 3]))
        yield Move("draw", rng.choice(ids), "", rng.randint(1, 4))


def accepted(game, move):
    try:
        game.copy().play(move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_spec_keeps_the_laws(seed):
    rng = Random(seed)
    variant = random_variant(rng)
    game = Game.new(variant, rng.choice([seed + 1, 10**12 + seed]))
    for _ in range(3):
        cards = Counter(" ".join(game.piles().values()).upper().split())
        assert list(cards.values()) == [variant.spec.decks] * 52
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        for move in [*moves, *candidates(game, rng)]:
            assert accepted(game, move) == (move in moves), move
        assert json.loads(json.dumps(game.view())) == game.view()
        assert Game.from_position(variant, game.position_text()).piles() == game.piles()
        list(wander(game, rng, 25))
    opened = Game.loads(game.dumps())
    assert (opened.notice, opened.view()) == (None, game.view())


@pytest.mark.parametrize("brief", [True, False])
def test_a_random_spec_reads_back_from_its_data(brief):
    for seed in SEEDS[:40]:
        variant = random_variant(Random(seed))
        again = REGISTRY.load_mapping(variant.to_data(brief=brief))
        assert (again.fingerprint, again.describe()) == (variant.fingerprint, variant.describe())


def test_a_random_spec_has_whole_sentences():
    for seed in SEEDS:
        for _, text in random_variant(Random(seed)).describe():
            assert re.fullmatch(r"[A-Z][^{}_]*\.", text)
            assert not re.search(
                r"  | [,.;]|\.\.|\. [a-z]|None|\ba [aei]|\bone \w+[^s]s\b", text
            ), text


def test_the_random_specs_use_every_key_of_play():
    def names(data):
        children = data.values() if isinstance(data, dict) else data
        nested = [names(child) for child in children if isinstance(child, dict | list)]
        return set(data if isinstance(data, dict) else ()).union(*nested)

    def declared(cls):
        kinds = [getattr(key.kind, "item", key.kind) for key in keys(cls).values()]
        return set(keys(cls)).union(*(declared(k.cls) for k in kinds if isinstance(k, Section)))

    used = names([random_variant(Random(seed)).to_data(brief=True) for seed in SEEDS])
    assert declared(Spec) - used <= {*NOT_INHERITED, "version", "family", "hooks"}
