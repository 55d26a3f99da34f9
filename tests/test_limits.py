"""Input up to each limit of the core is read, and input past it is refused."""

import json

import pytest

from solitaire_core import (
    DealError,
    Game,
    PositionError,
    Registry,
    SaveError,
    SpecError,
    UnreadableMove,
    limits,
    load_variant,
)

REGISTRY = Registry()


def fan(text):
    return REGISTRY.load_text(f"extends: fan\n{text}")


def parents(count, folder):
    for number in range(count):
        parent = f"p{number - 1}" if number else "fan"
        (folder / f"p{number}.yaml").write_text(f"extends: {parent}")
    load_variant(folder / f"p{count - 1}.yaml")


def spec_file(size, folder):
    (folder / "big.yaml").write_text("extends: fan\n".ljust(size, "#"))
    load_variant(folder / "big.yaml")


def position(text):
    Game.from_position("fan", Game.new("fan", 1).position_text() + text)


def padded_position(size, _):
    Game.from_position("fan", Game.new("fan", 1).position_text().ljust(size))


READERS = {
    "SPEC_BYTES": (spec_file, SpecError),
    "SPEC_ALIASES": (lambda n, _: fan(f"aka: [&a x{', *a' * n}]"), SpecError),
    "SPEC_VALUES": (lambda n, _: fan(f"aka: [{'x,' * (n - 5)}]"), SpecError),
    "TEXT_LENGTH": (lambda n, _: fan(f"advice: {'x' * n}"), SpecError),
    "PARENTS": (parents, SpecError),
    "DECKS": (lambda n, _: fan(f"decks: {n}\ndeal: null"), SpecError),
    "PILES": (lambda n, _: fan(f"cells.piles: {n - 22}"), SpecError),
    "TIMES": (lambda n, _: fan(f"redeal.times: {n}"), SpecError),
    "DEAL_NUMBER": (lambda n, _: Game.new("fan", n), DealError),
    "POSITION_BYTES": (padded_position, PositionError),
    "SHUFFLED": (lambda n, _: position(f"shuffled: {n}"), PositionError),
    "SAVE_BYTES": (lambda n, _: Game.loads(Game.new("fan", 1).dumps().ljust(n)), SaveError),
    "MOVE_LENGTH": (lambda n, _: Game.new("freecell", 1).play("t1-r1".ljust(n)), UnreadableMove),
}


def test_every_limit_is_tested():
    assert set(limits.__annotations__) == {*READERS, "SPEC_DEPTH", "SAVE_MOVES"}


@pytest.mark.parametrize("name", READERS)
def test_a_limit_is_exact_and_its_refusal_states_it(name, tmp_path):
    (read, error), limit = READERS[name], getattr(limits, name)
    read(limit, tmp_path)
    with pytest.raises(error, match=f"{limit:,}|{limit}|20 digits"):
        read(limit + 1, tmp_path)


@pytest.mark.parametrize("text", ["[" * 200_000, "{a: " * 21, "a." * 21 + "a: 1"], ids=len)
def test_deep_nesting_is_refused(text):
    with pytest.raises(SpecError, match=f"limit of {limits.SPEC_DEPTH} levels"):
        REGISTRY.load_text(text)


def test_data_that_holds_itself_is_refused():
    data = {}
    data["tableau"] = data
    with pytest.raises(SpecError, match=f"limit of {limits.SPEC_DEPTH} levels"):
        REGISTRY.load_mapping(data)


def test_aliases_cannot_multiply_a_small_file():
    lines = ["k0: &k0 x", *(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]" for n in range(10))]
    with pytest.raises(SpecError, match="limit of 10,000 values"):
        fan("\n".join(lines))


def test_a_save_with_too_many_moves_opens_at_its_position():
    game = Game.new("cruel", 1)
    data = json.loads(game.dumps()) | {"moves": ["deal"] * (limits.SAVE_MOVES + 1)}
    opened = Game.loads(json.dumps(data))
    assert (opened.piles(), opened.redo()) == (game.piles(), None)
    assert "over the limit of 100,000" in opened.notice
