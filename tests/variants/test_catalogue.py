"""The built-in spec files are complete, minimal and truthful."""

import re
from collections import Counter

import pytest
import yaml
from layouts import filled, laid_out, legal, played

from solitaire_core import Game, Registry, SpecError, list_variants, load_variant
from solitaire_core.spec.model import NOT_RULES

REGISTRY = Registry()
every_variant = pytest.mark.parametrize("name", list_variants())


def test_fifty_of_the_58_games_need_no_hook():
    assert len(list_variants()) == 58
    assert sum(not load_variant(name).spec.hooks for name in list_variants()) >= 50


def test_no_two_games_have_the_same_rules():
    assert len({load_variant(name).fingerprint for name in list_variants()}) == 58


@every_variant
def test_a_game_has_its_catalogue_data(name):
    spec = load_variant(name).spec
    assert all([spec.family, spec.description, spec.advice, spec.related])
    assert set(spec.related) <= set(list_variants()) - {name}
    assert "%" not in spec.description + spec.advice
    assert {load_variant(other).id for other in (spec.name, *spec.aka)} == {name}


def leaves(data, path=()):
    for key, value in data.items():
        if isinstance(value, dict) and key not in ("except", "refill"):
            yield from leaves(value, (*path, key))
        else:
            yield ".".join((*path, key)), value


@every_variant
def test_a_file_states_only_how_it_differs_from_its_parent(name):
    own = yaml.safe_load(REGISTRY.path(name).read_bytes())
    rules = {key: value for key, value in own.items() if key not in NOT_RULES}
    stated = dict(leaves(rules)) if "extends" in own else {}
    for key in stated:
        rest = {other: value for other, value in stated.items() if other != key}
        try:
            without = REGISTRY.load_mapping({"extends": own["extends"], **rest})
        except SpecError:
            continue
        assert without.fingerprint != load_variant(name).fingerprint, key


def test_no_key_exists_for_one_game():
    """A key governs each game that has its section; the groups of piles share their keys."""
    games = Counter(
        section
        for name in list_variants()
        for section in load_variant(name).to_data(brief=True)
        if section not in NOT_RULES
    )
    assert {section for section, count in games.items() if count < 2} == {"waste"}
    data = load_variant("golf").to_data()
    assert set(data["waste"]) <= set(data["tableau"])


def test_midnight_clover_says_that_its_rules_are_our_reading():
    assert re.search("scarce.*our reading", load_variant("midnight-clover").spec.notes[0])


def allows(move, base=0, **piles):
    return lambda variant: move in legal(laid_out(variant, base=base, **piles))


def forbids(move, **piles):
    return lambda variant: not allows(move, **piles)(variant)


def fans(variant):
    deals = [filled(Game.new(variant, deal)) for deal in range(1, 6)]
    return [cards.split() for piles in deals for name, cards in piles.items() if name[0] == "t"]


def kings_sink(variant):
    return not any(fan[0][0] != "K" and any(c[0] == "K" for c in fan) for fan in fans(variant))


def refills_by_itself_and_redeals(variant):
    game = played(laid_out(variant, t1="AC", stock="2c 3c 4c 5c"), "t1-f1")
    return game.piles()["t1"] == "5C 4C 3C" and played(game, "deal").view()["redeals_left"] == 1


ANY_DRAW = [allows("draw:t1:3", t1="5C 9H 2S")]
AS_TROIKA = [forbids("t1-t2", t1="5C 9H"), forbids("t1-t2:2", t1="5C 5H", t2="5S")]
OTHER_READINGS = {
    ("belvedere", 0): [lambda variant: not kings_sink(variant)],
    ("ceiling-fan", 0): [allows("f3-t1", f3="AH", t1="2S")],
    ("cromwell", 0): [allows("t1-t2:2", t1="5C 4C", t2="6C")],
    ("cromwell", 1): ANY_DRAW,
    ("dover", 0): [kings_sink, allows("t1-f1", f1="AC", t1="2H"), forbids("r1-t1", r1="9C")],
    ("forest-glade", 0): [refills_by_itself_and_redeals],
    ("free-fan", 0): [forbids("t1-t2:2", t1="5C 4C", t2="6C")],
    ("gotham", 0): [forbids("t1-t2", t1="5C", t2="6S")],
    ("new-york", 0): [allows("t1-t2", t1="5C 9H")],
    ("quads", 0): AS_TROIKA,
    ("quads-plus", 0): AS_TROIKA,
    ("three-shuffles-and-a-draw", 0): ANY_DRAW,
    ("troika", 0): [lambda variant: all(len(fan) == 3 for fan in fans(variant))],
}


@pytest.mark.parametrize(("name", "number"), OTHER_READINGS)
def test_the_settings_in_a_note_give_the_other_reading(name, number):
    ours = load_variant(name)
    other = load_variant(name, re.findall(r"--set (\S+)", ours.spec.notes[number]))
    for holds in OTHER_READINGS[name, number]:
        assert (holds(ours), holds(other)) == (False, True)


def test_every_setting_in_a_note_is_put_to_the_test():
    assert set(OTHER_READINGS) == {
        (name, number)
        for name in list_variants()
        for number, note in enumerate(load_variant(name).spec.notes)
        if "--set" in note
    }


def test_every_game_that_departs_from_the_usual_account_has_a_note(reference):
    table = (reference / "pysolfc" / "RULES.md").read_text().rpartition("\n## ")[2]
    names = re.findall(r"`([a-z-]+)`", " ".join(re.findall(r"(?m)^\|([^|]*)", table)))
    assert len(set(names)) == 13
    for name, rows in Counter(names).items():
        assert sum("PySolFC" in note for note in load_variant(name).spec.notes) >= rows
