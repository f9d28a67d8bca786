"""Finds a win in a building game, or proves that there is none."""

from collections.abc import Collection, Sequence
from typing import Any

from cardcore.engine.models import RedealModel
from cardcore.engine.moves import Move
from cardcore.search.budget import Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import explore, steps_to
from cardcore.search.building.lines import as_moves
from cardcore.search.building.piles import weights_for
from cardcore.search.building.rules import rules_of
from cardcore.search.building.tables import Table
from cardcore.table.cards import Card
from cardcore.table.position import Position


class BuildingGame:
    def __init__(self, dealer: Dealer, position: Position, redeals: int | None) -> None:
        self.dealer, self.position, self._redeals = dealer, position, redeals

    def table(self, unseen: Collection[Card] = (), position: Position | None = None) -> Table:
        return self.dealer.table_of(position or self.position, self._redeals, unseen)

    def solve(self, meter: Meter) -> list[Move] | None:
        dealer, start = self.dealer, self.table()
        for node in explore(dealer, start, meter):
            if dealer.is_won(node.table):
                return as_moves(dealer.rules, self.position, steps_to(node))
        return None


def building_game(position: Position, models: Sequence[Any]) -> BuildingGame | None:
    """None unless the rules' models make a building game."""
    rules = rules_of(position.layout, models)
    if rules is None:
        return None
    in_view = [rules.names[number] for number in rules.homes] + ([rules.waste] if rules.waste else [])
    if not all(position.is_face_up(card) for pile in in_view for card in position.cards(pile)):
        return None
    redeals = next((model.times for model in models if isinstance(model, RedealModel)), 0)
    return BuildingGame(Dealer(rules, weights_for(rules)), position, redeals)
