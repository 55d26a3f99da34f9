"""Finds the deals for a variant's seeds."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from solitaire_core.engine.variant import Variant
from solitaire_core.survey.difficulty import ATTEMPTS, DIFFICULTIES, casual_wins, grade
from solitaire_core.survey.players import Allowance, Record, Trial
from solitaire_core.survey.running import Survey
from solitaire_core.survey.seeds import Seeds
from solitaire_core.survey.store import open_store
from solitaire_core.survey.workers import local_workers

LOST: Final = 50
_STAGE: Final = 50
_SHARE_OF_EACH: Final = 0.1
"""Later deals are added to bring each difficulty up to this share of the count."""


def make_seeds(
    variant: Variant,
    count: int,
    deals: int,
    positions: int,
    *,
    jobs: int | None = None,
    database: Path | None = None,
    progress: Callable[[int, int], object] = lambda found, wanted: None,
) -> Seeds:
    """The first `count` of deals 1 to `deals` that are won within `positions`, and easier ones."""
    perfect = Trial(variant, "perfect", Allowance.of(None, positions))
    casual = perfect._replace(player="casual")
    winnable: dict[int, int] = {}
    with local_workers(jobs) as workers, open_store(database) as store:

        def results(trial: Trial, first: int) -> Iterator[Record]:
            for start in range(first, deals + 1, _STAGE * workers.size):
                stage = range(start, min(start + _STAGE * workers.size, deals + 1))
                Survey(store, workers, [trial]).play(stage)
                yield from store.records(trial, stage)

        def proved(record: Record, verdict: str) -> bool:
            # A larger survey may have stored a verdict that would be slow to prove again.
            return record.verdict == verdict and record.positions <= positions

        for record in islice((each for each in results(perfect, 1) if proved(each, "won")), count):
            winnable[record.deal] = casual_wins(variant, record.deal)
            progress(len(winnable), count)
        last = max(winnable) if len(winnable) == count else deals
        # Most winnable deals are hard. A casual win, itself a proof, points to the easier ones.
        tally = Counter(grade(wins / ATTEMPTS) for wins in winnable.values())
        thin = {name for name in DIFFICULTIES[:-1] if tally[name] < _SHARE_OF_EACH * count}
        for record in results(casual, last + 1) if thin else ():
            if record.verdict == "won":
                wins = casual_wins(variant, record.deal)
                if (name := grade(wins / ATTEMPTS)) in thin:
                    winnable[record.deal] = wins
                    tally[name] += 1
                    if tally[name] >= _SHARE_OF_EACH * count:
                        thin.remove(name)
            if not thin:
                break
        decided = store.records(perfect, range(1, last + 1))
        lost = tuple(islice((each.deal for each in decided if proved(each, "lost")), LOST))
    return Seeds(variant.fingerprint, count, deals, positions, winnable, lost)
