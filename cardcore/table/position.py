"""Where every card is. Positions never change; each change returns a new one."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from cardcore.errors import InputError, quote
from cardcore.table.cards import Card
from cardcore.table.layout import Layout, Selector, set_bits
from cardcore.table.shuffle import shuffled_by
from cardcore.values import plain, read_only

Value: TypeAlias = "int | str | bool | tuple[Value, ...] | None"
Marks = Mapping[str, Value]

NO_MARKS: Marks = read_only({})


class Chance(NamedTuple):
    """What decides a game's shuffles."""

    order: Sequence[Card] = ()  # as dealt
    mixed: tuple[int, ...] = ()  # for each shuffle so far, its cards as a mask


class Position:
    """The cards in each pile (bottom first), which are face up, their marks, and what the rules remember."""

    # Sets are bit masks: _face_up by card id, and by pile index _filled, _free (filled and uncovered)
    # and _open (its top card is face up).
    __slots__ = ("_chance", "_face_up", "_filled", "_free", "_layout", "_marks", "_memory", "_open", "_piles")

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
        self._marks: dict[int, Marks] = {}  # by card id
        self._chance = Chance()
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

    def turned_up_since(self, earlier: "Position") -> list[Card]:
        """The cards that are face up here, and were face down there."""
        cards = self._layout.deck.cards
        return [cards[number] for number in set_bits(self._face_up & ~earlier._face_up)]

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

    def playable(self, piles: Selector) -> list[tuple[str, Card]]:
        """The cards that may be taken, each after its pile's name: those of `tops`, and every face-up card of an
        uncovered open pile, bottom first."""
        layout, stacks = self._layout, self._piles
        names, open_piles = layout.names, layout._open_piles
        found = []
        mask = layout._mask(piles) & self._free & (self._open | open_piles if open_piles else self._open)
        while mask:  # as in `tops`, and as hot
            index = mask.bit_length() - 1
            mask ^= 1 << index
            if open_piles and open_piles >> index & 1:
                found += [(names[index], card) for card in reversed(stacks[index]) if self.is_face_up(card)]
            else:
                found.append((names[index], stacks[index][-1]))
        found.reverse()
        return found

    def depth(self, pile: str, card: Card) -> int:
        """How many cards lie on a card of this pile. Effects such as `Transfer` find a card by this."""
        cards = self.cards(pile)
        if card not in cards:
            raise InputError(f"{card} is not in {pile}")
        return len(cards) - 1 - cards.index(card)

    def marks(self, card: Card) -> Marks:
        """A card's marks, by name."""
        return self._marks.get(card.id, NO_MARKS)

    def marked(self, name: str) -> list[tuple[str, int, Card]]:
        """Each card that has this mark, after its pile and the number of cards that lie on it there."""
        ids = {card for card, marks in self._marks.items() if name in marks}
        if not ids:
            return []
        return [
            (pile, len(cards) - 1 - cards.index(card), card)
            for pile, cards in zip(self._layout.names, self._piles, strict=True)
            for card in cards
            if card.id in ids
        ]

    def recall(self, key: str, default: Any = None) -> Any:
        """What a `Remember` effect last stored under `key`."""
        return self._memory.get(key, default)

    def transfer(
        self,
        source: str,
        target: str,
        count: int = 1,
        face_up: bool | None = None,
        singly: bool = False,
        depth: int = 0,
        under: int = 0,
    ) -> "Position":
        """Move the top `count` cards, or those below the top `depth`. They go on the target, or below its top
        `under` cards. `singly` moves them one by one, which reverses them."""
        start, end = self._layout._index[source], self._layout._index[target]
        stacks = list(self._piles)
        stop = len(stacks[start]) - depth
        if not 0 <= count <= stop or depth < 0:
            place = f"below the top {depth} of" if depth else "from"
            raise InputError(f"cannot take {count} cards {place} {source}, which holds {len(stacks[start])}")
        if not count:
            return self
        cards = stacks[start][stop - count : stop]
        stacks[start] = stacks[start][: stop - count] + stacks[start][stop:] if depth else stacks[start][: stop - count]
        if singly:
            cards = cards[::-1]
        if not under:
            stacks[end] += cards
        elif 0 < under <= len(stacks[end]):
            stacks[end] = stacks[end][:-under] + cards + stacks[end][-under:]
        else:
            raise InputError(f"cannot put cards under {under} cards of {target}, which holds {len(stacks[end])}")
        after = self._copy()
        after._piles = tuple(stacks)
        if face_up is not None:
            for card in cards:
                after._face_up = after._face_up | 1 << card.id if face_up else after._face_up & ~(1 << card.id)
        after._open &= ~(1 << start | 1 << end)
        for index in (start, end):
            stack = stacks[index]
            if not (stack and self._piles[index]):
                after._toggle_filled(index)
            if stack and after._face_up >> stack[-1].id & 1:
                after._open |= 1 << index
        return after

    def turn_up(self, pile: str, depth: int = 0) -> "Position":
        """Turn up a pile's top card, or the one `depth` below it."""
        return self._turned(pile, depth, face_up=True)

    def turn_down(self, pile: str, depth: int = 0) -> "Position":
        return self._turned(pile, depth, face_up=False)

    def mark(self, pile: str, name: str, value: Value, depth: int = 0) -> "Position":
        """Mark a pile's top card, or the one `depth` below it. A value of None removes the mark."""
        card, value = self._card_at(pile, depth, "marked"), plain(value)
        if not isinstance(name, str) or not _is_plain(value):
            raise InputError(f"a mark is a name with an int, str, bool or a tuple of those, not {quote(value)}")
        marks = {key: each for key, each in {**self.marks(card), name: value}.items() if each is not None}
        if marks == self.marks(card):
            return self
        after = self._copy()
        after._marks = {**self._marks, card.id: read_only(marks)}
        if not marks:
            del after._marks[card.id]
        return after

    def shuffle(self, pile: str) -> "Position":
        """The new order follows from the order that was dealt and the number of shuffles so far."""
        index, (order, mixed) = self._layout._index[pile], self._chance
        cards = tuple(shuffled_by(self._piles[index], f"{' '.join(map(str, order))}/{len(mixed)}"))
        after = self._copy()
        after._piles = (*self._piles[:index], cards, *self._piles[index + 1 :])
        after._chance = Chance(order, (*mixed, sum(1 << card.id for card in cards)))
        after._note_top(index)
        return after

    def remember(self, key: str, value: Value) -> "Position":
        """Store a value, or forget the key when the value is None."""
        if value is None and key not in self._memory:
            return self
        if not isinstance(key, str) or not (type(value) is int or _is_plain(value := plain(value))):
            raise InputError(f"cannot remember {quote(value)}: use an int, str, bool or a tuple of those")
        after = self._copy()
        after._memory = {**self._memory, key: value}
        if value is None:
            del after._memory[key]
        return after

    def _card_at(self, pile: str, depth: int, purpose: str) -> Card:
        cards = self.cards(pile)
        if not 0 <= depth < len(cards):
            raise InputError(f"{pile} holds {len(cards)} cards, so that one cannot be {purpose}")
        return cards[-1 - depth]

    def _turned(self, pile: str, depth: int, face_up: bool) -> "Position":
        card = self._card_at(pile, depth, "turned up" if face_up else "turned down")
        if self.is_face_up(card) == face_up:
            return self
        after = self._copy()
        after._face_up ^= 1 << card.id
        after._note_top(self._layout._index[pile])
        return after

    def _note_top(self, index: int) -> None:
        cards = self._piles[index]
        if cards and self._face_up >> cards[-1].id & 1:
            self._open |= 1 << index
        else:
            self._open &= ~(1 << index)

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
        twin._marks, twin._chance = self._marks, self._chance
        return twin

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._piles == other._piles and rest_of(self) == rest_of(other)

    def __hash__(self) -> int:
        return hash((self._piles, rest_of(self)))

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __repr__(self) -> str:
        return f"<Position of {sum(map(len, self._piles))} cards in {len(self._piles)} piles>"


def face_up_mask(position: Position) -> int:
    """The face-up cards, with a bit for each by its id."""
    return position._face_up


def count_freed(before: Position, after: Position) -> int:
    """How many piles were covered, and now have a card that is not."""
    return (after._free & ~before._free & before._filled).bit_count()


def memory_of(position: Position) -> Mapping[str, Value]:
    return position._memory


def rest_of(position: Position) -> tuple[object, ...]:
    """All that tells positions apart, other than where the cards lie. It can be hashed."""
    marks = [(card, *sorted(marks.items())) for card, marks in sorted(position._marks.items())]
    return position._face_up, len(position._chance.mixed), *sorted(position._memory.items()), *marks


def chance_of(position: Position) -> Chance:
    return position._chance


def with_chance(position: Position, chance: Chance) -> Position:
    twin = position._copy()
    twin._chance = chance
    return twin


def as_shown(position: Position, pile: str, cards: tuple[Card, ...]) -> tuple[Card | None, ...]:
    """Some of a pile's cards, with None for each that is face down or hidden."""
    face_up = 0 if pile in position._layout._hidden else position._face_up
    if len(cards) == 1:
        return cards if face_up >> cards[0].id & 1 else (None,)
    return tuple([card if face_up >> card.id & 1 else None for card in cards])


def plays_between(before: Position, after: Position) -> list[tuple[str, Card]]:
    """The cards that have left the table, each with the pile that it lay in."""
    changed = [
        (pile.name, old, new)
        for pile, old, new in zip(before.layout.piles, before._piles, after._piles, strict=True)
        if old is not new and pile.is_table
    ]
    still_there = {card for _, _, new in changed for card in new}
    return [(name, card) for name, old, _ in changed for card in old if card not in still_there]


def with_stand_ins(position: Position, stand_ins: Mapping[Card, Card]) -> Position:
    """The same position with some face-down cards in one another's places, and no knowledge of coming shuffles.
    A mark stays where it is seen."""
    twin = with_chance(position, Chance((), position._chance.mixed))
    if stand_ins:
        ids = {card.id: stand_in.id for card, stand_in in stand_ins.items()}
        twin._piles = tuple(tuple([stand_ins.get(card, card) for card in cards]) for cards in position._piles)
        twin._marks = {ids.get(card, card): marks for card, marks in position._marks.items()}
    return twin


def dealt_anew(position: Position, kept: int, order: Sequence[Card]) -> Position:
    """The cards that are not in the mask `kept` take one another's places, in this order. Marks stay put."""
    fresh = iter([card for card in order if not kept >> card.id & 1])
    twin = position._copy()
    twin._piles = tuple(
        [tuple([card if kept >> card.id & 1 else next(fresh) for card in cards]) for cards in position._piles]
    )
    if marks := position._marks:
        places = zip(chain(*position._piles), chain(*twin._piles), strict=True)
        twin._marks = {new.id: marks[old.id] for old, new in places if old.id in marks}
    return twin


def _is_plain(value: object) -> bool:
    """Whether a value comes back unchanged from a save."""
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return value is None or isinstance(value, (int, str))
