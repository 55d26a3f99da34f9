"""No game is lost, whatever happens to the program or its files."""

import json
import random
import subprocess
import sys
import time

import pytest
from terminal_tools import REGISTRY, run

from solitaire_core import Game, SaveError
from solitaire_core.frontends.terminal.saves import kept_games, open_save
from solitaire_core.frontends.terminal.session import Session

KILLED_WHILE_SAVING = """
import os, signal
from solitaire_core.frontends.cli import main
saves, fsync = [], os.fsync
def dying(descriptor):
    saves.append(descriptor)
    if len(saves) == 4:
        os.ftruncate(descriptor, 40)
        os.kill(os.getpid(), signal.SIGKILL)
    fsync(descriptor)
os.fsync = dying
main(["play", "ceiling-fan", "--deal", "1"])
"""


def histories():
    return sorted([str(m) for m in open_save(path, REGISTRY).history] for path in kept_games())


def test_a_kill_in_the_middle_of_a_save_loses_only_that_move():
    script = [sys.executable, "-c", KILLED_WHILE_SAVING]
    assert subprocess.run(script, input=b"3d\n2c\n9c\n", capture_output=True).returncode == -9
    assert histories() == [["t12-t1", "t4-t1"]]
    assert "Resumed after 2 moves." in run("play", "ceiling-fan").stdout


def test_a_kill_at_any_moment_keeps_every_move_that_was_announced():
    script = [sys.executable, "-m", "solitaire_core", "play", "klondike", "--deal", "1"]
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"deal\n" * 5000)
        game.stdin.flush()
        said = [game.stdout.readline() for _ in range(60)]
        time.sleep(random.Random(1).random() / 20)
        game.kill()
        said += game.stdout.readlines()
    announced = sum(line.startswith((b"Deal from", b"Redeal")) for line in said)
    assert len(histories()[0]) - announced in (0, 1)


def test_starting_another_deal_or_the_same_one_keeps_the_game_in_progress():
    run("play", "ceiling-fan", "--deal", 1, typed="3d\n")
    run("play", "ceiling-fan", "--deal", 1, typed="9c\n")
    assert "Your last game is kept" in run("play", "ceiling-fan", "--new").stderr
    assert histories() == [[], ["t12-t1"], ["t16-t2"]]


def test_a_script_that_is_run_again_leaves_one_save():
    for _ in range(3):
        run("play", "ceiling-fan", "--deal", 1, typed="3d\n")
    assert histories() == [["t12-t1"]]


def test_two_windows_on_one_game_both_keep_their_moves():
    first = Session(Game.new("ceiling-fan", 1), REGISTRY)
    first.begin()
    second = Session(open_save(first.path, REGISTRY), REGISTRY, path=first.path)
    first.play("t12-t1")
    second.play("t16-t2")
    assert histories() == [["t12-t1"], ["t16-t2"]]


def test_edited_rules_start_a_new_game_and_the_old_one_outlives_its_file(tmp_path):
    spec = tmp_path / "mine.yaml"
    spec.write_text("extends: ceiling-fan\n")
    run("play", spec, "--deal", 1, typed="3d\n")
    spec.write_text("extends: fan\n")
    assert "under other rules" in run("play", spec).stderr
    spec.unlink()
    assert "Resumed after 1 move." in run("play", typed="saves\nopen 1\n").stdout


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:50], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_left_untouched(spoil, reason):
    run("play", "fan", "--deal", 1)
    [path] = kept_games()
    path.write_text(spoilt := spoil(path.read_text()))
    for args in (["fan"], [], [path], ["--save", path]):
        result = run("play", *args)
        assert result.exit_code == 2
        assert f"{path}: " in result.stderr
        assert reason in result.stderr
    assert run("play", "fan", "--new").exit_code == 0
    assert run("play", "fan", "--deal", 1, typed="saves\nnew\n").exit_code == 0
    assert path.read_text() == spoilt


def test_a_save_whose_moves_no_longer_replay_opens_and_is_not_written_over():
    run("play", "ceiling-fan", "--deal", 1, typed="3d\n")
    [path] = kept_games()
    path.write_text(altered := path.read_text().replace("t12-t1", "t12-t2"))
    assert "no longer replay" in run("play", typed="2c\n").stdout
    assert path.read_text() == altered


def test_a_named_save_follows_the_game_and_is_not_given_to_another(tmp_path):
    path = tmp_path / "mine.json"
    run("play", "ceiling-fan", "--deal", 1, "--save", path, typed="3d\n")
    run("play", "--save", path, typed="2c\nnew\n")
    for other in (["fan"], ["--deal", 2], ["--new"]):
        assert "already holds Ceiling Fan, deal 1" in run("play", *other, "--save", path).stderr
    assert len(Game.loads(path.read_text()).history) == 2


def test_a_file_from_elsewhere_is_opened_but_not_written(tmp_path):
    path = tmp_path / "exported.json"
    path.write_text(original := Game.new("ceiling-fan", 1).dumps())
    run("play", path, typed="3d\n")
    assert path.read_text() == original
    assert histories() == [["t12-t1"]]


def test_a_copy_replaces_only_a_save_of_the_same_deal(tmp_path):
    session, copy = Session(Game.new("ceiling-fan", 1), REGISTRY), tmp_path / "copy.json"
    session.export(copy)
    session.play("t12-t1")
    session.export(copy)
    assert copy.read_text() == session.game.dumps()
    session.new_game("2")
    with pytest.raises(SaveError, match="Choose another name"):
        session.export(copy)


def test_a_save_that_fails_is_reported_once_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    result = run("play", "ceiling-fan", "--deal", 1, typed="3d\n2c\n")
    assert result.exit_code == 0
    assert "t1: JD KS 4S 3D 2C" in result.stdout
    assert result.stderr.count("The game is not saved.") == 1


@pytest.mark.parametrize("name", ["mygame", "k.sav", "plain.json"])
def test_a_copy_opens_by_the_name_that_it_was_saved_under(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    real = f"{name.removesuffix('.json')}.json"
    saved = run("play", "ceiling-fan", "--deal", 1, typed=f"3d\nsave {name}\n")
    assert f"Saved a copy as {real}." in saved.stdout
    for each in (name, real):
        assert "Resumed after 1 move." in run("play", each, typed="").stdout
        opened = run("play", "fan", "--deal", 2, typed=f"open {each}\n")
        assert "Resumed after 1 move." in opened.stdout


def test_a_save_never_hides_a_variant_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "golf.json").write_text(Game.new("fan", 1).dumps())
    assert run("play", "golf", typed="").stdout.startswith("Golf")


def test_a_file_named_on_the_command_line_gets_its_suffix_too(tmp_path):
    run("play", "ceiling-fan", "--deal", 1, "--save", tmp_path / "kept", typed="3d\n")
    assert len(Game.loads((tmp_path / "kept.json").read_text()).history) == 1
    assert "Resumed after 1 move." in run("play", "--save", tmp_path / "kept", typed="").stdout


def test_saving_makes_no_folder_that_the_player_named(tmp_path):
    path = tmp_path / "a" / "typo.json"
    assert "There is no folder" in run("play", "fan", typed=f"save {path}\n").stdout
    assert "There is no folder" in run("play", "fan", "--save", path, typed="").stderr
    assert "is a folder" in run("play", "fan", typed=f"save {tmp_path}\n").stdout
    assert not path.parent.exists()
