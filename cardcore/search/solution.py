"""What a search found."""

from dataclasses import dataclass
from typing import Literal

from cardcore.engine.moves import Move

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
