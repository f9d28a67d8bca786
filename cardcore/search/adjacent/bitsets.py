"""Sets of an adjacent-rank game's cards, many at a time in NumPy arrays."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardcore.search.adjacent.matching import AdjacentGame

Array = NDArray[Any]
_CHUNK = 10


def wide(values: ArrayLike) -> Array:
    """Makes an array of 64-bit integers, since NumPy's default integer has only 32 bits in a browser."""
    return np.asarray(values, np.int64)


class Lookup:
    """For each set, the union (or the sum) of one value for each of its cards, read ten cards at a time."""

    def __init__(self, values: Sequence[int], combine: np.ufunc = np.bitwise_or) -> None:
        self._combine = combine
        self._tables = []
        for first in range(0, len(values), _CHUNK):
            table = np.zeros(1, np.int64)
            for value in values[first : first + _CHUNK]:
                table = np.concatenate([table, combine(table, value)])
            self._tables.append(table)

    def __call__(self, sets: Array) -> Array:
        total: Array = self._tables[0][sets & len(self._tables[0]) - 1]
        for number, table in enumerate(self._tables[1:], 1):
            self._combine(total, table[sets >> number * _CHUNK & len(table) - 1], out=total)
        return total


def covered_lookup(game: AdjacentGame) -> Lookup:
    """Looks up the cards that each set covers, so `sets & ~lookup(sets)` are the free cards."""
    return Lookup([sum(1 << under for under in beneath) for beneath in game.beneath])


def fitting_sets(game: AdjacentGame, ranks: Array, by_ranks: list[list[bool]] | None = None) -> Array:
    """Returns the cards that go on a rank, indexed by the guess in `ranks` and then by that rank."""
    size, fits = len(game.cards), np.array(by_ranks or game.fits)
    bits = 1 << np.arange(size, dtype=np.int64)
    return np.stack([row[ranks[:, :size]] @ bits for row in fits], axis=1)


def each_card(sets: Array) -> Iterator[tuple[Array, Array]]:
    """Takes one card from every set that still has one, until none has. It yields the rows and the cards' bits."""
    rows = np.flatnonzero(sets)
    sets = sets[rows]
    while rows.size:
        bits = sets & np.negative(sets)
        yield rows, bits
        sets = sets ^ bits
        more = np.flatnonzero(sets)
        rows, sets = rows[more], sets[more]


def all_cards(sets: Array) -> tuple[Array, Array]:
    """Returns the row and the bit of every card of every set."""
    parts = list(each_card(sets)) or [(sets[:0], sets[:0])]
    return np.concatenate([rows for rows, _ in parts]), np.concatenate([bits for _, bits in parts])


def numbers(bits: Array) -> Array:
    counts: Array = np.bitwise_count(bits - 1).astype(np.intp)
    return counts


def run_starts(ordered: Array) -> Array:
    """Marks the first of each stretch of equal values."""
    starts = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts
