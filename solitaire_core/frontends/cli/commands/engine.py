"""`solitaire engine`: the protocol on standard input and output."""

import sys
from contextlib import redirect_stdout

import click

from solitaire_core.frontends.cli.options import catalogue_options, registry


@click.command()
@click.option("--openrpc", is_flag=True, help="Print the OpenRPC document, and stop.")
@catalogue_options
def command(openrpc: bool) -> None:
    """Speak JSON-RPC on standard input and output, one message a line."""
    import json

    from solitaire_core.frontends.protocol.lines import converse, read_lines
    from solitaire_core.frontends.protocol.methods import discover
    from solitaire_core.frontends.protocol.service import Service

    sink = sys.stdout.buffer
    # Whatever a plugin prints must stay out of the replies.
    with redirect_stdout(sys.stderr):
        service = Service(registry())
        if openrpc:
            sink.write(json.dumps(discover(service), indent=1).encode() + b"\n")
        else:
            converse(service, read_lines(sys.stdin.buffer), sink)
