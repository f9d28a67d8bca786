"""The hint in a building game: a way to a win, or else the way to a new card that leaves the most open."""

import contextlib
from collections.abc import Iterator, Sequence

from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.building.dealer import Dealer
from cardcore.search.building.exploring import Node, explore, steps_to
from cardcore.search.building.faces import DOWN, UNSEEN
from cardcore.search.building.lines import as_moves, draws_to_the_unseen
from cardcore.search.building.piles import ROW, TALON, cost_of, shows_a_new_card
from cardcore.search.building.solving import BuildingGame
from cardcore.search.building.sorting_hints import sorting_plan
from cardcore.search.building.turnings import best_turning, sparing
from cardcore.search.plans import Aim, Plan, Situation
from cardcore.table.cards import Card
from cardcore.table.position import Position

_POSITIONS = 11_000  # that a hint may search with one deck; with more, each costs more time
_FOR_WHOLE_RUNS = Budget(seconds=None, positions=16_500)  # their wins are longer
_ENOUGH = 150  # tables to look at, once there is something to choose
_ENOUGH_BEFORE_DRAWING = 700
_IDLE_STEP_COST = 0.2  # of each move before a draw


def building_plan(game: BuildingGame, situation: Situation) -> Plan | None:
    """A best try must beat every position since the last new card, or hints could circle."""
    unseen, recent = situation.unknown, situation.recent[len(situation.recent) - situation.since_news :]
    rules = game.dealer.rules
    if unseen and (rules.complete or rules.draw_limit.filled) and (plan := sorting_plan(game, unseen)):
        return plan
    planner = _Planner(game, unseen)
    plan = planner.towards_a_new_card() if unseen else planner.towards_a_win()
    return plan or planner.best_try(recent)


class _Planner:
    def __init__(self, game: BuildingGame, unseen: set[Card]) -> None:
        self._game, self._unseen, self._dealer = game, unseen, game.dealer
        self._start = game.table(unseen)
        self._stock_is_endless = game.dealer.rules.draw is not None and self._start.talon.redeals is None
        if any(DOWN + UNSEEN in pile.cards for pile in self._start.piles):
            self._dealer = Dealer(game.dealer.rules, sparing(game.dealer.store.weights, self._stock_is_endless))
            self._start = game.table(unseen, dealer=self._dealer)
        self._best: tuple[float, Node] | None = None
        self._is_complete = False

    def towards_a_win(self) -> Plan | None:
        with contextlib.suppress(Spent):
            is_long = self._dealer.rules.complete
            line = self._game.solve(Meter(_FOR_WHOLE_RUNS) if is_long else self._meter(_POSITIONS))
            self._is_complete = True
            return Plan(line, "win") if line else None
        won = next((node for node in self._tables(_POSITIONS / 2) if self._dealer.is_won(node.table)), None)
        return self._plan(won, "win") if won else None

    def towards_a_new_card(self) -> Plan | None:
        rules, talon = self._dealer.rules, self._start.talon
        can_draw = rules.draw is not None and UNSEEN in talon.cards
        looking_is_free = can_draw and self._stock_is_endless
        turnings, rows, others = [], [], []
        for count, node in enumerate(self._tables(_POSITIONS)):
            if not shows_a_new_card(node.table):
                if can_draw and not (rules.draw_limit.empty and node.table.talon.drawn):
                    others.append(node)
            elif node.step and node.step[0] == ROW:
                rows.append(node)
            elif not looking_is_free or _is_obvious(node):
                turnings.append(node)
            enough = _ENOUGH if turnings or looking_is_free else _ENOUGH_BEFORE_DRAWING
            if count >= enough and (turnings or rows or others):
                break
        if turnings:
            return self._plan(best_turning(self._dealer, turnings, self._stock_is_endless), "new card")
        if rows:
            return self._plan(min(rows, key=lambda node: _line_cost(node.parent or node)), "new card")
        if not others:
            return None
        node = others[0] if looking_is_free else min(others, key=_line_cost)
        moves = as_moves(rules, self._game.position, steps_to(node))
        return Plan([*moves, *draws_to_the_unseen(rules, node.table.talon)], "new card")

    def best_try(self, recent: Sequence[Position]) -> Plan | None:
        """A way to the best table found, if that beats every recent one. None if the search has seen every table, since
        no win is left then."""
        if self._best is None or self._is_complete:
            return None
        tables = (self._game.table(self._unseen, each, self._dealer) for each in (*recent, self._game.position))
        record = min(map(cost_of, tables))
        return self._plan(self._best[1], "better table") if self._best[0] < record - 0.01 else None

    def _meter(self, positions: float) -> Meter:
        decks = max(1, len(self._game.position.layout.deck) / 52)
        return Meter(Budget(seconds=None, positions=int(positions / decks)))

    def _tables(self, positions: float) -> Iterator[Node]:
        meter = self._meter(positions)
        with contextlib.suppress(Spent):
            for node in explore(self._dealer, self._start, meter, shows_a_new_card if self._unseen else None):
                if self._best is None or node.cost < self._best[0]:
                    self._best = node.cost, node
                yield node
            self._is_complete = True

    def _plan(self, node: Node, aim: Aim) -> Plan:
        return Plan(as_moves(self._dealer.rules, self._game.position, steps_to(node)), aim)


def _is_obvious(node: Node) -> bool:
    """Whether a line has at most one move, made on the table, apart from safe cards."""
    return node.depth <= 1 and not (node.step and node.step[0] == TALON)


def _line_cost(node: Node) -> float:
    return node.cost + _IDLE_STEP_COST * node.depth
