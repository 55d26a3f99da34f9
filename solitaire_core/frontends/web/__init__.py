"""The browser table, as an ASGI app."""

from solitaire_core.frontends.web.app import create_app

__all__ = ["create_app"]
