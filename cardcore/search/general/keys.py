"""What a search keeps of each position that it has seen, and what that costs."""

from collections.abc import Callable, Hashable

from cardcore.table.cards import Card
from cardcore.table.position import Position, rest_of

Keys = Callable[[Position], tuple[Hashable, Hashable]]

BATCH = 256  # new positions: a position with more moves than this pays for them as it goes


def size_of(position: Position) -> float:
    """A position's weight in the budget: 1 for the usual table, and more where it takes more memory."""
    return max(1, len(position.layout.piles) / 24)


def keys_for(groups: list[list[int]], unread: list[int]) -> Keys:
    """Returns a function that gives a position two small keys. The first is shared by positions that differ only in the
    order of interchangeable piles. The second tells those positions apart."""
    numbers: dict[tuple[Card, ...], int] = {}
    by_identity: dict[int, int] = {}
    groups = [group for group in groups if len(group) > 1]

    def number(cards: tuple[Card, ...]) -> int:
        if (known := numbers.get(cards)) is None:
            known = numbers[cards] = by_identity[id(cards)] = len(numbers)  # `numbers` keeps the id alive
        return known

    def keys(position: Position) -> tuple[Hashable, Hashable]:
        stacks = list(position._piles)
        for index in unread:
            stacks[index] = ()
        piles = [by_identity.get(id(cards)) or number(cards) for cards in stacks]
        exact = hash(tuple(piles)) if groups else None
        for group in groups:
            for index, pile in zip(group, sorted([piles[index] for index in group]), strict=True):
                piles[index] = pile
        return (*piles, *rest_of(position)), exact

    return keys
