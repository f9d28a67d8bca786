"""Looking back over a finished game."""

import bisect
from dataclasses import dataclass

from cardcore.engine.game import Game
from cardcore.engine.moves import Move
from cardcore.engine.referee import unchain
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.solver import Solution, best_line, solve_state, untimed_score


@dataclass(frozen=True)
class Review:
    best: Solution  # from the deal
    own_score: int  # on the same terms: time bonuses left out
    slip: tuple[int, Move] | None  # the move, counted from 1, after which no win was left


def review(game: Game, budget: Budget) -> Review:
    best = best_line(game._rewound(), budget)
    slip = _slip(game, Meter(budget)) if best.moves and game.outcome == "lost" else None
    return Review(best, untimed_score(game._timeline.state), slip)


def _slip(game: Game, meter: Meter) -> tuple[int, Move] | None:
    steps = unchain(game._timeline.past)
    states = game._states()

    def is_lost(number: int) -> bool:
        verdict = solve_state(game._referee, states[number], meter).verdict
        if verdict == "unknown":
            raise Spent
        return verdict == "unwinnable"

    try:
        first_lost = bisect.bisect_left(range(len(states)), True, lo=1, hi=len(steps), key=is_lost)
    except Spent:
        return None
    move = steps[first_lost - 1][1] if steps else None
    return move and (sum(bool(made) for _, made in steps[:first_lost]), move)
