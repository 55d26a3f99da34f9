"""`solitaire review`: the move that lost a game."""

import json
from typing import Any

import click

from solitaire_core.frontends.cli.options import INTERRUPTED
from solitaire_core.frontends.cli.positions import chosen_game, search_options
from solitaire_core.frontends.terminal.text import printable


@click.command()
@search_options(seconds=10)
def command(seconds: float, as_json: bool, **where: Any) -> None:
    """Find the move that lost a game, and a better one.

    Give a save file, or VARIANT with --deal or --position. Otherwise it reviews your latest game.
    """
    from solitaire_core.frontends.terminal import advice
    from solitaire_core.solver import review

    game = chosen_game(**where)
    if advice.peeks(game, since_start=True):
        click.echo(advice.PEEK_WARNING, err=True)
    found, stopped = advice.until_interrupted(
        lambda cancel: review(game, seconds=seconds, cancel=cancel)
    )
    if stopped:
        raise click.exceptions.Exit(INTERRUPTED)
    data = {
        "verdict": found.verdict,
        "lost_at": found.lost_at,
        "move": str(found.move) if found.move else None,
        "better": str(found.better) if found.better else None,
        "knot": found.knot,
        "peeked": found.peeked,
        "text": found.text,
    }
    click.echo(json.dumps(data) if as_json else printable(found.text))
