"""Runs `solitaire serve` on a free port of this machine."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager


@contextmanager
def served(*options, port=0):
    """Gives the server's address."""
    command = [sys.executable, "-m", "solitaire_core", "serve", "--no-open", "--port", str(port)]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [*command, *map(str, options)],
            env=os.environ | {"SOLITAIRE_HOME": home},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()
