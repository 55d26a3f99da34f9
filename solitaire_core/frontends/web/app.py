"""Serves the pages and `/rpc`."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from solitaire_core import SolitaireError
from solitaire_core.frontends.protocol import limits, messages
from solitaire_core.frontends.protocol.messages import Call, Reply
from solitaire_core.frontends.protocol.methods import METHODS
from solitaire_core.frontends.protocol.service import Service
from solitaire_core.frontends.web.guard import Guard, read_origin
from solitaire_core.frontends.web.searchers import Searchers, Sources

_STATIC = Path(__file__).with_name("static")


def create_app(
    *,
    variants: Iterable[str | os.PathLike[str]] = (),
    plugins: Iterable[str | os.PathLike[str]] = (),
    allow_hosts: Iterable[str] = (),
    allow_origins: Iterable[str] = (),
    searches: int = limits.SEARCHES,
    seconds: float = limits.SERVER_SECONDS,
) -> Starlette:
    """The app, which can be mounted under any prefix.

    `variants` are folders of specs and `plugins` are files of hooks, added to the installed packs.
    `allow_hosts` are names that it answers to besides this machine's own; `*` is any.
    `allow_origins` are the other sites whose pages may embed a table.
    It runs up to `searches` searches at once, each for up to `seconds`.
    """
    if searches < 1 or not 0 < seconds <= limits.ENGINE_SECONDS:
        raise SolitaireError(
            f"Allow at least one search, of above 0 and up to {limits.ENGINE_SECONDS:,} seconds."
        )
    origins = [read_origin(origin) for origin in allow_origins]
    sources = Sources(list(map(os.path.abspath, variants)), list(map(os.path.abspath, plugins)))
    endpoint = _Endpoint(Service(sources.registry(), seconds), Searchers(sources, searches))

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        endpoint.searchers.close()

    return Starlette(
        routes=[
            Route("/rpc", endpoint.post, methods=["POST"]),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ],
        middleware=[
            Middleware(Guard, hosts=list(allow_hosts), origins=origins),
            Middleware(CORSMiddleware, allow_origins=origins, allow_methods=["GET", "POST"]),
        ],
        lifespan=lifespan,
    )


class _Endpoint:
    def __init__(self, service: Service, searchers: Searchers) -> None:
        self.service = service
        self.searchers = searchers

    async def post(self, request: Request) -> Response:
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.MESSAGE_BYTES:
                    break
        except ClientDisconnect:
            return Response(status_code=400)
        message = messages.read(self.service, bytes(body))
        reply = message.reply([await self._run(call, request) for call in message.calls])
        status = 413 if len(body) > limits.MESSAGE_BYTES else 200 if reply else 204
        return Response(reply, status, media_type="application/json")

    async def _run(self, call: Call, request: Request) -> Reply:
        if call.refusal:
            return call.refusal
        if METHODS[call.method].searches:
            # Once the body is read, all that is left to receive is that the caller has gone.
            gone = asyncio.ensure_future(request.receive())
            try:
                return await self.searchers.run(call, gone)
            finally:
                gone.cancel()
        # A move in a remembered game takes less time than handing it to a thread.
        if call.method in ("play", "undo", "redo") and self.service.tokens.remembers(
            call.params["game"]
        ):
            return messages.run(self.service, call)
        return await run_in_threadpool(messages.run, self.service, call)
