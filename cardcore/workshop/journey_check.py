"""Finds mistakes in a journey: in its file, and then in each level."""

from collections.abc import Callable, Iterator, Sequence

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import Problem, RulesetError
from cardcore.game import new_game
from cardcore.goals.goal import Goal
from cardcore.journeys.files import LevelEntry, read_journey
from cardcore.journeys.journey import Journey, hand_of
from cardcore.journeys.level import Level
from cardcore.journeys.loading import build_journey
from cardcore.journeys.run import Run
from cardcore.loading.document import Document
from cardcore.loading.sources import Source
from cardcore.search.budget import Budget
from cardcore.workshop.check import check_definition
from cardcore.workshop.findings import WARNING, Finding, strangers_rules
from cardcore.workshop.goal_checks import fault_in_goal
from cardcore.workshop.run_check import run_problems

_KIT_GAMES = 1  # for each level of a whole journey
_SEARCH_SECONDS = 4

Report = Callable[[Level, str], None]


def check_journey(source: Source, only: int | None, report: Report) -> tuple[Journey, list[Problem]]:
    """The journey and warnings, or a RulesetError with every mistake and then the warnings.
    `only` is a level's number, and `report` hears how each level did."""
    file = read_journey(source)
    journey, entries = build_journey(file), file.entries()
    numbers: dict[Problem, list[int]] = {}  # so that a mistake which levels share is told once
    rulesets = []
    for level, entry in zip(journey.levels, entries, strict=True):
        if only in (None, level.number):
            ruleset, note, found = _check_level(journey, level, entry, is_thorough=only is not None)
            report(level, note if all(map(_is_warning, found)) else "has mistakes")
            rulesets.append(ruleset)
            for problem in dict.fromkeys(found):
                numbers.setdefault(problem, []).append(level.number)
    findings = list(_own_findings(journey, entries))
    if "wilds" in journey.carry and only is None and not any(each is None or _takes_wilds(each) for each in rulesets):
        message = "no level can take wild cards over: that needs a hand, and jokers in its first hidden pile"
        findings.append(Finding(("carry",), message, True))
    problems = [_problem(file.document, finding) for finding in findings]
    problems += run_problems(journey, entries) if isinstance(journey, Run) and only is None else []
    problems += [_with_levels(problem, levels) for problem, levels in numbers.items()]
    if not all(map(_is_warning, problems)):
        raise RulesetError(sorted(problems, key=_is_warning))
    return journey, problems


def _check_level(
    journey: Journey, level: Level, entry: LevelEntry, is_thorough: bool
) -> tuple[Ruleset | None, str, list[Problem]]:
    try:
        games = None if is_thorough else _KIT_GAMES
        ruleset, (note,), problems = check_definition(entry.ruleset_name, entry.definition(), entry.options, games)
    except RulesetError as error:
        return None, "", [entry.placed(problem) for problem in error.problems]
    findings = list(_goal_findings(level.goals, ruleset))
    if note.startswith(WARNING):  # the first deals are lost, so look as the game itself will
        deal = journey.find_deal(level, Budget(seconds=_SEARCH_SECONDS)) if journey.winnable else None
        note = f"deal {deal} can be won" if deal else "no win was found"
        if deal is None:
            advice = "make it easier, or write `winnable: false`" if journey.winnable else "try `cardcore analyse`"
            findings.append(Finding(("ruleset",), f"no winnable deal turned up; {advice}", not journey.winnable))
    if "wilds" in journey.carry and hand_of(ruleset) and not _takes_wilds(ruleset):
        message = "wild cards that are carried here are lost: they come from the first hidden pile, of jokers alone"
        findings.append(Finding(("ruleset",), message, True))
    own = [_problem(entry.file.document, each._replace(key=(*entry.key, *each.key))) for each in findings]
    return ruleset, note, [*map(entry.placed, problems), *own]


def _own_findings(journey: Journey, entries: Sequence[LevelEntry]) -> Iterator[Finding]:
    for back in journey.backs:
        if back.stars > journey.most_stars:
            message = f"this back needs {back.stars} stars, and all the goals give {journey.most_stars}"
            yield Finding(("backs", back.name, "stars"), message)
    unplaced = [entry for entry in entries if entry.level.at is None]
    if journey.map and journey.on_loss != "retry":
        yield Finding(("map",), "the map is shown only with on_loss: retry", True)
    elif 0 < len(unplaced) < len(entries):
        yield Finding(unplaced[0].key, f"level {unplaced[0].number} has no `at`; give it to all levels or none", True)


def _takes_wilds(ruleset: Ruleset) -> bool:
    supply = next((pile.name for pile in ruleset.layout.piles if pile.hidden), None)
    cards = new_game(ruleset, deal=1).position.cards(supply) if supply else ()
    return bool(hand_of(ruleset) and cards) and all(card.is_joker for card in cards)


def _problem(document: Document, finding: Finding) -> Problem:
    return Problem(document.place(finding.key), WARNING * finding.is_warning + finding.message)


def _is_warning(problem: Problem) -> bool:
    return problem.message.startswith(WARNING)


def _with_levels(problem: Problem, numbers: list[int]) -> Problem:
    which = f"level {numbers[0]}" if len(numbers) == 1 else f"levels {', '.join(map(str, numbers))}"
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        which = f"levels {numbers[0]} to {numbers[-1]}"
    return Problem(problem.place, f"{WARNING * _is_warning(problem)}{which}: {problem.message.removeprefix(WARNING)}")


def _goal_findings(goals: Sequence[Goal], ruleset: Ruleset) -> Iterator[Finding]:
    """Goals that no deal lets a player meet, or miss. Their keys start at the level.
    A stranger's rule may lift any bound, so then they are warnings."""
    for number, goal in enumerate(goals):
        if goal in goals[:number]:
            yield Finding(("goals", number), "this goal is given twice, and earns two stars at once", True)
        elif fault := fault_in_goal(goal, ruleset):
            yield Finding(("goals", number), fault, bool(strangers_rules(ruleset)))
