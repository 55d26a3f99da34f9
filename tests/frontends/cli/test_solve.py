"""`solitaire solve`, `hint` and `review`."""

import json
import signal
import subprocess
import sys
from threading import Event

import pytest
from terminal_tools import ending, run, run_json

from solitaire_core import Game
from solitaire_core.frontends.terminal.advice import Adviser
from solitaire_core.solver import solve

NO_SPACES = "ceiling-fan", "--set", "tableau.empty=none"

INTERRUPTED_SEARCH = """
import os, signal, threading
from solitaire_core import solver
from solitaire_core.frontends.cli import main
solve = solver.solve
def interrupted(game, **limits):
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    return solve(game, search="general", **limits)
solver.solve = interrupted
main(["solve", "forty-thieves", "--deal", "1", "--seconds", "600", "--json"])
"""


def test_the_moves_of_a_won_deal_win_it():
    answer, game = run_json("solve", "ceiling-fan", "--deal", 1), Game.new("ceiling-fan", 1)
    for move in answer["moves"]:
        game.play(move)
    assert (answer["verdict"], game.status, answer["peeked"]) == ("won", "won", False)
    said = run("solve", "ceiling-fan", "--deal", 1, "--words").stdout
    assert f"won in {len(answer['moves'])} moves" in said
    assert f"The {answer['search']} search looked at" in said


def test_a_lost_position_is_done_with_status_0_and_shows_its_knot(tmp_path):
    (tmp_path / "lost.txt").write_text(ending(t1="JH QH KH"))
    answer = run_json("solve", *NO_SPACES, "--position", tmp_path / "lost.txt")
    assert (answer["verdict"], answer["moves"]) == ("lost", [])
    deal = next(n for n in range(1, 50) if run_json("solve", "fan", "--deal", n)["knot"])
    assert "can never move" in run("solve", "fan", "--deal", deal).stdout


def test_a_limit_gives_unknown_and_peeking_is_owned_up_to():
    result = run("solve", "forty-thieves", "--deal", 1, "--positions", 20)
    assert "unknown: the search reached its limit of positions" in result.stdout
    assert "It peeked" in result.stdout
    assert "face-down cards" in result.stderr


def test_ctrl_c_stops_a_search_with_unknown():
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPTED_SEARCH], capture_output=True, timeout=60
    )
    assert done.returncode == 128 + signal.SIGINT
    assert json.loads(done.stdout)["limit"] == "cancelled"


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["fan"], "no game in progress"),
        (["--deal", 1], "Name a VARIANT"),
        (["fan", "--deal", 1, "--position", "x"], "either --deal or --position"),
        (["fan", "--position", "nowhere.txt"], "cannot be read"),
        (["game.json", "--deal", 1], "A save has its own"),
        (["fan", "--deal", 1, "--seconds", 0], "--seconds"),
        (["fan", "--deal", 1, "--seconds", "nan"], "--seconds"),
    ],
)
@pytest.mark.parametrize("command", ["solve", "hint", "review"])
def test_bad_arguments_get_status_2(command, args, reason):
    result = run(command, *args)
    assert result.exit_code == 2
    assert reason in result.stderr


def test_hint_and_review_work_on_the_latest_game_or_a_save(tmp_path):
    (tmp_path / "start.txt").write_text(ending(t1="JH QH", t2="KS", t3="KH"))
    start, save = [*NO_SPACES, "--position", tmp_path / "start.txt"], tmp_path / "lost.json"
    hint = run_json("hint", *start)
    assert (hint["move"], hint["proved"]) == ("t1-t2", True)
    run("play", *start, typed=f"ks f\nsave {save}\n")
    review = run_json("review", save)
    assert (review["lost_at"], review["move"], review["better"]) == (0, "t2-f2", "t1-t2")
    assert run_json("review") == review
    assert run_json("hint", save)["move"] is None


def test_a_position_is_read_from_standard_input():
    text = "\ufeff" + ending(t1="KS QS").replace("\n", "\r\n")
    assert "won in 2 moves" in run("solve", "fan", "--position", "-", typed=text).stdout
    assert run("solve", "fan", "--position", "-", typed="t1: XX").stderr.startswith(
        "standard input"
    )


def test_a_knot_is_explained_in_a_sentence():
    why = solve(Game.new("fan", 5)).why
    assert "can never move" in why
    assert why in run("solve", "fan", "--deal", 5).stdout
    assert why in Adviser().winnable(Game.new("fan", 5), Event()).text


def test_with_no_hint_the_player_is_told_what_to_try():
    text = "redeals: 2\n" + ending(t1="JS KS QS")
    result = run(
        "hint",
        "la-belle-lucie",
        "--set",
        "foundations.take_back=false",
        "--position",
        "-",
        typed=text,
    )
    assert "Undo, ask for a review" in result.stdout
