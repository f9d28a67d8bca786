"""Rates the moves of an adjacent-rank game that has a toll, by the scores that playouts reach."""

import random
from typing import NamedTuple

import numpy as np

from cardcore.engine.models import BonusModel, Counts
from cardcore.search.adjacent.best_sweep import card_points
from cardcore.search.adjacent.bitsets import Array, numbers, wide
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame
from cardcore.search.adjacent.playout_policy import Policy
from cardcore.search.adjacent.rollouts import guesses
from cardcore.search.adjacent.special_games import Games, SpecialRules
from cardcore.search.adjacent.specials import Specials
from cardcore.table.cards import Card

_GAMES = 1200  # playouts for one hint, shared among its steps
_FEWEST_SAMPLES = 100
_SCORE_WORTH = 0.3  # of doubling the score, against 1 for paying the toll
_WILD_MARGIN = 0.02  # what a wild card must gain, since one that is kept may be of use later
_RUN_FOR_A_WILD = 4  # a playout spends a wild card to keep a run so long


class _Tally(NamedTuple):
    """A row for each game."""

    score: Array
    run: Array
    saves: Array  # draws that may still keep a run
    top: Array  # the kind of the card on the waste
    pile: Array  # how many cards have come to the waste

    def at(self, rows: Array) -> "_Tally":
        return _Tally(*(column[rows] for column in self))


def best_for_the_toll(game: AdjacentGame, steps: list[int], unseen: set[Card], score: int, toll: int) -> int:
    """The step with the best mean result. The game's unseen cards must already be stand-ins."""
    samples = max(_FEWEST_SAMPLES, _GAMES // len(steps))
    scores = Playouts(game, unseen, samples).scores(steps, score)
    results = (scores >= toll) + _SCORE_WORTH * np.log2(1 + np.maximum(scores, 0) / toll)
    results[wide(steps) == WILD] -= _WILD_MARGIN
    return steps[int(results.mean(axis=1).argmax())]


class Playouts:
    """Cards with one text are of one kind. The last kind is no card, or one that is not known."""

    def __init__(self, game: AdjacentGame, unseen: set[Card], samples: int) -> None:
        self._game, self._samples = game, samples
        cards = list({card.text: card for card in game.position.layout.deck.cards}.values())
        self._kind_of = {card.text: kind for kind, card in enumerate(cards)}
        self._kinds = guesses(game, unseen, samples, random.Random(0), lambda card: self._kind_of[card.text])
        self._kinds[:, -1] = len(cards)
        ranks = wide([card.rank for card in cards] + [0])[self._kinds]
        seen = sum(1 << number for number, card in enumerate(game.cards) if card not in unseen)
        self._policy, self._rules = Policy(game, ranks, seen), SpecialRules(game, game.specials or Specials(), ranks)
        self._scoring = game.points.plain
        self._card_points = card_points(game, self._scoring, longest=game.run + 2 * len(game.cards))
        self._bonuses = [(bonus, *self._conditions(bonus, cards)) for bonus in game.points.bonuses]

    def _conditions(self, bonus: BonusModel, cards: list[Card]) -> tuple[Array, Array]:
        """Whether it pays by the kinds of the card and of the one beneath, and whether by the card's place."""
        position = self._game.position
        by_kinds = np.array([[bonus.takes(card, beneath) for beneath in (*cards, None)] for card in cards])
        by_place = [
            (bonus.piles is None or pile in bonus.piles) and (bonus.mark is None or bonus.mark in position.marks(card))
            for pile, card in zip(self._game.piles, self._game.cards, strict=True)
        ]
        return by_kinds, np.array(by_place)

    def scores(self, first_steps: list[int], score: int, most_moves: int = 1000) -> Array:
        """The final scores, by the first step and then by the guess."""
        game, rules = self._game, self._rules
        steps, sample = np.repeat(first_steps, self._samples), np.tile(np.arange(self._samples), len(first_steps))
        waste, keeping = game.position.cards(game.play.target), game.points.keeping
        top = self._kind_of[waste[-1].text] if waste else -1
        start = (score, game.run, keeping.draws if keeping else 0, top, len(waste))
        games, tally = rules.start(sample), _Tally(*(np.full(len(steps), value, np.int64) for value in start))
        final, rows = tally.score.copy(), np.arange(len(steps))
        for _ in range(most_moves):
            if not rows.size:
                break
            games, tally = self._after(games, tally, steps)
            final[rows] = tally.score
            steps, can_move = self._choose(games, tally)
            going = np.flatnonzero(can_move & (games.left != 0) & ~rules.is_blown(games))
            rows, games, tally, steps = rows[going], games.at(going), tally.at(going), steps[going]
        return final.reshape(len(first_steps), self._samples)

    def _choose(self, games: Games, tally: _Tally) -> tuple[Array, Array]:
        """A leap is kept until no other card fits."""
        rules, policy = self._rules, self._policy
        free, has_stock = rules.free(games), rules.stock(games) > 0
        playable = rules.playable(games, free)
        plain = playable & policy.fitting[games.sample, games.top]
        chosen = policy.choose(games.sample, games.left, games.drawn, free, np.where(plain != 0, plain, playable))
        wants_wild = (games.wilds > 0) & (~has_stock | (tally.run >= _RUN_FOR_A_WILD))
        steps = np.where(chosen != 0, numbers(chosen), np.where(wants_wild, WILD, DRAW))
        return steps, (chosen != 0) | has_stock | wants_wild

    def _after(self, games: Games, tally: _Tally, steps: Array) -> tuple[Games, _Tally]:
        after, size = self._rules.after(games, steps), len(self._game.cards)
        is_draw, is_play, card = steps == DRAW, steps >= 0, np.maximum(steps, 0)
        drawn = size + np.minimum(games.drawn, len(self._game.stock))
        top = self._kinds[games.sample, np.where(is_play, card, np.where(is_draw, drawn, -1))]
        run, saves = self._run_after(tally, is_draw)
        pile = tally.pile + np.maximum(1, np.bitwise_count(games.left ^ after.left))
        points = self._card_points[card, np.minimum(run, self._card_points.shape[1] - 1)] * ~is_draw
        points += self._prizes(games.left, after.left)
        stock = wide(self._rules.stock(after))
        counts = Counts(run, wide(np.bitwise_count(after.left)), stock, pile - after.given)
        for bonus, by_kinds, by_place in self._bonuses:
            points += bonus.pay(counts, points) * (is_play & by_place[card] & by_kinds[top * is_play, tally.top])
        for model in self._scoring:
            points += model.draw * is_draw
            for row in np.flatnonzero(after.left == 0) if model.leftover_piles else ():
                points[row] += model.leftover(int(stock[row]))
        return after, _Tally(tally.score + points, run, saves, top, pile)

    def _run_after(self, tally: _Tally, is_draw: Array) -> tuple[Array, Array]:
        if (keeping := self._game.points.keeping) is None:
            return (tally.run + 1) * ~is_draw, tally.saves
        is_saved = is_draw & (tally.saves > 0) & (tally.run >= keeping.least)
        after_a_draw = np.where(is_saved, tally.run, tally.run // 2 * keeping.halves)
        return np.where(is_draw, after_a_draw, tally.run + 1), tally.saves - is_saved

    def _prizes(self, before: Array, after: Array) -> Array:
        points, piles = np.zeros_like(before), self._game.piles
        for model in self._scoring:
            prizes = self._game.position.layout.select(model.prize_piles)
            bottoms = sum(1 << piles.index(pile) for pile in prizes if pile in piles)
            gone = range(len(prizes), len(prizes) - bottoms.bit_count(), -1)
            still_to_win = np.cumsum(wide([0, *map(model.prize, gone)]))
            points += still_to_win[np.bitwise_count(before & bottoms)] - still_to_win[np.bitwise_count(after & bottoms)]
        return points
