"""A site with the table under /games/cards. Run: uvicorn mounted_app:app"""

from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route

from solitaire_core.frontends.web import create_app

PAGE = """<!doctype html>
<title>My site</title>
<script type="module" src="/games/cards/solitaire-table.js"></script>
<solitaire-table variant="box-fan" deal="7"></solitaire-table>
<a href="/games/cards/">All the games</a>
"""

app = Starlette(
    routes=[
        Route("/", lambda request: HTMLResponse(PAGE)),
        Mount("/games/cards", create_app(allow_hosts=["example.org"])),
    ]
)
