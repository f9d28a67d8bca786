"""Collects the models that a game's rules declare to the searches."""

from typing import Any, TypeVar

from cardcore.engine.hooks import PLAY_HOOKS, SCORE_HOOKS
from cardcore.engine.models import BonusModel, Model, RedealModel, RevealModel, ScoreModel, TollModel
from cardcore.engine.rulebook import Rulebook
from cardcore.table.position import Position

_PILE_FIELDS = ("piles", "sources", "source", "targets", "target", "cells", "columns", "empty", "filled", "fills")

_ASIDES = (BonusModel, TollModel)

M = TypeVar("M")


class Models(list[Any]):
    """The models of a game's rules, in the order of the rules."""

    is_scored = True  # every scoring rule gave a ScoreModel
    asides: tuple[Any, ...] = ()  # those that only hints read, so that they cost no game its fast search

    def of(self, kind: type[M]) -> list[M]:
        return [model for model in self if isinstance(model, kind)]

    def first(self, kind: type[M]) -> M | None:
        return next(iter(self.of(kind)), None)

    def has(self, *kinds: type) -> bool:
        return any(isinstance(model, kinds) for model in self)

    def without(self, *kinds: type) -> "Models":
        return Models(model for model in self if not isinstance(model, kinds))

    @property
    def revealed(self) -> set[str]:
        """The piles whose top cards turn up by themselves."""
        return {pile for model in self.of(RevealModel) for pile in model.piles}

    @property
    def redeals(self) -> int | None:
        """How many are left. None means no limit."""
        redeal = self.first(RedealModel)
        return redeal.times if redeal else 0


def piles_in(model: Any) -> dict[str, tuple[str, ...]]:
    """The piles that a model of play names, by field."""
    values = {name: getattr(model, name, ()) for name in _PILE_FIELDS}
    return {name: (value,) if isinstance(value, str) else value for name, value in values.items()}


def piles_named(model: Any, but: str = "") -> set[str]:
    """The piles that a model of play names, in any field `but` one."""
    return {pile for name, piles in piles_in(model).items() if name != but for pile in piles}


def declared_models(rulebook: Rulebook, position: Position) -> Models | None:
    """None if a rule that shapes play declares no model, or if a pile is open: models speak only of top cards."""
    if position.layout.open_piles:
        return None
    declared: dict[str, list[Model]] = {}
    for label, model in rulebook.each("search_model", position=position):
        if isinstance(model, Model):
            declared.setdefault(label, []).append(model)
    models = Models()
    for label, plugin in rulebook.plugins.items():
        hooks = rulebook.hooks_of(label)
        # A subclass inherits its parent's model, which says nothing of what the subclass changed.
        is_own = "search_model" in vars(type(plugin)) or "search_model" in getattr(plugin, "__dict__", ())
        own = Models(declared.get(label, []) if is_own else [])
        if hooks & PLAY_HOOKS and not own.without(ScoreModel, *_ASIDES):
            return None
        if hooks & SCORE_HOOKS and not own.has(ScoreModel):
            models.is_scored = False
        models += own.without(*_ASIDES)
        models.asides += tuple(model for model in own if isinstance(model, _ASIDES))
    return models
