"""`solitaire schema`: what an editor needs to complete spec files."""

import click


@click.command()
def command() -> None:
    """Print the JSON Schema of spec files, for editors."""
    from solitaire_core.frontends.cli.scaffold import schema_text

    click.echo(schema_text(), nl=False)
