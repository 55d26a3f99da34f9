"""Every game that PySolFC recorded is dealt and played the same here."""

import pytest

from solitaire_core import list_variants, load_variant
from solitaire_core.testing.recordings import read_recordings, replay

OUR_OWN = ("la-belle-lucie-merci", "midnight-clover")


@pytest.mark.parametrize("name", [name for name in list_variants() if name not in OUR_OWN])
def test_all_25_recordings_replay_exactly(reference, name):
    recordings = list(read_recordings(reference / "pysolfc" / f"{name}.jsonl.gz"))
    assert len(recordings) == 25
    for recording in recordings:
        replay(load_variant(name), recording)
