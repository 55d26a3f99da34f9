"""The rules in prose say what the game does."""

import pytest

from solitaire_core import list_variants, load_variant


def prose(name, *changes):
    return dict(load_variant(name, changes).describe())


def test_the_rules_of_ceiling_fan_read_as_a_rule_book():
    assert prose("ceiling-fan") == {
        "Goal": "Move all 52 cards to the foundations.",
        "Deal": "The game uses one deck. There are 18 fans, with three cards in each of t1-t17, "
        "and one card in t18.",
        "Foundations": "Each foundation starts with an ace in its own suit and builds up in suit. "
        "A card on a foundation stays there.",
        "Fans": "Only the top card of a fan may move. Fans build down in alternate colours. Only "
        "a king may fill an empty fan.",
        "Redeals": "There is no redeal.",
    }


@pytest.mark.parametrize(
    ("name", "title", "words"),
    [
        ("bear-river", "Fans", "For t6, t12 and t18, any card may fill an empty fan."),
        ("black-hole", "Foundations", "The foundation starts with the ace of spades"),
        ("clover-leaf", "Foundations", "Each of f3 and f4 starts with a king"),
        ("dover", "Fans", "Any card from a heap may fill an empty fan."),
        ("eight-off", "Deal", "The cells start with one card in each of r1, r3, r5 and r7."),
        ("golf", "Goal", "Clear every column."),
        ("klondike", "Deal", "1, 2, 3, 4, 5, 6 and 7 cards in t1-t7 in turn"),
        ("klondike", "Redeals", "as often as you like, when the stock is empty"),
        ("la-belle-lucie-merci", "The draw", "Once in a game, after the last redeal, any buried"),
        ("quads-plus", "Deal", "At the start, t13 is empty."),
        ("roaming-proils", "Deal", "A face-down card turns up when it is uncovered."),
        ("roaming-proils", "Special rules", "a proil, takes no fourth."),
    ],
)
def test_a_rule_is_told_in_its_passage(name, title, words):
    assert words in prose(name)[title]


def test_the_prose_speaks_of_nothing_that_the_game_lacks():
    assert "cell" not in prose("streets-and-alleys")["Fans"]
    assert "may be played" not in prose("golf")["Waste"]
    assert "longer" not in prose("trefoil")["Redeals"]
    assert "longer" in prose("cruel")["Redeals"]


def test_games_with_different_rules_have_different_prose():
    assert len({str(prose(name)) for name in list_variants()}) == len(list_variants())


@pytest.mark.parametrize(
    "setting",
    [
        "tableau.build.rank=up",
        "tableau.build.suit=colour",
        "tableau.build.wrap=true",
        "tableau.empty=[queen, king]",
        "tableau.empty_from=cells",
        "tableau.from=tableau",
        "tableau.max_cards=5",
        "tableau.runs=supermove",
        "tableau.except.t1.build=none",
        "cells.piles=3",
        "cells.empty=ace",
        "foundations.take_back=all-but-first",
        "foundations.except.f1.take_back=false",
        "foundations.suits=any",
        "deal.rounds=[18, 18, 16]",
        "deal.sink=queen",
        "deal.starters=skipped",
        "redeal.times=1",
        "draw.times=2",
    ],
)
def test_a_changed_rule_changes_the_prose(setting):
    assert prose("free-fan", setting) != prose("free-fan")
