"""Finds a win in a building game, or proves that there is none."""

import random
from collections.abc import Collection, Iterator

from cardcore.engine.moves import Move
from cardcore.search.budget import Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import explore, steps_to
from cardcore.search.building.lines import as_moves
from cardcore.search.building.piles import Table, Weights
from cardcore.search.building.staging import by_stages, has_stages
from cardcore.search.turns import Attempt, FullSearch, in_turns
from cardcore.table.cards import Card
from cardcore.table.position import Position

#: (changes to the weights, the most tables, the cost of a stale move, which would slow a longer search)
_GLANCES: list[tuple[dict[str, float], int, float]] = [
    ({}, 500, 2),
    ({"card": 0.3, "blocking": 1, "column": 2, "unbuilt": 0.6, "step": 0.4}, 1100, 0),
    ({"cell": 2, "column": 2, "blocking": 0.2, "unbuilt": 1.5, "step": 0.3}, 600, 0),
]
_FIRST_WIDTH, _MOST_WIDTH, _WIDENING = 100, 4000, 1.3  # tables in each stage of an attempt
_SPREAD = 1.6  # the most that an attempt multiplies or divides a weight by
#: The full search's tables for each of an attempt's. With many cards still to come, a loss is seldom proven.
_FULL_SHARE, _FULL_SHARE_WITH_STAGES = 3, 0.25


class BuildingGame:
    def __init__(self, dealer: Dealer, position: Position, redeals: int | None) -> None:
        self.dealer, self.position, self._redeals = dealer, position, redeals

    def table(
        self, unseen: Collection[Card] = (), position: Position | None = None, dealer: Dealer | None = None
    ) -> Table:
        return (dealer or self.dealer).table_of(position or self.position, self._redeals, unseen)

    def solve(self, meter: Meter) -> list[Move] | None:
        if not self.dealer.rules.complete:  # A game of whole runs is too long to be won at a glance.
            is_decided, line = self._glance(meter)
            if is_decided:
                return line
        share = _FULL_SHARE_WITH_STAGES if has_stages(self.dealer.rules, self.table().talon) else _FULL_SHARE
        return in_turns(self._in_full(meter), self._attempts(meter), meter, share=share)

    def _in_full(self, meter: Meter) -> FullSearch:
        dealer = Dealer(self.dealer.rules, self.dealer.store.weights)
        for node in explore(dealer, self.table(dealer=dealer), meter):
            if dealer.is_won(node.table):
                return as_moves(dealer.rules, self.position, steps_to(node))
            yield 1
        return None

    def _attempts(self, meter: Meter) -> Iterator[Attempt]:
        """Each is wider than the last, and weighs things otherwise, since a deal that is hard for one is often easy
        for another."""
        rules, usual, chance = self.dealer.rules, self.dealer.store.weights, random.Random(0)
        weights, width = usual, float(_FIRST_WIDTH)
        while True:
            found = Attempt(None, 0)
            with meter.attempt():
                found = self._attempt(Dealer(rules, weights), int(width), meter)
            yield found
            weights = Weights(*(weight * _SPREAD ** chance.uniform(-1, 1) for weight in usual))
            width = min(width * _WIDENING, _MOST_WIDTH)

    def _attempt(self, dealer: Dealer, width: int, meter: Meter) -> Attempt:
        tables = 0
        for node in by_stages(dealer, self.table(dealer=dealer), width, meter):
            if dealer.is_won(node.table):
                return Attempt(as_moves(dealer.rules, self.position, steps_to(node)), tables)
            tables += 1
        return Attempt(None, tables)

    def _glance(self, meter: Meter) -> tuple[bool, list[Move] | None]:
        """Runs a few short searches with different weights, since a deal that is hard for one is often easy for
        another. Returns whether they decided the game, and the line if they won it."""
        rules = self.dealer.rules
        for changes, tables, stale in _GLANCES:
            dealer = Dealer(rules, self.dealer.store.weights._replace(**changes)) if changes else self.dealer
            found = self._search(dealer, meter, tables, stale)
            if found[0]:
                return found
        return False, None

    def _search(self, dealer: Dealer, meter: Meter, most_tables: int, stale: float) -> tuple[bool, list[Move] | None]:
        start = self.table(dealer=dealer)
        for count, node in enumerate(explore(dealer, start, meter, stale=stale)):
            if dealer.is_won(node.table):
                return True, as_moves(dealer.rules, self.position, steps_to(node))
            if count >= most_tables:
                return False, None
        return True, None
