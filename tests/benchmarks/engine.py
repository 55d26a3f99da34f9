"""Measures the engine on Ceiling Fan, through its public interface."""

import sys
import time
from random import Random

from yardstick import yardstick

from solitaire_core import Game, load_variant

DEALS = range(1, 1001)
LONGEST = 150
TARGETS = {"steps": 12_000, "replayed moves": 60_000}
VARIANT = load_variant("ceiling-fan")


def play():
    """A step lists every legal move and plays a random one. Returns each game's moves."""
    choose, lines = Random(1).choice, []
    for deal in DEALS:
        game = Game.new(VARIANT, deal)
        for _ in range(LONGEST):
            if not (moves := game.legal_moves()):
                break
            game.play(choose(moves))
        lines.append(game.history)
    return lines


def replay(lines):
    for deal, line in zip(DEALS, lines, strict=True):
        game = Game.new(VARIANT, deal)
        for move in line:
            game.play(move)


def seconds(function, *arguments):
    """CPU time, best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        function(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def main():
    lines, y = play(), yardstick()
    count = sum(map(len, lines))
    print(f"One Y is {y:.3f} s. {len(DEALS):,} deals gave {count:,} moves.")
    rates = {
        "steps": count * y / seconds(play),
        "replayed moves": count * y / seconds(replay, lines),
    }
    for name, rate in rates.items():
        print(f"{rate:9,.0f} {name} per Y (target {TARGETS[name]:,})")
    return any(rate < TARGETS[name] for name, rate in rates.items())


if __name__ == "__main__":
    sys.exit(main())
