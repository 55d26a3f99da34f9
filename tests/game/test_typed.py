"""Moves as people type them."""

import re
from random import Random

import pytest
from layouts import laid_out, wander

from solitaire_core import AmbiguousMove, Game, IllegalMove, UnreadableMove


@pytest.fixture
def game():
    return laid_out("freecell", t1="KD TH", t2="JS", t3="5D AC", t4="9H 8S", t5="JC")


@pytest.mark.parametrize(
    "text",
    [
        *("t1-t2", "T1 - T2", "t1 t2", "th js", "10H JS", "10♥ → J♠", "th-js", "th, t2"),
        *("move the TH to JS", "Ten of Hearts onto jack of spades", " th\tjs\r\n"),
    ],
)
def test_a_move_is_read_however_it_is_typed(game, text):
    assert str(game.find_move(text)) == "t1-t2"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("ac", "t3-f1"),
        ("t3", "t3-f1"),
        ("ac home", "t3-f1"),
        ("ac cell", "t3-r1"),
        ("th empty", "t1-t6"),
        ("9h", "t4-t6:2"),
        ("js", "t2-r1"),
    ],
)
def test_a_card_alone_or_with_a_kind_of_pile_makes_its_obvious_move(game, text, move):
    assert str(game.find_move(text)) == move


def test_a_card_with_two_equal_moves_is_ambiguous(game):
    with pytest.raises(
        AmbiguousMove, match=r"t1-t2 \(ten of hearts onto jack of spades\) or t1-t5"
    ):
        game.find_move("th")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("js th", "JS cannot go on TH: columns build down in alternate colours."),
        ("kd", "KD is buried under TH."),
        ("js kd", "Nothing can go on KD: it is buried."),
        ("qh", "QH is not in sight."),
        ("th home", "this foundation starts with the ace of hearts"),
        ("th heap", "There are no heaps."),
        ("th t9", 'There is no pile "t9"'),
        ("redeal", "This game has no redeal."),
    ],
)
def test_a_typed_move_is_refused_with_its_reason(game, text, reason):
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        game.find_move(text)


@pytest.mark.parametrize("text", ["", "xyzzy", "1h", "th js jc", "draw", "lots of luck"])
def test_other_text_is_unreadable(game, text):
    with pytest.raises(UnreadableMove, match="is not a move"):
        game.find_move(text)


def test_a_buried_card_is_drawn_by_name():
    game = laid_out("midnight-clover", t1="2C 3H 4S")
    assert str(game.find_move("draw 2c")) == "draw:t1:3"
    assert game.describe("draw:t1:3") == "lift two of clubs to the top of t1"
    with pytest.raises(IllegalMove, match='type "draw 2C"'):
        game.find_move("2c")


def test_asking_for_a_face_down_card_does_not_say_where_it_is():
    with pytest.raises(IllegalMove, match=r"^AS is not in sight\.$"):
        laid_out("klondike", t1="as 7H").find_move("as")


def test_of_twins_the_one_that_can_move_is_meant():
    game = laid_out("forty-thieves", t1="7H 2S", t2="7H", t3="8H")
    assert str(game.find_move("7h 8h")) == "t2-t3"


@pytest.mark.parametrize("name", ["yukon", "interment", "cromwell", "forest-glade", "golf"])
def test_the_notation_of_a_legal_move_means_that_move(name):
    game = Game.new(name, 2)
    for _ in wander(game, Random(2), 15):
        assert [game.find_move(str(move)) for move in game.legal_moves()] == game.legal_moves()
