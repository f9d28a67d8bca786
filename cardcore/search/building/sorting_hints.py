"""The hint in a game whose columns must be sorted before a row is dealt, while some cards are unseen."""

import heapq
from itertools import islice

from cardcore.search.budget import Budget, Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import Node, steps_to
from cardcore.search.building.lines import as_moves
from cardcore.search.building.piles import Step, cost_of, shows_a_new_card
from cardcore.search.building.solving import BuildingGame
from cardcore.search.building.staging import StageSearch
from cardcore.search.plans import Plan
from cardcore.table.cards import Card

_TABLES, _TABLES_BEFORE_DEALING, _TABLES_AT_THE_LAST = 120, 800, 2200
_WEIGHTS = {"hidden": 8.0, "step": 1.2}  # a card that turns up is also worth the moves that it may bring
_DEALT_ON = 12  # of the best tables, whose spaces are filled to see which is best then


def sorting_plan(game: BuildingGame, unseen: set[Card]) -> Plan | None:
    """The way to the best table in reach. It is searched for beyond the cards that turn up, as if nothing went on them,
    but the plan is made anew at each. If that way turns up none, the spaces are filled and a row is dealt."""
    dealer = Dealer(game.dealer.rules, game.dealer.store.weights._replace(**_WEIGHTS))
    start = game.table(unseen, dealer=dealer)
    search = StageSearch(dealer, start, Meter(Budget(seconds=None))).next_stage()
    nodes: list[Node] = []

    def line_cost(node: Node) -> float:
        return node.cost + dealer.store.weights.step * node.depth

    def plan(steps: list[Step]) -> Plan:
        return Plan(as_moves(dealer.rules, game.position, steps), "new card")

    for tables in (_TABLES, _TABLES_BEFORE_DEALING):
        nodes += islice(search, tables - len(nodes))
        if shows_a_new_card((best := min(nodes, key=line_cost)).table):
            return plan(steps_to(best))
    if dealer.rules.row and start.talon.cards:
        ways = [(node, dealer.steps_to_a_row(node.table)) for node in heapq.nsmallest(_DEALT_ON, nodes, key=line_cost)]
        costs = {
            cost_of(dealer.after_all(node.table, steps, [])) + line_cost(node) - node.cost: steps_to(node) + steps
            for node, steps in ways
            if steps
        }
        if costs:
            return plan(costs[min(costs)])
    nodes += islice(search, _TABLES_AT_THE_LAST - len(nodes))
    turning = [node for node in nodes if shows_a_new_card(node.table)]
    return plan(steps_to(min(turning, key=line_cost))) if turning else None
