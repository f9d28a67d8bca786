"""Which cards can go to a foundation with no regret. It looks only at the foundations, so it cannot peek."""

from typing import Any

from cardcore.engine.models import (
    BuildModel,
    DrawModel,
    GoalModel,
    PlayModel,
    ReadsModel,
    SpecialModel,
)
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.declared import declared_models
from cardcore.table.cards import Card
from cardcore.table.position import Position


def safe_move(referee: Referee, position: Position) -> Move | None:
    """A legal move to a foundation that cannot hurt. There is none where a rule keeps silent about what it does."""
    homeward = [move for move in referee.legal(position) if _goes_home(position, move)]
    declared = declared_models(referee.rulebook, position) if homeward else None
    if declared is None:
        return None
    judge = _Judge(declared[0], position)
    for move in sorted(homeward, key=lambda move: move.cards[0].rank):
        if _is_finished_run(referee, position, move) or judge.is_safe(move):
            return move
    return None


def is_still_needed(referee: Referee, position: Position, move: Move) -> bool:
    """Whether a card might yet have to be built on the one that this move takes to a foundation."""
    declared = declared_models(referee.rulebook, position) if _goes_home(position, move) else None
    return declared is not None and len(move.cards) == 1 and _Judge(declared[0], position).is_needed(move.cards[0])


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
        self._models, self._position = models, position
        layout = position.layout
        self._homes = {pile.name for pile in layout.piles if pile.role == "foundation"}
        builds = [model for model in models if isinstance(model, BuildModel)]
        self._homeward = [model for model in builds if self._homes.issuperset(model.targets)]
        self._columns = [model for model in builds if model not in self._homeward and model.limit != 1]
        self._at_home = {card for pile in self._homes for card in position.cards(pile)}
        self._away = [card for card in layout.deck.cards if card not in self._at_home]

    def is_safe(self, move: Move) -> bool:
        card = move.cards[0]
        if len(move.cards) > 1 or self._could_matter(move) or not self._has_a_sure_place(card):
            return False
        return not self.is_needed(card)

    def is_needed(self, card: Card) -> bool:
        """Unless each card that could go on it, and each that could go on those, can go home instead."""
        checked, pending = {card}, [card]
        while pending:
            base = pending.pop()
            for model in self._columns:
                can_return = not self._homes.isdisjoint(model.sources)
                for other in self._position.layout.deck.cards if can_return else self._away:
                    if other in checked or not model.fits(other, base):
                        continue
                    if self._carries_any_card(model, other) or not self._can_go_home(other, base):
                        return True
                    checked.add(other)
                    pending.append(other)
        return False

    def _can_go_home(self, card: Card, after: Card) -> bool:
        if card in self._at_home or self._has_a_sure_place(card):
            return True
        followers = [other for other in self._away if any(model.fits(other, after) for model in self._homeward)]
        return followers == [card]

    def _carries_any_card(self, model: BuildModel, card: Card) -> bool:
        """Then it needs a place to take them to, even if it could go home once they are off it."""
        if model.holds is None or card in self._at_home:
            return False
        return any(model.holds(other, card) and not model.fits(other, card) for other in self._away if other != card)

    def _has_a_sure_place(self, card: Card) -> bool:
        """Whether the foundations that take it now have room for every card that they would take instead."""
        places = [(model, pile) for model in self._homeward for pile in model.targets if self._takes(model, pile, card)]
        rivals = [other for other in self._away if any(self._takes(model, pile, other) for model, pile in places)]
        return bool(places) and len(rivals) <= len(places)

    def _takes(self, model: BuildModel, pile: str, card: Card) -> bool:
        cards = self._position.cards(pile)
        if model.limit is not None and len(cards) >= model.limit:
            return False
        return model.fits(card, cards[-1]) if cards else model.starts(card, pile)

    def _could_matter(self, move: Move) -> bool:
        """Whether some rule but building might want the card where it is."""
        if not any(isinstance(model, GoalModel) and move.source in model.piles for model in self._models):
            return True
        for model in self._models:
            if isinstance(model, PlayModel | SpecialModel):
                return True
            if isinstance(model, DrawModel) and model.count > 1 and model.target == move.source:
                return True  # taking it regroups the next pass
            if isinstance(model, ReadsModel) and not model.fewer_is_safe:
                return True
        return False
