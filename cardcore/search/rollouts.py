"""Rates the moves of a puzzle by playing a simple policy out on many guesses of the unseen cards."""

import random

import numpy as np

from cardcore.search.bitsets import Array, Lookup, covered_lookup, each_card, fitting_sets, numbers
from cardcore.search.puzzle import DRAW, WILD, Puzzle
from cardcore.search.special_games import SpecialRules
from cardcore.table.cards import Card

SAMPLES = 700
_CARD_WORTH = 0.01  # against 1 for a win: breaks ties, and guides a game that looks lost
_WILD_MARGIN = 0.03  # what a wild card must gain, so that chance among the samples never spends one


def rate_moves(puzzle: Puzzle, steps: list[int], unseen: set[Card]) -> list[float]:
    """The mean result after each step. The puzzle's unseen cards must already be stand-ins."""
    ranks = _guesses(puzzle, unseen)
    seen = sum(1 << number for number, card in enumerate(puzzle.cards) if card not in unseen)
    first = np.repeat(steps, SAMPLES)
    sample = np.tile(np.arange(SAMPLES), len(steps))
    policy = _Policy(puzzle, ranks, seen)
    if puzzle.specials:
        results = _with_specials(SpecialRules(puzzle, puzzle.specials, ranks), policy, sample, first)
    else:
        results = _plain(puzzle, ranks, policy, sample, first)
    means = [float(mean) for mean in results.reshape(len(steps), SAMPLES).mean(axis=1)]
    return [mean - _WILD_MARGIN if step == WILD else mean for step, mean in zip(steps, means, strict=True)]


def _results(left: Array) -> Array:
    results: Array = (left == 0) - _CARD_WORTH * np.bitwise_count(left)
    return results


def _plain(puzzle: Puzzle, ranks: Array, policy: "_Policy", sample: Array, first: Array) -> Array:
    size, covered, fitting = len(puzzle.cards), policy.covered, policy.fitting
    is_draw = first == DRAW
    left = puzzle.everything ^ np.where(is_draw, 0, 1 << np.maximum(first, 0))
    top, draws = ranks[sample, np.where(is_draw, size, first)], is_draw.astype(np.int64)
    final, game = left.copy(), np.arange(len(left))
    while game.size:
        free = left & ~covered(left)
        chosen = policy.choose(sample, left, free, free & fitting[sample, top])
        is_draw = chosen == 0
        top = ranks[sample, np.where(is_draw, size + draws, numbers(chosen))]
        left, draws = left ^ chosen, draws + is_draw
        final[game] = left
        going = np.flatnonzero((left != 0) & (draws <= len(puzzle.stock)))
        game, sample, left, top, draws = game[going], sample[going], left[going], top[going], draws[going]
    return _results(final)


def _with_specials(rules: SpecialRules, policy: "_Policy", sample: Array, first: Array) -> Array:
    """A wild card is kept until the stock has run out, or until it is the last way to a bomb."""
    games = rules.after(rules.start(sample), first)
    final, game = games.left.copy(), np.arange(len(first))
    while game.size:
        final[game] = games.left
        free = rules.free(games)
        playable, has_stock = rules.playable(games, free), rules.stock(games) > 0
        can_move = (playable != 0) | has_stock | (games.wilds > 0)
        chosen = policy.choose(games.sample, games.left, free, playable)
        is_desperate = (rules.shortest_fuse(games, free) == 2) & (rules.shortest_fuse(games, chosen) > 2)
        steps = np.where(chosen != 0, numbers(chosen), np.where(has_stock, DRAW, WILD))
        steps = np.where(is_desperate & (games.wilds > 0), WILD, steps)
        going = np.flatnonzero(can_move & (games.left != 0) & ~rules.is_blown(games))
        game, games = game[going], rules.after(games.at(going), steps[going])
    return _results(final)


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


class _Policy:
    """Chooses a card in many games at once. It looks only at cards that would be face up."""

    def __init__(self, puzzle: Puzzle, ranks: Array, seen: int) -> None:
        self.covered, self.fitting = covered_lookup(puzzle), fitting_sets(puzzle, ranks)
        self._ranks, self._seen = ranks, seen
        self._appeal = Lookup([_appeal(puzzle, card) for card in range(len(puzzle.cards))], np.add)

    def choose(self, sample: Array, left: Array, free: Array, playable: Array) -> Array:
        """The card's bit, or 0 where none can be played."""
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
        now_free = rest & ~self.covered(rest)
        worth: Array = 4 * np.bitwise_count(now_free & ~free).astype(np.int64) + self._appeal(bits)
        visible = now_free & (free | self._seen)
        for _ in range(3):
            following = visible & self.fitting[sample, self._ranks[sample, numbers(bits)]] * (bits != 0)
            bits = following & -following
            worth += 5 * (bits != 0)
            visible = visible ^ bits
        return worth


def _appeal(puzzle: Puzzle, card: int) -> int:
    """What a card is worth playing for in any position."""
    appeal, specials = 2 * len(puzzle.beneath[card]), puzzle.specials
    if specials:
        appeal += 40 * (card in specials.fuses) + 6 * (specials.keys >> card & 1) + 4 * (card in specials.blasts)
        appeal += 2 * (sum(specials.gifts.values()) >> card & 1)
    return appeal
