"""Finds mistakes in a file of daily challenges, by dealing each one that it can give."""

from collections import Counter
from itertools import chain
from pathlib import Path

from cardcore.challenging.challenge import proof_for, ruleset_of
from cardcore.challenging.series import Plan, Series, read_series
from cardcore.errors import CardcoreError, Problem, RulesetError
from cardcore.loading.sources import is_path, read_file
from cardcore.workshop.findings import WARNING
from cardcore.workshop.goal_checks import fault_in_goal

_WEEK = 7


def is_series(source: str) -> bool:
    try:
        return is_path(source) and "pools" in read_file(Path(source)).tree
    except (CardcoreError, TypeError):
        return False


def check_series(path: Path) -> tuple[int, list[Problem]]:
    """How many challenges it has and warnings, or a RulesetError with every mistake."""
    series = read_series(path)
    _ = series.backs  # reading them reports their mistakes
    plans = [plan for games in series.plans.values() for plan in chain(*games)]
    problems = [*series.document.problems, *(problem for plan in plans for problem in _mistakes(series, plan))]
    if problems:
        raise RulesetError(list(dict.fromkeys(problems)))
    return len(plans), _repeats(series, plans)


def _mistakes(series: Series, plan: Plan) -> list[Problem]:
    try:
        is_share_of_moves = plan.is_relative and plan.goal.kind == "moves"  # Its number is no count of moves.
        if not is_share_of_moves and (fault := fault_in_goal(plan.goal, ruleset_of(series, plan))):
            return [Problem(series.document.place(plan.key), f"in {plan.game}, {fault}")]
        proof_for(series, plan._replace(grade="medium"), "check")
    except RulesetError as error:
        return list(error.problems)
    return []


def _repeats(series: Series, plans: list[Plan]) -> list[Problem]:
    found = {}
    uses = Counter((plan.game, plan.twist, plan.goal) for plan in plans)
    for plan in (plan for plan in plans if uses[plan.game, plan.twist, plan.goal] > 1):
        found[plan.key] = f"{plan.game} has this twist and goal twice, so a week may repeat it"
    for pool, games in series.plans.items():
        if (size := len(games) * min(map(len, games))) < _WEEK:
            found["pools", pool] = f"a challenge of this pool comes again after {size} of its days; add games or goals"
    return [Problem(series.document.place(key), WARNING + message) for key, message in found.items()]
