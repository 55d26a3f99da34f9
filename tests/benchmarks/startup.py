"""Checks that `solitaire list` starts no slower than twice `solitaire --help`."""

import os
import sys
import tempfile

from yardstick import child_seconds

RUNS = 9
MOST = 2


def cost(*args):
    """The least CPU time of several runs, for a user with no files of their own."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "solitaire_core", *args]
        env = os.environ | {"SOLITAIRE_HOME": home}
        return min(child_seconds(command, env=env, check=True)[0] for _ in range(RUNS))


if __name__ == "__main__":
    helping, listing = cost("--help"), cost("list")
    print(f"--help {helping:.3f} s, list {listing:.3f} s: {listing / helping:.2f} times")
    sys.exit(listing > MOST * helping)
