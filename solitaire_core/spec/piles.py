"""Spells out the piles that a spec describes."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from solitaire_core.errors import SolitaireError
from solitaire_core.spec.kinds import GROUPS, PILE_RANGE
from solitaire_core.spec.model import FoundationRules, Foundations, Group, PileRules, Round, Spec

_Rules = TypeVar("_Rules")
_INERT = PileRules(build=None, empty="none")


class Pile(NamedTuple):
    id: str
    group: str
    rules: PileRules
    """A foundation's rules are put in these terms too."""
    gives: int | None = 0
    """How many cards must stay in the pile; None if it never gives one."""
    suit: str | None = None
    """The only suit that may fill it, if there is one."""


class Slot(NamedTuple):
    """Where one card of the opening deal goes."""

    pile: int | None
    """An index into the piles, or None for the base card."""
    face_down: bool


class NoSuchPile(SolitaireError):
    """A selection names a pile that the game lacks."""


class BadException(SolitaireError):
    """An exception to a group's rules names the wrong piles. Its arguments are key and problem."""


def list_piles(spec: Spec) -> tuple[Pile, ...]:
    """Every pile, in the order of `GROUPS`."""
    piles = _foundations(spec) + _group("tableau", spec.tableau, "t", 0)
    before = len(piles)
    if spec.talon:
        piles.append(Pile("r1", "talon", _INERT, None))
    for name in ("reserves", "cells", "heaps"):
        piles += _group(name, getattr(spec, name), "r", len(piles) - before)
    if spec.stock:
        piles.append(Pile("stock", "stock", _INERT, 0 if spec.stock.use == "open" else None))
        if spec.stock.use == "waste":
            piles.append(Pile("waste", "waste", spec.waste))
    return tuple(piles)


def select(selection: str, piles: Sequence[Pile]) -> list[int]:
    """The indexes of the piles that a selection names, in its order."""
    index = {pile.id: number for number, pile in enumerate(piles)}
    terms = selection.split()
    named = {term: _named(term, piles, index) for term in dict.fromkeys(terms)}
    return list(chain.from_iterable(map(named.__getitem__, terms)))


def reach(round_: Round, piles: Sequence[Pile]) -> list[int | None]:
    """The piles that a round deals to, in order; None stands for the base card."""
    if isinstance(round_.to, int):
        tableau = select("tableau", piles)
        if round_.to > len(tableau):
            raise NoSuchPile(f"a round reaches {round_.to} piles, but there are {len(tableau)}.")
        return list(tableau[: round_.to])
    reached: list[int | None] = []
    for term in round_.to.split():
        found = [None] if term == "base" else select(term, piles)
        if not found:
            raise NoSuchPile(f"a round deals to the {term}, but the game has none.")
        reached += found
    return reached


def dealt_cards(spec: Spec, piles: Sequence[Pile]) -> int:
    """How many cards the pack holds once any starters are set aside."""
    starters = len(select("foundations", piles)) if spec.deal.starters == "set-aside" else 0
    return spec.pack_size - starters


def most_in_play(spec: Spec, piles: Sequence[Pile]) -> int:
    """The most cards that can ever be off the foundations at once."""
    if spec.deal.starters != "set-aside":
        return spec.pack_size
    return spec.pack_size - sum(pile.group == "foundations" and pile.gives != 0 for pile in piles)


def list_slots(spec: Spec, piles: Sequence[Pile]) -> tuple[Slot, ...]:
    """The opening deal, card by card."""
    if not spec.deal.rounds:
        tableau = select("tableau", piles)
        cards = range(dealt_cards(spec, piles))
        return tuple(Slot(tableau[card % len(tableau)], False) for card in cards)
    return tuple(
        Slot(pile, round_.face == "down" or (pile is not None and piles[pile].group == "talon"))
        for round_ in spec.deal.rounds
        for pile in reach(round_, piles) * round_.times
        for _ in range(round_.cards)
    )


def span(piles: Sequence[Pile]) -> str:
    """Pile ids with runs shortened: `t1-t5, t7`."""
    runs: list[list[str]] = []
    for pile in piles:
        run = runs[-1] if runs else []
        if run and _step(run[-1], pile.id) and (len(run) == 1 or pile.id != run[-2]):
            run.append(pile.id)
        else:
            runs.append([pile.id])
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _step(first: str, second: str) -> bool:
    numbered = first[0] == second[0] and first[1:].isdigit() and second[1:].isdigit()
    return numbered and abs(int(first[1:]) - int(second[1:])) == 1


def _named(term: str, piles: Sequence[Pile], index: dict[str, int]) -> Sequence[int]:
    if term == "any" or term in GROUPS:
        return [number for number, pile in enumerate(piles) if term in ("any", pile.group)]
    found = PILE_RANGE.fullmatch(term)
    if not found:
        raise NoSuchPile(f"{term} names no pile.")
    ends = found[1] + found[2], found[1] + (found[3] or found[2])
    for name in ends:
        if name not in index:
            raise NoSuchPile(f"there is no pile {name} among {span(piles) or 'none'}.")
    # The piles of one letter are listed together, in order.
    first, last = index[ends[0]], index[ends[1]]
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _group(name: str, group: Group, letter: str, before: int) -> list[Pile]:
    piles = [Pile(f"{letter}{before + n + 1}", name, group) for n in range(group.piles)]
    for index, rules in _excepted(name, group.except_, piles).items():
        piles[index] = piles[index]._replace(rules=rules)
    return piles


def _excepted(
    group: str, exceptions: Sequence[tuple[str, _Rules]], piles: Sequence[Pile]
) -> dict[int, _Rules]:
    """By index among a group's piles, the rules that replace the group's."""
    found: dict[int, _Rules] = {}
    key = f"{group}.except"
    for selection, rules in exceptions:
        try:
            chosen = set(select(selection, piles))
        except NoSuchPile as error:
            raise BadException(key, f"{error} Change the exception or the count.") from None
        if not chosen:
            raise BadException(key, f'"{selection}" names no pile of the {group}. Use pile ids.')
        if both := chosen & found.keys():
            problem = f"{piles[min(both)].id} is in two exceptions. Give it one of its own."
            raise BadException(key, problem)
        found |= dict.fromkeys(chosen, rules)
    return found


def _foundations(spec: Spec) -> list[Pile]:
    group: Foundations = spec.foundations
    count = 4 * spec.decks if group.piles == "auto" else group.piles

    def foundation(index: int, rules: FoundationRules) -> Pile:
        # Only a wrapping foundation could pass 13 cards, and it must if there are few of them.
        cap = max(13, -(-spec.pack_size // count))
        return Pile(
            f"f{index + 1}",
            "foundations",
            PileRules(build=rules.build, empty=(rules.start,), max_cards=cap),
            {True: 0, "all-but-first": 1, False: None}[rules.take_back],
            None if group.suits == "any" else group.suits[index % len(group.suits)],
        )

    piles = [foundation(index, group) for index in range(count)]
    for index, rules in _excepted("foundations", group.except_, piles).items():
        piles[index] = foundation(index, rules)
    return piles
