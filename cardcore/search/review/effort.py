"""The many small searches of a review. Their work is counted, not timed, so that a game always gets the same review."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State
from cardcore.search.budget import Budget, Meter, Solution, Spent
from cardcore.search.families import family_of
from cardcore.search.plugin_solvers import plugin_search
from cardcore.search.replaying import Link, Replayer
from cardcore.search.solver import solve_state
from cardcore.table.position import Position

#: How long a position takes in each family of searches, against one of a building game with one deck.
_COSTS = {"adjacent": 0.3, "building": 1, "pairs": 1, "general": 7}
_SETTING_UP = 40  # positions that take as long as starting a search


class Attempt(NamedTuple):
    line: Sequence[Move] | None  # that wins
    is_lost: bool = False  # proven; with no line and no proof, the search could not tell

    @property
    def is_won(self) -> bool:
        return self.line is not None


class Effort:
    """An allowance of positions. `whole` is the caller's budget, which no part may exceed."""

    def __init__(self, referee: Referee, position: Position, whole: Meter) -> None:
        self.referee, self._whole = Referee(referee.rulebook, timed=False), whole
        self.family = family_of(self.referee, position).name
        self._cost = _COSTS[self.family] * max(1, len(position.layout.deck) / 52)
        self._left = whole.left

    def part(self, positions: float) -> "Effort":
        """A new allowance, so that one question of the review cannot starve the next."""
        part = copy.copy(self)
        part._left = positions
        return part

    @property
    def is_spent(self) -> bool:
        try:
            self._whole.check_time()
        except Spent:
            return True
        return self._left <= 0

    def attempt(self, position: Position, most: float) -> Attempt:
        """Looks for a win with every card in view. The line has not been played through the real rules."""
        if verdict := self.referee.verdict(position):
            return Attempt(() if verdict == "won" else None, verdict == "lost")
        meter = self._meter(most)
        allowed = meter.left
        try:
            meter.spend(1)
            line = (plugin_search(self.referee, position) or family_of(self.referee, position, meter).solve)(meter)
            return Attempt(line, line is None)
        except Spent:
            return Attempt(None)
        finally:
            self._left -= _SETTING_UP + (allowed - max(0, meter.left)) * self._cost

    def solve(self, state: State) -> Solution:
        """As the solver does, with all of the allowance."""
        return solve_state(self.referee, state, self._meter(self._left))

    def links(self, position: Position, line: Sequence[Move]) -> list[Link]:
        """Plays a line through the real rules, as far as it is legal."""
        return self.replayer().links(position, line)

    def replayer(self) -> Replayer:
        return Replayer(self.referee, Meter(Budget(seconds=None)))

    def _meter(self, most: float) -> Meter:
        positions = min(self._whole.left, min(most, self._left) / self._cost)
        return Meter(replace(self._whole.rest(), positions=int(positions)))
