"""Intervals, ranges of deals and the words for a rate."""

import json

import pytest

from solitaire_core import DealError, SolitaireError
from solitaire_core.survey import Rate, sample, wilson
from solitaire_core.survey.deals import deal_range
from solitaire_core.survey.rates import percent


@pytest.mark.parametrize(
    ("won", "deals", "interval"),
    # The worked examples of Newcombe, Statistics in Medicine 17 (1998), 857-872.
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(won, deals, interval):
    assert wilson(won, deals) == pytest.approx(interval, abs=5e-5)


def test_unknown_deals_count_against_each_end():
    assert wilson(40, 100, 10) == pytest.approx((wilson(40, 100)[0], wilson(50, 100)[1]))


def test_with_nothing_decided_the_interval_is_everything():
    assert wilson(0, 0) == wilson(0, 50, 50) == (0, 1)


def test_counts_that_do_not_add_up_are_refused():
    with pytest.raises(SolitaireError, match="not counts"):
        wilson(5, 6, 2)


def test_a_rate_is_never_rounded_to_none_or_all():
    assert [percent(share, 100) for share in (0, 0.0001, 0.9999, 1)] == [
        *("0.0%", "0.01%", "99.99%", "100.0%")
    ]


def test_a_rate_that_peeked_says_that_it_is_no_players_chance():
    assert "not a player's chance" in sample("golf", "1-2", positions=100).text
    assert "chance" not in sample("golf", "1-2", player="casual").text
    assert "chance" not in sample("fan", "1-2").text


def test_a_rate_survives_json_with_its_deal_numbers_as_strings():
    rate = sample("fan", f"{10**20 - 3}-{10**20 - 1}", player="casual")
    data = json.loads(json.dumps(rate.to_data()))
    assert (data["last"], data["deals"]) == ("9" * 20, 3)
    assert Rate.from_data(data) == rate


@pytest.mark.parametrize(
    "text", ["5-1000", " 5 - 1,000 ", "5..1000", "5\u20131000", "5 To 1_000", range(5, 1001)]
)
def test_a_range_is_read_as_people_write_it(text):
    assert deal_range(text) == range(5, 1001)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7",
        "9-3",
        "0-5",
        "-5",
        "1-",
        "a-b",
        "1-2-3",
        "1.5-3",
        f"1-{10**20}",
        range(1, 9, 2),
        range(5, 5),
    ],
)
def test_a_bad_range_is_refused(text):
    with pytest.raises(DealError):
        deal_range(text)
