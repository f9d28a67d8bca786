"""The review as a whole."""

from dataclasses import dataclass

from cardcore.game import Game, playthrough_of, rewound
from cardcore.search.budget import Budget, Meter, Solution
from cardcore.search.review.effort import Effort
from cardcore.search.review.grading import par_of, score_tells_wins_apart, stars_by_moves, stars_by_score
from cardcore.search.review.hindsight import TurningPoint, turning_point, was_lost_before
from cardcore.search.review.mistakes import Mistake, worst_mistake
from cardcore.search.review.turns import turns_of
from cardcore.search.solver import best_from_win, untimed_score

_TO_WIN = 120_000  # positions
_MOST_TRIED = 6000  # a full-size game is far too large to try out, and the player is waiting


@dataclass(frozen=True)
class Review:
    """What `review` has found. A game that was won has no mistake and no turning point."""

    best: Solution  # from the deal; where no score is compared, any win
    own_score: int  # on the same terms: time bonuses left out
    own_moves: int
    par: int | None  # the moves to match, where the score cannot tell wins apart
    stars: int  # from 1 to 3 for a win that is graded, and otherwise 0
    mistake: Mistake | None
    turning_point: TurningPoint | None  # where the win was lost, if that was before any `mistake`
    is_graded: bool

    @property
    def is_perfect(self) -> bool:
        """Whether it is proven that no line scores more, in a game where some could score less."""
        return self.par is None and self.best.verdict == "winnable" and self.own_score == self.best.score


def review(game: Game, budget: Budget | None = None, *, is_graded: bool = True) -> Review:
    """Grade a win, or find the worst mistake of any other game, judging each move by the cards seen until then.
    The game is not changed. Unless `budget` has seconds, the answer is the same on every machine."""
    whole = Meter(budget or Budget(seconds=None))
    played, start = playthrough_of(game), rewound(game)
    effort = Effort(playthrough_of(start).referee, start.position, whole)
    best, par = effort.part(_TO_WIN).solve(playthrough_of(start).state), None
    own_score, own_moves, stars = untimed_score(played.state), played.timeline.moves, 0
    is_won = game.outcome == "won"
    if is_graded:
        known = best if best.moves or not is_won else Solution("winnable", tuple(game.history), own_score)
        scores = [own_score] if is_won else []
        if known.moves and not score_tells_wins_apart(start, known, scores, effort):
            par = par_of(start, known.moves, effort)
        else:
            best = best_from_win(start, best, Meter(whole.rest()), _MOST_TRIED)
        if is_won:
            stars = stars_by_score(own_score, best.score) if par is None else stars_by_moves(own_moves, par)
    mistake = turning = None
    if not is_won:
        turns, effort = turns_of(game), Effort(played.referee, start.position, whole)
        mistake = worst_mistake(game, turns, effort)
        if best.moves and (not mistake or was_lost_before(turns[mistake.number - 1], effort)):
            turning = turning_point(game, turns, effort)
    return Review(best, own_score, own_moves, par, stars, mistake, turning, is_graded)
