"""The best move where some cards are unknown, judged by solving many guesses at them."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from cardcore.game import Game
from cardcore.search.budget import Budget, Verdict
from cardcore.search.coach import hint
from cardcore.search.solver import solve

_MOST_COMPARED, _MOST_MEASURED = 300, 1000  # guesses
_LEAST_COMPARED, _LEAST_MEASURED = 8, 20  # a search may take only so long that these many fit in the time
_STANDARD_ERRORS = 2  # by which a move must beat the hint

#: The game under one guess at the unknown cards. Each seed gives another, and all are equally likely.
Guess = Callable[[int], Game]


class Estimate(NamedTuple):
    """Counts the guesses by the solver's verdict after `move`, or after every move if none is of use.
    The solver sees every card, and a player does not."""

    move: str | None
    winnable: int = 0
    unwinnable: int = 0
    undecided: int = 0

    @property
    def guesses(self) -> int:
        return self.winnable + self.unwinnable + self.undecided

    @property
    def chance(self) -> float | None:
        """The share of guesses in which a win was found. None if no guess was decided."""
        return self.winnable / self.guesses if self.winnable + self.unwinnable else None


def estimate(guess: Guess, seconds: float) -> Estimate:
    """Half of the time chooses the move. The rest measures it on other guesses, as the first ones would flatter it."""
    deadline = time.monotonic() + seconds
    game = guess(0)
    # Moves go by their text, since the copies of a card are numbered anew in each guess.
    moves = list(dict.fromkeys(map(str, game.legal_moves())))
    if not moves:
        return Estimate(None)
    move = moves[0]
    if len(moves) > 1:
        advice = hint(game)
        halfway = (time.monotonic() + deadline) / 2
        compared = list(islice(_verdicts(map(guess, count(1, 2)), moves, halfway, _LEAST_COMPARED), _MOST_COMPARED))
        if (best := _best(moves, compared, str(advice.move) if advice else None)) is None:
            lost = sum(set(verdicts.values()) == {"unwinnable"} for verdicts in compared)
            return Estimate(None, 0, lost, len(compared) - lost)
        move = best
    rounds = _verdicts(map(guess, count(2, 2)), [move], deadline, _LEAST_MEASURED)
    counts = Counter(verdicts[move] for verdicts in islice(rounds, _MOST_MEASURED))
    return Estimate(move, counts["winnable"], counts["unwinnable"], counts["unknown"])


def _verdicts(games: Iterator[Game], moves: Sequence[str], deadline: float, least: int) -> Iterator[dict[str, Verdict]]:
    """The verdict after each move, guess by guess. A guess that the deadline cuts short is left out."""
    share = (deadline - time.monotonic()) / (least * len(moves))
    for game in games:
        verdicts = {}
        for move in moves:
            left = deadline - time.monotonic()
            if left <= 0:
                return
            verdicts[move] = _verdict_after(game, move, min(share, left))
        if time.monotonic() < deadline:
            yield verdicts


def _verdict_after(game: Game, move: str, seconds: float) -> Verdict:
    if move not in map(str, game.legal_moves()):  # a rule may read a face-down card
        return "unwinnable"
    after = game.copy()
    after.play(move)
    return solve(after, Budget(seconds=seconds)).verdict


def _best(moves: Sequence[str], rounds: Sequence[dict[str, Verdict]], hinted: str | None) -> str | None:
    """The hint stands unless another move clearly wins more. To a solver, a move that only marks time is as good as
    any, so its count alone could lead in circles."""
    wins = {move: {number for number, verdicts in enumerate(rounds) if verdicts[move] == "winnable"} for move in moves}
    best = max(moves, key=lambda move: len(wins[move]))
    if hinted is None or hinted not in wins:
        return best if wins[best] else None
    lead = len(wins[best]) - len(wins[hinted])
    return best if lead > _STANDARD_ERRORS * math.sqrt(len(wins[best] ^ wins[hinted])) else hinted
