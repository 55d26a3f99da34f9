"""A game's history, and its independence from other games."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from layouts import played, wander

from solitaire_core import Game, IllegalMove, PositionError, Registry, SpecError, load_variant


def test_undo_and_redo_go_through_every_position():
    game = Game.new("klondike", 1)
    seen = [game.piles(), *(game.piles() for _ in wander(game, Random(1), 200))]
    for piles in reversed(seen[:-1]):
        game.undo()
        assert game.piles() == piles
    assert game.undo() is None
    for piles in seen[1:]:
        game.redo()
        assert game.piles() == piles
    assert game.redo() is None


def test_a_new_move_ends_the_redo_history_but_a_refused_one_does_not():
    game = played(Game.new("freecell", 1), "t1-r1", "t1-r2")
    game.restart()
    with pytest.raises(IllegalMove):
        game.play("t1-f1")
    assert game.view()["can_redo"]
    assert (played(game, "t2-r1").redo(), list(map(str, game.history))) == (None, ["t2-r1"])


def test_rewind_goes_to_any_point_of_the_history():
    game = played(Game.new("freecell", 1), "t1-r1", "t1-r2")
    game.rewind(1)
    assert (game.piles()["r1"], game.piles()["r2"]) == ("6S", "")
    for outside in (-1, 3):
        with pytest.raises(IllegalMove, match="only moves 0 to 2"):
            game.rewind(outside)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate):
    game = played(Game.new("freecell", 1), "t1-r1")
    saved, twin = game.dumps(), duplicate(game)
    assert twin.dumps() == saved
    twin.undo()
    played(twin, "t2-r1", "t2-r2")
    assert game.dumps() == saved


@pytest.mark.parametrize("name", ["la-belle-lucie", "fascination-fan"])
def test_a_game_can_be_sent_to_another_process(name):
    game = Game.new(name, 1)
    twin = pickle.loads(pickle.dumps(game))
    assert played(twin, "deal").dumps() == played(game, "deal").dumps()


def test_changing_what_a_game_returns_changes_no_game():
    game = played(Game.new("freecell", 1), "t1-r1")
    before = copy.deepcopy(game.view())
    for returned in (game.legal_moves(), game.history, game.view()["piles"][4]["cards"]):
        returned.clear()
    assert (game.view(), len(game.history)) == (before, 1)


def test_games_in_separate_threads_play_as_they_would_alone():
    def play(registry, seed):
        name = ("la-belle-lucie", "fascination-fan", "ceiling-fan", "klondike")[seed % 4]
        game = Game.new(registry.load(name), 10**9 + seed // 8)
        for _ in wander(game, Random(seed), 100):
            game.autoplay()
        return game.dumps()

    shared, alone = Registry(), Registry()
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(play, [shared] * 24, range(24)))
    assert together == [play(alone, seed) for seed in range(24)]


def test_a_legal_move_is_found_by_its_notation():
    legal = Game.new("ceiling-fan", 1).legal_moves()
    assert all(move in legal and str(move).upper() in legal for move in legal)
    assert not any(text in legal for text in ("t1-t1", "no such move", None))


@pytest.mark.parametrize("name", ["fan", "klondike", "interment", "bear-river"])
def test_a_game_starts_from_the_piles_of_another(name):
    game = Game.new(name, 1)
    assert Game.from_position(name, game.piles()).legal_moves() == game.legal_moves()


@pytest.mark.parametrize("position", [None, ["t1: AS"], {"t1": ["AS"]}], ids=str)
def test_a_position_of_another_type_is_told_what_to_use(position):
    with pytest.raises(PositionError, match="give text such as"):
        Game.from_position("fan", position)


@pytest.mark.parametrize(
    "changes",
    [
        {"tableau.empty": "any", "foundations.take_back": False, "cells": {"piles": 2}},
        ("tableau.empty=any", "foundations.take_back=false", "cells.piles=2"),
    ],
    ids=["mapping", "texts"],
)
def test_changes_and_a_spec_may_be_given_as_mappings(changes):
    data = {"tableau": {"empty": "any"}, "foundations.take_back": False, "cells.piles": 2}
    game = Game.new({"extends": "fan", **data}, 1)
    assert load_variant("fan", changes).fingerprint == game.variant.fingerprint


def test_one_change_may_stand_alone():
    assert load_variant("fan", "tableau.empty=any").spec.tableau.empty == "any"


def test_a_variant_or_changes_of_another_type_are_told_what_to_use():
    with pytest.raises(SpecError, match="Give an id, a path or a mapping"):
        Game.new(7)
    with pytest.raises(SpecError, match="Give changes as"):
        load_variant("fan", [("tableau.empty", "any")])
