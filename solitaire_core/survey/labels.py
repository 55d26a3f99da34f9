"""Tells apart the rows of a comparison."""

from collections.abc import Iterator

from solitaire_core.survey.players import Trial, label


def told_apart(trials: list[Trial]) -> list[Trial]:
    """Number the variants that have different rules under one id or one name."""
    rules = [trial.variant.fingerprint for trial in trials]
    ids = _numbered([label(trial.variant) for trial in trials], rules)
    names = _numbered([trial.variant.title for trial in trials], rules)
    return [trial._replace(tags=(a, b)) for trial, a, b in zip(trials, ids, names, strict=True)]


def _numbered(texts: list[str], rules: list[str]) -> Iterator[str]:
    numbers: dict[str, dict[str, int]] = {text: {} for text in texts}
    for text, each in zip(texts, rules, strict=True):
        numbers[text].setdefault(each, len(numbers[text]) + 1)
    for text, each in zip(texts, rules, strict=True):
        yield f" #{numbers[text][each]}" if len(numbers[text]) > 1 else ""
