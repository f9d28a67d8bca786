"""Tells the search for a dead end which positions and moves it may skip."""

from collections.abc import Hashable
from typing import Any

from cardcore.engine.hooks import SCORE_HOOKS
from cardcore.engine.models import (
    BuildModel,
    CompleteRunModel,
    DrawLimitModel,
    DrawModel,
    GoalModel,
    RedealModel,
    RevealModel,
    RowModel,
    RunLimitModel,
    ScoreModel,
)
from cardcore.engine.moves import Move
from cardcore.engine.rulebook import Rulebook
from cardcore.search.declared import Models, declared_models, piles_in, piles_named
from cardcore.table.position import Position, rest_of

_UNDERSTOOD = (BuildModel, DrawModel, GoalModel, RedealModel, RevealModel, RunLimitModel, ScoreModel)
#: These treat like piles alike, but under them a move and a turn of the stock may not change places.
_ORDERED = (CompleteRunModel, DrawLimitModel, RowModel)


class Pruning:
    """Nothing is skipped unless every rule declares a model that proves it harmless."""

    def __init__(self, rulebook: Rulebook, position: Position, seen: int) -> None:
        models, layout = declared_models(rulebook, position), position.layout
        self._groups = [[name] for name in layout.names]
        self._talon: set[str | None] = set()
        if models is None or models.without(*_UNDERSTOOD, *_ORDERED) or any(layout.covered_by.values()):
            return
        if not all(_ends_the_search(row, models, position, seen) for row in models.of(RowModel)):
            return
        scoring = [rule for label, rule in rulebook.plugins.items() if rulebook.hooks_of(label) & SCORE_HOOKS]
        groups: dict[Hashable, list[str]] = {}
        for pile in layout.piles:
            uses = tuple(_use_of(pile.name, model, position) for model in models)
            scores = tuple(_use_in_scoring(pile.name, rule) for rule in scoring)
            groups.setdefault((pile.group, pile.tags, uses, scores), []).append(pile.name)
        self._groups = list(groups.values())
        talon = {pile for model in (*models.of(DrawModel), *models.of(RedealModel)) for pile in piles_named(model)}
        counted = map(piles_named, models.of(RunLimitModel))
        if not models.without(*_UNDERSTOOD) and all(map(talon.isdisjoint, counted)):
            self._talon = {*talon}

    def key(self, position: Position) -> Hashable:
        """The same for positions that differ only in which of several like piles holds what."""
        piles = (sorted([card.id for card in position.cards(name)] for name in group) for group in self._groups)
        return tuple(tuple(cards) for group in piles for cards in group), rest_of(position)

    def spare_spaces(self, position: Position) -> set[str | None]:
        """The empty piles that are like an earlier empty one, so that a move there gives nothing new."""
        spaces = ([name for name in group if not position.cards(name)] for group in self._groups)
        return {name for group in spaces for name in group[1:]}

    def turns_the_stock(self, move: Move) -> bool:
        return not move.carries and move.source in self._talon

    def could_come_first(self, move: Move) -> bool:
        """Whether a move does the same before a turn of the stock as after it, so that one order is enough."""
        return move.carries and move.source not in self._talon and move.target not in self._talon


def _ends_the_search(row: RowModel, models: Models, position: Position, seen: int) -> bool:
    """A row tells its piles apart. That cannot matter if there is no row left, or if the next shows a new card."""
    others = models.without(RowModel, GoalModel, DrawLimitModel, RevealModel, ScoreModel)
    if any(row.source in piles_named(model) for model in others):
        return False
    return not any(seen >> card.id & 1 for card in position.cards(row.source)[-1:])


def _use_in_scoring(pile: str, rule: object) -> Hashable:
    """A scoring rule need not declare a model, so its options say which piles it tells apart."""
    options = getattr(rule, "__dict__", {}).values()
    lists = (value if isinstance(value, tuple) else (value,) for value in options if isinstance(value, str | tuple))
    named = tuple(pile in piles for piles in lists)
    return pile if any(named) and hasattr(rule, "ordered_options") else named


def _use_of(pile: str, model: Any, position: Position) -> Hashable:
    """Everything that a model says about a pile. Piles are interchangeable only if this is equal for them."""
    named = tuple(pile in piles for piles in piles_in(model).values())
    if isinstance(model, BuildModel) and pile in model.targets:
        return named, tuple(model.starts(card, pile) for card in position.layout.deck.cards)
    return named
