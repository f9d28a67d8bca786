"""The solver for games in which cards leave in pairs, from a table and perhaps a stock and a waste."""

import heapq
from collections.abc import Iterator
from functools import lru_cache

from cardcore.engine.chain import Chain, unchain
from cardcore.engine.models import DrawModel, GoalModel, PairModel
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Meter
from cardcore.search.building.faces import faces_of, mask_of, union_of
from cardcore.search.declared import Models
from cardcore.table.cards import Card, Deck
from cardcore.table.layout import set_bits
from cardcore.table.position import Position

MOST_CARDS = 208
_LARGEST_FAMILY = 16  # cards that match among themselves: above this, it is not worked out whether they pair off
_TIME_COST = 0.12  # of one card of the talon, against a card that is left
_POSITION_COST = 0.25
_BATCH = 64


class PairsGame:
    """Cards are numbered: the table's, then the talon's in drawing order. A set of them is a mask.

    A time is the pass through the stock and the place in it. Drawing is always allowed, so for the same cards an
    earlier time is never worse. A card that goes alone is taken as soon as it can be, so the talon's are left out.
    """

    def __init__(self, referee: Referee, position: Position, models: Models) -> None:
        self._referee, self._position = referee, position
        pairs, goal, draw = models.of(PairModel)[0], models.of(GoalModel)[0], models.first(DrawModel)
        self._redeals = models.redeals
        self._pairs_in_talon = draw is not None and draw.source in pairs.sources
        talon_piles = (draw.source, draw.target) if draw else ()
        table = [(pile, card) for pile in pairs.sources if pile not in talon_piles for card in position.cards(pile)]
        waste = [card for card in position.cards(draw.target) if not pairs.alone(card)] if draw else []
        stock = [card for card in position.cards(draw.source)[::-1] if not pairs.alone(card)] if draw else []
        self.cards = [card for _, card in table] + waste + stock
        self._table, self._size = (1 << len(table)) - 1, len(self.cards)
        self._start_time = len(table) + len(waste) if waste else 0
        self._goal = mask_of(number for number, (pile, _) in enumerate(table) if pile in goal.piles)
        if draw and draw.source in goal.piles:
            self._goal |= (1 << self._size) - 1 & ~self._table
        self._singles = mask_of(number for number, card in enumerate(self.cards) if pairs.alone(card))
        self._covers = _covers(position, [pile for pile, _ in table])
        self._under_covers = _under_covers(position, table) if pairs.covering else {}
        self._partners = self._partners_of(pairs, position.layout.deck)
        self._covering_pairs = [
            (card, cover)
            for card, covers in self._under_covers.items()
            for cover in set_bits(covers & self._partners[card])
        ]
        self._families = _families(self._partners)
        self._free: dict[int, int] = {}
        self._pair_off: dict[int, bool] = {}
        self.fewest_left = self._goal.bit_count()

    def _partners_of(self, pairs: PairModel, deck: Deck) -> list[int]:
        """For each card, the cards that it can leave with. If one covers the other, only a covering pair can."""
        matching, numbers = matching_cards(pairs, deck), faces_of(deck).numbers
        copies: dict[int, int] = {}
        for number, card in enumerate(self.cards):
            copies[numbers[card.text]] = copies.get(numbers[card.text], 0) | 1 << number
        partners = [
            union_of(copies.get(face, 0) for face in set_bits(matching[numbers[card.text]])) & ~(1 << number)
            for number, card in enumerate(self.cards)
        ]
        for number, above in enumerate(_all_above(self._covers)):
            for other in set_bits(above & partners[number] & ~self._under_covers.get(number, 0)):
                partners[number] &= ~(1 << other)
                partners[other] &= ~(1 << number)
        return partners

    def solve(self, meter: Meter) -> list[Move] | None:
        line = self.search(meter)
        return None if line is None else self._as_moves(line)

    def search(self, meter: Meter) -> list[int] | None:
        """The pairs of a win, each as a mask."""
        start = self._without_singles((1 << self._size) - 1)
        if not all(self._can_pair_off(start & family) for family in set(self._families)):
            return None
        earliest = {start: self._start_time}
        pending: list[tuple[float, int, int, Chain]] = [(0, self._start_time, start, None)]
        fresh = 0
        while pending:
            _, time, left, path = heapq.heappop(pending)
            if time > earliest[left]:
                continue
            self.fewest_left = min(self.fewest_left, (left & self._goal).bit_count())
            if not left & self._goal:
                return unchain(path)
            for pair, later in self._steps(left, time):
                rest = left ^ pair
                if not self._can_pair_off(rest & self._families[pair.bit_length() - 1]):
                    continue
                if rest & self._singles:
                    rest = self._without_singles(rest)
                if later < earliest.get(rest, later + 1):
                    earliest[rest], fresh = later, fresh + 1
                    cost = (rest & self._goal & self._table).bit_count() + _TIME_COST * self._cards_passed(later)
                    heapq.heappush(pending, (cost + (rest & self._goal).bit_count() / 2, later, rest, (pair, path)))
            if fresh >= _BATCH:
                meter.spend(fresh * _POSITION_COST)
                fresh = 0
        return None

    def _cards_passed(self, time: int) -> int:
        passes, place = divmod(time, self._size + 1)
        first = self._table.bit_length()
        return passes * (self._size - first) + max(0, place - first)

    def _steps(self, left: int, time: int) -> list[tuple[int, int]]:
        """Each pair that can go, with the earliest time after it has gone."""
        free, partners = self._free_in(left), self._partners
        steps, wanted = [], 0
        for card in set_bits(free):
            wanted |= partners[card]
            for other in set_bits(partners[card] & free >> card << card):
                pair = 1 << card | 1 << other
                if left & self._families[card] == pair:  # they can go with no other card
                    return [(pair, time)]
                steps.append((pair, time))
        for card, cover in self._covering_pairs:
            if free >> cover & 1 and self._covers[card] & left == 1 << cover:
                steps.append((1 << card | 1 << cover, time))
        talon = left & ~self._table
        passes, place = divmod(time, self._size + 1)
        waste_top = (talon & (1 << place) - 1).bit_length() - 1
        for card in set_bits(talon):
            later = talon >> card + 1 << card + 1
            neighbour = later & -later & partners[card] if self._pairs_in_talon else 0
            if not neighbour and not wanted >> card & 1:
                continue
            if card < waste_top and passes == self._redeals:
                continue
            after = (passes + (card < waste_top)) * (self._size + 1) + (talon & (1 << card) - 1).bit_length()
            if self._redeals is None:
                after = 0
            steps += [(1 << card | 1 << other, after) for other in set_bits(partners[card] & free | neighbour)]
        return steps

    def _free_in(self, left: int) -> int:
        table = left & self._table
        if (free := self._free.get(table)) is None:
            free = self._free[table] = mask_of(card for card in set_bits(table) if not self._covers[card] & table)
        return free

    def _without_singles(self, left: int) -> int:
        while singles := self._free_in(left) & self._singles:
            left ^= singles
        return left

    def _can_pair_off(self, family: int) -> bool:
        """Whether each of these cards that must go can have a partner of its own."""
        if (known := self._pair_off.get(family)) is None:
            needy = family & self._goal & ~self._singles
            if not needy or family.bit_count() > _LARGEST_FAMILY:
                return True
            card = needy.bit_length() - 1
            others = set_bits(self._partners[card] & family)
            known = self._pair_off[family] = any(self._can_pair_off(family ^ 1 << card ^ 1 << n) for n in others)
        return known

    def _as_moves(self, line: list[int]) -> list[Move]:
        """Turns pairs into moves. The real rules supply the draws, and the cards that go alone."""
        referee, position, moves = self._referee, self._position, []
        wanted = [{self.cards[number] for number in set_bits(pair)} for pair in reversed(line)]
        for _ in range(len(line) * (2 * MOST_CARDS) + 2 * MOST_CARDS):
            legal = [] if referee.verdict(position) else referee.legal(position)
            if (move := next(_in_order_of_use(legal, wanted[-1] if wanted else set()), None)) is None:
                break
            if len(move.cards) == 2:
                wanted.pop()
            moves.append(move)
            position = referee.after(position, move)
        return moves


def _in_order_of_use(legal: list[Move], wanted: set[Card]) -> Iterator[Move]:
    yield from (move for move in legal if len(move.cards) == 1)
    yield from (move for move in legal if move.cards and set(move.cards) == wanted)
    yield from (move for move in legal if not move.cards)


@lru_cache(maxsize=8)
def matching_cards(pairs: PairModel, deck: Deck) -> list[int]:
    return faces_of(deck).on_each(pairs.match)


def _covers(position: Position, piles: list[str]) -> list[int]:
    """For each card of the table, those that must go first. `piles` has each card's."""
    masks: dict[str, int] = {}
    for number, pile in enumerate(piles):
        masks[pile] = masks.get(pile, 0) | 1 << number
    covered_by = position.layout.covered_by
    return [
        masks[pile] >> number + 1 << number + 1 | union_of(masks.get(cover, 0) for cover in covered_by[pile])
        for number, pile in enumerate(piles)
    ]


def _under_covers(position: Position, table: list[tuple[str, Card]]) -> dict[int, int]:
    """For each face-up top card, those that may come to be its one cover: the lowest of each pile that covers it."""
    lowest = {pile: number for number, (pile, _) in reversed(list(enumerate(table)))}
    return {
        number: mask_of(lowest[cover] for cover in position.layout.covered_by[pile] if cover in lowest)
        for number, (pile, card) in enumerate(table)
        if card == position.top(pile) and position.is_face_up(card)
    }


def _all_above(covers: list[int]) -> list[int]:
    above = covers
    while (wider := [mask | union_of(above[n] for n in set_bits(mask)) for mask in above]) != above:
        above = wider
    return above


def _families(partners: list[int]) -> list[int]:
    """For each card, all those that are joined to it by matches."""
    families = [0] * len(partners)
    for number in range(len(partners)):
        if not families[number]:
            family = 1 << number
            while (wider := family | union_of(partners[n] for n in set_bits(family))) != family:
                family = wider
            for member in set_bits(family):
                families[member] = family
    return families
