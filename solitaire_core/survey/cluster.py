"""Plays batches of deals on a Dask cluster."""

from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, Final

from solitaire_core.errors import SolitaireError, plain, quote
from solitaire_core.survey.extras import require
from solitaire_core.survey.players import Record, Trial
from solitaire_core.survey.workers import Job, Workers

CONNECT_SECONDS: Final = 5
WORKER_SECONDS: Final = 60
"""How long a cluster may have no worker at all."""
_KEPT: Final = "The results so far are kept, and the same survey resumes from them."


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    if not address.strip():
        # Given no address, Dask would start a cluster of its own.
        raise SolitaireError("The scheduler's address is empty. Give it as tcp://HOST:PORT.")
    require("distributed", "cluster", "A survey on a cluster")
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise SolitaireError(
            f"The scheduler at {quote(address)} cannot be reached: {plain(str(error))}. Check "
            "that it is running, and give its address as tcp://HOST:PORT."
        ) from None
    with client:
        yield Workers(partial(_run, dask, client, address), max(_threads(client), 1))


def _run(
    dask: Any, client: Any, address: str, trial: Trial, batches: Iterator[list[int]]
) -> Generator[list[Record], None, None]:
    """The scheduler gives a dead worker's batches to another, and each is yielded once."""
    job, running = Job(trial), set[Any]()
    try:
        while True:
            if not (threads := _threads(client)):
                client.wait_for_workers(1, WORKER_SECONDS)
            wanted = max(2 * threads + 1 - len(running), 0)
            running |= {client.submit(job, deals, pure=False) for deals in islice(batches, wanted)}
            if not running:
                return
            try:
                with client.as_current():
                    done, running = dask.wait(running, CONNECT_SECONDS, "FIRST_COMPLETED")
            except TimeoutError:
                done = set()
            yield from (future.result() for future in done)
    except SolitaireError:
        raise
    except TimeoutError:
        raise SolitaireError(
            f"The cluster at {quote(address)} has had no worker for {WORKER_SECONDS} seconds. "
            f"Start one. {_KEPT}"
        ) from None
    except CancelledError:
        raise SolitaireError(
            f"The connection to the scheduler at {quote(address)} was lost. {_KEPT}"
        ) from None
    except (OSError, RuntimeError, ImportError, dask.KilledWorker) as error:
        raise SolitaireError(
            f"The cluster at {quote(address)} failed: {plain(str(error))[:300]}. Its scheduler and "
            f"workers must be running, with the same solitaire-core and packs as here. {_KEPT}"
        ) from None


def _threads(client: Any) -> int:
    return sum(client.nthreads().values())
