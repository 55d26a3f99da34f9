"""Fixtures that the whole suite shares."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of outside evidence. Without it a test skips, or in CI fails."""
    default = Path(__file__).resolve().parents[2] / "shared" / "reference"
    folder = Path(os.environ.get("SOLITAIRE_REFERENCE", default))
    if not folder.is_dir():
        reason = f"no reference folder at {folder}; set SOLITAIRE_REFERENCE to name one"
        if os.environ.get("SOLITAIRE_NO_SKIPS"):
            pytest.fail(reason)
        pytest.skip(reason)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty folder in place of the user's saves, variants and surveys."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    return folder
