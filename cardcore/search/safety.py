"""Which cards can go to a foundation with no regret. It looks only at the foundations, so it cannot peek."""

from typing import Any

from cardcore.engine.models import (
    BuildModel,
    CompleteRunModel,
    DrawLimitModel,
    DrawModel,
    GoalModel,
    PairModel,
    PlayModel,
    ReadsModel,
    RowModel,
    SpecialModel,
)
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.building.faces import faces_of
from cardcore.search.building.homing import homing_of
from cardcore.search.declared import declared_models
from cardcore.table.cards import Card
from cardcore.table.position import Position


def safe_move(referee: Referee, position: Position) -> Move | None:
    """A legal move to a foundation that cannot hurt. There is none where a rule keeps silent about what it does."""
    homeward = [move for move in referee.legal(position) if _goes_home(position, move)]
    judge = _judge_of(referee, position) if homeward else None
    if judge is None:
        return None
    for move in sorted(homeward, key=lambda move: move.cards[0].rank):
        if _is_finished_run(referee, position, move) or judge.is_safe(move):
            return move
    return None


def is_still_needed(referee: Referee, position: Position, move: Move) -> bool:
    """Whether a card might yet have to be built on the one that this move takes to a foundation."""
    judge = _judge_of(referee, position) if _goes_home(position, move) else None
    return judge is not None and len(move.cards) == 1 and judge.is_needed(move.cards[0])


def _goes_home(position: Position, move: Move) -> bool:
    if move.action != "move" or not move.source or not move.target:
        return False
    return position.layout[move.target].role == "foundation" != position.layout[move.source].role


def _is_finished_run(referee: Referee, position: Position, move: Move) -> bool:
    """It stays while a stock has yet to be dealt onto a table that would be too bare for it."""
    if len(move.cards) == 1 or move != referee.rulebook.first("routine_move", Move, position=position):
        return False
    table = position.layout.table
    has_stock = any(pile.role == "stock" and position.cards(pile.name) for pile in position.layout.piles)
    return not has_stock or position.count(table) - len(move.cards) >= len(table)


class _Judge:
    def __init__(self, models: list[Any], position: Position) -> None:
        self._models, self._layout = models, position.layout
        self._builds = tuple(model for model in models if isinstance(model, BuildModel))
        self._numbers = faces_of(position.layout.deck).numbers
        homes = tuple(pile.name for pile in position.layout.piles if pile.role == "foundation")
        self._homing = homing_of(position.layout.deck, homes, self._builds)
        self._homes = tuple(bytes(self._numbers[card.text] for card in position.cards(pile)) for pile in homes)

    def is_safe(self, move: Move) -> bool:
        if len(move.cards) > 1 or self._could_matter(move):
            return False
        return bool(self._homing.safe(self._homes) >> self._numbers[move.cards[0].text] & 1)

    def is_needed(self, card: Card) -> bool:
        return self._homing.is_needed(self._numbers[card.text], self._homes)

    def _could_matter(self, move: Move) -> bool:
        """Whether some rule but building might want the card where it is."""
        if not any(isinstance(model, GoalModel) and move.source in model.piles for model in self._models):
            return True
        sources = {pile for model in self._builds for pile in model.sources if self._layout[pile].role != "foundation"}
        homeward = [model for model in self._builds if self._layout[model.targets[0]].role == "foundation"]
        if not all(sources.issubset(model.sources) for model in homeward):
            return True  # some card must stop on the table on its way home
        if self._homing.carriers and any(isinstance(model, RowModel) for model in self._models):
            return True  # it could carry off whatever is dealt onto it
        return any(_may_want_it(model, move) for model in self._models)


def _may_want_it(model: Any, move: Move) -> bool:
    if isinstance(model, DrawModel):  # taking it regroups the next pass
        return model.count > 1 and model.target == move.source
    if isinstance(model, DrawLimitModel):
        return bool(model.filled)
    if isinstance(model, ReadsModel):
        return not model.fewer_is_safe
    return isinstance(model, PlayModel | PairModel | CompleteRunModel | SpecialModel)


def _judge_of(referee: Referee, position: Position) -> "_Judge | None":
    declared = declared_models(referee.rulebook, position)
    if declared is None or not faces_of(position.layout.deck).fit_in_a_byte:
        return None
    return _Judge(declared[0], position)
