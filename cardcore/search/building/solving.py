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
_FULL_SHARE_WITH_A_STOCK = 0.25  # of an attempt's tables: with cards still to come, a loss is seldom proven
_LEAST_TURN = 100  # tables

_Attempt = tuple[list[Move] | None, int]  # its winning line, and how many tables it saw


class BuildingGame:
    def __init__(self, dealer: Dealer, position: Position, redeals: int | None) -> None:
        self.dealer, self.position, self._redeals = dealer, position, redeals

    def table(self, unseen: Collection[Card] = (), position: Position | None = None) -> Table:
        return self.dealer.table_of(position or self.position, self._redeals, unseen)

    def solve(self, meter: Meter) -> list[Move] | None:
        """Hasty searches find most wins. They take turns with one full search, which alone can prove a loss."""
        if not self.dealer.rules.complete:
            is_decided, line = self.glance(meter)
            if is_decided:
                return line
        attempts = self._attempts(meter)
        with meter.attempt():
            return self._with_a_full_search(attempts, meter)
        return next(line for line, _ in attempts if line)

    def _with_a_full_search(self, attempts: Iterator[_Attempt], meter: Meter) -> list[Move] | None:
        dealer = Dealer(self.dealer.rules, self.dealer.store.weights)
        nodes = explore(dealer, dealer.table_of(self.position, self._redeals), meter)
        share = _FULL_SHARE_WITH_A_STOCK if has_stages(dealer.rules, self.table().talon) else 1
        while True:
            line, tables = next(attempts)
            if line:
                return line
            for _ in range(int(share * tables) + _LEAST_TURN):
                if (node := next(nodes, None)) is None:
                    return None
                if dealer.is_won(node.table):
                    return as_moves(dealer.rules, self.position, steps_to(node))

    def _attempts(self, meter: Meter) -> Iterator[_Attempt]:
        """Each is wider than the last, and weighs things otherwise, since a deal that is hard for one is often easy
        for another."""
        rules, usual, chance = self.dealer.rules, self.dealer.store.weights, random.Random(0)
        weights, width = usual, float(_FIRST_WIDTH)
        while True:
            found: _Attempt = None, 0
            with meter.attempt():
                found = self._attempt(Dealer(rules, weights), int(width), meter)
            yield found
            weights = Weights(*(weight * _SPREAD ** chance.uniform(-1, 1) for weight in usual))
            width = min(width * _WIDENING, _MOST_WIDTH)

    def _attempt(self, dealer: Dealer, width: int, meter: Meter) -> _Attempt:
        tables = 0
        for node in by_stages(dealer, dealer.table_of(self.position, self._redeals), width, meter):
            if dealer.is_won(node.table):
                return as_moves(dealer.rules, self.position, steps_to(node)), tables
            tables += 1
        return None, tables

    def glance(self, meter: Meter) -> tuple[bool, list[Move] | None]:
        """Runs a few short searches with different weights, since a deal that is hard for one is often easy for
        another. Returns whether they decided the game, and the line if they won it."""
        rules = self.dealer.rules
        for changes, tables, stale in _GLANCES:
            dealer = Dealer(rules, self.dealer.store.weights._replace(**changes)) if changes else self.dealer
            # A game of whole runs has to move each card many times, so no move of it is stale.
            found = self._search(dealer, meter, tables, 0 if rules.complete else stale)
            if found[0]:
                return found
        return False, None

    def _search(
        self, dealer: Dealer, meter: Meter, most_tables: float, stale: float = 0
    ) -> tuple[bool, list[Move] | None]:
        start = dealer.table_of(self.position, self._redeals)
        for count, node in enumerate(explore(dealer, start, meter, stale=stale)):
            if dealer.is_won(node.table):
                return True, as_moves(dealer.rules, self.position, steps_to(node))
            if count >= most_tables:
                return False, None
        return True, None
