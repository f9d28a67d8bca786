"""What happened. Frontends animate events, and hosts listen to them."""

from dataclasses import dataclass

from cardcore.engine.effects import Award, Outcome
from cardcore.engine.moves import Move
from cardcore.table.cards import Card


@dataclass(frozen=True, slots=True)
class Played:
    """A move was made, by the player or by the clock. Its results follow."""

    move: Move
    by_clock: bool = False


@dataclass(frozen=True, slots=True)
class Moved:
    """Cards changed piles. They are listed as they now lie, with None for a face-down one."""

    cards: tuple[Card | None, ...]
    source: str
    target: str


@dataclass(frozen=True, slots=True)
class TurnedUp:
    card: Card
    pile: str


@dataclass(frozen=True, slots=True)
class Scored:
    award: Award

    @property
    def points(self) -> int:
        return self.award.points

    @property
    def reason(self) -> str:
        return self.award.reason


@dataclass(frozen=True, slots=True)
class TimeAdded:
    seconds: float


@dataclass(frozen=True, slots=True)
class TimedOut:
    """The clock reached zero."""


@dataclass(frozen=True, slots=True)
class Undone:
    """The last step was taken back."""


@dataclass(frozen=True, slots=True)
class Redone:
    """An undo was taken back. The step's own events are not sent again."""


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome
    reason: str


Event = Played | Moved | TurnedUp | Scored | TimeAdded | TimedOut | Undone | Redone | Ended
