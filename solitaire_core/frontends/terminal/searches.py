"""Runs searches behind the table."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from textual.app import App

from solitaire_core import Game, SolitaireError

T = TypeVar("T")


class Searches:
    def __init__(self, app: App[None], fail: Callable[[SolitaireError], None]) -> None:
        self._app = app
        self._fail = fail
        self._stale = Event()

    def start(
        self, game: Game, question: Callable[[Game, Event], T], show: Callable[[T], None]
    ) -> None:
        """Ask about a copy of the game in a thread, and show the answer unless it is stale."""
        copy, stale = game.copy(), self._stale

        def deliver(outcome: Callable[[], None]) -> None:
            if not stale.is_set():
                outcome()

        def work() -> None:
            try:
                self._app.call_later(deliver, partial(show, question(copy, stale)))
            except SolitaireError as error:
                self._app.call_later(deliver, partial(self._fail, error))

        self._app.run_worker(work, thread=True)

    def cancel(self) -> None:
        """Stop every search that has been started."""
        self._stale.set()
        self._stale = Event()
