"""`solitaire list`: the catalogue."""

import json
import shutil

import click

from solitaire_core import SolitaireError, Variant
from solitaire_core.frontends.cli.options import catalogue_options, json_option, registry
from solitaire_core.frontends.terminal.text import printable


@click.command()
@json_option
@catalogue_options
def command(as_json: bool) -> None:
    """List the games."""
    catalogue, variants = registry(), []
    clashes = []
    for name in catalogue.ids():
        try:
            catalogue.path(name)
        except SolitaireError as error:
            clashes.append(str(error))
            continue
        try:
            variants.append(catalogue.load_listed(name))
        except SolitaireError as error:
            click.echo(printable(str(error)), err=True)
    click.echo(json.dumps([_entry(each) for each in variants]) if as_json else _table(variants))
    if clashes:
        raise SolitaireError("\n".join(clashes))


def _entry(variant: Variant) -> dict[str, object]:
    spec = variant.spec
    return {
        "id": variant.id,
        "name": variant.name,
        "family": spec.family,
        "aka": spec.aka,
        "decks": spec.decks,
        "description": spec.description,
    }


def _table(variants: list[Variant]) -> str:
    """One line for each game, with as much of its description as a wide window has room for."""
    rows = [(each.id, each.name, each.spec.family) for each in variants]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    room = shutil.get_terminal_size().columns - sum(widths) - 7
    lines = []
    for row, variant in zip(rows, variants, strict=True):
        about = " ".join(variant.spec.description.split()) if room >= 30 else ""
        about = about if len(about) <= room or not about else f"{about[: room - 3]}..."
        lines.append("  ".join([*map(str.ljust, row, widths), about]).rstrip())
    return printable("\n".join(lines))
