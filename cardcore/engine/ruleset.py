"""A game's definition, checked and ready to play."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardcore.engine.display import MarkStyle
from cardcore.engine.modifier import Modifier
from cardcore.engine.rulebook import Rulebook
from cardcore.table.cards import Card
from cardcore.table.dealing import DealPlan, dealing_order
from cardcore.table.layout import Layout
from cardcore.table.shuffle import Deal


@dataclass(frozen=True)
class Option:
    """One option of one rule, as a frontend needs it to build an options screen."""

    key: str  # "move_timer.seconds"
    value: Any
    label: str | None = None  # a labelled option is the player's to change, and any other is part of the game
    choices: tuple[Any, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    named: tuple[tuple[Any, str], ...] = ()  # values that the Options page steps through, each with its name
    offered: bool = True  # whether a labelled option is on the Options page even while it has its usual value
    is_whole: bool = False  # whether it takes only whole numbers


@dataclass(frozen=True, eq=False)
class Recipe:
    """What only cardcore itself needs of a ruleset."""

    definition: Mapping[str, Any]  # the YAML's keys, with `extends` resolved, and modifiers and options applied
    plan: DealPlan
    rulebook: Rulebook
    rule_settings: list[Any]  # each rule's name and revision, and those options that are not defaults
    has_easy_and_hard: bool
    menu_order: int
    legend: Mapping[str, MarkStyle]
    own_help: Mapping[str, str]  # what the file itself says, by language
    tips: Mapping[str, str]


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A layout and its rules. It never changes, so any number of games can share it."""

    name: str
    title: Mapping[str, str]  # by language
    help: Mapping[str, str]  # the file's own, or else what its rules say of themselves
    theme: str | None  # an installed theme's name, or the game's own theme as JSON
    difficulty: str | None
    layout: Layout
    options: Mapping[str, Option]
    modifiers: Mapping[str, Modifier]  # those that it declares, by name
    modified_by: tuple[Modifier, ...]  # those that it is played under
    _recipe: Recipe = field(kw_only=True)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rulesets that play and score alike, whatever their looks. Scores compare under it."""
        layout = self.layout
        piles = [(pile.name, pile.tags, sorted(layout.covered_by[pile.name])) for pile in layout.piles]
        plan = self._recipe.plan
        facts: list[object] = [layout.deck.cards, piles, (plan.placements, plan.rest), self._recipe.rule_settings]
        if plan.marks or plan.scatterings:  # what special cards do depends on where the piles lie
            facts += [plan.marks, plan.scatterings, [(pile.x, pile.y, pile.is_table) for pile in layout.piles]]
        if plan.rearrangements or plan.by_suit:
            facts += [plan.rearrangements, plan.by_suit]
        facts += layout.deck.facts()
        if layout.open_piles:
            facts.append({"open": layout.open_piles})
        return hashlib.sha256(json.dumps(facts, sort_keys=True, default=repr).encode()).hexdigest()[:16]

    def __deepcopy__(self, memo: object) -> "Ruleset":
        return self

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"


def recipe_of(ruleset: Ruleset) -> Recipe:
    return ruleset._recipe


def order_of(ruleset: Ruleset, deal: Deal) -> tuple[Card, ...]:
    """The cards of a deal number, in dealing order."""
    return dealing_order(ruleset.layout.deck, ruleset._recipe.plan, deal)
