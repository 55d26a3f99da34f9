"""Deal numbers, which fix every shuffle of a game.

The numbering is PySolFC's: Microsoft's generator below 32000, the Mersenne Twister from there.
"""

import re
from functools import lru_cache
from operator import index
from random import Random
from typing import Any, Final, SupportsIndex

from solitaire_core import limits
from solitaire_core.errors import DealError, quote

FIRST_TWISTER_DEAL: Final = 32_000
_MULTIPLIER, _INCREMENT, _MODULUS = 214_013, 2_531_011, 2**31
_BLOCK = 4096
_MICROSOFT_PACK = tuple(13 * suit + rank for rank in range(13) for suit in (0, 3, 2, 1))


def deal_number(value: object) -> int:
    """Check a deal number, given as a number or as its digits."""
    number = value
    if isinstance(value, str) and re.fullmatch(
        r"#?([0-9]{1,30}|[0-9]{1,3}([,_ ][0-9]{3}){1,9})", value.strip()
    ):
        number = int(re.sub(r"\D", "", value))
    if isinstance(number, SupportsIndex) and not isinstance(number, bool):
        number = index(number)
        if 1 <= number <= limits.DEAL_NUMBER:
            return number
        value = number if abs(number) < 10**50 else "so large a number"
    raise DealError(
        f"{quote(value)} is not a deal number. Use a whole number from 1, of up to 20 digits."
    )


def shuffled_pack(deal: int, decks: int) -> list[int]:
    """The opening shuffle. Each card is `52 * deck + face`, so that twins can be told apart."""
    microsoft = decks == 1 and deal < FIRST_TWISTER_DEAL
    cards = list(_MICROSOFT_PACK if microsoft else range(52 * decks))
    shuffle(cards, deal, 0)
    return cards


def shuffle(cards: list[Any], deal: int, used: int) -> int:
    """Shuffle in place, after `used` numbers of the deal's generator. Returns the new count."""
    if deal < FIRST_TWISTER_DEAL:
        state = microsoft_state(deal, used)
        for i in range(len(cards) - 1, 0, -1):
            state = (state * _MULTIPLIER + _INCREMENT) % _MODULUS
            j = (state >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        random = twister(deal, used).random
        for i in range(len(cards) - 1, 0, -1):
            j = int(random() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    return used + max(len(cards) - 1, 0)


def microsoft_state(deal: int, used: int) -> int:
    """The linear congruential generator's state after `used` steps, by the geometric series."""
    power = pow(_MULTIPLIER, used, _MODULUS * (_MULTIPLIER - 1))
    return (deal * power + _INCREMENT * (power - 1) // (_MULTIPLIER - 1)) % _MODULUS


def twister(deal: int, used: int) -> Random:
    """The Mersenne Twister after `used` calls of `random`, each of which takes 64 bits."""
    generator = Random(deal)
    if used >= _BLOCK:
        generator.setstate(_twister_state(deal, used // _BLOCK))
    generator.getrandbits(64 * (used % _BLOCK))
    return generator


@lru_cache(maxsize=64)
def _twister_state(deal: int, blocks: int) -> tuple[Any, ...]:
    # Going on from a remembered state keeps a long run of redeals from costing its square.
    generator, earlier = Random(deal), blocks & blocks - 1
    if earlier:
        generator.setstate(_twister_state(deal, earlier))
    for _ in range(blocks - earlier):
        generator.getrandbits(64 * _BLOCK)
    return generator.getstate()
