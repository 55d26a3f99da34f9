"""The situations that no recording reaches."""

import pytest
from layouts import filled, laid_out, legal, played, refusal, suit

from solitaire_core import Game


def homes(order):
    return {f"f{number}": suit(letter) for number, letter in enumerate(order, 1)}


@pytest.mark.parametrize(
    ("variant", "order", "source"),
    [
        ("club", "CSHDCSHD", "waste"),
        ("cromwell", "CSHDCSHD", "t26"),
        ("forty-thieves", "CCSSHHDD", "t10"),
        ("interment", "CCSSHHDD", "r9"),
        ("klondike-by-threes", "CSHD", "waste"),
        ("skippy", "CSHDCSHD", "r4"),
    ],
)
def test_the_last_card_home_wins(variant, order, source):
    piles = homes(order) | {"f1": suit("C", "Q"), source: "KC"}
    game = Game.from_position(variant, "\n".join(f"{k}: {v}" for k, v in piles.items()))
    assert game.status == "playing"
    assert (played(game, f"{source}-f1").status, legal(game)) == ("won", set())


def test_skippy_has_one_pass_through_its_stock():
    game = played(Game.new("skippy", 1), *["deal"] * 38)
    assert (game.piles()["stock"], len(game.piles()["waste"].split())) == ("", 39)
    assert refusal(game, "deal") == "The stock is empty, and there is no redeal."


def test_a_cruel_redeal_of_fifty_cards_gives_the_first_two_fans_five():
    cards = f"{suit('C')} {suit('S')} {suit('H')[3:]} {suit('D')[3:]}"
    piles = filled(played(laid_out("cruel", t1=cards), "deal"))
    assert [len(pile.split()) for pile in piles.values()] == [5, 5] + [4] * 10
    assert (piles["t1"], piles["t2"]) == ("TD JD QD KD 6D", "7D 8D 9D 2D 3D")
    assert piles["t12"] == "5C 6C AC 2C"


def test_a_cruel_redeal_of_untouched_fans_changes_nothing():
    assert played(Game.new("cruel", 1), "deal").piles() == Game.new("cruel", 1).piles()


def test_a_win_ends_forest_glade_with_a_redeal_to_spare():
    game = played(laid_out("forest-glade", f1="AC 3C 5C 7C 9C JC", t1="KC"), "t1-f1")
    assert (game.view()["redeals_left"], refusal(game, "deal")) == (2, "The game is won.")


def test_forest_glade_refills_before_it_redeals():
    game = played(laid_out("forest-glade", t1="9H", stock="2c 3c 4c 5c"), "deal")
    assert filled(game) == {"t1": "9H", "t2": "5C 4C 3C", "t3": "2C"}
    assert game.view()["redeals_left"] == 2
    assert played(game, "deal").view()["redeals_left"] == 1


def test_interment_leaves_a_reserve_empty_once_the_talon_is_used():
    game = played(laid_out("interment", r1="9c", r2="AC", r3="AS"), "r2-f1", "r3-f3")
    assert filled(game) == {"f1": "AC", "f3": "AS", "r2": "9C"}


def test_midnight_clover_starts_with_the_aces_home_and_sixteen_fans_of_three():
    game = Game.new("midnight-clover", 1)
    assert [len(cards.split()) for cards in game.piles().values()] == [1] * 4 + [3] * 16
    assert {"draw:t1", "draw:t16:3"} <= legal(game)
    assert "deal" not in legal(game)
