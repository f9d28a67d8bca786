"""How much a search may spend, and what it answers."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from cardcore.engine.moves import Move

_ROOM = 400_000  # positions that fit in memory at once


@dataclass(frozen=True)
class Budget:
    """Limits on a search. `positions` bounds its work and gives the same answer on every machine. Without it, the
    search uses all its `seconds`, or 400,000 positions if that is None. It stops soon after `cancelled()` is true."""

    seconds: float | None = 10
    positions: int | None = None
    cancelled: Callable[[], bool] | None = None


class Spent(Exception):
    """The budget ran out."""


class Meter:
    """Counts a search's work against its budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._deadline = None if budget.seconds is None else time.monotonic() + budget.seconds
        self._only_time_counts = budget.positions is None and budget.seconds is not None
        self.left = self._allowed = float(_ROOM if budget.positions is None else budget.positions)

    @property
    def spent(self) -> float:
        return self._allowed - self.left

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Holds a search that frees its memory at its end. Where only time counts, it gives its positions back then,
        and running out of them ends only the attempt."""
        if not self._only_time_counts:
            yield
            return
        left = self.left
        try:
            yield
        except Spent:
            self.check_time()
        finally:
            self.left = left

    def rest(self) -> Budget:
        seconds = None if self._deadline is None else max(0, self._deadline - time.monotonic())
        return Budget(seconds, int(self.left), self._budget.cancelled)

    def spend(self, positions: float) -> None:
        self.left -= positions
        if self.left < 0:
            raise Spent
        self.check_time()

    def check_time(self) -> None:
        """Stop if late or cancelled. This counts no position, so it cannot change an answer that they decide."""
        late = self._deadline is not None and time.monotonic() > self._deadline
        if late or (self._budget.cancelled and self._budget.cancelled()):
            raise Spent


#: Returns a winning line, or None once it has proven that there is none. It raises Spent if it cannot tell.
Search = Callable[[Meter], Sequence[Move] | None]


Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    """`moves` win from the searched position and end on `score`, time bonuses left out.

    When `best_line` runs out of budget its verdict is "unknown", and these are of a win that may not be
    the best, if it found one.
    """

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    score: int | None = None
