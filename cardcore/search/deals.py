"""Choosing a random deal that can be won, and one that is easy or hard to win."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError
from cardcore.game import new_game, playthrough_of
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.casual.player import played_casually
from cardcore.search.families import family_of
from cardcore.search.plugin_solvers import plugin_search
from cardcore.search.solver import solve
from cardcore.table.shuffle import random_deal
from cardcore.wording import say

_GLANCE_POSITIONS, _GLANCE_SECONDS, _GLANCES_SECONDS = 1500, 0.5, 2
_GRADING_POSITIONS = 8000  # a deal that needs more is passed over
_FEWEST_GRADED, _MOST_GRADED = 4, 24
_GRADING_SECONDS = 0.9  # after which the fewest will do

Difficulty = Literal["easy", "hard"]


def winnable_deal(ruleset: Source | Ruleset, budget: Budget | None = None) -> int | None:
    """A random deal that is proven winnable, or None if none turns up within the budget's time."""
    ruleset, budget = load_ruleset(ruleset), budget or Budget()
    seconds = Budget().seconds or 0 if budget.seconds is None else budget.seconds
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0 and not (budget.cancelled and budget.cancelled()):
        deal = random_deal()
        # Many short tries find a win sooner than one long one.
        if solve(new_game(ruleset, deal=deal), replace(budget, seconds=min(left, seconds / 8))).moves:
            return deal
    return None


def quickly_won_deal(ruleset: Ruleset, budget: Budget | None = None) -> int | None:
    """Like `winnable_deal`, but it starts with very short searches, which is faster where wins are easy to find."""
    budget = budget or Budget()
    glance = replace(budget, seconds=_GLANCE_SECONDS, positions=int(min(Meter(budget).left, _GLANCE_POSITIONS)))
    deadline = time.monotonic() + min(budget.seconds or math.inf, _GLANCES_SECONDS)
    while time.monotonic() < deadline and not (budget.cancelled and budget.cancelled()):
        deal = random_deal()
        if solve(new_game(ruleset, deal=deal), glance).moves:
            return deal
    return winnable_deal(ruleset, budget)


def can_be_graded(ruleset: Ruleset) -> bool:
    """Whether its author has found that its easy and hard deals differ."""
    return recipe_of(ruleset).has_easy_and_hard


def check_gradable(ruleset: Ruleset) -> None:
    if not can_be_graded(ruleset):
        raise InputError(say("This game has no easy and hard deals. Ask for a winnable one."))


def graded_deal(
    ruleset: Ruleset, difficulty: Difficulty, budget: Budget, next_deal: Callable[[], int] = random_deal
) -> int | None:
    """The easiest or the hardest of several winnable deals. Like `winnable_deal`, it is proven or it is None."""
    if budget.seconds is None:  # A game that cannot be won must not be tried for ever.
        budget = replace(budget, seconds=Budget().seconds)
    started, meter = time.monotonic(), Meter(budget)
    grades: dict[int, tuple[bool, float]] = {}
    while len(grades) < _MOST_GRADED and not (budget.cancelled and budget.cancelled()):
        spent, rest = time.monotonic() - started, meter.rest()
        is_late = rest.seconds is not None and spent > rest.seconds  # half is kept for the proof, or for any win
        if is_late or (spent > _GRADING_SECONDS and len(grades) >= _FEWEST_GRADED):
            break
        if grade := _grade(ruleset, deal := next_deal(), replace(rest, positions=_GRADING_POSITIONS)):
            grades[deal] = grade
    for deal in sorted(grades, key=grades.__getitem__, reverse=difficulty == "hard"):
        if solve(new_game(ruleset, deal=deal), meter.rest()).moves:
            return deal
    return winnable_deal(ruleset, meter.rest())


def _grade(ruleset: Ruleset, deal: int, budget: Budget) -> tuple[bool, float] | None:
    """Whether the casual player loses it, and then how long the solver searches. None if that finds no win."""
    played, meter = playthrough_of(new_game(ruleset, deal=deal)), Meter(budget)
    referee, position = played.referee, played.state.position
    try:
        search = plugin_search(referee, position) or family_of(referee, position, meter).solve
        if not search(meter):
            return None
    except Spent:
        return None
    return played_casually(ruleset, deal).outcome != "won", meter.spent
