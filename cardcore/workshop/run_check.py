"""Finds the mistakes that only a run can have: in what its pools hold, and in the modifiers that it hands out."""

import contextlib
from collections.abc import Iterator, Sequence

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import Problem, RulesetError, quote
from cardcore.game import new_game
from cardcore.journeys.files import LevelEntry
from cardcore.journeys.run import Run
from cardcore.loading.modifying import conflict
from cardcore.search.budget import Budget
from cardcore.search.solver import solve
from cardcore.workshop.findings import WARNING
from cardcore.workshop.modifier_check import modifier_problems

# How many times a plain win's score a toll may be. Our strongest builds score about 25 times as much.
_MOST_PLAIN, _MOST_WITH_WARES = 3, 100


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
    problems += _high_tolls(entries, _MOST_WITH_WARES if for_sale else _MOST_PLAIN)
    for modifier in (*for_sale, *curses):
        mistakes, warnings = modifier_problems(first, modifier)
        problems += mistakes + warnings
        for curse in curses if modifier in for_sale else ():
            if cause := conflict(modifier, curse):
                message = f"{WARNING}{quote(modifier.name)} rests under the curse {quote(curse.name)}: {cause}"
                problems.append(Problem(modifier.places.get((), ""), message))
    return list(dict.fromkeys(problems))


def _high_tolls(entries: Sequence[LevelEntry], most: int) -> Iterator[Problem]:
    """Only a warning, since a search that is short does not find the best score."""
    for entry in entries:
        with contextlib.suppress(RulesetError):  # the level's own check has told of it
            if (toll := entry.level.toll) and (score := _plain_win(entry.ruleset())) and toll > most * score:
                message = f"{WARNING}the toll of {toll} looks out of reach: a win with nothing worn scored {score}"
                yield Problem(entry.file.document.place((*entry.key, "toll")), message)


def _plain_win(ruleset: Ruleset) -> int | None:
    for game in (new_game(ruleset, deal=deal) for deal in range(1, 6)):
        if moves := solve(game, Budget(None, 1500)).moves:
            for move in moves:
                game.play(move)
            return game.score
    return None
