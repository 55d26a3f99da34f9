"""A game outlives its page, its server and its browser."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from frontends.web.serving import served
from frontends.web.sitting import winning_line
from playwright.sync_api import expect

from solitaire_core import Game, solver

SAMPLES = Path(__file__).parents[2] / "samples"
CEILING_FAN = "#variant=ceiling-fan&deal=1"
MOVED = "AD AC 8C 7D"


def stored(records):
    """A script that fills an empty browser's storage."""
    items = {key: v if isinstance(v, str) else json.dumps(v) for key, v in records.items()}
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)})"


def record(seat, name):
    seat.press("Statistics")
    cells = seat.page.get_by_role("row", name=name).get_by_role("cell").all_inner_texts()
    seat.press("Close")
    return cells


def choose(seat, words, name):
    seat.page.locator("#open-catalogue").click()
    seat.page.get_by_label("Search the games").fill(words)
    seat.page.locator("#games button").first.click()
    expect(seat.page.locator("h1")).to_have_text(name)


def test_a_reload_in_mid_game_keeps_the_game_with_its_redo(sit):
    seat = sit(CEILING_FAN)
    seat.play("t6-t13", "t12-t1")
    seat.press("Undo")
    seat.after(1)
    assert seat.reload().drawn("t13") == MOVED
    seat.press("Redo")
    seat.after(2)


def test_each_variant_keeps_its_own_game(sit):
    seat = sit(CEILING_FAN)
    seat.play("t6-t13")
    choose(seat, "BAKER'S game", "Baker's Game")
    expect(seat.page.get_by_role("region", name="Rules")).to_contain_text("cell")
    choose(seat, "ceiling", "Ceiling Fan")
    assert seat.drawn("t13") == MOVED


def test_a_lost_connection_loses_nothing_and_a_new_server_goes_on(sit):
    with served() as address:
        seat = sit(CEILING_FAN, at=address)
        seat.play("t6-t13")
    seat.drag("t12", "t1")
    expect(seat.message).to_contain_text("cannot be reached")
    with served(port=urlsplit(address).port):
        seat.press("Try again")
        seat.after(2)
        assert seat.reload().view()["played"] == 2


def test_full_storage_is_reported_and_play_goes_on(sit):
    fill = """for (let size = 1 << 22, n = 0; size; n++) {
      try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
    }"""
    seat = sit(CEILING_FAN, before=fill)
    expect(seat.notices).to_contain_text("storage is full")
    seat.play("t6-t13")
    choose(seat, "golf", "Golf")
    choose(seat, "ceiling", "Ceiling Fan")
    assert seat.drawn("t13") == MOVED


def test_storage_of_version_1_still_opens(sit):
    seat = sit(before=stored(json.loads((SAMPLES / "browser-storage-v1.json").read_text())))
    assert seat.drawn("t13") == MOVED
    expect(seat.table).to_have_attribute("four-colour", "")
    assert record(seat, "Ceiling Fan") == ["5", "3", "2", "2", "4:05", "88"]


def test_a_streak_ends_when_an_unfinished_game_is_given_up(sit):
    seat = sit(before=stored(json.loads((SAMPLES / "browser-storage-v1.json").read_text())))
    seat.deal(variant="ceiling-fan", deal=1)
    seat.reload().play("t6-t13")
    assert record(seat, "Ceiling Fan")[:4] == ["6", "3", "0", "2"]


@pytest.mark.parametrize(
    ("text", "words", "kept_at"),
    [
        ('{"version": 2}', "newer release", "solitaire.game.ceiling-fan"),
        ('{"version": 1, "ga', "set aside", "solitaire.unreadable.game.ceiling-fan"),
        (
            '{"version": 1, "game": "1.x", "seconds": 0, "stage": "dealt"}',
            "set aside",
            "solitaire.unreadable.game.ceiling-fan",
        ),
    ],
    ids=["newer", "cut", "damaged"],
)
def test_a_saved_game_that_cannot_be_read_is_not_destroyed(sit, text, words, kept_at):
    seat = sit(before=stored({"solitaire.game.ceiling-fan": text}))
    expect(seat.notices).to_contain_text(words)
    assert seat.page.evaluate("key => localStorage.getItem(key)", kept_at) == text


def test_links_share_a_deal_or_a_game_in_progress(sit):
    seat = sit(CEILING_FAN)
    seat.play("t6-t13")
    seat.press("Share")
    deal, game = seat.page.locator("#deal-link"), seat.page.locator("#game-link")
    expect(deal).not_to_have_value("")
    assert sit(at=deal.input_value()).drawn("t13") == "AD AC 8C"
    assert sit(at=game.input_value()).drawn("t13") == MOVED


def test_links_of_version_1_still_open(sit):
    deal, game, spec = (SAMPLES / "links-v1.txt").read_text().split()
    assert sit(deal).view()["deal"] == "12345678901234567890"
    assert sit(game).drawn("t13") == MOVED
    assert sit(spec).view()["name"] == "Open Fan"


def test_a_link_never_costs_the_game_in_progress(sit, server):
    seat = sit(CEILING_FAN)
    seat.play("t6-t13")
    deal, game, _ = (SAMPLES / "links-v1.txt").read_text().split()
    for link in (
        deal[:-1],
        game[:-30],
        game[:60] + game[60:].swapcase(),
        "#variant=nothing&deal=1",
    ):
        seat.page.goto(server + link)
        expect(seat.notices).to_contain_text("link could not be opened")
        assert seat.drawn("t13") == MOVED
        seat.press("Dismiss")
    seat.page.goto(server + "#variant=ceiling-fan&deal=2")
    seat.after(0)
    seat.reload().press("Back to my game")
    seat.after(1)
    assert seat.reload().drawn("t13") == MOVED


def test_a_save_file_passes_between_browsers_and_the_library(sit, tmp_path):
    seat = sit(CEILING_FAN)
    seat.play("t6-t13")
    seat.press("Share")
    with seat.page.expect_download() as download:
        seat.press("Export")
    assert Game.loads(download.value.path().read_bytes()).piles()["t13"] == MOVED

    other = sit("#variant=golf&deal=1")
    other.press("Share")
    (tmp_path / "notes.json").write_text("{")
    other.page.locator("#file").set_input_files(tmp_path / "notes.json")
    expect(other.page.locator("#sharing")).to_contain_text("damaged")
    other.page.locator("#file").set_input_files(download.value.path())
    expect(other.page.locator("#share")).to_be_hidden()
    assert other.drawn("t13") == MOVED
    assert record(other, "Ceiling Fan")[0] == "1"


def test_a_new_game_is_dealt_by_number_by_difficulty_or_by_the_day(sit):
    seat = sit("#variant=fan&deal=1")

    def deal(button):
        seat.press(button)
        expect(seat.page.locator("#new")).to_be_hidden()
        seat.press("New game")
        return seat.view()["deal"]

    seat.press("New game")
    seat.page.get_by_label("Deal number").fill("seven")
    seat.press("Deal this one")
    expect(seat.page.locator("#dealing")).to_contain_text("not a deal number")
    seat.page.get_by_label("Deal number").fill(" 12,345,678,901,234,567,890")
    assert deal("Deal this one") == "12345678901234567890"
    seat.page.locator("#deals").select_option("easy")
    assert solver.solve(Game.new("fan", deal("Deal"))).verdict == "won"
    seat.page.clock.set_fixed_time("2030-01-02T12:00:00")
    assert deal("Daily deal") == deal("Daily deal")


def test_the_notice_of_a_bad_link_goes_when_a_good_one_is_opened(sit, server):
    seat = sit("#variant=gulf&deal=3")
    expect(seat.notices).to_contain_text("could not be opened")
    seat.page.goto(f"{server}#variant=golf&deal=3")
    expect(seat.page.locator("#name")).to_have_text("Golf")
    expect(seat.notices).to_be_empty()


def test_a_game_that_comes_back_from_the_terminal_is_counted_once(sit, tmp_path):
    line = winning_line("box-fan", 7)
    seat = sit("#variant=box-fan&deal=7")
    seat.play(line[0])
    game = Game.new("box-fan", 7)
    for move in line[:-1]:
        game.play(move)
    (tmp_path / "game.json").write_text(game.dumps())
    seat.press("Share")
    seat.page.locator("#file").set_input_files(tmp_path / "game.json")
    seat.after(len(line) - 1)
    seat.play(line[-1])
    seat.press("Statistics")
    cells = seat.page.get_by_role("row", name="Box Fan").get_by_role("cell").all_inner_texts()
    assert cells[:2] == ["1", "1"]
