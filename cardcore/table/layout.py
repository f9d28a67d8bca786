"""Named piles, where they lie, and which covers which."""

import graphlib
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from cardcore.errors import InputError, unknown
from cardcore.table.cards import Deck

Fan = Literal["none", "down", "right"]
Selector = str | tuple[str, ...]

_TOUCH = 1e-6  # piles that only touch do not overlap


@dataclass(frozen=True)
class Pile:
    """A place for cards. `x` is in card widths and `y` in card heights, from the top left."""

    name: str
    x: float = 0
    y: float = 0
    fan: Fan = "none"
    room: float = 0  # how far past the first card the fan may reach
    show: int | None = None  # only this many top cards are fanned
    tags: tuple[str, ...] = ()

    @property
    def group(self) -> str:
        """The name without its number: "tableau" for "tableau12"."""
        return self.name.rstrip("0123456789")


class _Index(dict[str, int]):
    def __missing__(self, name: str) -> int:
        raise InputError(unknown("pile", name, self))


class Layout:
    """Piles and their cover graph. `covered_by` lists the graph; without it, lower piles cover the
    higher ones of their group that they overlap."""

    def __init__(
        self,
        piles: Iterable[Pile],
        deck: Deck | None = None,
        covered_by: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.deck = deck or Deck()
        self.piles = tuple(piles)
        self.names = tuple(pile.name for pile in self.piles)
        self._index = _Index((name, index) for index, name in enumerate(self.names))
        if len(self._index) < len(self.piles):
            twice = next(name for name in self.names if self.names.count(name) > 1)
            raise InputError(f'two piles are named "{twice}"')
        self._masks: dict[Selector, int] = {}
        for index, pile in enumerate(self.piles):
            for selector in (pile.name, pile.group, *pile.tags):
                self._masks[selector] = self._masks.get(selector, 0) | 1 << index
        graph = _by_overlap(self.piles) if covered_by is None else covered_by
        self._cover_masks = [0] * len(self.piles)
        self._beneath: list[list[int]] = [[] for _ in self.piles]
        for name, covers in graph.items():
            for cover in covers:
                self._cover_masks[self._index[name]] |= 1 << self._index[cover]
                self._beneath[self._index[cover]].append(self._index[name])
        self.covered_by: Mapping[str, tuple[str, ...]] = MappingProxyType(
            {name: tuple(graph.get(name, ())) for name in self.names}
        )
        shapes = {self[name].group for pile, covers in graph.items() if covers for name in (pile, *covers)}
        self._in_shapes = {pile.name for pile in self.piles if pile.group in shapes}  # groups that have covers
        self.drawing_order = self._bottom_first()
        self.width = max((p.x + 1 + p.room * (p.fan == "right") for p in self.piles), default=0)
        self.height = max((p.y + 1 + p.room * (p.fan == "down") for p in self.piles), default=0)

    def _bottom_first(self) -> tuple[Pile, ...]:
        beneath = {name: [self.names[i] for i in self._beneath[self._index[name]]] for name in self.names}
        depth: dict[str, int] = {}
        try:
            for name in graphlib.TopologicalSorter(beneath).static_order():
                depth[name] = 1 + max((depth[other] for other in beneath[name]), default=0)
        except graphlib.CycleError as error:
            cycle = " under ".join(error.args[1][:12])
            raise InputError(f"the covers form a cycle ({cycle}); remove one of them") from None
        return tuple(sorted(self.piles, key=lambda pile: depth[pile.name]))

    def __getitem__(self, name: str) -> Pile:
        return self.piles[self._index[name]]

    def select(self, piles: Selector) -> tuple[str, ...]:
        """The names of the piles meant by a pile's name, a group, a tag, or a tuple of those."""
        return tuple(self.names[index] for index in set_bits(self._mask(piles)))

    def _mask(self, piles: Selector) -> int:
        try:
            mask = self._masks.get(piles)
        except TypeError:  # a list
            return self._mask(tuple(piles))
        if mask is None:
            if isinstance(piles, str):
                raise InputError(unknown("pile", piles, (key for key in self._masks if isinstance(key, str))))
            mask = 0
            for selector in piles:
                mask |= self._mask(selector)
            self._masks[piles] = mask
        return mask


def set_bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def overlaps(piles: Sequence[Pile]) -> Iterator[tuple[Pile, Pile]]:
    """Each pair of piles that overlap. A grid keeps this linear in the number of piles."""
    grid: dict[tuple[int, int], list[Pile]] = {}
    for pile in piles:
        column, row = math.floor(pile.x), math.floor(pile.y)
        for cell in ((column + dx, row + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)):
            for other in grid.get(cell, ()):
                if abs(other.x - pile.x) < 1 - _TOUCH and abs(other.y - pile.y) < 1 - _TOUCH:
                    yield other, pile
        grid.setdefault((column, row), []).append(pile)


def _by_overlap(piles: Sequence[Pile]) -> dict[str, list[str]]:
    graph: dict[str, list[str]] = {}
    for first, second in overlaps(piles):
        if first.y != second.y and first.group == second.group:
            higher, lower = (first, second) if first.y < second.y else (second, first)
            graph.setdefault(higher.name, []).append(lower.name)
    return graph
