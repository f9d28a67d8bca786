"""Rates the moves of an adjacent-rank game by playing a simple policy out on many guesses of the unseen cards."""

import math
import random
from collections.abc import Callable
from operator import attrgetter

import numpy as np

from cardcore.search.adjacent.bitsets import Array, numbers, wide
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame
from cardcore.search.adjacent.playout_policy import Policy
from cardcore.search.adjacent.special_games import SpecialRules
from cardcore.table.cards import Card

_SAMPLES = 700  # for every step
_MORE_SAMPLES = 1800  # at most, for the steps that are then too close to call
_CLOSE = 1.5  # standard errors behind the best step
_EFFORT = 260_000  # moves played out, past which no more samples are taken
_SPECIAL_MOVE_EFFORT = 3  # a move with special cards takes as long as so many plain ones
_CARD_WORTH = 0.01  # against 1 for a win: breaks ties, and guides a game that looks lost
_WILD_MARGIN = 0.03  # what a wild card must gain, so that chance among the samples never spends one


def best_by_rollouts(game: AdjacentGame, steps: list[int], unseen: set[Card]) -> int:
    """The step with the best mean result. The game's unseen cards must already be stand-ins."""
    chance = random.Random(0)  # its stream is the same in every release, which NumPy's does not promise
    results = _play_out(game, steps, unseen, guesses(game, unseen, _SAMPLES, chance))
    close = _close_to_the_best(results)
    more = min(_MORE_SAMPLES, (_affordable_games(game) - results.size) // len(close))
    if len(close) > 1 and more >= _SAMPLES // 2:
        steps = [steps[row] for row in close]
        further = _play_out(game, steps, unseen, guesses(game, unseen, more, chance))
        results = np.hstack([results[close], further])
    return steps[int(results.mean(axis=1).argmax())]


def wins_by_rollouts(game: AdjacentGame, steps: list[int], unseen: set[Card], samples: int) -> list[list[bool]]:
    """Whether each playout wins, by the first step and then by the guess. The guesses differ with their number."""
    results = _play_out(game, steps, unseen, guesses(game, unseen, samples, random.Random(samples)))
    wins: list[list[bool]] = (results > 0).tolist()
    return wins


def _close_to_the_best(results: Array) -> list[int]:
    """The best row, and those that may be behind it only by chance."""
    best = results.mean(axis=1).argmax()
    behind = results[best] - results
    is_close = behind.mean(axis=1) < _CLOSE * behind.std(axis=1) / math.sqrt(results.shape[1])
    return [row for row in range(len(results)) if row == best or is_close[row]]


def _affordable_games(game: AdjacentGame) -> int:
    """How many playouts a hint may use. They are counted, not timed, so that every machine gives the same hint."""
    moves = len(game.cards) + len(game.stock)
    return _EFFORT // (moves * _SPECIAL_MOVE_EFFORT if game.specials else moves)


def _play_out(game: AdjacentGame, steps: list[int], unseen: set[Card], ranks: Array) -> Array:
    """Returns how well each playout ends, indexed by the first step and then by the guess."""
    seen = sum(1 << number for number, card in enumerate(game.cards) if card not in unseen)
    first = np.repeat(steps, len(ranks))
    sample = np.tile(np.arange(len(ranks)), len(steps))
    policy = Policy(game, ranks, seen)
    if game.specials:
        results = _with_specials(SpecialRules(game, game.specials, ranks), policy, sample, first)
    else:
        results = _plain(game, ranks, policy, sample, first)
    results[first == WILD] -= _WILD_MARGIN
    return results.reshape(len(steps), len(ranks))


def _results(left: Array) -> Array:
    results: Array = (left == 0) - _CARD_WORTH * np.bitwise_count(left)
    return results


def _plain(game: AdjacentGame, ranks: Array, policy: Policy, sample: Array, first: Array) -> Array:
    size, covered, fitting = len(game.cards), policy.covered, policy.fitting
    is_draw = first == DRAW
    left = game.everything ^ np.where(is_draw, 0, 1 << wide(np.maximum(first, 0)))
    top, draws = ranks[sample, np.where(is_draw, size, first)], is_draw.astype(np.int64)
    final, rows = left.copy(), np.arange(len(left))
    while rows.size:
        free = left & ~covered(left)
        chosen = policy.choose(sample, left, draws, free, free & fitting[sample, top])
        is_draw = chosen == 0
        top = ranks[sample, np.where(is_draw, size + draws, numbers(chosen))]
        left, draws = left ^ chosen, draws + is_draw
        final[rows] = left
        going = np.flatnonzero((left != 0) & (draws <= len(game.stock)))
        rows, sample, left, top, draws = rows[going], sample[going], left[going], top[going], draws[going]
    return _results(final)


def _with_specials(rules: SpecialRules, policy: Policy, sample: Array, first: Array) -> Array:
    """Plays out games with special cards. A wild card is kept until the stock has run out, or until it is the last way
    to reach a bomb."""
    games = rules.after(rules.start(sample), first)
    final, rows = games.left.copy(), np.arange(len(first))
    while rows.size:
        final[rows] = games.left
        free = rules.free(games)
        playable, has_stock = rules.playable(games, free), rules.stock(games) > 0
        can_move = (playable != 0) | has_stock | (games.wilds > 0)
        chosen = policy.choose(games.sample, games.left, games.drawn, free, playable)
        is_desperate = (rules.shortest_fuse(games, free) == 2) & (rules.shortest_fuse(games, chosen) > 2)
        steps = np.where(chosen != 0, numbers(chosen), np.where(has_stock, DRAW, WILD))
        steps = np.where(is_desperate & (games.wilds > 0), WILD, steps)
        going = np.flatnonzero(can_move & (games.left != 0) & ~rules.is_blown(games))
        rows, games = rows[going], rules.after(games.at(going), steps[going])
    return _results(final)


def guesses(
    game: AdjacentGame,
    unseen: set[Card],
    samples: int,
    chance: random.Random,
    rank_of: Callable[[Card], int] = attrgetter("rank"),
) -> Array:
    """Returns a row of ranks for each guess, with the unseen ones shuffled. A row has the table's cards, then the
    stock's, then one spare column."""
    cards = game.cards + game.stock
    ranks = np.tile(wide([*map(rank_of, cards), 0]), (samples, 1))
    places = [place for place, card in enumerate(cards) if card in unseen]
    pool = np.array(sorted(map(rank_of, unseen)), np.int64)
    noise = np.frombuffer(chance.randbytes(4 * samples * len(pool)), "<u4").reshape(samples, -1)
    ranks[:, places] = pool[np.argsort(noise, axis=1, kind="stable")[:, : len(places)]]
    return ranks
