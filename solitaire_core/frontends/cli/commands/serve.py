"""`solitaire serve`: play in the browser."""

from typing import TYPE_CHECKING

import click

from solitaire_core import SolitaireError
from solitaire_core.errors import quote
from solitaire_core.frontends.cli.options import catalogue_options, catalogue_sources
from solitaire_core.frontends.protocol import limits

if TYPE_CHECKING:
    import socket


@click.command(context_settings={"show_default": True})
@click.option("--port", type=click.IntRange(0, 65535), default=8052, help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="Answer to this host name too; * for any. Repeatable.",
)
@click.option(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    help="Let pages of this site, such as https://example.org, embed a table. Repeatable.",
)
@click.option("--searches", default=limits.SEARCHES, help="How many searches may run at once.")
@click.option("--seconds", default=float(limits.SERVER_SECONDS), help="The longest search.")
@catalogue_options
def command(
    port: int,
    host: str,
    no_open: bool,
    allow_host: tuple[str, ...],
    allow_origin: tuple[str, ...],
    searches: int,
    seconds: float,
) -> None:
    """Play in the browser."""
    import logging
    import threading
    import webbrowser
    from contextlib import suppress

    import uvicorn

    from solitaire_core.frontends.web import create_app

    folders, plugins = catalogue_sources()
    everywhere = host in ("0.0.0.0", "::", "")
    app = create_app(
        variants=folders,
        plugins=plugins,
        allow_hosts=allow_host if everywhere else (*allow_host, host),
        allow_origins=allow_origin,
        searches=searches,
        seconds=seconds,
    )
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        name = "localhost" if everywhere else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{listener.getsockname()[1]}/"
        click.echo(f"The table is at {url} (Ctrl-C stops it)")
        if everywhere and not allow_host:
            click.echo("Other machines are refused until you add --allow-host NAME.", err=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        # Stopping cancels any search, which uvicorn would report as a crash.
        logging.getLogger("uvicorn.error").addFilter(lambda record: not server.should_exit)
        server.run([listener])


def _listen(host: str, port: int) -> "socket.socket":
    import errno
    import socket

    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SolitaireError(
                f"Port {port} is in use, perhaps by another table. Stop that program, or choose "
                "another port with --port."
            ) from None
        raise SolitaireError(
            f"Cannot listen on {quote(host)}, port {port}: {error}. Check --host and --port."
        ) from None
    # asyncio does this only for sockets of its own. Without it each reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
