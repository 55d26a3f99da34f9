"""How a survey scales with workers and with deals. It needs two idle cores."""

import argparse
import os
import subprocess
import sys
import tempfile
import time

SPEEDUP = 1.8
LINEAR = (9, 11)


def run(deals, jobs):
    """The seconds and the peak memory, in MiB, of the whole command with an empty database."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "solitaire_core", "survey", "fan", f"--deals=1-{deals}"]
        command += ["--positions=20000", f"--jobs={jobs}", f"--database={folder}/survey.sqlite"]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"The survey ended with status {process.returncode}.")
        return time.perf_counter() - started, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    start_up = min(run(1, 1)[0] for _ in range(3))
    (few, few_memory), (one, memory), (two, _) = run(deals // 10, 1), run(deals, 1), run(deals, 2)
    speedup, growth = one / two, (one - start_up) / (few - start_up)
    print(f"{deals:,} deals of Fan: {one:.1f} s with one worker, {two:.1f} s with two")
    print(f"Two workers: {speedup:.2f} times one, start-up included (target {SPEEDUP})")
    print(f"Ten times the deals: {growth:.1f} times the time, after {start_up:.2f} s of start-up")
    print(f"Peak memory: {few_memory:.0f} MiB, and {memory:.0f} MiB with ten times the deals")
    return int(speedup < SPEEDUP or not LINEAR[0] <= growth <= LINEAR[1])


if __name__ == "__main__":
    sys.exit(main())
