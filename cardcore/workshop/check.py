"""Finds mistakes of sense in a ruleset that loads."""

from collections.abc import Iterator, Mapping
from itertools import islice

from cardcore import registry
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, Problem, RulesetError, unknown
from cardcore.game import new_game
from cardcore.journeys.loading import load_journey
from cardcore.loading.document import Document, from_mapping
from cardcore.loading.modifiers import chosen_modifiers
from cardcore.loading.rulesets import build_ruleset, key_of_plugin, load_ruleset, without_modifiers
from cardcore.loading.sources import Source, locate, name_of, read_definition
from cardcore.loading.themes import installed_part
from cardcore.testing import ConformanceError, check_ruleset
from cardcore.wording import languages
from cardcore.workshop.cover_checks import cover_findings
from cardcore.workshop.findings import WARNING, Finding
from cardcore.workshop.mark_checks import gift_findings, mark_findings
from cardcore.workshop.modifier_check import loses_fast_search, modifier_problems
from cardcore.workshop.rule_checks import rule_findings
from cardcore.workshop.surprises import reordered_piles, second_rules
from cardcore.workshop.text_checks import misspelt_languages
from cardcore.workshop.win_checks import look_for_a_win

_COLUMNS, _ROWS = 80, 24
_MOST_OVERLAPS = 100  # that are reported: a heap of 1,000 piles has half a million


def check(source: Source) -> tuple[Ruleset, list[str], list[Problem]]:
    """The ruleset, notes about it and warnings, or a RulesetError with every mistake and then the warnings."""
    document = read_definition(source)
    ruleset, notes, warnings = check_definition(name_of(source), document, {})
    mistakes, fitting = [], []
    for name, modifier in ruleset.modifiers.items():
        found, doubts = modifier_problems(ruleset, modifier)
        if modifier.places.get(()) not in document.installed:  # An author need not mend what a parent declares.
            mistakes += found
            warnings += doubts
        fitting += [] if found else [name]
    if mistakes:
        raise RulesetError([*mistakes, *warnings])
    return ruleset, [*notes, f"modifiers: {', '.join(fitting)}"] if fitting else notes, warnings


def check_modified(ruleset: Ruleset) -> tuple[list[str], list[Problem]]:
    """Notes and warnings for a game under its modifiers, which is checked as a whole."""
    _, notes, warnings = check_definition(ruleset.name, from_mapping(recipe_of(ruleset).definition, ruleset.name), {})
    if loses_fast_search(without_modifiers(ruleset), ruleset):
        warnings.append(Problem("", f"{WARNING}under these modifiers the game loses its fast search"))
    return [f"with {', '.join(each.name for each in ruleset.modified_by)}", *notes], warnings


def check_modifier(source: str) -> tuple[list[str], list[Problem]]:
    """Notes and warnings for a modifier's own file, which is tried on each game that it is `for`."""
    (modifier,) = chosen_modifiers([source], {}, source)
    mistakes, warnings = [], []
    for name in modifier.games:
        try:
            is_journey = locate(name, "journeys") and not locate(name)
            usual = load_journey(name).levels[0].ruleset if is_journey else load_ruleset(name)
            found, doubts = modifier_problems(usual, modifier)
        except RulesetError as error:
            found, doubts = [Problem(modifier.places.get(("for",), ""), each.message) for each in error.problems], []
        mistakes += found
        warnings += doubts
    if mistakes:
        raise RulesetError([*mistakes, *warnings])
    if not modifier.games:
        return ["a modifier", "`for` names no game, so try it with: check GAME --with FILE"], warnings
    return ["a modifier", f"fits {', '.join(modifier.games)}"], warnings


def check_definition(
    name: str, document: Document, options: Mapping[str, object], kit_games: int | None = None
) -> tuple[Ruleset, list[str], list[Problem]]:
    ruleset, findings = None, []
    try:
        ruleset = build_ruleset(name, document, options)
        findings = [*_findings(ruleset, document), *misspelt_languages(document.tree, languages())]
        for finding in findings:
            if not finding.is_warning:
                document.report(finding.key, finding.message)
        document.raise_problems()
        _run_the_kit(ruleset, document, kit_games)
        notes = look_for_a_win(ruleset, document)
    except RulesetError as error:
        findings += second_rules(document, ruleset)  # which may be why it fails
        raise RulesetError([*error.problems, *_warnings(findings, document)]) from error
    return ruleset, notes, _warnings([*findings, *second_rules(document, ruleset)], document)


def _findings(ruleset: Ruleset, document: Document) -> Iterator[Finding]:
    yield from islice(cover_findings(ruleset), _MOST_OVERLAPS)
    yield from _rule_faults(ruleset)
    yield from _theme_faults(ruleset)
    yield from rule_findings(ruleset)
    yield from mark_findings(ruleset)
    yield from gift_findings(ruleset)
    yield from reordered_piles(document, ruleset)
    yield from _terminal_fit(ruleset)


def _warnings(findings: list[Finding], document: Document) -> list[Problem]:
    problems = (document.problem(each.key, each.message) for each in findings if each.is_warning)
    return [Problem(place, WARNING + message) for place, message in problems]


def _run_the_kit(ruleset: Ruleset, document: Document, games: int | None) -> None:
    try:
        check_ruleset(ruleset) if games is None else check_ruleset(ruleset, games=games)
    except ConformanceError as error:
        key = key_of_plugin(error, recipe_of(ruleset).rulebook)
        raise RulesetError([document.problem(key, str(error))]) from error


def _theme_faults(ruleset: Ruleset) -> Iterator[Finding]:
    themes = registry.entries("themes")
    name = installed_part(recipe_of(ruleset).definition.get("theme"))
    if name and themes and not registry.find("themes", name):
        yield Finding(("theme",), unknown("theme", name, themes))


def _terminal_fit(ruleset: Ruleset) -> Iterator[Finding]:
    """Only the terminal frontend knows how much room it needs, and it may be absent or someone else's."""
    entry = registry.find("frontends", "text")
    try:
        measure = getattr(entry.load(), "least_terminal", None) if entry else None
        if measure is None:
            return
        columns, rows = measure(new_game(ruleset, deal=1))
    except CardcoreError:  # the kit says why a game cannot be dealt
        return
    if columns > _COLUMNS or rows > _ROWS:
        size = f"will not fit an {_COLUMNS}x{_ROWS} terminal: it needs {columns} columns and {rows} rows"
        yield Finding(("piles",), f"the layout {size}; move the piles closer, or lessen `step` or `room`", True)


def _rule_faults(ruleset: Ruleset) -> Iterator[Finding]:
    if not recipe_of(ruleset).rulebook.has("outcome"):
        yield Finding(("rules",), "there is no way to win; add win_when_empty, or a rule with an outcome hook")
    if not recipe_of(ruleset).rulebook.has("offer_moves"):
        yield Finding(("rules",), "no rule offers a move; add one such as play_adjacent, build or pairs")
