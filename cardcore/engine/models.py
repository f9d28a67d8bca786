"""What a rule tells the fast search about itself, through the `search_model` hook."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cardcore.table.cards import Card


@dataclass(frozen=True)
class PlayModel:
    """An uncovered face-up top card of `sources` goes on `target` when `fits(card, top)`, which may
    look at ranks only. Each play lengthens the run, and any other move ends it."""

    sources: tuple[str, ...]
    target: str
    fits: Callable[[Card, Card], bool]


@dataclass(frozen=True)
class LeapModel:
    """Once between two draws, a card that the PlayModel refuses goes on its target when `fits(card, top)`."""

    fits: Callable[[Card, Card], bool]
    is_ready: bool = True  # no card has leapt since the last draw


@dataclass(frozen=True)
class LastResortModel:
    """The rule adds only moves with these `actions`, the best first, which look only at `piles`. The adjacent-rank
    search never makes them, and a hint does when nothing else is left."""

    actions: tuple[str, ...]
    piles: tuple[str, ...] = ()


@dataclass(frozen=True)
class DrawModel:
    """The top `count` cards of `source`, or those left, may always go face up on `target`, one by one."""

    source: str
    target: str
    count: int = 1


@dataclass(frozen=True)
class RedealModel:
    """Once `target` is empty, `source` may be turned over into it: `times` more times, or with None for ever."""

    source: str
    target: str
    times: int | None = None


@dataclass(frozen=True)
class BuildModel:
    """An uncovered face-up top card of `sources` goes on another pile of `targets` when `fits(card, top)`, or
    on an empty one when `starts(card, pile)`, up to `limit` cards a pile. Between piles of `targets`, a face-up
    card takes those on it along if each `holds(card, beneath)`; with `whole_piles`, only a bottom card does.
    `routine` says that the rule gives these moves to `routine_move`."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]
    fits: Callable[[Card, Card], bool]
    starts: Callable[[Card, str], bool]
    holds: Callable[[Card, Card], bool] | None = None
    whole_piles: bool = False
    limit: int | None = None
    routine: bool = False


@dataclass(frozen=True)
class RunLimitModel:
    """A run has at most (empty `cells` + 1) cards, doubled for each empty pile of `columns` but its target.
    With `by_suit`, a stretch of one suit counts as one card."""

    cells: tuple[str, ...]
    columns: tuple[str, ...]
    by_suit: bool = False


@dataclass(frozen=True)
class CompleteRunModel:
    """`length` face-up cards on top of a pile of `sources` go to an empty pile of `targets`, if each
    `follows(card, beneath)`."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]
    follows: Callable[[Card, Card], bool]
    length: int


@dataclass(frozen=True)
class PairModel:
    """Two uncovered face-up top cards of `sources` go to `target` when they `match`, and one that goes `alone` does.
    With `covering`, a face-up top card also goes with the one card that covers its pile."""

    sources: tuple[str, ...]
    target: str
    match: Callable[[Card, Card], bool]
    alone: Callable[[Card], bool]
    covering: bool = False


@dataclass(frozen=True)
class RowModel:
    """While `source` lasts, a draw puts `count` cards face up on each pile of `targets` in turn."""

    source: str
    targets: tuple[str, ...]
    count: int = 1


@dataclass(frozen=True)
class DrawLimitModel:
    """No draw is allowed until each pile of `empty` is empty, and each of `filled` holds a card."""

    empty: tuple[str, ...] = ()
    filled: tuple[str, ...] = ()


@dataclass(frozen=True)
class RefillModel:
    """An empty pile of `piles` at once takes the top card of the first of `sources` that has one, face up."""

    piles: tuple[str, ...]
    sources: tuple[str, ...]


@dataclass(frozen=True)
class RevealModel:
    """Uncovered top cards of `piles` turn face up."""

    piles: tuple[str, ...]


@dataclass(frozen=True)
class GoalModel:
    """The game is won when `piles` are empty."""

    piles: tuple[str, ...]


@dataclass(frozen=True)
class ReadsModel:
    """The rule does something else, but looks only at `piles` and takes cards only from them. That rules
    out the fast search, and lets the general one ignore a pile that no rule reads. With `fewer_is_safe`, it gives
    the player no reason to keep a card in those piles, so safe cards still go home by themselves, unless another
    rule uses a pile that this one `fills` with cards."""

    piles: tuple[str, ...]
    fewer_is_safe: bool = False
    fills: tuple[str, ...] = ()


@dataclass(frozen=True)
class SpecialModel:
    """The rule does exactly what the general rule named by `like` does, with these values for its options.

    `beside` gives the piles that a blast reaches from each. `stock` is where a gift of `cards` comes from and
    goes to, and `wilds` likewise for a wild card; for a hand, it is the hand and the pile that it plays on.
    """

    like: Literal["ice", "locks", "bombs", "blast", "gifts", "streak", "hand"]
    layers: int = 1
    draws_burn: bool = True
    beside: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    cards: int = 0
    stock: tuple[str, str] | None = None
    wilds: tuple[str, str] | None = None
    length: int = 0
    gift: str = ""


def _nothing(count: int) -> int:
    return 0


@dataclass(frozen=True)
class ScoreModel:
    """Points with the clock off: `card(n)` for the nth card of a run (only from `card_from` to
    `card_to`, where given), `prize(n)` for emptying the nth of
    `prize_piles`, `draw` for a draw (a loss stops at a total of `floor`), and on a win `leftover(n)` for
    n cards in `leftover_piles`."""

    card: Callable[[int], int] = _nothing
    card_from: tuple[str, ...] | None = None
    card_to: tuple[str, ...] | None = None
    prize_piles: tuple[str, ...] = ()
    prize: Callable[[int], int] = _nothing
    draw: int = 0
    floor: int | None = None
    leftover_piles: tuple[str, ...] = ()
    leftover: Callable[[int], int] = _nothing


class Counts(NamedTuple):
    """The cards in the run, on the table, in the stock and in the pile played on, just after a play. Each is a number,
    or a NumPy array of them."""

    run: Any
    left: Any
    stock: Any
    pile: Any


@dataclass(frozen=True)
class BonusModel:
    """A play from the table earns `pay(counts, points so far)` more, if it `takes(card, the card beneath)`. Where they
    are given, the card must also bear the `mark`, and come from `piles`."""

    takes: Callable[[Card, Card | None], bool]
    pay: Callable[[Counts, Any], Any]
    mark: str | None = None
    piles: tuple[str, ...] | None = None


@dataclass(frozen=True)
class RunModel:
    """The next `draws` that would end a run of `least` or more keep it. Any other ends it, or `halves` it."""

    draws: int
    least: int
    halves: bool


@dataclass(frozen=True)
class TollModel:
    """The player's aim is a score of `points`."""

    points: int


Model = (
    PlayModel
    | LeapModel
    | LastResortModel
    | BonusModel
    | RunModel
    | TollModel
    | BuildModel
    | RunLimitModel
    | CompleteRunModel
    | PairModel
    | RowModel
    | DrawLimitModel
    | RefillModel
    | DrawModel
    | RedealModel
    | RevealModel
    | GoalModel
    | ReadsModel
    | SpecialModel
    | ScoreModel
)
