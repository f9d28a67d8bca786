"""A hasty search that goes through the stock once, and keeps only the best tables of each stage.

Costs compare badly between stages: dealing a row always looks like a loss, so a full search puts it off for ever.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from cardcore.search.budget import Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import Bill, Entry, Node
from cardcore.search.building.faces import DOWN
from cardcore.search.building.piles import Table, Talon, cost_of, key_of
from cardcore.search.building.rules import Rules

_LAST_STAGE = 5  # times as wide as the others
_DEALT_ON = 0.25  # the share of a stage's tables that get the next row
_STALE = 0.3  # of the weight `unbuilt`: what a step costs more for each time that its card has been sent that way


def has_stages(rules: Rules, talon: Talon) -> bool:
    """Whether more than one row is to come, or cards that can be drawn only a few times."""
    if rules.row:
        return len(talon.cards) > len(rules.row.targets)
    return len(talon.cards) > talon.drawn and talon.redeals is not None


def by_stages(dealer: Dealer, start: Table, width: int, meter: Meter) -> Iterator[Node]:
    """Up to `width` tables of each stage, the most promising first."""
    search = StageSearch(dealer, start, meter)
    while search.waiting:
        tables: list[Node] = []
        for node in search.next_stage():
            yield node
            tables.append(node)
            has_rows = bool(dealer.rules.row and node.table.talon.cards)
            if len(tables) >= width * (1 if has_rows or search.waiting else _LAST_STAGE):
                break
        if tables and has_rows:
            for node in heapq.nsmallest(int(width * _DEALT_ON), tables, key=attrgetter("cost")):
                search.deal_on(node)


class StageSearch:
    """Searches best-first within a stage. Left to itself that would try the same few moves in every order, so a move
    costs more each time that it is tried."""

    def __init__(self, dealer: Dealer, start: Table, meter: Meter) -> None:
        self._dealer, self._seen = dealer, set[int]()
        self._bill = Bill(meter, dealer, self._seen)
        #: The tables of the stages that are yet to be searched.
        self.waiting: dict[int, list[Entry]] = defaultdict(list)
        root = Node(None, None, 0, 0)
        root.made = []
        self._add_root(root, dealer.after(start, None, root.made))

    def deal_on(self, parent: Node) -> None:
        if steps := self._dealer.steps_to_a_row(parent.table):
            node = Node(parent, None, 0, parent.depth + len(steps))
            node.made = []
            self._add_root(node, self._dealer.after_all(parent.table, steps, node.made))

    def next_stage(self) -> Iterator[Node]:
        dealer, seen, stage = self._dealer, self._seen, min(self.waiting)
        heap, tries = self.waiting.pop(stage), [0] * 4 * DOWN
        weights, homes = dealer.store.weights, dealer.rules.homes
        stale = _STALE * weights.unbuilt
        while heap:
            cost, order, node, way, tried = heapq.heappop(heap)
            if way >= 0 and (since := tries[way] - tried):
                heapq.heappush(heap, (cost + stale * since, order, node, way, tried + since))
                continue
            tries[way] += 1
            if not self._work_out(node):
                continue
            depth = node.depth + 1
            cost = node.cost + depth * weights.step
            for more_key, more_cost, step in dealer.steps(node.table, is_hasty=True):
                if (key := node.key + more_key) not in seen:
                    seen.add(key)
                    way, rest = 2 * step[1][0] + (step[2] in homes), step[3]
                    onto = self.waiting[rest.stage] if isinstance(rest, Talon) and rest.stage > stage else heap
                    heapq.heappush(onto, (cost + more_cost, -len(seen), Node(node, step, key, depth), way, 0))
            yield node

    def _work_out(self, node: Node) -> bool:
        """False if sending its safe cards home makes it a table that has been seen."""
        if node.parent and node.step:
            node.made = []
            node.table = self._dealer.after(node.parent.table, node.step, node.made)
            if (key := key_of(node.table)) != node.key:
                if key in self._seen:
                    return False
                self._seen.add(key)
                node.key = key
            node.cost = cost_of(node.table)
        self._bill.add_table()
        return True

    def _add_root(self, node: Node, table: Table) -> None:
        node.table, node.key, node.cost = table, key_of(table), cost_of(table)
        if node.key not in self._seen:
            self._seen.add(node.key)
            heapq.heappush(self.waiting[table.talon.stage], (node.cost, -len(self._seen), node, -1, 0))
