"""Choosing deals: one that can be won, and the deal of the day."""

import datetime
import hashlib
import math
import time
from dataclasses import replace

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.game import new_game
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.search.budget import Budget
from cardcore.search.puzzle import puzzle_of
from cardcore.search.solver import solve
from cardcore.table.shuffle import random_deal

# Daily deals depend on these two, and on the order of the fast search.
_DAILY_BUDGET = Budget(seconds=None, positions=60_000)
_DAILY_TRIES = 60

_GLANCE_POSITIONS, _GLANCE_SECONDS, _GLANCES_SECONDS = 1500, 0.5, 2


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
    """Like `winnable_deal`, but first it gives up early on a few deals, which is sooner where wins are easy to find."""
    budget = budget or Budget()
    glance = replace(budget, seconds=_GLANCE_SECONDS, positions=min(budget.positions, _GLANCE_POSITIONS))
    deadline = time.monotonic() + min(budget.seconds or math.inf, _GLANCES_SECONDS)
    while time.monotonic() < deadline and not (budget.cancelled and budget.cancelled()):
        deal = random_deal()
        if solve(new_game(ruleset, deal=deal), glance).moves:
            return deal
    return winnable_deal(ruleset, budget)


def daily_deal(ruleset: Source | Ruleset, date: datetime.date) -> int:
    """The same deal for everyone on a date. In an adjacent-rank game it is one that can be won."""
    ruleset = load_ruleset(ruleset)
    digests = (hashlib.sha256(f"{date:%Y-%m-%d}/{n}".encode()).digest() for n in range(_DAILY_TRIES))
    deals = [int.from_bytes(digest[:8]) % (10**9 - 1) + 1 for digest in digests]
    for deal in deals:
        game = new_game(ruleset, deal=deal)
        if not puzzle_of(recipe_of(ruleset).rulebook, game.position) or solve(game, _DAILY_BUDGET).moves:
            return deal
    return deals[0]
