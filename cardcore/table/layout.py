"""Named piles, where they lie, and which covers which."""

import graphlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from operator import attrgetter
from typing import Literal

from cardcore.errors import InputError, unknown
from cardcore.table.cards import Deck
from cardcore.table.outlines import cell_overlaps, covers_by_layer
from cardcore.values import read_only
from cardcore.wording import as_phrase, listed, say

Fan = Literal["none", "down", "right"]
Role = Literal["stock", "waste", "tableau", "foundation", "cell", "reserve", "hand"]
Selector = str | tuple[str, ...]

ROLES: Mapping[str, str] = {
    "stock": say("stock"),
    "waste": say("waste"),
    "tableau": say("tableau"),
    "foundation": say("foundation"),
    "cell": say("cell"),
    "reserve": say("reserve"),
    "hand": say("hand"),
}
_MOST_NAMED = 6  # in a description of piles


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
    _: KW_ONLY
    role: Role | None = None  # what it is for; a group that is named after a role has that role
    label: str = ""
    hidden: bool = False
    angle: float = 0  # degrees clockwise, about the middle of its first card
    layer: int | None = None  # it covers the piles of lower layers that it overlaps
    open: bool = False  # any of its face-up cards may be taken, and not only the top one

    def __post_init__(self) -> None:
        if self.role is None and self.group in ROLES:
            object.__setattr__(self, "role", self.group)

    @property
    def is_table(self) -> bool:
        """Whether its cards are on the table, waiting to be played. With no role, those of a numbered pile are."""
        if self.hidden:
            return False
        return self.role in ("tableau", "reserve", "cell") if self.role else self.group != self.name

    @property
    def group(self) -> str:
        """The name without its number: "tableau" for "tableau12"."""
        return self.name.rstrip("0123456789")


class _Index(dict[str, int]):
    def __missing__(self, name: str) -> int:
        raise InputError(unknown("pile", name, self))


class Layout:
    """Piles and their cover graph. `covered_by` lists the graph; without it, piles cover those of
    lower layers that they overlap. Piles with no layer cover the higher ones of their group that they overlap."""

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
        self._last_asked: tuple[object, int] = (), 0
        self._selected: dict[int, tuple[str, ...]] = {}
        self._masks: dict[Selector, int] = {}
        for index, pile in enumerate(self.piles):
            for selector in (pile.name, pile.group, pile.role or pile.group, *pile.tags):
                self._masks[selector] = self._masks.get(selector, 0) | 1 << index
        shown = [pile for pile in self.piles if not pile.hidden]
        self._hidden = frozenset(pile.name for pile in self.piles if pile.hidden)
        self._open_piles = sum(1 << index for index, pile in enumerate(self.piles) if pile.open)
        graph = _by_overlap(shown) if covered_by is None else covered_by
        self._cover_masks = [0] * len(self.piles)
        self._beneath: list[list[int]] = [[] for _ in self.piles]
        for name, covers in graph.items():
            for cover in covers:
                self._cover_masks[self._index[name]] |= 1 << self._index[cover]
                self._beneath[self._index[cover]].append(self._index[name])
        self.covered_by: Mapping[str, tuple[str, ...]] = read_only(
            {name: tuple(graph.get(name, ())) for name in self.names}
        )
        shapes = {self[name].group for pile, covers in graph.items() if covers for name in (pile, *covers)}
        self._in_shapes = {pile.name for pile in self.piles if pile.group in shapes}  # groups that have covers
        #: The names of the piles whose cards are on the table.
        self.table = tuple(pile.name for pile in self.piles if pile.is_table)
        self.drawing_order = self._bottom_first()
        self.width = max((p.x + 1 + p.room * (p.fan == "right") for p in shown), default=0)
        self.height = max((p.y + 1 + p.room * (p.fan == "down") for p in shown), default=0)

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

    @property
    def open_piles(self) -> tuple[str, ...]:
        """The names of those from which any face-up card may be taken."""
        return tuple(self.names[index] for index in set_bits(self._open_piles))

    def select(self, piles: Selector) -> tuple[str, ...]:
        """The names of the piles meant by a pile's name, a group, a role, a tag, or a tuple of those."""
        if (mask := self._mask(piles)) not in self._selected:  # one tuple for all who ask, which `_mask` knows on sight
            self._selected[mask] = tuple(self.names[index] for index in set_bits(mask))
        return self._selected[mask]

    def title(self, pile: str) -> str:
        """What a player calls a pile, as a message: "tableau 3". The only one of its kind needs no number."""
        word, number = self._word_for(self[pile]), pile[len(self[pile].group) :]
        return say("{pile} {number}", pile=word, number=number) if number and pile not in self._lone else word

    @cached_property
    def _lone(self) -> frozenset[str]:
        counts = Counter(map(self._word_for, self.piles))
        return frozenset(pile.name for pile in self.piles if counts[self._word_for(pile)] == 1)

    def describe(self, piles: Selector) -> str:
        """What a player calls some piles together, as a message: "tableau and waste"."""
        names = self.select(piles)
        words = []
        for name in names:
            is_whole_group = set(self.select(self[name].group)) <= set(names)
            shared_tag = next((tag for tag in self[name].tags if set(self.select(tag)) <= set(names)), None)
            words.append(self._word_for_group(self[name].group) if is_whole_group else shared_tag or self.title(name))
        words = list(dict.fromkeys(words))
        return listed(words if len(words) <= _MOST_NAMED else [*words[:_MOST_NAMED], "…"])

    @cached_property
    def _aliases(self) -> Mapping[str, str]:
        """Piles by their English titles, for typing: "waste", "tableau3"."""
        titled = (pile for pile in self.piles if pile.role and self._word_for(pile) == pile.role)
        lone = (pile for pile in self.piles if pile.name in self._lone and pile.name != pile.group)
        unnumbered = {self._word_for(pile).lower(): pile.name for pile in lone}
        return unnumbered | {f"{pile.role}{pile.name[len(pile.group) :]}": pile.name for pile in titled}

    def _word_for_group(self, group: str) -> str:
        """That of most of its piles, since one may have a label of its own."""
        return Counter(self._word_for(pile) for pile in self.piles if pile.group == group).most_common(1)[0][0]

    def _word_for(self, pile: Pile) -> str:
        """A role names a group only if no other group has that role."""
        if pile.role and not pile.label and self._mask(pile.role) == self._mask(pile.group):
            return as_phrase(ROLES[pile.role])
        return as_phrase(pile.label or pile.group)

    def _mask(self, piles: Selector) -> int:
        last, known = self._last_asked
        if piles is last:  # rules ask for the whole tableau again and again, and hashing its names is slow
            return known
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
        if type(piles) is tuple:
            self._last_asked = piles, mask
        return mask


def set_bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _by_overlap(piles: Sequence[Pile]) -> dict[str, list[str]]:
    graph: dict[str, list[str]] = {}
    for first, second in cell_overlaps([pile for pile in piles if pile.layer is None]):
        if first.y != second.y and first.group == second.group:
            higher, lower = (first, second) if first.y < second.y else (second, first)
            graph.setdefault(higher.name, []).append(lower.name)
    for under, over in covers_by_layer([pile for pile in piles if pile.layer is not None], attrgetter("layer")):
        graph.setdefault(under.name, []).append(over.name)
    return graph
