"""Binds the hooks that a variant names into the form that the engine calls."""

import re
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from solitaire_core.cards import Card
from solitaire_core.engine.hooks import HookInfo, Hooks
from solitaire_core.engine.moves import Move
from solitaire_core.engine.position import cards_apart
from solitaire_core.engine.table import Table, position_of
from solitaire_core.errors import PluginError
from solitaire_core.plugins.declarations import Misdeclared, checked_plugin
from solitaire_core.plugins.hookspecs import GameSpec, Hook

_RESULTS: dict[str, type] = {
    "may_build": bool,
    "arrange_pack": Card,
    "veto_move": str,
    "extra_moves": Move,
    "make_move": Table,
    "after_move": Table,
    "redeal": Table,
    "is_won": bool,
}


class LoadedHook(NamedTuple):
    info: HookInfo
    calls: dict[str, Callable[..., Any]]


def load_hook(hook: Hook, pack: str) -> LoadedHook:
    if not isinstance(hook, Hook):
        raise TypeError(
            f"solitaire_hooks must return instances of Hook, such as [MyHook()]: {hook!r}"
        )
    name, sentence = getattr(hook, "name", ""), getattr(hook, "sentence", "")
    title = type(hook).__name__
    if not (isinstance(name, str) and re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,99}", name)):
        raise TypeError(f'{title} needs a name in lower case, such as name = "my-quirk"')
    if not (isinstance(sentence, str) and sentence and isinstance(hook.version, int)):
        raise TypeError(
            f"{title} needs a sentence for the rules page, and a whole number as version"
        )
    info = HookInfo(name, hook.version, pack, " ".join(sentence.split()))
    relay = checked_plugin(hook, GameSpec, f'in the hook "{name}", ').hook
    calls: dict[str, Callable[..., Any]] = {
        point: partial(_call, info, point, implementation.function, implementation.argnames)
        for point in _RESULTS
        for implementation in getattr(relay, point).get_hookimpls()
    }
    for point in _RESULTS:
        if hasattr(hook, point) and point not in calls:
            raise TypeError(f"{title}.{point} needs the @hookimpl decorator")
    return LoadedHook(info, calls)


def bind(hooks: Sequence[LoadedHook]) -> Hooks:
    calls = {
        point: tuple(hook.calls[point] for hook in hooks if point in hook.calls)
        for point in _RESULTS
    }
    return Hooks(tuple(hook.info for hook in hooks), **calls)


def describe_failure(error: BaseException) -> str:
    """A plugin's exception in one line, with the place in the plugin's own code."""
    if isinstance(error, Misdeclared):
        return str(error)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not re.search(r"^<|[/\\](solitaire_core|pluggy|importlib)[/\\]", frame.filename)
    ]
    place = f" ({frames[-1].filename}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def _call(
    info: HookInfo, point: str, function: Callable[..., Any], names: Sequence[str], **given: Any
) -> Any:
    """Call it directly, since hooks chain in the spec's order, and blame it by name if it fails."""
    expected = _RESULTS[point]
    try:
        result = function(*[given[name] for name in names])
        if result is None:
            return None
        if expected in (Card, Move):
            return _items(result, expected, given.get("table"))
        if not isinstance(result, expected):
            raise TypeError(f"it must return a {expected.__name__} or None, not {result!r}")
    except Exception as error:
        raise _failure(info, point, describe_failure(error)) from error
    if (move := given.get("audit")) and isinstance(result, Table):
        fault = cards_apart(position_of(given["table"]), position_of(result))
        if fault:
            raise _failure(info, point, f"{move} {fault}. A hook must keep every card, once each.")
    return result


def _failure(info: HookInfo, point: str, problem: str) -> PluginError:
    return PluginError(f'The hook "{info.name}" of {info.pack} failed in {point}: {problem}')


def _items(result: Any, expected: type, table: Any) -> list[Any]:
    if isinstance(result, expected | str) or not isinstance(result, Iterable):
        raise TypeError(f"it must return a list of {expected.__name__}s or None, not {result!r}")
    items = list(result)
    for item in items:
        if not isinstance(item, expected):
            raise TypeError(f"{item!r} is not a {expected.__name__}")
        if isinstance(item, Move):
            if Move.parse(str(item)) != item:
                raise ValueError(f"{item!r} has no notation. Its kind must be a lower-case word")
            for pile in filter(None, (item.source, item.target)):
                table.group(pile)
    return items
