"""What happened. Frontends animate events, and hosts listen to them."""

from msgspec import Struct

from cardcore.engine.effects import Award, Outcome
from cardcore.engine.moves import Move
from cardcore.table.cards import Card
from cardcore.table.position import Value


class Played(Struct, frozen=True):
    """A move was made, by the player or by the clock. Its results follow."""

    move: Move
    by_clock: bool = False


class Moved(Struct, frozen=True, repr_omit_defaults=True):
    """Cards changed piles. They are listed as they now lie, with None for one that is not in view.
    They came from below the source's top `depth` cards, and went below the target's top `under`."""

    cards: tuple[Card | None, ...]
    source: str
    target: str
    depth: int = 0
    under: int = 0


class TurnedUp(Struct, frozen=True):
    card: Card
    pile: str


class TurnedDown(Struct, frozen=True):
    card: Card
    pile: str


class Marked(Struct, frozen=True):
    """A card's mark went from `before` to `value`; None is no mark. `card` is None unless it is in view."""

    card: Card | None
    pile: str
    name: str
    value: Value
    before: Value
    depth: int = 0


class Shuffled(Struct, frozen=True):
    pile: str


class Scored(Struct, frozen=True, repr_omit_defaults=True):
    """`by` is the label of the rule, for an award that `adjust_score` gave."""

    award: Award
    by: str = ""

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
    """The game is over. A rule's `outcome` hook may answer with one, to give its own reason."""

    outcome: Outcome
    reason: str


Event = (
    Played | Moved | TurnedUp | TurnedDown | Marked | Shuffled | Scored | TimeAdded | TimedOut | Undone | Redone | Ended
)
