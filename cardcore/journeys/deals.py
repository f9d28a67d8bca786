"""Choosing a level's deal, so that it has a star to give."""

import math
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from cardcore.game import new_game
from cardcore.goals.pursuit import line_meeting
from cardcore.journeys.level import Level
from cardcore.search.budget import Budget, Meter
from cardcore.search.deals import quickly_won_deal
from cardcore.table.shuffle import Deal

_POSITIONS = 6000  # for one goal on one deal
_SECONDS_FOR_A_STAR = 4  # after which any winnable deal will do


def deal_with_a_star(level: Level, lacking: Collection[int], budget: Budget) -> int | None:
    """A winnable deal that allows one of the goals with these numbers, or failing that any winnable one."""
    deadline = time.monotonic() + min(budget.seconds or math.inf, _SECONDS_FOR_A_STAR)
    deal = first = quickly_won_deal(level.ruleset, budget)
    if any(level.goals[number].kind == "win" for number in lacking):
        return deal
    while deal and lacking and not goals_allowed(level, deal, lacking, budget.cancelled):
        left = deadline - time.monotonic()
        deal = quickly_won_deal(level.ruleset, replace(budget, seconds=left)) if left > 0 else None
    return deal or first


def goals_allowed(
    level: Level, deal: Deal, among: Iterable[int], cancelled: Callable[[], bool] | None = None
) -> tuple[int, ...]:
    """The numbers of the goals that some line is found to meet, each alone and with nothing carried over."""
    game = new_game(level.ruleset, deal=deal)
    return tuple(n for n in among if line_meeting(level.goals[n], game, Meter(Budget(None, _POSITIONS, cancelled))))
