"""What hooks answer with. The core applies effects in order; hooks never build positions.

These, like moves and events, are Structs: a dozen are made for each move, and frozen dataclasses are slow to make.
"""

from typing import Literal

from msgspec import Struct

from cardcore.table.position import Value

Outcome = Literal["won", "lost"]


class Transfer(Struct, frozen=True):
    """Move the top `count` cards, or those below the top `depth`. They go on the target, or below its top
    `under` cards. `singly` moves them one by one, which reverses them."""

    source: str
    target: str
    count: int = 1
    face_up: bool | None = None
    singly: bool = False
    depth: int = 0
    under: int = 0


class TurnUp(Struct, frozen=True):
    """Turn a card face up: the top one, or the one `depth` below it."""

    pile: str
    depth: int = 0


class TurnDown(Struct, frozen=True):
    """Turn a card face down: the top one, or the one `depth` below it."""

    pile: str
    depth: int = 0


class Mark(Struct, frozen=True):
    """Give a named value to a card: the top one, or the one `depth` below it. None removes the mark."""

    pile: str
    name: str
    value: Value
    depth: int = 0


class Shuffle(Struct, frozen=True):
    """Shuffle a pile. A replay gives the same order, and so does the same move after an undo."""

    pile: str


class Remember(Struct, frozen=True):
    """Keep a value in the position, for `position.recall(key)`. None forgets it."""

    key: str
    value: Value


class AddTime(Struct, frozen=True):
    """Give time back on the clock, or take it away."""

    seconds: float


class Award(Struct, frozen=True):
    """Points and their reason. `timed` marks a time bonus, which best scores leave out;
    `special` asks frontends to celebrate."""

    points: int
    reason: str
    timed: bool = False
    special: bool = False


Effect = Transfer | TurnUp | TurnDown | Mark | Shuffle | Remember | AddTime | Award


class Timeout(Struct, frozen=True):
    """When time runs out, make the first legal move among the actions in `then`; with none, `otherwise`."""

    then: tuple[str, ...] = ()
    otherwise: Literal["lose", "wait"] = "lose"


class Clock(Struct, frozen=True):
    """Seconds spent on the game and on this move, less any added, and those `left` (None without a limit)."""

    game: float = 0
    move: float = 0
    left: float | None = None
