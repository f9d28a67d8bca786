"""Finds mistakes of sense in a ruleset that loads."""

from collections.abc import Iterator
from itertools import islice

from cardcore.engine.models import GoalModel
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, Problem, RulesetError
from cardcore.game import new_game
from cardcore.loading.document import Document, Key
from cardcore.loading.rulesets import build_ruleset
from cardcore.loading.sources import Source, name_of, read_definition
from cardcore.search.budget import Budget
from cardcore.search.solver import solve
from cardcore.table.layout import Layout, overlaps
from cardcore.testing import ConformanceError, check_ruleset

DEALS_TRIED = 40
_MOST_OVERLAPS = 100  # that are reported: a heap of 1,000 piles has half a million


def check(source: Source) -> tuple[Ruleset, list[str]]:
    """The ruleset and notes about it, or a RulesetError with every mistake."""
    document = read_definition(source)
    ruleset = build_ruleset(name_of(source), document, {})
    for key, message in (*islice(_layout_faults(ruleset), _MOST_OVERLAPS), *_rule_faults(ruleset)):
        document.report(key, message)
    document.raise_problems()
    try:
        check_ruleset(ruleset)
    except ConformanceError as error:
        labels = [label for label in recipe_of(ruleset).rulebook.plugins if f'plugin "{label}"' in str(error)]
        raise RulesetError([Problem(document.place(("rules", *labels[:1])), str(error))]) from error
    return ruleset, _look_for_a_win(ruleset, document)


def _layout_faults(ruleset: Ruleset) -> Iterator[tuple[Key, str]]:
    layout = ruleset.layout
    bits = {name: 1 << number for number, name in enumerate(layout.names)}
    above = _piles_above(layout, bits)
    for first, second in overlaps(layout.piles):
        if not above[first.name] & bits[second.name] and not above[second.name] & bits[first.name]:
            message = f"{second.name} overlaps {first.name} and neither covers the other; move one, or use covered_by"
            yield ("piles", second.group), message


def _piles_above(layout: Layout, bits: dict[str, int]) -> dict[str, int]:
    """For each pile, a mask of those that cover it, directly or not."""
    above = dict.fromkeys(layout.names, 0)
    for pile in reversed(layout.drawing_order):
        for cover in layout.covered_by[pile.name]:
            above[pile.name] |= above[cover] | bits[cover]
    return above


def _rule_faults(ruleset: Ruleset) -> Iterator[tuple[Key, str]]:
    if not recipe_of(ruleset).rulebook.has("outcome"):
        yield ("rules",), "there is no way to win; add win_when_empty, or a rule with an outcome hook"
    if not recipe_of(ruleset).rulebook.has("offer_moves"):
        yield ("rules",), "no rule offers a move; add one such as play_adjacent, build or pairs"


def _look_for_a_win(ruleset: Ruleset, document: Document) -> list[str]:
    unknown = 0
    for deal in range(1, DEALS_TRIED + 1):
        try:
            game = new_game(ruleset, deal=deal)
            if game.outcome == "won":
                raise CardcoreError("the game is won before the first move; check win_when_empty")
            verdict = solve(game, Budget(seconds=0.5)).verdict
        except CardcoreError as error:
            raise RulesetError([Problem(document.place(("rules",)), f"{error} (deal {deal})")]) from error
        unknown += verdict == "unknown"
        if verdict == "winnable":
            return [f"deal {deal} can be won"]
        if unknown == 6:
            break
    if reason := _why_never(ruleset):
        raise RulesetError([Problem(document.place(("rules",)), f"there is no way to win: {reason}")])
    return [f"warning: no win was found in the first {deal} deals; try `cardcore analyse`"]


def _why_never(ruleset: Ruleset) -> str | None:
    """A hard game and an impossible one look alike to a sample, so only a cause makes it an error."""
    start = new_game(ruleset, deal=1).position
    options = ruleset.options.items()
    sources = {pile for key, option in options if key.endswith(".from") for pile in start.layout.select(option.value)}
    rulebook = recipe_of(ruleset).rulebook
    movers = [label for label in rulebook.plugins if "offer_moves" in rulebook.hooks_of(label)]
    if any(f"{label}.from" not in ruleset.options for label in movers):
        return None
    for _, model in rulebook.each("search_model", position=start):
        for pile in model.piles if isinstance(model, GoalModel) else ():
            if start.cards(pile) and pile not in sources:
                return f"no rule takes cards from {pile}, which must be emptied"
            if pile != "stock" and not rulebook.has("settle") and not all(map(start.is_face_up, start.cards(pile))):
                return f"nothing turns up the face-down cards of {pile}; add reveal_uncovered"
    return None
