"""The piles and talons that make up a table, and the steps between tables.

Each pile and talon is made once, and holds all that a search asks of it.
It has a random 128-bit key, and a table's key is their sum, whichever way like piles are ordered.
"""

import math
import random
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from cardcore.search.building.faces import BITS, DOWN, UNSEEN, mask_of
from cardcore.search.building.rules import Kind, Rules

UNSEEN_TOP = BITS[UNSEEN]
_STAGE, _PASS = 8, 1000  # cards drawn in a stage, and more stages than a pass can have


class Weights(NamedTuple):
    """Each weight is the cost of something that makes a table look far from a win."""

    card: float = 1  # that is not home
    hidden: float = 2
    blocking: float = 0.5  # it lies above a card that must go home before it
    blocking_suit: float = 0.3  # and that one is of its suit
    buried: float = 0.1  # in a heap: for each pair of cards, by how much sooner the lower is needed
    unbuilt: float = 1  # it does not fit the card beneath
    unheld: float = 0.7  # it fits, but does not move with it
    column: float = 1  # that is not empty
    cell: float = 3
    talon: float = 1.5
    row: float = 2  # a card that is yet to be dealt onto the table
    redeal: float = 4  # that is used up
    step: float = 0.1


def weights_for(rules: Rules) -> Weights:
    """Where cards go home only in whole runs, the order of the columns is all that counts."""
    if rules.complete:
        return Weights(card=0.1, hidden=1.4, unbuilt=3.3, unheld=1.9, column=5.5, step=0.02)
    return Weights()


class Run(Struct, eq=False):
    """Cards that may leave a pile together. `splits` has the bit of the card beneath, if they are built on it."""

    bit: int
    cards: bytes
    is_whole: bool
    splits: int
    parts: int
    rest: "Pile | None" = None


class Pile:
    """A pile's cards, and masks made from them. `wants` has the cards that go on it, and `offers` the bottom card of
    each run. `loose` is `offers` without the runs that split a longer one, and `splits` has the cards that those runs
    lie on. `streak` counts the top cards that lie as they would in a finished run."""

    __slots__ = (
        "cards",
        "cost",
        "grown",
        "key",
        "kind",
        "loose",
        "offers",
        "runs",
        "splits",
        "streak",
        "top",
        "wants",
    )

    def __init__(self, kind: Kind, cards: bytes, rules: Rules, weights: Weights, key: int) -> None:
        self.kind, self.cards, self.key = kind, cards, key
        self.top = 1 << cards[-1] if cards else 0
        self.wants = 0
        if kind.model and (kind.limit is None or len(cards) < kind.limit):
            self.wants = kind.on[cards[-1]] if cards else kind.starts
        self.runs = _runs(kind, cards, rules) if kind.is_source and cards and cards[-1] < UNSEEN else []
        self.offers = self.loose = self.splits = 0
        for run in self.runs:
            self.offers |= run.bit
            if run.splits and rules.keeps_runs_whole:
                self.splits |= run.splits
            else:
                self.loose |= run.bit
        self.streak = _streak(kind.completes, cards) if kind.completes and cards else 0
        self.cost = 0 if kind.is_home or not cards else _cost(kind, cards, rules, weights)
        self.grown: dict[bytes, Pile] = {}


class Talon:
    """The waste and then the stock, in drawing order. `drawn` cards are in the waste.

    `reach` has the place of each card that drawing can bring into play, with the redeals left after it.
    `offers` has those cards.
    """

    __slots__ = ("cards", "cost", "drawn", "key", "offers", "reach", "redeals", "rests", "stage")

    def __init__(self, cards: bytes, drawn: int, redeals: int | None, rules: Rules, weights: Weights, key: int) -> None:
        self.cards, self.drawn, self.redeals, self.key = cards, drawn, redeals, key
        self.cost = len(cards) * (weights.row if rules.row else weights.talon)
        if redeals is not None and rules.draw:  # what is buried in the waste is worse than what is to come
            self.cost += weights.redeal * (drawn / 8 - redeals * len(cards) / 8)
        #: It grows as the stock is used up for good. Costs compare badly between stages.
        self.stage = 0 if redeals is None else (drawn - len(cards)) // (1 if rules.row else _STAGE) - redeals * _PASS
        self.rests: dict[int, Talon] = {}
        known = cards.find(UNSEEN) if UNSEEN in cards else len(cards)
        self.reach = _reach(rules, len(cards), known, drawn, redeals)
        self.offers = mask_of([cards[place] for place in self.reach])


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


def shows_a_new_card(table: Table) -> bool:
    return any(pile.top == UNSEEN_TOP for pile in table.piles)


class Store:
    """Makes each pile and talon once."""

    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.rules, self.weights = rules, weights
        self._piles: dict[tuple[Kind, bytes], Pile] = {}
        self._talons: dict[tuple[bytes, int, int | None], Talon] = {}
        self._bits = random.Random(0).getrandbits

    def __len__(self) -> int:
        return len(self._piles) + len(self._talons)

    def pile(self, kind: Kind, cards: bytes) -> Pile:
        if kind.reveals and cards and cards[-1] >= DOWN:
            cards = cards[:-1] + bytes([cards[-1] - DOWN])
        if (pile := self._piles.get((kind, cards))) is None:
            pile = self._piles[kind, cards] = Pile(kind, cards, self.rules, self.weights, self._bits(128))
        return pile

    def grown(self, pile: Pile, cards: bytes) -> Pile:
        if (grown := pile.grown.get(cards)) is None:
            grown = pile.grown[cards] = self.pile(pile.kind, pile.cards + cards)
        return grown

    def talon(self, cards: bytes, drawn: int, redeals: int | None) -> Talon:
        draw = self.rules.draw
        if draw and redeals is None and (drawn % draw.count == 0 or drawn == len(cards)) and UNSEEN not in cards:
            drawn = 0  # the same cards can be reached from the start of a pass
        if (talon := self._talons.get((cards, drawn, redeals))) is None:
            talon = Talon(cards, drawn, redeals, self.rules, self.weights, self._bits(128))
            self._talons[cards, drawn, redeals] = talon
        return talon

    def without(self, talon: Talon, place: int, redeals: int | None) -> Talon:
        if (rest := talon.rests.get(place)) is None:
            rest = talon.rests[place] = self.talon(talon.cards[:place] + talon.cards[place + 1 :], place, redeals)
        return rest


def _runs(kind: Kind, cards: bytes, rules: Rules) -> list[Run]:
    runs: list[Run] = []
    parts = 1
    by_suit = rules.run_limit and rules.run_limit.by_suit
    for start in range(len(cards) - 1, -1, -1):
        card = cards[start]
        beneath = cards[start - 1] if start else DOWN
        is_held = kind.holds is not None and kind.holds[beneath] >> card & 1
        if not kind.whole_piles or not runs or not start:
            runs.append(Run(BITS[card], cards[start:], not start, BITS[beneath] if is_held else 0, parts))
        if not is_held:
            break
        if not by_suit or rules.suits[card] != rules.suits[beneath]:
            parts += 1
    return runs


def _streak(follows: list[int], cards: bytes) -> int:
    start = len(cards) - 1
    while start and follows[cards[start - 1]] >> cards[start] & 1:
        start -= 1
    return len(cards) - start


def _cost(kind: Kind, cards: bytes, rules: Rules, weights: Weights) -> float:
    if kind.limit == 1:
        return weights.card + weights.cell
    depths, suits = rules.depths, rules.suits
    if kind.is_heap:
        needed = [depths[card % DOWN] for card in cards if card % DOWN != UNSEEN]
        buried = sum(max(0, above - below) for below, above in combinations(needed, 2))
        return weights.card * len(cards) + weights.buried * buried
    cost = weights.card * len(cards) + (weights.column if kind.model else 0)
    together = kind.completes or kind.holds or kind.on
    lowest, beneath = math.inf, None
    lowest_of_suit: dict[str, float] = {}
    for byte in cards:
        card = byte % DOWN
        if byte >= DOWN:
            cost += weights.hidden
        elif beneath is not None and kind.model:
            if not kind.on[beneath] >> card & 1:
                cost += weights.unbuilt
            elif not together[beneath] >> card & 1:
                cost += weights.unheld
        beneath = byte
        if card != UNSEEN:
            depth, suit = depths[card], suits[card]
            if depth > lowest:
                cost += weights.blocking
            else:
                lowest = depth
            if depth > lowest_of_suit.get(suit, math.inf):
                cost += weights.blocking_suit
            else:
                lowest_of_suit[suit] = depth
    return cost


@lru_cache(maxsize=4096)
def _reach(rules: Rules, size: int, known: int, drawn: int, redeals: int | None) -> Mapping[int, int | None]:
    """Maps the place of each card that drawing can reach to the redeals left after the earliest pass that reaches it.
    Only the first `known` cards count, since the others have not been seen."""
    if rules.draw is None:
        return {}
    count = rules.draw.count
    if rules.draw_limit.empty:
        stops = {drawn or min(count, size): redeals}
    else:
        again = (*range(count, size, count), size) if redeals != 0 and known == size else ()
        stops = dict.fromkeys(again, redeals and redeals - 1) | dict.fromkeys(
            (*range(drawn, size, count), size), redeals
        )
    return {stop - 1: left for stop, left in stops.items() if 0 < stop <= known}
