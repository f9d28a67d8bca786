"""The general rules, set up to do what some search models say. A game is checked against them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardcore import (
    BuildModel,
    Card,
    CompleteRunModel,
    Deck,
    DrawLimitModel,
    DrawModel,
    GoalModel,
    Move,
    PairModel,
    PileName,
    PileNames,
    RedealModel,
    RefillModel,
    RevealModel,
    RowModel,
    RunLimitModel,
    ScoreModel,
)
from cardcore.rules.goals.winning import WinWhenEmpty
from cardcore.rules.moves.build import Build
from cardcore.rules.moves.complete_runs import CompleteRuns
from cardcore.rules.moves.conditions import OnlyWhen
from cardcore.rules.moves.limit_runs import LimitRuns
from cardcore.rules.moves.pairs import Pairs
from cardcore.rules.moves.reveal import RevealUncovered
from cardcore.rules.moves.spaces import Refill
from cardcore.rules.order import Followers
from cardcore.rules.stock.draw import Draw, Redeal


def rules_for(models: Sequence[Any]) -> list[object] | None:
    """The rules that play as these models say. None if a model does not say all that its rule does."""
    rules: list[object] = []
    for model in models:
        match model:
            case ScoreModel() | DrawLimitModel(empty=(), filled=()):
                pass
            case BuildModel(sources, targets):
                runs: Any = "none" if model.holds is None else "whole" if model.whole_piles else "any"
                rules.append(_Build(PileNames(sources), PileNames(targets), runs=runs, limit=model.limit, model=model))
            case CompleteRunModel(sources, targets):
                rules.append(_CompleteRuns(PileNames(sources), PileNames(targets), length=model.length, model=model))
            case PairModel(sources, target):
                rules.append(_Pairs(PileNames(sources), PileName(target), covering=model.covering, model=model))
            case RunLimitModel(cells, columns, by_suit):
                rules.append(LimitRuns(PileNames(cells), PileNames(columns), "same-suit" if by_suit else "card"))
            case DrawModel(source, target, count):
                rules.append(Draw(PileName(source), PileNames((target,)), count))
            case RowModel(source, targets, count):
                rules.append(_DrawRow(PileName(source), PileNames(targets), count))
            case DrawLimitModel(empty, filled):
                rules.append(OnlyWhen("draw", empty=PileNames(empty), filled=PileNames(filled)))
            case RedealModel(source, target, times):
                # The model counts the redeals that are left, and a check looks only one move ahead.
                rules.append(Redeal(PileName(source), PileName(target), times=0 if times == 0 else None))
            case RefillModel(piles, sources):
                rules.append(Refill(PileNames(sources), PileNames(piles)))
            case RevealModel(piles):
                rules.append(RevealUncovered(PileNames(piles)))
            case GoalModel(piles):
                rules.append(WinWhenEmpty(PileNames(piles)))
            case _:
                return None
    return rules


@dataclass(frozen=True, eq=False)
class _Build(Build):
    model: BuildModel = field(kw_only=True)

    def _followers(self, deck: Deck) -> Followers:
        return Followers(self.model.fits, deck)

    def _starters(self, deck: Deck, base: int | None) -> dict[str, frozenset[str]]:  # type: ignore[override]
        starts = self.model.starts
        return {pile: frozenset(card.text for card in deck.cards if starts(card, pile)) for pile in self.to}

    def _holds(self, card: Card, beneath: Card, followers: Followers) -> bool:
        return self.model.holds is not None and self.model.holds(card, beneath)


@dataclass(frozen=True, eq=False)
class _CompleteRuns(CompleteRuns):
    model: CompleteRunModel = field(kw_only=True)

    def _followers(self, deck: Deck) -> Followers:
        return Followers(self.model.follows, deck)


@dataclass(frozen=True, eq=False)
class _Pairs(Pairs):
    model: PairModel = field(kw_only=True)

    def _match(self, first: Card, second: Card) -> bool:
        return self.model.match(first, second)

    def _kind(self, card: Card) -> Hashable:
        return card.text

    def _goes_alone(self, card: Card) -> bool:
        return self.model.alone(card)


class _DrawRow(Draw):
    """The move that deals a row names no target, even if the row has only one pile."""

    @property
    def _move(self) -> Move:
        return Move("draw", (), self.from_)
