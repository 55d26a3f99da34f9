"""Where the user's own files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder of saves, surveys and the user's variants. `SOLITAIRE_HOME` overrides it."""
    return Path(os.environ.get("SOLITAIRE_HOME") or user_data_path("solitaire", appauthor=False))
