"""The keys of the spec language, as frozen classes.

These classes are the one source of the reader, the JSON Schema and the reference of keys.
"""

from typing import Any, Final, Literal

from attrs import frozen

from solitaire_core import limits
from solitaire_core.cards import SUITS
from solitaire_core.spec.document import Node
from solitaire_core.spec.kinds import FLAG, SUIT, Choice, Piles, Schema, Several, Text, Whole, rank
from solitaire_core.spec.sections import Exceptions, Section, key

_PILE_COUNT = Whole(0, limits.PILES)
_NAME = Text(100)


@frozen
class Build:
    rank: str = key(
        Choice(
            "a rank rule", "down", "up", "up-or-down", "same", "any", "down-by-two", "up-by-two"
        ),
        "down",
        "The rank of a card, compared with the card it goes on.",
    )
    suit: str = key(
        Choice(
            "a suit rule", "same", "alternate", "colour", "any", "other", also={"color": "colour"}
        ),
        "same",
        "Its suit: the same suit, the alternate colour, the same colour, any, or any other suit.",
    )
    wrap: bool = key(FLAG, False, "Whether the king and the ace are neighbours.")


@frozen
class Refill:
    from_: str = key(Choice("a supply", "stock", "talon"), "stock", "Where the cards come from.")
    cards: int = key(Whole(1), 1, "How many it gets, while cards last.")


@frozen
class PileRules:
    build: Build | None = key(
        Section(Build, optional=True), Build(), "What may go on the top card; `none` for nothing."
    )
    empty: tuple[str, ...] | Literal["any", "none"] = key(
        Several(rank("base", "below-base"), "any", "none", empty=False),
        "any",
        "What may fill an empty pile. Of several cards, the bottom one counts. `base` is the base "
        "card's rank, and `below-base` the rank under it.",
    )
    max_cards: int | Literal["unlimited"] = key(
        Whole(1, word="unlimited"), "unlimited", "The most cards that a pile may be built to."
    )
    from_: str = key(Piles("any"), "any", "The piles from which it takes cards.")
    empty_from: str = key(Piles("any"), "any", "Of those, the piles from which it may be filled.")
    refill: Refill | None = key(
        Section(Refill, optional=True), None, "Cards that a pile gets at once when it is emptied."
    )


@frozen
class Group(PileRules):
    piles: int = key(_PILE_COUNT, 0, "How many piles there are.")
    except_: tuple[tuple[str, PileRules], ...] = key(
        Exceptions(PileRules, "{t1-t3: {empty: any}}"),
        (),
        "Piles whose rules differ from the rest of the group.",
    )


@frozen
class Tableau(Group):
    runs: str = key(
        Choice("a rule for runs", "none", "unlimited", "cell-limit", "supermove", "any-order"),
        "none",
        "Whether cards in sequence move together between tableau piles: with no limit, up to one "
        "more than the empty cells, or that number doubled for each empty pile. With `any-order`, "
        "a face-up card moves with whatever lies on it.",
    )


@frozen
class FoundationRules:
    start: str = key(rank("base"), "ace", "The first card's rank; `base` is the base card's.")
    build: Build = key(Section(Build), Build(rank="up"), "What may go on the top card.")
    take_back: bool | Literal["all-but-first"] = key(
        Choice("a take-back rule", True, False, "all-but-first"),
        True,
        "Whether the top card may be moved off again.",
    )


@frozen
class Foundations(FoundationRules):
    piles: int | Literal["auto"] = key(
        Whole(0, limits.PILES, "auto"),
        "auto",
        "How many there are; `auto` is four for each deck. With none, the game is won by clearing "
        "the tableau.",
    )
    suits: tuple[str, ...] | Literal["any"] = key(
        Several(SUIT, "any", empty=False),
        SUITS,
        "The suit of each foundation's first card, in turn; the list repeats as needed.",
    )
    except_: tuple[tuple[str, FoundationRules], ...] = key(
        Exceptions(FoundationRules, "{f3-f4: {take_back: false}}"),
        (),
        "Foundations whose rules differ from the rest.",
    )


@frozen
class Stock:
    use: str = key(
        Choice("a use of the stock", "waste", "heaps", "open", "refills"),
        "waste",
        "Its cards are turned onto the waste, dealt one to each heap, played straight from its "
        "face-up top, or kept for refills.",
    )
    turn: int = key(Whole(1), 1, "How many cards are turned onto the waste at a time.")


class _Reach(Piles):
    """The piles that a round reaches: a selection, or how many tableau piles."""

    count = Whole(1, limits.PILES)

    def __init__(self) -> None:
        super().__init__("base")
        self.expected = f"a number of tableau piles, or {self.expected}"

    def read(self, node: Node, default: Any, path: str) -> Any:
        if isinstance(node.value, str) and node.value.lstrip("+-")[:1].isdigit():
            return self.count.read(node, default, path)
        return super().read(node, default, path)

    def schema(self) -> Schema:
        return {"anyOf": [self.count.schema(), super().schema()]}


@frozen
class Round:
    to: int | str = key(
        _Reach(),
        "tableau",
        "How many tableau piles the round reaches, or which piles, in order; `base` deals the "
        "base card to its foundation.",
    )
    face: str = key(Choice("a side", "up", "down"), "up", "Which way up the cards lie.")
    cards: int = key(Whole(1), 1, "How many cards each pile gets before the next pile gets any.")
    times: int = key(Whole(1), 1, "How often the round is dealt.")


@frozen
class Deal:
    rounds: tuple[Round, ...] = key(
        Several(Section(Round, short="to")),
        (),
        "The rounds of the deal. Each is a mapping, or just its `to`. With no rounds, the whole "
        "pack is dealt across the tableau.",
    )
    starters: str = key(
        Choice("a rule for starters", "dealt", "set-aside", "skipped", "replaced"),
        "dealt",
        "The cards that start the foundations are dealt like any other, set aside on them first, "
        "or sent there as they come, their place being skipped or given to the next card.",
    )
    sink: str = key(
        rank("none"),
        "none",
        "A rank that sinks to the bottom of its tableau pile. Such games deal from the other end "
        "of the shuffled pack.",
    )


@frozen
class Redeal:
    times: int | Literal["unlimited"] = key(Whole(0, word="unlimited"), 0, "How many are allowed.")
    style: str = key(
        Choice("a redeal style", "shuffle", "shuffle-all", "in-order", "rotate", "turn-waste"),
        "shuffle",
        "Shuffle the tableau; shuffle it with the undealt cards; gather and deal it unshuffled; "
        "move each pile's bottom card to its top; or turn the waste over to be the stock.",
    )
    cards: int = key(Whole(1), 3, "How many cards each pile gets, where piles are dealt again.")


@frozen
class Draw:
    times: int = key(Whole(0), 0, "How often in a game a buried, face-up card may be drawn.")
    depth: int | Literal["any"] = key(
        Whole(2, word="any"), "any", "How deep the card may lie; the top card counts as 1."
    )
    to: str = key(
        Choice("a place for a drawn card", "top", "first-fit"),
        "top",
        "It goes to the top of its own pile, or to the first foundation or other tableau pile "
        "that takes it.",
    )
    when: str = key(
        Choice("a time to draw", "any-time", "after-redeals"),
        "any-time",
        "Whether the draw must wait until no redeal is left.",
    )


@frozen
class Layout:
    spread: str = key(
        Choice("a direction", "right", "down"),
        "right",
        "Tableau piles spread to the right, as fans, or down, as columns.",
    )
    per_row: int | Literal["auto"] = key(
        Whole(1, limits.PILES, "auto"), "auto", "How many tableau piles belong in a row."
    )


_NO_BUILDING: Final[dict[str, Any]] = {"build": None, "empty": "none"}


@frozen
class Spec:
    name: str = key(_NAME, "", "The game's name; by default its id in title case.")
    extends: str = key(
        _NAME, "", "The parent: a file beside this one, or a listed variant.", eq=False
    )
    version: int = key(Whole(1), 1, "The version of the spec language that the file is written in.")
    family: str = key(_NAME, "", "The family under which the catalogue lists it.")
    aka: tuple[str, ...] = key(Several(_NAME), (), "Its other names.")
    related: tuple[str, ...] = key(Several(_NAME), (), "The ids of similar games.")
    description: str = key(Text(), "", "What sets the game apart, in a sentence or two.")
    advice: str = key(Text(), "", "How to play it well.")
    notes: tuple[str, ...] = key(
        Several(Text()), (), "Where these rules depart from other accounts."
    )
    decks: int = key(Whole(1, limits.DECKS), 1, "How many decks of 52 cards make the pack.")
    tableau: Tableau = key(Section(Tableau), Tableau(), "The fans or columns, `t1` onwards.")
    foundations: Foundations = key(Section(Foundations), Foundations(), "The goal, `f1` onwards.")
    cells: Group = key(
        Section(Group), Group(build=None, max_cards=1), "Piles that hold any one card."
    )
    reserves: Group = key(
        Section(Group), Group(**_NO_BUILDING), "Piles that give cards and take none."
    )
    heaps: Group = key(
        Section(Group),
        Group(build=Build(rank="any", suit="any"), from_="stock"),
        "Piles that take any card from the stock.",
    )
    stock: Stock | None = key(Section(Stock, optional=True), None, "The cards left after the deal.")
    waste: PileRules = key(
        Section(PileRules), PileRules(**_NO_BUILDING), "The pile onto which the stock is turned."
    )
    talon: bool = key(
        FLAG,
        False,
        "Whether there is a face-down pile, `r1`, that only feeds refills. With no stock, it takes "
        "the cards left after the deal.",
    )
    deal: Deal = key(Section(Deal), Deal(), "The opening deal.")
    redeal: Redeal = key(Section(Redeal), Redeal(), "Dealing again.")
    draw: Draw = key(Section(Draw), Draw(), "Pulling out a buried card: the merci.")
    hooks: tuple[str, ...] = key(
        Several(_NAME),
        (),
        "The hooks that supply the game's quirks, in order. The list replaces the parent's.",
    )
    layout: Layout = key(Section(Layout), Layout(), "Hints for drawing the table.")

    @property
    def pack_size(self) -> int:
        return 52 * self.decks


SPEC: Final = Section(Spec)
NOT_INHERITED: Final = ("name", "extends", "aka", "related", "description", "advice", "notes")
NOT_RULES: Final = (*NOT_INHERITED, "version", "family", "layout")
"""The keys that have no effect on play."""


def to_data(spec: Spec, *, brief: bool = False) -> dict[str, Any]:
    """JSON-ready data that loads as the same spec, with no parent. `brief` omits defaults."""
    data: dict[str, Any] = SPEC.write(spec, None, brief)
    data.pop("extends", None)
    return data


def json_schema() -> Schema:
    """The JSON Schema of a spec file, for editors."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A solitaire variant",
        **SPEC.schema(),
    }
