"""The passages of the rules that say how cards are dealt."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solitaire_core.errors import either
from solitaire_core.spec.model import Spec
from solitaire_core.spec.phrases import counted, how_often, noun, plural_rank
from solitaire_core.spec.piles import Pile, Slot, dealt_cards, list_slots, span

_STARTERS = {
    "set-aside": "The {} that start the foundations are put there first.",
    "skipped": "When {} come up in the deal they go to the foundations, leaving piles short.",
    "replaced": "When {} come up in a deal they go to the foundations, and the next card is "
    "dealt instead.",
}
_STOCK_USES = {
    "heaps": "A deal puts one card from the stock face up on each heap. The first is made for you.",
    "open": "The top card of the stock lies face up and may be played.",
    "refills": "The stock lies face down, and is used only to refill piles.",
}
_REDEALS = {
    "shuffle": "The {pile}s are gathered, shuffled and dealt again in {pile}s of {size}, or "
    "more if there are too few {pile}s.",
    "shuffle-all": "The {pile}s are shuffled together with the undealt cards, and each {pile} is "
    "dealt {size} while cards last.",
    "in-order": "The {pile}s are gathered in turn and, with no shuffle, dealt again in {pile}s of "
    "{size}.",
    "rotate": "The bottom card of every {pile} moves to its top.",
    "turn-waste": "The waste is turned over, with no shuffle, to be the stock.",
}


def deal_prose(spec: Spec, piles: Sequence[Pile]) -> Iterator[str]:
    slots = list_slots(spec, piles)
    yield f"The game uses {counted(spec.decks, 'deck')}."
    foundations = [pile for pile in piles if pile.group == "foundations"]
    if spec.deal.starters == "set-aside" and len(foundations) == 1:
        yield "The foundation's first card is put there before the deal."
    elif spec.deal.starters != "dealt" and foundations:
        ranks = dict.fromkeys(plural_rank(pile.rules.empty[0]) for pile in foundations)
        yield _STARTERS[spec.deal.starters].format(either(ranks, "and"))
    for group in ("tableau", "reserves", "cells", "heaps", "talon", "waste"):
        yield from _dealt_to(spec, piles, slots, group)
    if any(slot.pile is None for slot in slots):
        yield "One card is dealt to a foundation, and its rank is the base rank."
    if spec.deal.sink != "none":
        ranks_sunk = plural_rank(spec.deal.sink).capitalize()
        yield f"{ranks_sunk} sink to the bottom of their {noun(spec, 'tableau')}s."
    if (spec.stock or spec.talon) and len(slots) < dealt_cards(spec, piles):
        yield f"The rest of the pack is the {'stock' if spec.stock else 'talon'}."
    if spec.talon:
        yield "The talon (r1) lies face down, and is used only to refill piles."


def _dealt_to(
    spec: Spec, piles: Sequence[Pile], slots: Sequence[Slot], group: str
) -> Iterator[str]:
    members = [index for index, pile in enumerate(piles) if pile.group == group]
    sizes = Counter(slot.pile for slot in slots if slot.pile in members)
    hidden = Counter(slot.pile for slot in slots if slot.pile in members and slot.face_down)
    if not sizes:
        return
    name = noun(spec, group)
    if group in ("talon", "waste"):
        yield f"The {name} is dealt {counted(sizes.total(), 'card')}."
        return
    by_size: dict[int, list[Pile]] = {}
    for index in members:
        by_size.setdefault(sizes[index], []).append(piles[index])
    there = f"There {'is' if len(members) == 1 else 'are'} {counted(len(members), name)}"
    if len(by_size) == 1:
        yield f"{there} of {counted(sizes[members[0]], 'card')}."
    else:
        parts = [f"{counted(size, 'card')} to {span(some)}" for size, some in by_size.items()]
        yield f"{there}, dealt {either(parts, 'and')}."
    if not hidden:
        return
    if all(sizes[index] - hidden[index] == 1 for index in sizes):
        yield f"Only the top card of each {name} is face up."
    else:
        yield f"Of these cards, {hidden.total()} are dealt face down."


def stock_prose(spec: Spec) -> Iterator[str]:
    if spec.stock is None:
        return
    if spec.stock.use != "waste":
        yield _STOCK_USES[spec.stock.use]
        return
    yield f"A deal turns {counted(spec.stock.turn, 'card')} from the stock onto the waste."
    yield "The first is made for you."
    if not (spec.redeal.times and spec.redeal.style == "turn-waste"):
        yield "There is one pass through the stock."


def redeal_prose(spec: Spec) -> Iterator[str]:
    redeal = spec.redeal
    if not redeal.times:
        if not spec.stock:
            yield "There is no redeal."
        return
    often = "as often as you like" if redeal.times == "unlimited" else how_often(redeal.times)
    dealing = spec.stock is not None and spec.stock.use in ("waste", "heaps")
    yield f"You may redeal {often}, {'when the stock is empty' if dealing else 'at any time'}."
    text = _REDEALS[redeal.style]
    if redeal.cards * spec.tableau.piles >= spec.pack_size:
        text = text.replace(", or more if there are too few {pile}s", "")
    yield text.format(pile=noun(spec, "tableau"), size=counted(redeal.cards, "card"))
