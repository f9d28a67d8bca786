"""Compares a move with a better one, on the same guesses at the cards that its player had not seen."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.engine.events import Shuffled
from cardcore.engine.moves import Move
from cardcore.search.adjacent.matching import AdjacentGame, adjacent_game, step_of
from cardcore.search.review.effort import Attempt, Effort
from cardcore.search.review.turns import Guess, Turn
from cardcore.table.position import Position

PLAYOUTS = 2000
SMALL_SEARCH = 500  # positions, for one guess
PROOF = 60_000  # positions, where every card is known
_GUESSES, _FIRST_GUESSES = 24, 8
_FIRST_SEED = 100  # other guesses than those that raised the suspicion
_BENEFIT_OF_DOUBT = 3  # times as long a search for the player's move, so that a hard win is not taken for a loss
_SHUFFLES_TRIED = 3
_CLEAR_GAP = 0.07  # between the odds
_CLEAR_SHARE, _LEAST_GAP = 0.6, 0.01  # where the odds are long, keeping less than this share of them is clear too
_CLEAR_RISK, _LEAST_RISK = 1.25, 0.04  # and where they are short, making a loss so many times as likely
_STANDARD_ERRORS = 2.5


class Odds(NamedTuple):
    """How often each of two moves led to a win."""

    better: Move
    tries: int
    both: int
    only_better: int
    only_made: int
    is_proven: bool = False

    @property
    def of_better(self) -> float:
        return (self.both + self.only_better) / self.tries

    @property
    def of_made(self) -> float:
        return (self.both + self.only_made) / self.tries

    @property
    def gap(self) -> float:
        return (self.only_better - self.only_made) / self.tries

    @property
    def is_clear(self) -> bool:
        """Whether the gap is both large, and too large to be chance."""
        cuts_long_odds = self.gap >= _LEAST_GAP and self.of_made <= _CLEAR_SHARE * self.of_better
        risks_a_likely_win = self.gap >= _LEAST_RISK and 1 - self.of_made >= _CLEAR_RISK * (1 - self.of_better)
        is_large = self.gap >= _CLEAR_GAP or cuts_long_odds or risks_a_likely_win
        chance = _STANDARD_ERRORS * math.sqrt(self.only_better + self.only_made)
        return self.is_proven or (is_large and self.only_better - self.only_made >= chance)


def as_adjacent(turn: Turn, effort: Effort) -> tuple[AdjacentGame, dict[Move, int]] | None:
    """The turn as the playouts take it, with the step for each legal move. None if they cannot play it."""
    game = adjacent_game(effort.referee.rulebook, Guess(turn, 0).before(turn)) if effort.family == "adjacent" else None
    if game is None or not game.fits_in_arrays:
        return None
    steps = {move: step for move in turn.state.moves if (step := step_of(game, move)) is not None}
    return (game, steps) if set(steps) == set(turn.state.moves) else None


def by_playouts(turn: Turn, effort: Effort, count: int = PLAYOUTS) -> Odds | None:
    """Against the best other move of an adjacent-rank game, with a player who sees no more than ours did."""
    if (adjacent := as_adjacent(turn, effort)) is None:
        return None
    from cardcore.search.adjacent.rollouts import wins_by_rollouts

    game, steps = adjacent
    wins = dict(zip(steps, wins_by_rollouts(game, list(steps.values()), turn.unseen, count), strict=True))
    made = wins.pop(turn.move)
    better = max(wins, key=lambda move: sum(wins[move]))
    return _counted(better, list(zip(wins[better], made, strict=True)))


def by_searches(turn: Turn, better: Move, effort: Effort) -> Odds | None:
    """In any game: the solver plays each guess on from both moves. None if the effort runs out."""
    results: list[tuple[bool, bool]] = []
    for seed in range(_FIRST_SEED, _FIRST_SEED + _GUESSES):
        position = Guess(turn, seed).before(turn)
        wins = attempt_after(position, better, effort, SMALL_SEARCH).is_won
        made = attempt_after(position, turn.move, effort, SMALL_SEARCH * (_BENEFIT_OF_DOUBT if wins else 1))
        if effort.is_spent:
            return None
        results.append((wins, made.is_won))
        if len(results) == _FIRST_GUESSES and _counted(better, results).gap <= 0:
            break
    return _counted(better, results)


def by_proof(turn: Turn, line: Sequence[Move], effort: Effort) -> Odds | None:
    """Where every card was known, and the move is proven to lose what `line` wins. None if a shuffle has a say."""
    links = effort.links(Guess(turn, 0).before(turn), line)
    if not effort.replayer().wins(links) or any(isinstance(each, Shuffled) for link in links for each in link.events):
        return None
    seeds = range(1, _SHUFFLES_TRIED) if effort.family == "general" else ()  # no other family has shuffles
    if all(attempt_after(Guess(turn, seed).before(turn), turn.move, effort, PROOF).is_lost for seed in seeds):
        return Odds(links[0].move, tries=1, both=0, only_better=1, only_made=0, is_proven=True)
    return None


def attempt_after(position: Position, move: Move, effort: Effort, most: float) -> Attempt:
    """A rule may read a face-down card, so a guess can make a move illegal."""
    if move not in effort.referee.legal(position):
        return Attempt(None)
    return effort.attempt(effort.referee.after(position, move), most)


def _counted(better: Move, results: list[tuple[bool, bool]]) -> Odds:
    counts = Counter(results)
    return Odds(better, len(results), counts[True, True], counts[True, False], counts[False, True])
