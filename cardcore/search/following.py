"""The general search can be lost among equal positions, where the hints look a few moves ahead for a better one.
So a search that has the time also follows the hints."""

import contextlib
from collections.abc import Sequence

from cardcore.engine.moves import Move
from cardcore.game import Game
from cardcore.search.budget import Budget, Meter, Search, Spent
from cardcore.search.coach import advise
from cardcore.search.plans import Plans

_LEAST_SECONDS = 5  # a hint cannot be cut short
_SHARE = 0.3  # of the time
_GLANCE = 3000  # positions, which decide most deals sooner than the hints can


def with_hints(game: Game, budget: Budget, search: Search, meter: Meter) -> Sequence[Move] | None:
    if budget.positions is None and budget.seconds is not None and budget.seconds >= _LEAST_SECONDS:
        share = Budget(budget.seconds * _SHARE, _GLANCE, budget.cancelled)
        with contextlib.suppress(Spent):
            return search(Meter(share))
        with contextlib.suppress(Spent):
            if line := _won_by_hints(game.copy(), Meter(share)):
                return line
    return search(meter)


def _won_by_hints(game: Game, meter: Meter) -> list[Move] | None:
    plans, line = Plans(), []
    while not game.outcome:
        meter.check_time()
        if (found := advise(game, plans).hint) is None:
            return None
        game.play(found.move)
        line.append(found.move)
    return line if game.outcome == "won" else None
