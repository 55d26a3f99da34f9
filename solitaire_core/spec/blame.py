"""Traces a contradiction to the line or the setting that brought it about."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice

from solitaire_core.errors import SpecError
from solitaire_core.spec.contradictions import Contradiction, contradictions
from solitaire_core.spec.document import Node, merge
from solitaire_core.spec.model import NOT_RULES, SPEC

_MOST_SUSPECTS = 40


def blame(fault: Contradiction, layers: Sequence[Node]) -> SpecError:
    """Take layers away until the fault changes, and then keys. No key can be overlooked so."""
    last = len(layers) - 1
    while last and _persists(fault, layers[:last]):
        last -= 1
    earlier, layer = layers[:last], layers[last]
    named = [found for key in fault.keys.split() if (found := _find(layer, key))]
    suspects = [*named, *islice(_rule_keys(layer), _MOST_SUSPECTS)]
    guilty = (
        (path, node)
        for path, node in suspects
        if not _persists(fault, [*earlier, _without(layer, path)])
    )
    path, node = next(guilty, named[0] if named else ((fault.keys.split()[0],), layer))
    key, problem = ".".join(path), fault.problem
    if node.value is None and earlier:
        problem = (
            "with no value, this resets all that the parent says of it, and then "
            f"{problem.partition('. ')[0].rstrip('.')}. Give it a value, or remove it."
        )
    elif fault.otherwise and fault.otherwise[0] != path[0]:
        problem += f" {fault.otherwise[1]}"
    return node.place.error(problem, key)


def _persists(fault: Contradiction, layers: Sequence[Node]) -> bool:
    try:
        spec = SPEC.read(reduce(merge, layers), None, "")
    except SpecError:
        return False
    return next(contradictions(spec), None) == fault


def _find(node: Node, key: str) -> tuple[tuple[str, ...], Node] | None:
    """The key, or the null that resets it."""
    path: tuple[str, ...] = ()
    for name in key.split("."):
        if node.value is None:
            break
        if not isinstance(node.value, dict) or name not in node.value:
            return None
        path, node = (*path, name), node.value[name]
    return path, node


def _rule_keys(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    if not isinstance(node.value, dict) or not node.value:
        yield from [(path, node)] * bool(path)
        return
    for name, child in node.value.items():
        if path or name not in NOT_RULES:
            yield from _rule_keys(child, (*path, name))


def _without(node: Node, path: Sequence[str]) -> Node:
    assert isinstance(node.value, dict)
    kept = dict(node.value)
    if path[1:]:
        kept[path[0]] = _without(kept[path[0]], path[1:])
    else:
        del kept[path[0]]
    return node._replace(value=kept)
