"""Deal numbers: PySolFC's, and below 32000 also Microsoft FreeCell's. These never change."""

import random
from collections.abc import Iterable
from typing import TypeVar

from cardcore.errors import InputError, quote
from cardcore.wording import say

CLASSIC_DEALS = 32000
MAX_DEAL = 10**40

T = TypeVar("T")


def check_deal(deal: object) -> int:
    if not isinstance(deal, int) or isinstance(deal, bool) or not 1 <= deal <= MAX_DEAL:
        raise _bad_deal(deal)
    return deal


def parse_deal(text: str) -> int:
    """A typed deal number. A leading # and spaces between digits are fine."""
    digits = "".join(text.split()).removeprefix("#")
    if not (digits.isascii() and digits.isdigit()) or len(digits) > 50:
        raise _bad_deal(text)
    return check_deal(int(digits))


def _bad_deal(deal: object) -> InputError:
    return InputError(say("a deal number is a whole number from 1 to 10^40, not {value}", value=quote(deal)))


def random_deal() -> int:
    """Short enough to read out to a friend. The global random state is not touched."""
    return random.SystemRandom().randrange(1, 10**9)


def shuffle(items: list[T], deal: int) -> None:
    seed = deal
    generator = random.Random(deal) if deal >= CLASSIC_DEALS else None
    for i in range(len(items) - 1, 0, -1):
        if generator:
            j = int(generator.random() * (i + 1))
        else:
            seed = (214013 * seed + 2531011) & 0x7FFFFFFF
            j = (seed >> 16) % (i + 1)
        items[i], items[j] = items[j], items[i]


def shuffled_by(items: Iterable[T], seed: str) -> list[T]:
    """An order that the seed alone decides. Python promises the same `random()` in every release, and no more."""
    generator = random.Random(seed)
    return sorted(items, key=lambda _: generator.random())
