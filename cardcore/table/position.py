"""Where every card is. Positions never change; each change returns a new one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from cardcore.errors import InputError, quote
from cardcore.table.cards import Card
from cardcore.table.layout import Layout, Selector, set_bits

Value: TypeAlias = "int | str | bool | tuple[Value, ...] | None"


class Position:
    """The cards in each pile (bottom first), which are face up, and what the rules remember."""

    # Sets are bit masks: _face_up by card id, and by pile index _filled, _free (filled and uncovered)
    # and _open (its top card is face up).
    __slots__ = ("_face_up", "_filled", "_free", "_layout", "_memory", "_open", "_piles")

    def __init__(
        self,
        layout: Layout,
        piles: Mapping[str, Sequence[Card]],
        face_up: Iterable[Card] = (),
        memory: Mapping[str, Value] | None = None,
    ) -> None:
        stacks: list[tuple[Card, ...]] = [()] * len(layout.piles)
        for name, cards in piles.items():
            stacks[layout._index[name]] = tuple(cards)
        self._layout = layout
        self._piles = tuple(stacks)
        self._face_up = sum({1 << card.id for card in face_up})
        self._memory = dict(memory or {})
        held = [index for index, cards in enumerate(stacks) if cards]
        self._filled = filled = sum([1 << index for index in held])
        self._free = sum([1 << index for index in held if not layout._cover_masks[index] & filled])
        self._open = sum([1 << index for index in held if self._face_up >> stacks[index][-1].id & 1])

    @property
    def layout(self) -> Layout:
        return self._layout

    def cards(self, pile: str) -> tuple[Card, ...]:
        """A pile's cards, bottom first."""
        return self._piles[self._layout._index[pile]]

    def top(self, pile: str) -> Card | None:
        cards = self._piles[self._layout._index[pile]]
        return cards[-1] if cards else None

    def is_face_up(self, card: Card) -> bool:
        return bool(self._face_up >> card.id & 1)

    def is_covered(self, pile: str) -> bool:
        """Whether any pile that covers this one still holds a card."""
        return bool(self._layout._cover_masks[self._layout._index[pile]] & self._filled)

    def is_empty(self, piles: Selector) -> bool:
        return not self._layout._mask(piles) & self._filled

    def count(self, piles: Selector) -> int:
        stacks = self._piles
        return sum(len(stacks[index]) for index in set_bits(self._layout._mask(piles) & self._filled))

    def tops(self, piles: Selector, face_up: bool = True) -> list[tuple[str, Card]]:
        """Each uncovered pile's name and top card, where that card is face up (or else face down)."""
        names, stacks = self._layout.names, self._piles
        found = []
        mask = self._layout._mask(piles) & self._free & (self._open if face_up else ~self._open)
        while mask:  # set_bits, inlined: this is the hottest loop of a game
            index = mask.bit_length() - 1
            mask ^= 1 << index
            found.append((names[index], stacks[index][-1]))
        found.reverse()
        return found

    def recall(self, key: str, default: Any = None) -> Any:
        """What a `Remember` effect last stored under `key`."""
        return self._memory.get(key, default)

    def transfer(
        self, source: str, target: str, count: int = 1, face_up: bool | None = None, singly: bool = False
    ) -> "Position":
        """Move the top `count` cards. `singly` moves them one by one, which reverses them."""
        start, end = self._layout._index[source], self._layout._index[target]
        stacks = list(self._piles)
        if not 0 <= count <= len(stacks[start]):
            raise InputError(f"cannot take {count} cards from {source}, which holds {len(stacks[start])}")
        if not count:
            return self
        cards = stacks[start][-count:]
        stacks[start] = stacks[start][:-count]
        stacks[end] += cards[::-1] if singly else cards
        after = self._copy()
        after._piles = tuple(stacks)
        if face_up is not None:
            for card in cards:
                after._face_up = after._face_up | 1 << card.id if face_up else after._face_up & ~(1 << card.id)
        for index in (start, end):
            stack = stacks[index]
            if (not stack) != (not self._piles[index]):
                after._toggle_filled(index)
            is_open = stack and after._face_up >> stack[-1].id & 1
            after._open = after._open | 1 << index if is_open else after._open & ~(1 << index)
        return after

    def turn_up(self, pile: str, depth: int = 0) -> "Position":
        """Turn up a pile's top card, or the one `depth` below it."""
        index = self._layout._index[pile]
        cards = self._piles[index]
        if not 0 <= depth < len(cards):
            raise InputError(f"{pile} holds {len(cards)} cards, so that one cannot be turned up")
        if self.is_face_up(cards[-1 - depth]):
            return self
        after = self._copy()
        after._face_up |= 1 << cards[-1 - depth].id
        after._open |= (depth == 0) << index
        return after

    def remember(self, key: str, value: Value) -> "Position":
        """Store a value, or forget the key when the value is None."""
        if value is None and key not in self._memory:
            return self
        if not isinstance(key, str) or not _is_plain(value):
            raise InputError(f"cannot remember {quote(value)}: use an int, str, bool or a tuple of those")
        after = self._copy()
        after._memory = {**self._memory, key: value}
        if value is None:
            del after._memory[key]
        return after

    def _toggle_filled(self, index: int) -> None:
        self._filled = filled = self._filled ^ 1 << index
        for changed in (index, *self._layout._beneath[index]):
            if filled >> changed & 1 and not self._layout._cover_masks[changed] & filled:
                self._free |= 1 << changed
            else:
                self._free &= ~(1 << changed)

    def _copy(self) -> "Position":
        twin = object.__new__(Position)
        twin._layout, twin._piles, twin._memory = self._layout, self._piles, self._memory
        twin._face_up, twin._filled, twin._free, twin._open = self._face_up, self._filled, self._free, self._open
        return twin

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._face_up, self._memory, self._piles) == (other._face_up, other._memory, other._piles)

    def __hash__(self) -> int:
        return hash((self._piles, self._face_up, frozenset(self._memory.items())))

    def __repr__(self) -> str:
        return f"<Position of {sum(map(len, self._piles))} cards in {len(self._piles)} piles>"


def face_up_mask(position: Position) -> int:
    """The face-up cards, with a bit for each by its id."""
    return position._face_up


def free_mask(position: Position) -> int:
    """The piles that hold a card and are not covered, with a bit for each by its place in the layout."""
    return position._free


def filled_mask(position: Position) -> int:
    return position._filled


def memory_of(position: Position) -> Mapping[str, Value]:
    return position._memory


def with_stand_ins(position: Position, stand_ins: Mapping[Card, Card]) -> Position:
    """The same position with some face-down cards in one another's places."""
    if not stand_ins:
        return position
    twin = position._copy()
    twin._piles = tuple(tuple([stand_ins.get(card, card) for card in cards]) for cards in position._piles)
    return twin


def _is_plain(value: object) -> bool:
    """Whether a value comes back unchanged from a save."""
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return value is None or isinstance(value, (int, str))
