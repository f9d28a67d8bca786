"""Rates the moves of a puzzle by playing a simple policy out on many guesses of the unseen cards."""

import random

import numpy as np

from cardcore.search.bitsets import Array, Lookup, covered_lookup, each_card, numbers
from cardcore.search.puzzle import DRAW, Puzzle
from cardcore.table.cards import Card

SAMPLES = 700
_CARD_WORTH = 0.01  # against 1 for a win: breaks ties, and guides a game that looks lost


def rate_moves(puzzle: Puzzle, steps: list[int], unseen: set[Card]) -> list[float]:
    """The mean result after each step. The puzzle's unseen cards must already be stand-ins."""
    ranks = _guesses(puzzle, unseen)
    size, tops = len(puzzle.cards), len(puzzle.fits)
    fits = np.array(puzzle.fits)
    fitting = np.stack([fits[top][ranks[:, :size]] @ (1 << np.arange(size)) for top in range(tops)], axis=1)
    seen = sum(1 << number for number, card in enumerate(puzzle.cards) if card not in unseen)
    playout = _Playout(puzzle, ranks, fitting, seen)

    first = np.repeat(steps, SAMPLES)
    sample = np.tile(np.arange(SAMPLES), len(steps))
    is_draw = first == DRAW
    left = puzzle.everything ^ np.where(is_draw, 0, 1 << np.maximum(first, 0))
    left = playout.finish(sample, left, ranks[sample, np.where(is_draw, size, first)], is_draw.astype(np.int64))
    results = (left == 0) - _CARD_WORTH * np.bitwise_count(left)
    return [float(mean) for mean in results.reshape(len(steps), SAMPLES).mean(axis=1)]


def _guesses(puzzle: Puzzle, unseen: set[Card]) -> Array:
    """[sample][the table's cards, the stock's, and one spare]: ranks, with the unseen ones shuffled."""
    cards = puzzle.cards + puzzle.stock
    ranks = np.tile([card.rank for card in cards] + [0], (SAMPLES, 1))
    places = [place for place, card in enumerate(cards) if card in unseen]
    pool = np.array(sorted(card.rank for card in unseen), np.int64)
    # The standard generator's stream is the same in every release, which NumPy's does not promise.
    noise = np.frombuffer(random.Random(0).randbytes(4 * SAMPLES * len(pool)), "<u4").reshape(SAMPLES, -1)
    ranks[:, places] = pool[np.argsort(noise, axis=1, kind="stable")[:, : len(places)]]
    return ranks


class _Playout:
    """Plays many games at once. The policy looks only at cards that would be face up."""

    def __init__(self, puzzle: Puzzle, ranks: Array, fitting: Array, seen: int) -> None:
        self._size, self._stock = len(puzzle.cards), len(puzzle.stock)
        self._ranks, self._fitting, self._seen = ranks, fitting, seen
        self._covered = covered_lookup(puzzle)
        self._burden = Lookup([len(beneath) for beneath in puzzle.beneath], np.add)

    def finish(self, sample: Array, left: Array, top: Array, draws: Array) -> Array:
        """The cards left when each game ends."""
        final, game = left.copy(), np.arange(len(left))
        while game.size:
            free = left & ~self._covered(left)
            chosen = self._choose(sample, left, free, free & self._fitting[sample, top])
            is_draw = chosen == 0
            top = self._ranks[sample, np.where(is_draw, self._size + draws, numbers(chosen))]
            left, draws = left ^ chosen, draws + is_draw
            final[game] = left
            going = np.flatnonzero((left != 0) & (draws <= self._stock))
            game, sample, left, top, draws = game[going], sample[going], left[going], top[going], draws[going]
        return final

    def _choose(self, sample: Array, left: Array, free: Array, playable: Array) -> Array:
        chosen = playable.copy()
        torn = np.flatnonzero(playable & playable - 1)
        best = np.full(len(left), -1)
        for rows, bits in each_card(playable[torn]):
            rows = torn[rows]
            worth = self._worth(sample[rows], left[rows], free[rows], bits)
            better = worth > best[rows]
            best[rows[better]], chosen[rows[better]] = worth[better], bits[better]
        return chosen

    def _worth(self, sample: Array, left: Array, free: Array, bits: Array) -> Array:
        """Cards freed, cards partly freed, and how far the run can be seen to go on."""
        rest = left ^ bits
        now_free = rest & ~self._covered(rest)
        worth: Array = 4 * np.bitwise_count(now_free & ~free).astype(np.int64) + 2 * self._burden(bits)
        visible = now_free & (free | self._seen)
        for _ in range(3):
            following = visible & self._fitting[sample, self._ranks[sample, numbers(bits)]] * (bits != 0)
            bits = following & -following
            worth += 5 * (bits != 0)
            visible = visible ^ bits
        return worth
