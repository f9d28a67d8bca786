"""Solves an adjacent-rank game with special cards breadth-first, with one more move at each level."""

import numpy as np

from cardcore.search.adjacent.bitsets import Array, Lookup, all_cards, numbers
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame, Line
from cardcore.search.adjacent.special_games import Games, SpecialRules, known_ranks
from cardcore.search.adjacent.specials import Specials
from cardcore.search.budget import Meter, Spent

WEIGHT = 1 / 25
_WIDTHS = (150, 2500, 25_000, 250_000)


class SpecialSweep:
    def __init__(self, game: AdjacentGame, specials: Specials) -> None:
        self._rules = SpecialRules(game, specials, known_ranks(game))
        burdens = [len(beneath) + 3 * (specials.keys >> card & 1) for card, beneath in enumerate(game.beneath)]
        self._burden = Lookup(burdens, np.add)
        self._of_rank = game.of_rank

    def solve(self, meter: Meter) -> Line | None:
        """A winning line, or None if there is none. As in `Sweep`, a level that was cut proves nothing."""
        for width in _WIDTHS:
            line, is_whole = self._sweep(meter, width)
            if line or is_whole:
                return line
        raise Spent

    def _sweep(self, meter: Meter, width: int) -> tuple[Line | None, bool]:
        rules, is_whole = self._rules, True
        games = rules.start(np.zeros(1, np.int8))
        trail: list[tuple[Array, Array]] = []  # for each level, the row that each game came from, and its step
        while len(games.left):
            rows, steps = self._moves(games)
            games = rules.after(games.at(rows), steps)
            meter.spend(len(rows) * WEIGHT)
            if (won := np.flatnonzero(games.left == 0)).size:
                return traced([*trail, (rows, steps)], int(won[0])), is_whole
            kept = np.flatnonzero(~rules.is_blown(games))
            kept = kept[distinct(games.at(kept))]
            if kept.size > width:
                kept, is_whole = kept[np.argsort(self._cost(games.at(kept)), kind="stable")[:width]], False
            games = games.at(kept)
            trail.append((rows[kept].astype(np.int32), steps[kept].astype(np.int8)))
        return None, is_whole

    def _moves(self, games: Games) -> tuple[Array, Array]:
        """Returns the row and the step of every move of every game."""
        plays, bits = all_cards(self._rules.playable(games, self._rules.free(games)))
        draws, wilds = np.flatnonzero(self._rules.stock(games)), np.flatnonzero(games.wilds)
        steps = [numbers(bits), np.full(draws.size, DRAW), np.full(wilds.size, WILD)]
        return np.concatenate([plays, draws, wilds]), np.concatenate(steps)

    def _cost(self, games: Games) -> Array:
        """The cost is low where few cards are buried or frozen, no rank piles up, and stock and wild cards remain."""
        cost: Array = self._burden(games.left) + games.ice.sum(axis=1) - 4 * self._rules.stock(games) - 14 * games.wilds
        for cards in self._of_rank:
            cost += np.bitwise_count(games.left & cards).astype(np.int64) ** 2
        return cost


def distinct(games: Games, *more: Array) -> Array:
    """Returns one row for each position. Rows are sorted by a digest, and dropped only if they equal their
    neighbour."""
    small = np.column_stack([column for column in (*games, *more) if column is not games.left])
    digest = games.left * np.int64(0x2545F4914F6CDD1D)
    for column in small.T:
        digest = (digest + column) * np.int64(0x5851F42D4C957F2D)
    order = np.argsort(digest, kind="stable")
    left, small = games.left[order], small[order]
    is_new = np.ones(len(order), bool)
    is_new[1:] = (left[1:] != left[:-1]) | (small[1:] != small[:-1]).any(axis=1)
    rows: Array = order[is_new]
    return rows


def traced(trail: list[tuple[Array, Array]], row: int) -> Line:
    line = []
    for rows, steps in reversed(trail):
        line.append(int(steps[row]))
        row = rows[row]
    return line[::-1]
