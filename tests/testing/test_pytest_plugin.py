"""The kit as a pytest plugin."""

import subprocess
import sys

from solitaire_core.testing.kit import CHECKS


def pytest_in(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:hypothesispytest", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_plugin_is_inert_unless_asked(tmp_path):
    (tmp_path / "game.yaml").write_text("extends: fan")
    (tmp_path / "game.examples.yaml").write_text("broken")
    (tmp_path / "test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    assert 'solitaire_core.testing.pytest_plugin' in sys.modules\n"
        "    assert 'solitaire_core.testing.kit' not in sys.modules\n"
    )
    assert "= 1 passed in" in pytest_in(tmp_path).stdout


def test_a_spec_file_becomes_one_named_test_for_each_check(tmp_path):
    (tmp_path / "workflow.yaml").write_text("jobs: []")
    (tmp_path / "game.yaml").write_text("extends: golf")
    (tmp_path / "game.examples.yaml").write_text("examples: [{rule: Wrong, deal: 1, status: won}]")
    output = pytest_in(tmp_path, "--solitaire", "--solitaire-update").stdout
    assert f"collected {len(CHECKS)} items" in output
    assert "game.yaml::cards PASSED" in output
    assert "game.yaml::examples FAILED" in output
    assert "Wrong: the game should be won" in output
    assert (tmp_path / "game.transcript.txt").exists()


def test_a_marker_that_names_no_variant_gives_the_usual_advice(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import pytest\n@pytest.mark.solitaire('glof')\ndef test_it(solitaire_check): ...\n"
    )
    result = pytest_in(tmp_path)
    assert result.returncode == 2
    assert 'Did you mean "golf"?' in result.stdout
