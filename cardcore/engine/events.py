"""What happened. Frontends animate events, and hosts listen to them."""

from msgspec import Struct

from cardcore.engine.effects import Award, Outcome
from cardcore.engine.moves import Move
from cardcore.table.cards import Card


class Played(Struct, frozen=True):
    """A move was made, by the player or by the clock. Its results follow."""

    move: Move
    by_clock: bool = False


class Moved(Struct, frozen=True):
    """Cards changed piles. They are listed as they now lie, with None for a face-down one."""

    cards: tuple[Card | None, ...]
    source: str
    target: str


class TurnedUp(Struct, frozen=True):
    card: Card
    pile: str


class Scored(Struct, frozen=True):
    award: Award

    @property
    def points(self) -> int:
        return self.award.points

    @property
    def reason(self) -> str:
        return self.award.reason


class TimeAdded(Struct, frozen=True):
    seconds: float


class TimedOut(Struct, frozen=True):
    """The clock reached zero."""


class Undone(Struct, frozen=True):
    """The last step was taken back."""


class Redone(Struct, frozen=True):
    """An undo was taken back. The step's own events are not sent again."""


class Ended(Struct, frozen=True):
    outcome: Outcome
    reason: str


Event = Played | Moved | TurnedUp | Scored | TimeAdded | TimedOut | Undone | Redone | Ended
