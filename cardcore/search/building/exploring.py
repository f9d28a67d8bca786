"""Goes through the tables that can be reached, the most promising first."""

import heapq
import random
from collections import defaultdict
from collections.abc import Callable, Iterator

from cardcore.search.budget import Meter
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.faces import DOWN
from cardcore.search.building.piles import Step, Table, Talon, cost_of, key_of

_BEFORE_DIVING = 300  # tables
_TURN = 50
# What each takes of a budget's positions, by its memory.
_WAITING_COST, _TABLE_COST, _PILE_COST = 0.35, 0.3, 1.0
_BATCH = 16


class Node:
    """A table with the step that led to it. It is worked out only when its turn comes."""

    __slots__ = ("cost", "depth", "is_done", "key", "made", "parent", "step", "table")

    table: Table
    cost: float
    made: list[Step]  # its step, and those that then took safe cards home

    def __init__(self, parent: "Node | None", step: Step | None, key: int, depth: int) -> None:
        self.parent, self.step, self.key, self.depth, self.is_done = parent, step, key, depth, False


class Bill:
    """Charges a meter for the memory that a search takes."""

    def __init__(self, meter: Meter, dealer: Dealer, seen: set[int]) -> None:
        self._meter, self._store, self._seen = meter, dealer.store, seen
        self._tables, self._paid = 0, len(dealer.store) * _PILE_COST

    def add_table(self) -> None:
        self._tables += 1
        if self._tables % _BATCH == 1:
            due = len(self._seen) * _WAITING_COST + self._tables * _TABLE_COST + len(self._store) * _PILE_COST
            self._meter.spend(due - self._paid)
            self._paid = due


#: (its cost, its order among equals, the table, the way that its card goes, how often that had been tried by then)
Entry = tuple[float, int, Node, int, int]


class _Frontier:
    """The tables that wait to be explored. The best-looking one is often in a trap, which a greedy search would exhaust
    before it tried anything else. So the search takes turns between the best tables of each stage of the stock, and a
    dive from a random table. A trap is mostly the same few moves in every order, so a move may also cost more each time
    that it is tried."""

    def __init__(self, root: Node, stale: float) -> None:
        self._stale, self._tries = stale, [0] * 4 * DOWN
        self._by_stage: dict[int, list[Entry]] = defaultdict(list, {0: [(0, 0, root, -1, 0)]})
        self._by_depth: dict[int, list[Entry]] = defaultdict(list)
        self._chance = random.Random(0)
        self._is_diving, self._stage = False, 0
        self._heap = self._by_stage[0]
        self._turn, self._taken = _TURN, 0

    def add(self, node: Node, cost: float, order: int, way: int, stage: int) -> None:
        tries = self._tries[way]
        entry = cost + self._stale * tries, order, node, way, tries
        heapq.heappush(self._by_stage[stage], entry)
        self._by_depth[node.depth].append(entry)
        if self._is_diving:
            heapq.heappush(self._heap, entry)

    def take(self) -> Node | None:
        while True:
            if self._turn <= 0 or not self._heap:
                if not any(self._by_stage.values()):
                    return None
                self._next_turn()
                continue
            cost, order, node, way, tries = heapq.heappop(self._heap)
            if node.is_done:
                continue
            if self._stale and (since := self._tries[way] - tries):
                heapq.heappush(self._heap, (cost + self._stale * since, order, node, way, tries + since))
                continue
            node.is_done = True
            self._tries[way] += 1
            self._turn, self._taken = self._turn - 1, self._taken + 1
            return node

    def _next_turn(self) -> None:
        self._turn = _TURN
        later = [stage for stage in self._by_stage if stage > self._stage]
        if self._is_diving or later or self._taken < _BEFORE_DIVING:
            self._stage = min(self._by_stage if self._is_diving or not later else later)
            self._is_diving, self._heap = False, self._by_stage[self._stage]
        else:
            self._is_diving, self._heap = True, _somewhere(self._by_depth, self._chance)


def explore(
    dealer: Dealer, start: Table, meter: Meter, is_last: Callable[[Table], bool] | None = None, stale: float = 0
) -> Iterator[Node]:
    """Every table, once each, going no further from one that `is_last`.

    A step costs `stale` more for each time that its card has already been sent the same way: home, or not.
    """
    frontier = _Frontier(Node(None, None, 0, 0), stale)
    per_step, homes = dealer.store.weights.step, dealer.rules.homes
    seen: set[int] = set()
    bill = Bill(meter, dealer, seen)
    while node := frontier.take():
        node.made = []
        table = dealer.after(node.parent.table if node.parent else start, node.step, node.made)
        key = key_of(table)
        if key != node.key:
            if key in seen:
                continue
            seen.add(key)
        node.table, node.cost = table, cost_of(table)
        bill.add_table()
        yield node
        if is_last and is_last(table):
            continue
        depth = node.depth + 1
        cost = node.cost + depth * per_step
        for more_key, more_cost, step in dealer.steps(table):
            if (next_key := key + more_key) not in seen:
                seen.add(next_key)
                talon = step[3] if isinstance(step[3], Talon) else table.talon
                way, stage = 2 * step[1][0] + (step[2] in homes), talon.stage - start.talon.stage
                frontier.add(Node(node, step, next_key, depth), cost + more_cost, -len(seen), way, stage)


def _somewhere(by_depth: dict[int, list[Entry]], chance: random.Random) -> list[Entry]:
    """Picks a waiting table at random, and returns it alone in a list. Shallow ones come up more often."""
    while by_depth:
        depths = sorted(by_depth)
        depth = depths[int(chance.random() ** 2 * len(depths))]
        entries = by_depth[depth]
        while entries:
            place = int(chance.random() * len(entries))
            entries[place], entries[-1] = entries[-1], entries[place]
            if not (entry := entries.pop())[2].is_done:
                return [entry]
        del by_depth[depth]
    return []


def steps_to(node: Node) -> list[Step]:
    """The steps from the start to a node, including those that took safe cards to the foundations."""
    steps = node.made[::-1]
    while node.parent:
        node = node.parent
        steps += node.made[::-1]
    return steps[::-1]
