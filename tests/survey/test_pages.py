"""The commands and the code in the manual run."""

import re
import shlex
from pathlib import Path

import pytest
from terminal_tools import run

import solitaire_core.survey

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "surveys.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["surveys.md", "learning-agents.md"])
def test_the_python_example_runs(name):
    (code,) = re.findall(r"```python\n(.*?)```", (DOCS / name).read_text("utf-8"), re.DOTALL)
    names = {}
    exec(code, names)
    assert names.get("over") or names["rate"].deals == 50


@pytest.mark.parametrize("line", re.findall(r"^solitaire (survey (?!my-).*)", PAGE, re.MULTILINE))
def test_the_commands_run(line, home, monkeypatch):
    monkeypatch.chdir(home)
    result = run(*shlex.split(line), "--deals", "1-2", "--jobs", "1")
    assert (result.exit_code, "Win rate" in result.stdout) == (0, True)


def test_the_page_names_every_option_and_everything_that_is_exported():
    helps = run("survey", "--help").stdout + run("seeds", "--help").stdout
    options = set(re.findall(r"--[a-z-]+", helps)) - {"--help", "--variants"}
    assert [name for name in options if name not in PAGE] == []
    assert [name for name in solitaire_core.survey.__all__ if f"`{name}" not in PAGE] == []
