"""A game's definition, checked and ready to play."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardcore.engine.rulebook import Rulebook
from cardcore.table.dealing import DealPlan
from cardcore.table.layout import Layout


@dataclass(frozen=True)
class Option:
    """One option of one rule, as a frontend needs it to build an options screen."""

    key: str  # "move_timer.seconds"
    value: Any
    label: str | None = None  # only labelled options are offered to players
    choices: tuple[Any, ...] = ()
    minimum: float | None = None
    maximum: float | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A layout and its rules. It never changes, so any number of games can share it."""

    name: str
    title: Mapping[str, str]  # by language
    help: Mapping[str, str]
    theme: str | None
    difficulty: str | None
    layout: Layout
    options: Mapping[str, Option]
    _menu_order: int = field(kw_only=True)
    _plan: DealPlan = field(kw_only=True)
    _rulebook: Rulebook = field(kw_only=True)
    _definition: Mapping[str, Any] = field(kw_only=True)
    _essence: list[Any] = field(kw_only=True)  # the rules, and those options that are not defaults

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rulesets that play and score alike, whatever their looks. Scores compare under it."""
        layout = self.layout
        piles = [(pile.name, pile.tags, sorted(layout.covered_by[pile.name])) for pile in layout.piles]
        facts = [layout.deck.cards, piles, self._plan, self._essence]
        return hashlib.sha256(json.dumps(facts, sort_keys=True, default=repr).encode()).hexdigest()[:16]

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"
