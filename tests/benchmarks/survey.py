"""How a survey scales with workers and with deals. It needs two idle cores."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from solitaire_core.engine.shuffle import FIRST_TWISTER_DEAL

SPEEDUP = 1.8
LINEAR = (9, 11)
FIRST = FIRST_TWISTER_DEAL
"""Lower deals are shuffled by another generator, at another cost."""


def run(deals, jobs):
    """The seconds and the peak memory, in MiB, of the whole command with an empty database."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "solitaire_core", "survey", "fan", "--positions=20000"]
        command += [f"--deals={FIRST}-{FIRST + deals - 1}", f"--jobs={jobs}"]
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, f"--database={folder}/survey.sqlite"], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"The survey ended with status {process.returncode}.")
        return time.perf_counter() - started, usage.ru_maxrss / 1024


def side_by_side(deals):
    """Two surveys that share nothing, which shows what the machine's second core is worth."""
    with ThreadPoolExecutor(2) as pool:
        return max(pool.map(run, [deals // 2] * 2, [1] * 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3, help="each time is the best of these")
    options = parser.parse_args()
    deals = options.deals
    rounds = [
        (run(1, 1), run(deals // 10, 1), run(deals, 1), run(deals, 2), side_by_side(deals))
        for _ in range(options.rounds)
    ]
    best = map(min, zip(*rounds, strict=True))
    (start_up, _), (few, few_memory), (one, memory), (two, _), (apart, _) = best
    speedup, growth = one / two, (one - start_up) / (few - start_up)
    print(f"{deals:,} deals of Fan: {one:.1f} s with one worker, {two:.1f} s with two")
    print(f"Two workers: {speedup:.2f} times one, start-up included (target {SPEEDUP})")
    print(f"Two separate surveys of half the deals: {one / apart:.2f} times one")
    print(f"Ten times the deals: {growth:.1f} times the time, after {start_up:.2f} s of start-up")
    print(f"Peak memory: {few_memory:.0f} MiB, and {memory:.0f} MiB with ten times the deals")
    return int(speedup < SPEEDUP or not LINEAR[0] <= growth <= LINEAR[1])


if __name__ == "__main__":
    sys.exit(main())
