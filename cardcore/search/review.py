"""Looking back over a finished game."""

import bisect
from dataclasses import dataclass

from cardcore.engine.chain import unchain
from cardcore.engine.moves import Move
from cardcore.game import Game, playthrough_of, rewound
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.solver import Solution, best_line, solve_state, untimed_score


@dataclass(frozen=True)
class Review:
    best: Solution  # from the deal
    own_score: int  # on the same terms: time bonuses left out
    slip: tuple[int, Move] | None  # the move, counted from 1, after which no win was left


def review(game: Game, budget: Budget) -> Review:
    best = best_line(rewound(game), budget)
    slip = _slip(game, Meter(budget)) if best.moves and game.outcome == "lost" else None
    return Review(best, untimed_score(playthrough_of(game).state), slip)


def _slip(game: Game, meter: Meter) -> tuple[int, Move] | None:
    steps = unchain(playthrough_of(game).timeline.past)
    states = playthrough_of(game).states()

    def is_lost(number: int) -> bool:
        verdict = solve_state(playthrough_of(game).referee, states[number], meter).verdict
        if verdict == "unknown":
            raise Spent
        return verdict == "unwinnable"

    try:
        first_lost = bisect.bisect_left(range(len(states)), True, lo=1, hi=len(steps), key=is_lost)
    except Spent:
        return None
    move = steps[first_lost - 1][1] if steps else None
    return move and (sum(bool(made) for _, made in steps[:first_lost]), move)
