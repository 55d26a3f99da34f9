"""`solitaire solve`: whether one position can be won, and how."""

import json
from textwrap import fill
from typing import Any

import click
from click.core import ParameterSource

from solitaire_core.frontends.cli.options import INTERRUPTED, memory_option
from solitaire_core.frontends.cli.positions import chosen_game, search_options
from solitaire_core.frontends.terminal.text import counted, heading, printable

_LIMITS = {
    "time": "the search ran out of time; raise --seconds",
    "positions": "the search reached its limit of positions; raise --positions",
    "shuffles": "no win was found in as many shuffles as the search can follow",
    "memory": "the search ran out of memory; raise --memory",
    "cancelled": "the search was stopped",
}


@click.command()
@search_options(seconds=10)
@click.option(
    "--positions",
    type=click.IntRange(1, 10**15),
    metavar="N",
    help="Stop after so many positions. Without --seconds, the result repeats exactly.",
)
@memory_option
@click.option("--words", is_flag=True, help="Give each move a line, with its cards in words.")
def command(
    seconds: float | None,
    positions: int | None,
    memory: int,
    words: bool,
    as_json: bool,
    **where: Any,
) -> None:
    """Decide whether a position can be won.

    Give VARIANT with --deal or --position, or give a save file. Otherwise it solves your latest
    game. The verdict is won, lost, or unknown if a limit was reached.
    """
    from solitaire_core.frontends.terminal import advice
    from solitaire_core.solver import shorten, solve

    game = chosen_game(**where)
    timed = click.get_current_context().get_parameter_source("seconds") != ParameterSource.DEFAULT
    if positions and not timed:
        seconds = None
    if advice.peeks(game):
        click.echo(advice.PEEK_WARNING, err=True)
    result, stopped = advice.until_interrupted(
        lambda cancel: solve(
            game, seconds=seconds, positions=positions, memory=memory, cancel=cancel
        )
    )
    moves = shorten(game, result.moves) if result.moves else ()
    if result.notice:
        click.echo(result.notice, err=True)
    if as_json:
        facts = ("search", "positions", "seconds", "limit", "peeked", "knot", "why")
        data = {"verdict": result.verdict, "moves": [str(move) for move in moves]}
        click.echo(json.dumps(data | {name: getattr(result, name) for name in facts}))
    else:
        detail = {
            "won": f"won in {counted(len(moves), 'move')}",
            "lost": "lost: no line of play wins",
            "unknown": f"unknown: {_LIMITS.get(result.limit or '', 'the search could not tell')}",
        }
        lines = [
            f"{heading(game.view())}: {detail[result.verdict]}.",
            result.why,
        ]
        if words:
            for number, move in enumerate(moves, 1):
                lines.append(f"{number:>4}. {move!s:<12} {game.describe(move)}")
                game.play(move)
        else:
            lines.append(fill(" ".join(map(str, moves)), 79, break_on_hyphens=False))
        lines += [
            f"The {result.search} search looked at {counted(result.positions, 'position')} in "
            f"{result.seconds:.3f} seconds.",
            "It peeked: it knew the face-down cards and the shuffles to come." * result.peeked,
        ]
        click.echo(printable("\n".join(filter(None, lines))))
    if stopped:
        raise click.exceptions.Exit(INTERRUPTED)
