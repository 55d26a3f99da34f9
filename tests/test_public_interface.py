"""Whatever has been public keeps working: nothing that is recorded may be removed or changed."""

import pytest
from public_interface import RECORD, arguments, current, recorded


def test_all_that_is_recorded_still_holds():
    broken = sorted(recorded() - current())
    assert not broken, "\n".join(["These were removed or changed. Restore them:", *broken])


def test_all_that_is_public_is_recorded():
    added = sorted(current() - recorded())
    advice = (
        "These are new. To make them public for good, run `python tests/public_interface.py` "
        f"and commit {RECORD.name}:"
    )
    assert not added, "\n".join([advice, *added])


@pytest.mark.parametrize(
    ("changed", "compatible"),
    [
        (lambda game, seconds=10, memory=1, *, cancel=None, quiet=False: None, True),
        (lambda position, seconds=10, *, cancel=None: None, False),
        (lambda game, seconds=5, *, cancel=None: None, False),
        (lambda game, memory=1, seconds=10, *, cancel=None: None, False),
        (lambda game, seconds=10, *, cancel=None, quiet: None, False),
        (lambda game, *, seconds=10, cancel=None: None, False),
        (lambda game, seconds=10: None, False),
    ],
)
def test_only_a_signature_that_breaks_no_caller_keeps_the_record(changed, compatible):
    record = set(arguments("solve", lambda game, seconds=10, *, cancel=None: None))
    assert (record <= set(arguments("solve", changed))) == compatible
