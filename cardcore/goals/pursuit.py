"""Finds a line of moves that meets a goal. These searches see every card, and count positions rather than time."""

from collections.abc import Sequence

from cardcore.engine.moves import Move
from cardcore.game import Game, playthrough_of
from cardcore.goals.goal import Goal
from cardcore.search.adjacent.matching import AdjacentGame
from cardcore.search.adjacent.solving import as_moves
from cardcore.search.budget import Meter, Spent
from cardcore.search.families import family_of
from cardcore.search.replaying import Replayer
from cardcore.search.solver import solve_state


def line_meeting(goal: Goal, game: Game, meter: Meter) -> tuple[Move, ...] | None:
    """None proves nothing."""
    return up_to(goal, game, best_try(goal, game, meter))


def best_try(goal: Goal, game: Game, meter: Meter) -> Sequence[Move]:
    """A line that heads for the goal, which may be empty. In a game with no search for that, it is any win."""
    playthrough = playthrough_of(game)
    referee, position = playthrough.referee, game.position
    try:
        adjacent = family_of(referee, position, meter).adjacent
        if adjacent is None or not adjacent.fits_in_arrays or not adjacent.cards or goal.kind == "win":
            return solve_state(referee, playthrough.state, meter).moves
        line = _aimed_line(goal, game, adjacent, meter)
        return [link.move for link in Replayer(referee, meter).links(position, line)]
    except Spent:
        return ()


def up_to(goal: Goal, game: Game, line: Sequence[Move]) -> tuple[Move, ...] | None:
    """The line as far as the move that meets the goal under the real rules, with no time bonus. None if none does."""
    trial = without_clock(game)
    for count, move in enumerate(line, 1):
        trial.play(move)
        if goal.is_met(trial):
            return tuple(line[:count])
    return None


def without_clock(game: Game) -> Game:
    twin = game.copy()
    playthrough_of(twin).stop_the_clock()
    return twin


def _aimed_line(goal: Goal, game: Game, adjacent: AdjacentGame, meter: Meter) -> list[Move]:
    from cardcore.search.adjacent.aiming import Aim, aimed_line  # only now, since it imports NumPy

    wanted = set(goal.cards_left(game))
    cards = sum(1 << number for number, card in enumerate(adjacent.cards) if card in wanted)
    if goal.needs_win or goal.kind in ("score", "home"):
        cards = adjacent.everything
    limit = {goal.kind: goal.target} if goal.kind in ("run", "spare", "wilds") else {}
    aim = Aim(cards, wants_long_runs=goal.kind == "score", **limit)
    return as_moves(adjacent, aimed_line(adjacent, aim, meter)) or []
