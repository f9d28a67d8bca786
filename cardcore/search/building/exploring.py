"""Goes through the tables that can be reached, the most promising first."""

import heapq
import random
from collections.abc import Callable, Iterator

from cardcore.search.budget import Meter
from cardcore.search.building.tables import Dealer, Step, Table, cost_of, key_of

_FIRST_DIVE = 300  # tables, before the search first looks elsewhere
_DIVE = 60
# What each takes of a budget's positions, by its memory.
_WAITING_COST, _TABLE_COST, _PILE_COST = 0.3, 0.25, 0.7
_BATCH = 16


class Node:
    """A table with the step that led to it. It is worked out only when its turn comes."""

    __slots__ = ("cost", "depth", "is_done", "key", "made", "parent", "step", "table")

    table: Table
    cost: float
    made: list[Step]  # its step, and those that then took safe cards home

    def __init__(self, parent: "Node | None", step: Step | None, key: int, depth: int) -> None:
        self.parent, self.step, self.key, self.depth, self.is_done = parent, step, key, depth, False


_Entry = tuple[float, int, Node]


def explore(
    dealer: Dealer, start: Table, meter: Meter, is_last: Callable[[Table], bool] | None = None
) -> Iterator[Node]:
    """Every table, once each, going no further from one that `is_last`.

    The best-looking table is often in a trap, which a greedy search would comb before anything else.
    So it takes turns with short dives from tables picked at random, evenly among depths.
    """
    root = Node(None, None, 0, 0)
    seen: set[int] = set()
    waiting: list[_Entry] = [(0, 0, root)]
    by_depth: dict[int, list[_Entry]] = {}
    dive: list[_Entry] = []
    chance, per_step = random.Random(0), dealer.store.weights.step
    turn, is_diving, visited, paid = _FIRST_DIVE, False, 0, len(dealer.store) * _PILE_COST
    while waiting:
        if turn <= 0 or (is_diving and not dive):
            turn, is_diving = _DIVE, not is_diving
            dive = _somewhere(by_depth, chance) if is_diving else []
            continue
        node = heapq.heappop(dive if is_diving else waiting)[2]
        if node.is_done:
            continue
        node.is_done, node.made, depth = True, [], node.depth + 1
        table = dealer.after(node.parent.table if node.parent else start, node.step, node.made)
        key = key_of(table)
        if key != node.key:
            if key in seen:
                continue
            seen.add(key)
        node.table, node.cost = table, cost_of(table)
        turn, visited = turn - 1, visited + 1
        if visited % _BATCH == 1:
            due = len(seen) * _WAITING_COST + visited * _TABLE_COST + len(dealer.store) * _PILE_COST
            meter.spend(due - paid)
            paid = due
        yield node
        if is_last and is_last(table):
            continue
        cost = node.cost + depth * per_step
        peers = by_depth.setdefault(depth, [])
        for more_key, more_cost, step in dealer.steps(table):
            if (next_key := key + more_key) not in seen:
                seen.add(next_key)
                entry = cost + more_cost, -len(seen), Node(node, step, next_key, depth)
                heapq.heappush(waiting, entry)
                peers.append(entry)
                if is_diving:
                    heapq.heappush(dive, entry)


def _somewhere(by_depth: dict[int, list[_Entry]], chance: random.Random) -> list[_Entry]:
    """A table that is still waiting, alone in a list. Shallow ones come up more often."""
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
    """With the steps that took safe cards home."""
    steps = node.made[::-1]
    while node.parent:
        node = node.parent
        steps += node.made[::-1]
    return steps[::-1]
