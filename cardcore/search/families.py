"""Chooses the solver and the source of hints for a position, by the models that its rules declare."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from cardcore.engine.models import PlayModel
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.adjacent.matching import AdjacentGame, adjacent_game
from cardcore.search.adjacent.solving import winning_moves
from cardcore.search.budget import Meter, Search
from cardcore.search.building.hints import building_plan
from cardcore.search.building.matching import building_game
from cardcore.search.declared import Models, declared_models
from cardcore.search.general.hints import general_ideas
from cardcore.search.general.solving import find_win
from cardcore.search.pairs.hints import pairs_plan
from cardcore.search.pairs.matching import pairs_game
from cardcore.search.plans import Idea, Situation
from cardcore.table.position import Position


class Family(NamedTuple):
    """The searches that suit a position."""

    name: Literal["adjacent", "building", "pairs", "general"]
    solve: Search
    #: Plans or hints, the best first. Each is searched for only if those before it were of no use.
    ideas: Callable[[Situation], Iterable[Idea]]
    #: An adjacent-rank game also has a search for the best score, and hints that need no plan.
    adjacent: AdjacentGame | None = None


def family_of(referee: Referee, position: Position, meter: Meter | None = None) -> Family:
    """The first family that supports all of the game's models. A huge table can use up the meter's time."""
    models = declared_models(referee.rulebook, position) or Models()
    for_any_game = partial(general_ideas, referee, position)
    if models.has(PlayModel) and (adjacent := adjacent_game(referee.rulebook, position, meter)):
        return Family("adjacent", partial(_solve_adjacent, referee, adjacent), for_any_game, adjacent)
    if building := building_game(position, models):
        return Family("building", building.solve, lambda situation: [building_plan(building, situation)])
    if pairs := pairs_game(referee, position, models):
        return Family("pairs", pairs.solve, lambda situation: [pairs_plan(pairs, referee, position, situation.unknown)])
    return Family("general", partial(find_win, referee, position), for_any_game)


def _solve_adjacent(referee: Referee, game: AdjacentGame, meter: Meter) -> Sequence[Move] | None:
    """The fast search makes no move of last resort, so where there are some its failure proves nothing."""
    line = winning_moves(game, meter)
    return find_win(referee, game.position, meter) if line is None and game.last_resorts else line
