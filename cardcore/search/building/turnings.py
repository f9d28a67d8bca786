"""Chooses among the lines that turn up a hidden card. It asks what each leaves open among the known cards.

The worths were fitted to Klondike by threes, on other deals than those of the figures.
"""

from itertools import islice

from cardcore.search.budget import Budget, Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import Node, explore
from cardcore.search.building.faces import BITS, UNSEEN
from cardcore.search.building.piles import UNSEEN_TOP, Table, Weights

_RIVALS, _FURTHER_TABLES = 12, 15  # lines that get a look further, and how far
_STEP_COST = 1.5  # of each move on the way, since each gives up some choice
_BENEATH_WORTH = 3.2  # of each card that is hidden in the pile that a line turns
_KEPT_WORTH = 1.3  # of each card that is left in an endless stock, where it can still be used in more ways than one
_TURNING_WORTH = 5.5  # of each card that can be turned up along with this one
_OUT_OF_REACH_COST = 2.9  # of each card that drawing can no longer bring into play


def sparing(weights: Weights, stock_is_endless: bool) -> Weights:
    """Weights that try short lines first. A greedy search would empty the stock onto the table on its way."""
    return weights._replace(step=1, talon=weights.card if stock_is_endless else weights.talon)


def best_turning(dealer: Dealer, turnings: list[Node], stock_is_endless: bool) -> Node:
    def merit(node: Node) -> float:
        beneath = max(len(pile.cards) for pile in node.table.piles if pile.top == UNSEEN_TOP)
        state = _KEPT_WORTH * len(node.table.talon.cards) if stock_is_endless else -node.cost
        return state + _BENEATH_WORTH * beneath - _STEP_COST * node.depth

    rivals = sorted(turnings, key=merit, reverse=True)[:_RIVALS]
    return max(rivals, key=lambda node: merit(node) + _prospects(dealer, node.table))


def _prospects(dealer: Dealer, table: Table) -> float:
    """What can still be done if the new card is of no use."""
    most_turned = in_reach = 0
    for node in islice(explore(dealer, table, Meter(Budget(seconds=None))), _FURTHER_TABLES):
        most_turned = max(most_turned, sum(pile.top == UNSEEN_TOP for pile in node.table.piles))
        in_reach |= node.table.talon.offers
    out_of_reach = sum(card != UNSEEN and not BITS[card] & in_reach for card in table.talon.cards)
    return _TURNING_WORTH * most_turned - _OUT_OF_REACH_COST * out_of_reach
