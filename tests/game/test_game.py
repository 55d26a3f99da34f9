"""A game's history, and its independence from other games."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from layouts import played, wander

from solitaire_core import Game, IllegalMove, Registry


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
