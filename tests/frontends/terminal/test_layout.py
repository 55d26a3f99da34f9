"""Every card can be read, in every game and window."""

import random

import pytest

from solitaire_core import Game, list_variants, load_variant
from solitaire_core.frontends.terminal.hand import Hand
from solitaire_core.frontends.terminal.layout import arrange
from solitaire_core.frontends.terminal.paint import Marks, paint
from solitaire_core.frontends.terminal.text import SYMBOLS

BOARD = 80, 20
"""What an 80x24 window leaves for the cards."""
LETTERS = {symbol: letter for letter, symbol in SYMBOLS.items()}


def drawn(hand, layout):
    return ["".join(part.text for part in line) for line in paint(layout, hand, Marks(False))]


def read_off(lines, spot):
    """The card whose index is drawn in a spot."""
    cells = "".join(line[spot.x : spot.x + spot.width] for line in lines[spot.y :][: spot.height])
    marks = cells.replace("▏", "").replace(" ", "").replace("10", "T")
    return marks[0] + LETTERS[marks[1]]


def assert_readable(hand, width, height, *, scrolls=False):
    layout = arrange(hand.view, hand.opening, width, height)
    assert layout.width == width
    assert layout.height == height or scrolls
    lines = drawn(hand, layout)
    for pile in hand.view["piles"]:
        spots, cards = layout.place(pile["id"]).spots, pile["cards"]
        showing = 1 if pile["spread"] == "none" else pile["show"] or len(cards)
        wanted = [card for card in cards[-showing:] if card]
        face_up = [spot for spot in spots if cards and cards[spot.level]]
        assert [read_off(lines, spot) for spot in face_up] == wanted
        for spot in spots:
            assert layout.at(spot.x, spot.y) == (pile["id"], spot.level)


@pytest.mark.parametrize("variant", list_variants())
def test_every_spread_card_can_be_read_in_80_by_24_throughout_a_game(variant):
    game, chance = Game.new(variant, 1), random.Random(1)
    for _ in range(3):
        assert_readable(Hand(game), *BOARD)
        for _ in range(30):
            if moves := game.legal_moves():
                game.play(chance.choice(moves))
    assert_readable(Hand(game), 150, 45)


@pytest.mark.parametrize("variant", list_variants())
def test_a_pile_of_thirty_two_cards_can_be_read_in_80_by_24(variant):
    hand = Hand(Game.new(variant, 2))
    hand.piles["t2"]["cards"][:] = [rank + suit for rank in "3456789T" for suit in "CSHD"]
    assert_readable(hand, *BOARD)


@pytest.mark.parametrize("size", [(24, 6), (40, 12), (80, 20)])
def test_a_table_too_big_for_the_window_grows_downwards_and_hides_nothing(size):
    variant = load_variant("fan", ["decks=8", "tableau.piles=140", "deal.rounds=[140,140,136]"])
    assert_readable(Hand(Game.new(variant, 1)), *size, scrolls=True)


@pytest.mark.parametrize("variant", ["ceiling-fan", "freecell", "house-in-the-wood"])
def test_a_bigger_window_gets_bigger_cards(variant):
    view = Game.new(variant, 1).view()
    small, big = (arrange(view, view, *size).place("t1").spots[-1] for size in (BOARD, (170, 50)))
    assert big.width * big.height >= 3 * small.width * small.height


def test_a_move_leaves_the_other_rows_where_they_were():
    game = Game.new("ceiling-fan", 1)
    opening = game.view()
    before = arrange(opening, opening, *BOARD)
    game.play("t12-t1")
    assert arrange(game.view(), opening, *BOARD).rows[-1] == before.rows[-1]


def test_a_chosen_card_and_its_places_are_marked_by_characters_as_well_as_colour():
    hand = Hand(Game.new("ceiling-fan", 1))
    hand.name("7D")
    words = " ".join(drawn(hand, arrange(hand.view, hand.opening, *BOARD))).split()
    assert [word for word in words if word[0] in "▲▼" and word[1:2] == "t"] == [
        "▲t6",
        "▼t8",
        "▼t13",
    ]
