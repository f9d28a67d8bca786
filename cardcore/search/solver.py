"""Whether a game can be won, and with what score. These searches see every card."""

import contextlib
import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from cardcore.engine.chain import unchain
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State, untimed_points
from cardcore.errors import PluginError
from cardcore.game import Game, playthrough_of
from cardcore.search.adjacent.solving import as_moves
from cardcore.search.budget import Budget, Meter, Search, Solution, Spent
from cardcore.search.families import family_of
from cardcore.search.following import with_hints
from cardcore.search.general.best_score import find_best
from cardcore.search.plugin_solvers import plugin_search
from cardcore.search.replaying import Replayer, tidy

#: Runs the general search, and may try other ways to a win beside it.
Aid = Callable[[Search, Meter], Sequence[Move] | None]


def solve(game: Game, budget: Budget | None = None) -> Solution:
    """Find a win from here, or prove that there is none. The game is not changed."""
    playthrough, budget = playthrough_of(game), budget or Budget()
    return solve_state(playthrough.referee, playthrough.state, Meter(budget), partial(with_hints, game, budget))


def best_line(game: Game, budget: Budget | None = None) -> Solution:
    """Like `solve`, with the highest final score that a win can reach."""
    meter = Meter(budget or Budget())
    win = solve_state(playthrough_of(game).referee, playthrough_of(game).state, meter)
    return best_from_win(game, win, meter, math.inf)


def best_from_win(game: Game, win: Solution, meter: Meter, most_tried: float) -> Solution:
    """Improves on the solver's answer. `most_tried` limits the positions of a search that has to try every line."""
    if not win.moves:
        return win
    referee, state = _untimed(playthrough_of(game).referee, playthrough_of(game).state)
    try:
        if adjacent := family_of(referee, state.position, meter).adjacent:
            from cardcore.search.adjacent.best_sweep import best_sweep, can_score, wins_score_alike

            if can_score(adjacent) and not adjacent.last_resorts:
                if wins_score_alike(adjacent):
                    return win
                return _proven(referee, state, as_moves(adjacent, best_sweep(adjacent, state.score, meter)), meter)
        meter.left = min(meter.left, most_tried)
        return _proven(referee, state, find_best(referee, state, meter), meter)
    except Spent:
        return Solution("unknown", win.moves, win.score)


def solve_state(referee: Referee, state: State, meter: Meter, aid: Aid | None = None) -> Solution:
    referee, state = _untimed(referee, state)
    if state.outcome:
        return Solution("winnable", (), state.score) if state.outcome == "won" else Solution("unwinnable")
    try:
        meter.spend(0)
        if (search := plugin_search(referee, state.position)) is None:
            family = family_of(referee, state.position, meter)
            search = partial(aid, family.solve) if aid and family.name == "general" else family.solve
        return _proven(referee, state, search(meter), meter, tidied=True)
    except Spent:
        return Solution("unknown")


def untimed_score(state: State) -> int:
    return untimed_points(unchain(state.ledger))


def untimed_state(state: State) -> State:
    return replace(state, score=untimed_score(state), left=None)


def _untimed(referee: Referee, state: State) -> tuple[Referee, State]:
    return Referee(referee.rulebook, timed=False), untimed_state(state)


def _proven(
    referee: Referee, state: State, line: Sequence[Move] | None, meter: Meter, tidied: bool = False
) -> Solution:
    """A win is claimed only after the real rules have played it."""
    if line is None:
        return Solution("unwinnable")
    replayer = Replayer(referee, meter)
    links = replayer.links(state.position, line)
    if not replayer.wins(links):
        raise PluginError("a line that the search found does not win: a rule keeps state, or its search_model is wrong")
    if tidied:
        with contextlib.suppress(Spent):  # the line still wins if tidying stops part way
            tidy(replayer, links)
    return Solution("winnable", tuple(link.move for link in links), replayer.final_score(state, links))
