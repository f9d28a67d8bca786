"""Finds the exact best score of an adjacent-rank game. It is a sweep whose positions also hold the number of draws and
the length of the run."""

from typing import NamedTuple

import numpy as np

from cardcore.engine.models import ScoreModel
from cardcore.search.adjacent.bitsets import Array, all_cards, covered_lookup, numbers, run_starts, wide
from cardcore.search.adjacent.matching import DRAW, AdjacentGame, Line, with_draws
from cardcore.search.budget import Meter, Spent

_WEIGHT = 1 / 40
_MAX_ROWS = 1_000_000  # in one level, which bounds the memory
# A value is score << _ROW_BITS | the row that it came from, so that a maximum keeps its way back.
_ROW_BITS = 23
_ROW_MASK = (1 << _ROW_BITS) - 1
_UNREACHED = -(1 << 62)


class _Level(NamedTuple):
    left: Array  # in order
    top: Array
    draws: Array
    run: Array
    score: Array


def can_score(game: AdjacentGame) -> bool:
    """Whether every scoring rule has a model, and the scores are small enough to pack into an array."""
    if game.scoring is None or not game.fits_in_arrays:
        return False
    select, size = game.position.layout.select, len(game.cards) + len(game.stock) + game.run
    for model in game.scoring:
        outside = set(select(model.leftover_piles)) - set(game.piles) - {game.draw and game.draw.source}
        points = [f(n) for f in (model.card, model.prize, model.leftover) for n in range(1, size + 1)]
        backwards = model.card_from and game.play.target in select(model.card_from)
        if outside or backwards or max(map(abs, [model.draw, *points])) * size * len(game.scoring) >= 1 << 36:
            return False
    return sum(model.floor is not None and model.draw != 0 for model in game.scoring) < 2


def wins_score_alike(game: AdjacentGame) -> bool:
    """Whether all wins score the same. With no stock a win is one run, so its order matters only if the cards pay
    differently."""
    gains = card_points(game, game.scoring or [])
    return not game.stock and bool((gains == gains[0]).all())


def points_for(game: AdjacentGame, step: int, score: int) -> int:
    """The points that the models give for one step from the start, including the bonus for a win."""
    models = game.scoring or []
    if step == DRAW:
        return sum(int(np.sum(_draw_points(model, wide([score])))) for model in models if model.draw)
    bits = wide([1 << step])
    left = game.everything ^ bits
    points = card_points(game, models)[step, game.run + 1] + _prizes(game, models, left, bits)[0]
    return int(points if left[0] else points + _leftovers(game, models)[0])


def best_sweep(game: AdjacentGame, score: int, meter: Meter) -> Line | None:
    """The winning line with the highest final score, or None if there is no win."""
    if abs(score) >= 1 << 36:
        raise Spent
    models = game.scoring or []
    covered, ranks, fitting = covered_lookup(game), wide(game.ranks), wide(game.fitting)
    gains = card_points(game, models)
    is_run_scored = bool((gains != gains[:, 1:2])[:, 1:].any())
    level = _Level(*(wide([value]) for value in (game.everything, game.start, 0, game.run, score)))
    trail: list[tuple[Array, Array, Array]] = []
    for _ in game.cards:
        drawn, origins = _after_draws(game, level, models)
        origins = np.concatenate([np.arange(len(level.left)), origins])
        level = _Level(*map(np.concatenate, zip(level, drawn, strict=True)))
        playable = level.left & ~covered(level.left) & fitting[level.top]
        if np.bitwise_count(playable).sum() > _MAX_ROWS:
            raise Spent
        rows, bits = all_cards(playable)
        if not rows.size:
            return None
        meter.spend(rows.size * _WEIGHT)
        cards, left, draws, run = numbers(bits), level.left[rows] ^ bits, level.draws[rows], level.run[rows] + 1
        scores = level.score[rows] + gains[cards, run] + _prizes(game, models, left, bits)
        top, run = ranks[cards], run * is_run_scored
        best = _best_of_each(left, (top * (len(game.stock) + 1) + draws) * gains.shape[1] + run, scores)
        level = _Level(left[best], top[best], draws[best], run[best], scores[best])
        trail.append((origins[rows[best]].astype(np.int32), cards[best].astype(np.int8), level.draws.astype(np.int16)))
    row = int(np.argmax(level.score + _leftovers(game, models)[level.draws]))
    plays = []
    for origins, cards, draws in reversed(trail):
        plays.append((int(cards[row]), int(draws[row])))
        row = origins[row]
    return with_draws(plays[::-1])


def _best_of_each(left: Array, rest: Array, scores: Array) -> Array:
    """The row with the highest score for each (left, rest), in order of `left`."""
    rest_bits = int(rest.max()).bit_length()
    if int(left.max()).bit_length() + rest_bits > 63:
        left = wide(np.unique(left, return_inverse=True)[1])
    keys = left << rest_bits | rest
    order = np.argsort(keys)
    values = scores[order] << _ROW_BITS | _ROW_MASK - order  # ties go to the first row on every machine
    best: Array = _ROW_MASK - (np.maximum.reduceat(values, np.flatnonzero(run_starts(keys[order]))) & _ROW_MASK)
    return best


def _after_draws(game: AdjacentGame, level: _Level, models: list[ScoreModel]) -> tuple[_Level, Array]:
    """The best score for each set after each further draw, and the row of `level` that it comes from."""
    starts = run_starts(level.left)
    sets = level.left[starts]
    if sets.size * len(game.stock) > 2 * _MAX_ROWS:
        raise Spent
    standing = np.full((len(game.stock) + 1, sets.size), _UNREACHED, np.int64)
    values = level.score << _ROW_BITS | np.arange(len(starts))
    np.maximum.at(standing, (level.draws, np.cumsum(starts) - 1), values)
    drawn = np.full_like(standing, _UNREACHED)
    for draws in range(len(game.stock)):
        before = np.maximum(standing[draws], drawn[draws])
        cost = sum(_draw_points(model, before >> _ROW_BITS) for model in models if model.draw)
        drawn[draws + 1] = np.where(before > _UNREACHED, before + (cost << _ROW_BITS), _UNREACHED)
    counts, columns = np.nonzero(drawn > _UNREACHED)
    values = drawn[counts, columns]
    tops = wide([0] + [card.rank for card in game.stock])[counts]
    return _Level(sets[columns], tops, counts, np.zeros_like(counts), values >> _ROW_BITS), values & _ROW_MASK


def _draw_points(model: ScoreModel, scores: Array) -> Array | int:
    if model.floor is None:
        return model.draw
    points: Array = np.maximum(model.draw, -np.maximum(scores - model.floor, 0))
    return points


def card_points(game: AdjacentGame, models: list[ScoreModel], longest: int = 0) -> Array:
    """Returns the points for a card, indexed by the card and then by its place in a run."""
    select, longest = game.position.layout.select, longest or game.run + len(game.cards)
    gains = np.zeros((len(game.cards), longest + 1), np.int64)
    for model in models:
        if model.card_to is None or game.play.target in select(model.card_to):
            paying = game.piles if model.card_from is None else select(model.card_from)
            gains[[pile in paying for pile in game.piles], 1:] += [model.card(n + 1) for n in range(longest)]
    return gains


def _prizes(game: AdjacentGame, models: list[ScoreModel], left: Array, bits: Array) -> Array:
    points = np.zeros_like(left)
    for model in models:
        piles = game.position.layout.select(model.prize_piles)
        bottoms = sum(1 << game.piles.index(pile) for pile in piles if pile in game.piles)
        stuck = sum(pile not in game.piles and bool(game.position.cards(pile)) for pile in piles)
        rows = np.flatnonzero(bits & bottoms)
        by_remaining = wide([model.prize(len(piles) - stuck - n) for n in range(bottoms.bit_count())])
        points[rows] += by_remaining[np.bitwise_count(left[rows] & bottoms)]
    return points


def _leftovers(game: AdjacentGame, models: list[ScoreModel]) -> Array:
    """Returns the bonus for a win, indexed by the number of draws made."""
    select, stock = game.position.layout.select, game.draw and game.draw.source
    paying = [model for model in models if stock in select(model.leftover_piles)]
    return wide([sum(model.leftover(n) for model in paying) for n in range(len(game.stock), -1, -1)])
