"""A plugin-based framework for one-player card games.

The public API is the `__all__` of this module, `cardcore.flow` and `cardcore.testing`.
"""

from collections.abc import Sequence

from cardcore.challenging.challenge import Challenge, challenges
from cardcore.engine.display import Gauge, MarkStyle
from cardcore.engine.effects import (
    AddTime,
    Award,
    Clock,
    Effect,
    Mark,
    Outcome,
    Remember,
    Shuffle,
    Timeout,
    Transfer,
    TurnDown,
    TurnUp,
)
from cardcore.engine.events import (
    Ended,
    Event,
    Marked,
    Moved,
    Played,
    Redone,
    Scored,
    Shuffled,
    TimeAdded,
    TimedOut,
    TurnedDown,
    TurnedUp,
    Undone,
)
from cardcore.engine.hooks import hookimpl
from cardcore.engine.models import (
    BonusModel,
    BuildModel,
    CompleteRunModel,
    Counts,
    DrawLimitModel,
    DrawModel,
    GoalModel,
    LastResortModel,
    LeapModel,
    PairModel,
    PlayModel,
    ReadsModel,
    RedealModel,
    RefillModel,
    RevealModel,
    RowModel,
    RunLimitModel,
    RunModel,
    ScoreModel,
    SpecialModel,
    TollModel,
)
from cardcore.engine.modifier import Modifier
from cardcore.engine.moves import Move
from cardcore.engine.ruleset import Option, Ruleset
from cardcore.engine.view import PileView, View
from cardcore.errors import CardcoreError, IllegalMove, InputError, PluginError, RulesetError, SaveError
from cardcore.game import Game, load_game, loads_game, new_game
from cardcore.goals.goal import Goal
from cardcore.journeys.files import journey_names
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.loading import load_journey
from cardcore.journeys.progress import Progress
from cardcore.journeys.run import Run
from cardcore.journeys.shop import Offer
from cardcore.loading.fields import PileName, PileNames, Words, option
from cardcore.loading.rulesets import load_ruleset, register_module, register_rule, register_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.search.analysis import Analysis, analyse
from cardcore.search.budget import Budget, Solution
from cardcore.search.coach import hint
from cardcore.search.daily import daily_deal
from cardcore.search.deals import winnable_deal
from cardcore.search.imagining import imagine
from cardcore.search.plans import Hint
from cardcore.search.review.hindsight import TurningPoint
from cardcore.search.review.mistakes import Mistake
from cardcore.search.review.reviewing import Review, review
from cardcore.search.solver import best_line, solve
from cardcore.table.cards import Card, Deck
from cardcore.table.layout import Layout, Pile
from cardcore.table.position import Position
from cardcore.wording import Translator, by_language, plural, say
from cardcore.workshop.difficulty import Simulation, simulate

__all__ = [
    "AddTime",
    "Analysis",
    "Award",
    "BonusModel",
    "Budget",
    "BuildModel",
    "Card",
    "CardcoreError",
    "Challenge",
    "Clock",
    "CompleteRunModel",
    "Counts",
    "Deck",
    "DrawLimitModel",
    "DrawModel",
    "Effect",
    "Ended",
    "Event",
    "Game",
    "Gauge",
    "Goal",
    "GoalModel",
    "Hint",
    "IllegalMove",
    "InputError",
    "Journey",
    "LastResortModel",
    "Layout",
    "LeapModel",
    "Level",
    "Mark",
    "MarkStyle",
    "Marked",
    "Mistake",
    "Modifier",
    "Move",
    "Moved",
    "Offer",
    "Option",
    "Outcome",
    "PairModel",
    "Pile",
    "PileName",
    "PileNames",
    "PileView",
    "PlayModel",
    "Played",
    "PluginError",
    "Position",
    "Progress",
    "ReadsModel",
    "RedealModel",
    "Redone",
    "RefillModel",
    "Remember",
    "RevealModel",
    "Review",
    "RowModel",
    "Ruleset",
    "RulesetError",
    "Run",
    "RunLimitModel",
    "RunModel",
    "SaveError",
    "ScoreModel",
    "Scored",
    "Shuffle",
    "Shuffled",
    "Simulation",
    "Solution",
    "SpecialModel",
    "TimeAdded",
    "TimedOut",
    "Timeout",
    "TollModel",
    "Transfer",
    "Translator",
    "TurnDown",
    "TurnUp",
    "TurnedDown",
    "TurnedUp",
    "TurningPoint",
    "Undone",
    "View",
    "Words",
    "analyse",
    "best_line",
    "by_language",
    "challenges",
    "daily_deal",
    "hint",
    "hookimpl",
    "imagine",
    "journey_names",
    "load_game",
    "load_journey",
    "load_ruleset",
    "loads_game",
    "main",
    "new_game",
    "option",
    "plural",
    "register_general_rules",
    "register_rule",
    "register_ruleset",
    "review",
    "ruleset_names",
    "say",
    "simulate",
    "solve",
    "winnable_deal",
]


def register_general_rules() -> None:
    """Make the core's own rules known where there are no entry points, as in a frozen program."""
    import importlib
    import pkgutil

    # Found by name, like any plugin: they import this module.
    for module in pkgutil.walk_packages(importlib.import_module("cardcore.rules").__path__, "cardcore.rules."):
        register_module(importlib.import_module(module.name), are_ours=True)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `cardcore` command, and return its exit status."""
    from cardcore.cli.parser import run

    return run(arguments)
