"""A position of a building game, and a step from one to the next."""

from typing import NamedTuple

from cardcore.search.building.piles import Pile, Talon

#: As the source of a step: a card from the talon, and the dealing of a row.
TALON, ROW = -1, -2

#: (source, the cards that move, target, what the source becomes, what the target becomes, a talon card's place)
Step = tuple[int, bytes, int, Pile | Talon, Pile | None, int]


class Table(NamedTuple):
    piles: tuple[Pile, ...]
    talon: Talon


def key_of(table: Table) -> int:
    return sum([pile.key for pile in table.piles], table.talon.key)


def cost_of(table: Table) -> float:
    return sum([pile.cost for pile in table.piles], table.talon.cost)
