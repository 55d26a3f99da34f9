"""Golden transcripts."""

import pytest

from solitaire_core import SolitaireError
from solitaire_core.testing import check


@pytest.fixture
def spec(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("extends: fan\n")
    check(path, only=["transcript"], update=True)
    return path


def compare(spec, **options):
    return check(spec, only="transcript", **options)[0]


def test_a_change_of_rule_shows_as_a_diff_until_it_is_accepted(spec):
    spec.write_text("extends: fan\ntableau: {empty: any}\n")
    failure = compare(spec)
    assert failure.status == "failed"
    assert "\n-t1-t18 empty: any K; on 7H: 6H" in failure.message
    assert "\n+t1-t18 empty: any; on 7H: 6H" in failure.message
    assert compare(spec, update=True).message.startswith("wrote ")
    assert compare(spec).status == "passed"


def test_names_and_prose_are_no_part_of_a_transcript(spec):
    spec.write_text("extends: fan\nname: Other\ndescription: Fun.\nlayout: {per_row: 3}\n")
    assert compare(spec).status == "passed"


def test_a_transcript_survives_an_editor_on_windows(spec):
    path = spec.with_suffix(".transcript.txt")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n") + b"\r\n")
    assert compare(spec).status == "passed"


def test_a_missing_transcript_is_skipped_and_not_written_unasked(spec):
    spec.with_suffix(".transcript.txt").unlink()
    assert compare(spec).status == "skipped"
    assert list(spec.parent.iterdir()) == [spec]


def test_a_newer_transcript_is_left_untouched(spec):
    path = spec.with_suffix(".transcript.txt")
    path.write_text("solitaire transcript, version 2\n")
    with pytest.raises(SolitaireError, match="Upgrade"):
        compare(spec, update=True)
    assert path.read_text() == "solitaire transcript, version 2\n"


def test_rules_changed_for_one_run_are_never_recorded(spec):
    with pytest.raises(SolitaireError, match="Put the change in the file"):
        compare(spec, update=True, changes="tableau.empty=any")


def test_a_damaged_transcript_cannot_drive_the_terminal(spec):
    spec.with_suffix(".transcript.txt").write_text("\x1b[2J")
    assert "-?[2J" in compare(spec).message
