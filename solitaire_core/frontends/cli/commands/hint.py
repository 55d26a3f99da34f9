"""`solitaire hint`: a good move, with its reason."""

import json
from typing import Any

import click

from solitaire_core.frontends.cli.options import INTERRUPTED
from solitaire_core.frontends.cli.positions import chosen_game, search_options
from solitaire_core.frontends.terminal.text import printable


@click.command()
@search_options(seconds=2)
def command(seconds: float, as_json: bool, **where: Any) -> None:
    """Suggest a move, using only what a player sees.

    Give VARIANT with --deal or --position, or give a save file. Otherwise it advises on your
    latest game.
    """
    from solitaire_core.frontends.terminal import advice
    from solitaire_core.solver import hint

    game = chosen_game(**where)
    found, stopped = advice.until_interrupted(
        lambda cancel: hint(game, seconds=seconds, cancel=cancel)
    )
    if stopped:
        raise click.exceptions.Exit(INTERRUPTED)
    text = found.text if found else advice.why_no_hint(game)
    if as_json:
        data = {
            "move": str(found.move) if found else None,
            "reason": found.reason if found else None,
            "proved": bool(found and found.proved),
            "verdict": found.verdict if found else None,
            "status": game.status,
            "text": text,
        }
        click.echo(json.dumps(data))
    else:
        click.echo(printable(f"{found.move}: {text}" if found else text))
