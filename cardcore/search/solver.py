"""Whether a game can be won, and with what score. These searches see every card."""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from cardcore.engine.chain import unchain
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee, State
from cardcore.errors import PluginError
from cardcore.game import Game, playthrough_of
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.depth_first import depth_first
from cardcore.search.general import find_best, find_win
from cardcore.search.puzzle import DRAW, WILD, Line, Puzzle, puzzle_of

Verdict = Literal["winnable", "unwinnable", "unknown"]

_FIRST_TRY = 600  # positions of depth-first search, before the sweep takes over


@dataclass(frozen=True)
class Solution:
    """`moves` win from the searched position and end on `score`, time bonuses left out.

    When `best_line` runs out of budget its verdict is "unknown", and these are of a win that may not be
    the best, if it found one.
    """

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    score: int | None = None


def solve(game: Game, budget: Budget | None = None) -> Solution:
    """Find a win from here, or prove that there is none. The game is not changed."""
    return solve_state(playthrough_of(game).referee, playthrough_of(game).state, Meter(budget or Budget()))


def best_line(game: Game, budget: Budget | None = None) -> Solution:
    """Like `solve`, with the highest final score that a win can reach."""
    meter = Meter(budget or Budget())
    win = solve_state(playthrough_of(game).referee, playthrough_of(game).state, meter)
    if not win.moves:
        return win
    referee, state = _untimed(playthrough_of(game).referee, playthrough_of(game).state)
    from cardcore.search.best_sweep import best_sweep, can_score, wins_score_alike

    try:
        if (puzzle := puzzle_of(referee.rulebook, state.position, meter)) and can_score(puzzle):
            if wins_score_alike(puzzle):
                return win
            return _proven(referee, state, _as_moves(puzzle, best_sweep(puzzle, state.score, meter)), meter)
        return _proven(referee, state, find_best(referee, state, meter), meter)
    except Spent:
        return Solution("unknown", win.moves, win.score)


def solve_state(referee: Referee, state: State, meter: Meter) -> Solution:
    referee, state = _untimed(referee, state)
    if state.outcome:
        return Solution("winnable", (), state.score) if state.outcome == "won" else Solution("unwinnable")
    try:
        meter.spend(0)
        if puzzle := puzzle_of(referee.rulebook, state.position, meter):
            return _proven(referee, state, _as_moves(puzzle, solve_puzzle(puzzle, meter)), meter)
        return _proven(referee, state, find_win(referee, state.position, meter), meter)
    except Spent:
        return Solution("unknown")


def solve_puzzle(puzzle: Puzzle, meter: Meter) -> Line | None:
    if puzzle.specials:
        from cardcore.search.special_sweep import SpecialSweep

        return SpecialSweep(puzzle, puzzle.specials).solve(meter)
    with contextlib.suppress(Spent):
        return depth_first(puzzle, meter, _FIRST_TRY)
    from cardcore.search.sweep import Sweep

    sweep = Sweep(puzzle)
    return sweep.solve(meter) if sweep.fits_in_a_word else depth_first(puzzle, meter, math.inf)


def untimed_score(state: State) -> int:
    return sum(award.points for award in unchain(state.ledger) if not award.timed)


def _untimed(referee: Referee, state: State) -> tuple[Referee, State]:
    return Referee(referee.rulebook, timed=False), replace(state, score=untimed_score(state), left=None)


def _as_moves(puzzle: Puzzle, line: Line | None) -> list[Move] | None:
    def move(step: int) -> Move:
        if step == DRAW and puzzle.draw:
            return Move("draw", (), puzzle.draw.source, puzzle.play.target)
        if step == WILD and puzzle.specials:
            return Move("move", (), puzzle.specials.hand, puzzle.play.target)  # whichever joker is on top by then
        return Move("move", (puzzle.cards[step],), puzzle.piles[step], puzzle.play.target)

    return None if line is None else list(map(move, line))


def _as_offered(move: Move, legal: Sequence[Move]) -> Move | None:
    if move in legal:
        return legal[legal.index(move)]
    return next((each for each in legal if each.cards and replace(each, cards=()) == move), None)


def _proven(referee: Referee, state: State, line: Sequence[Move] | None, meter: Meter) -> Solution:
    """A win is claimed only after the real rules have played it."""
    if line is None:
        return Solution("unwinnable")
    played = []
    for move in line:
        meter.check_time()
        if (offered := _as_offered(move, state.moves)) is None:
            break
        played += labelled(state.moves, state.position.layout, only=[offered])
        state = referee.play(state, offered, [])
        if state.outcome == "won":
            return Solution("winnable", tuple(played), untimed_score(state))
    raise PluginError("a line that the search found does not win: a rule keeps state, or its search_model is wrong")
