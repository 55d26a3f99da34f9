"""`solitaire hint`: a good move, with its reason."""

import json
from pathlib import Path

import click

from solitaire_core.frontends.cli.options import json_option
from solitaire_core.frontends.cli.positions import (
    INTERRUPTED,
    chosen_game,
    position_options,
    seconds_option,
)
from solitaire_core.frontends.terminal.text import printable


@click.command()
@position_options
@seconds_option(2)
@json_option
def command(
    variant: str | None,
    deal: str | None,
    position: Path | None,
    changes: tuple[str, ...],
    seconds: float,
    as_json: bool,
) -> None:
    """Suggest a move, using only what a player sees.

    Give VARIANT with --deal or --position, or give a save file. Otherwise it advises on your
    latest game.
    """
    from solitaire_core.frontends.terminal import advice
    from solitaire_core.solver import hint

    game = chosen_game(variant, deal, position, changes)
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
