"""Finds the mistakes that only a run can have: in what its pools hold, and in the modifiers that it hands out."""

from collections.abc import Sequence

from cardcore.errors import Problem, RulesetError, quote
from cardcore.journeys.files import LevelEntry
from cardcore.journeys.run import Run
from cardcore.loading.modifying import conflict
from cardcore.workshop.findings import WARNING
from cardcore.workshop.modifier_check import modifier_problems


def run_problems(run: Run, entries: Sequence[LevelEntry]) -> list[Problem]:
    """Each ruleset of a pool is built, and each modifier is tried on the first level."""
    problems: list[Problem] = []
    for entry in {entry.level.pool: entry for entry in entries}.values():
        for choice in range(1, len(entry.choices)):
            try:
                entry.ruleset(choice)
            except RulesetError as error:
                problems += error.problems
    curses = [
        run.modifiers[str(name)] for pool in {level.curses for level in run.levels} - {""} for name in run.pools[pool]
    ]
    for_sale = [modifier for modifier in run.modifiers.values() if modifier.price is not None]
    try:
        first = run.levels[0].ruleset
    except RulesetError:  # the level's own check has told of it
        return problems
    for modifier in (*for_sale, *curses):
        mistakes, warnings = modifier_problems(first, modifier)
        problems += mistakes + warnings
        for curse in curses if modifier in for_sale else ():
            if cause := conflict(modifier, curse):
                message = f"{WARNING}{quote(modifier.name)} rests under the curse {quote(curse.name)}: {cause}"
                problems.append(Problem(modifier.places.get((), ""), message))
    return list(dict.fromkeys(problems))
