"""Hasty searches find most wins, and only a full one can prove a loss. So they take turns."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from cardcore.engine.moves import Move
from cardcore.search.budget import Meter

_LEAST_TURN = 100


class Attempt(NamedTuple):
    """What a hasty search found, and the work that it took."""

    line: list[Move] | None
    work: int


#: It yields the work of each step, and returns a winning line, or None if there is none.
FullSearch = Generator[int, None, list[Move] | None]


def in_turns(
    full: FullSearch, attempts: Iterator[Attempt], meter: Meter, head_start: int = 0, share: float = 1
) -> list[Move] | None:
    """After each of the endless attempts, the full search does `share` times as much work. If it fills the memory
    while there is still time, the attempts go on alone."""
    with meter.attempt():
        due = float(head_start)
        while True:
            while due > 0:
                try:
                    due -= next(full)
                except StopIteration as end:
                    line: list[Move] | None = end.value
                    return line
            if (attempt := next(attempts)).line:
                return attempt.line
            due += share * attempt.work + _LEAST_TURN
    return next(attempt.line for attempt in attempts if attempt.line)
