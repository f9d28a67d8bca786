"""What hooks answer with. The core applies effects in order; hooks never build positions."""

from dataclasses import dataclass
from typing import Literal

from cardcore.table.position import Value

Outcome = Literal["won", "lost"]


@dataclass(frozen=True, slots=True)
class Transfer:
    """Move the top `count` cards. `singly` moves them one by one, which reverses them."""

    source: str
    target: str
    count: int = 1
    face_up: bool | None = None
    singly: bool = False


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Turn a card face up: the top one, or the one `depth` below it."""

    pile: str
    depth: int = 0


@dataclass(frozen=True, slots=True)
class Remember:
    """Keep a value in the position, for `position.recall(key)`. None forgets it."""

    key: str
    value: Value


@dataclass(frozen=True, slots=True)
class AddTime:
    """Give time back on the clock, or take it away."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Award:
    """Points and their reason. `timed` marks a time bonus, which best scores leave out;
    `special` asks frontends to celebrate."""

    points: int
    reason: str
    timed: bool = False
    special: bool = False


Effect = Transfer | TurnUp | Remember | AddTime | Award


@dataclass(frozen=True, slots=True)
class Timeout:
    """When time runs out, make the first legal move among the actions in `then`; with none, `otherwise`."""

    then: tuple[str, ...] = ()
    otherwise: Literal["lose", "wait"] = "lose"


@dataclass(frozen=True, slots=True)
class Clock:
    """Seconds spent on the game and on this move, less any added, and those `left` (None without a limit)."""

    game: float = 0
    move: float = 0
    left: float | None = None
