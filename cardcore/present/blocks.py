"""What a page is made of. Every text is already translated, and a frontend has one painter for each kind of block."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cardcore.engine.display import MarkStyle
from cardcore.engine.ruleset import Ruleset

#: The "foot" stays in view while the rest scrolls. Only a result sets the other areas apart from its "body".
Area = Literal["head", "body", "side", "question", "review", "foot"]
#: "main" is the likeliest choice. A "quiet" one is seldom wanted, and must not compete with the others.
Role = Literal["main", "usual", "quiet"]
Place = tuple[float, float]  # on a map, from 0 to 1 each way


class Note(NamedTuple):
    """A "plain" fact or a "warning", or a goal that is "open", "met" or "missed". At the table `text` is a
    message; on a page it is already translated."""

    text: str
    state: Literal["plain", "warning", "open", "met", "missed"] = "plain"


@dataclass(eq=False)
class Item:
    """A line to choose. It acts, or steps through values, or takes typed text, or several of these."""

    id: str  # the same in every language, and no other item of the page has it
    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    enter: Callable[[str], object] | None = None
    key: str | None = None
    role: Role = "usual"
    done: bool = False  # it gets a tick
    picture: str = ""  # among "large" choices the name of a sign, and among "cards" SVG text or a PNG's data URI
    number: int | None = None  # of a level on a map
    stars: tuple[int, int] | None = None  # earned, and possible
    note: str = ""  # among "wares", a line that says what it does

    @property
    def is_main(self) -> bool:
        return self.role == "main"

    @property
    def is_out_of_reach(self) -> bool:
        """Among "wares", it has a price and cannot be chosen now. One with neither is only on show."""
        return self.act is None and bool(self.value)


@dataclass(eq=False)
class Stop(Item):
    """A level on a map. It is locked if it has no `act`."""

    chapter: str = ""
    place: Place | None = None
    is_next: bool = False


class Tile(Item):
    """A game or a journey in the menu. Its ruleset and its value take building the game, so they wait until read."""

    find_ruleset: Callable[[], Ruleset | None]  # None if the game is broken
    find_value: Callable[[], str]
    depth = 0  # 1 for a variant of the last tile with 0, and so on
    parent: str | None = None  # the game that it stands under
    kin: tuple[str, ...] = ()  # its family's titles

    def __init__(self, id: str, label: str, act: Callable[[], object], game: str, titles: Iterable[str]) -> None:
        self.id, self.label, self.act, self.game, self.names = id, label, act, game, (*titles, game)

    @property
    def value(self) -> str:  # type: ignore[override]
        return self.find_value()


@dataclass
class Block:
    area: Area = field(default="body", kw_only=True)


@dataclass
class Text(Block):
    """A paragraph. "prose" is one of several long ones, and "keys" is only for a player who has a keyboard."""

    text: str
    look: Literal["plain", "aside", "prose", "keys"] = "plain"


@dataclass
class Legend(Block):
    """Marks, each with its line of help. Beside their pictures, a `lesson` takes the place of those lines."""

    marks: list[tuple[MarkStyle, str]]
    lesson: str = ""


@dataclass
class Notes(Block):
    notes: list[Note]


@dataclass
class Stars(Block):
    earned: int
    possible: int
    celebrates: bool = False  # nothing better could have been done


@dataclass
class Table(Block):
    """A row of "figures" or of a "tally" is a name and a value. That of a "ranking" is a rank, a name and a score."""

    look: Literal["columns", "figures", "tally", "ranking"]
    rows: Sequence[tuple[str, ...]]
    heading: tuple[str, ...] = ()  # over the columns
    total: tuple[str, ...] = ()  # under a tally
    caption: str = ""  # over a ranking
    marked: Sequence[int] = ()  # the rows of lost games, or in a ranking that of this game

    def shortened(self, count: int) -> "Table":
        """A ranking's first rows. This game stays in the list, however short that is."""
        own = [self.rows[number] for number in self.marked if number >= count]
        rows = [*self.rows[: count - len(own)], *own]
        return replace(self, rows=rows, marked=[len(rows) - 1] if own else self.marked)


@dataclass
class Chart(Block):
    caption: str
    scores: list[int]
    losses: list[int]  # the bars of lost games, counted from 0
    key: tuple[str, str]  # the words for a won game's bar, and for a lost one's

    @property
    def scale(self) -> range:
        """A few round numbers that take in zero and every score."""
        low, high = min(0, *self.scores), max(1, *self.scores)
        power = 10 ** max(0, len(str((high - low) // 5)) - 1)
        step = next(power * each for each in (1, 2, 5, 10) if power * each * 5 >= high - low)
        return range(low // step * step, math.ceil(high / step) * step + 1, step)


class Day(NamedTuple):
    number: int
    outcome: Literal["won", "lost"] | None
    is_today: bool
    tasks: tuple[int, int] | None = None  # those done and those that it has, on a day that can be chosen
    is_chosen: bool = False


@dataclass
class Calendar(Block):
    title: str
    weekdays: list[str]
    weeks: list[list[Day | None]]
    day_item: str = ""  # the id of the item that takes the number of a day that is pointed at


@dataclass
class Map(Block):
    items: Sequence[Stop]
    picture: str  # 1600 by 900
    captions: list[tuple[str, Place]]


@dataclass
class Choices(Block):
    """Only a "row", "tiles" and "wares" have a title. The items of "tiles" are `Tile`s. Those of "wares" each have a
    square picture, a note, and a value such as a price; one that cannot be chosen now has no `act`."""

    items: Sequence[Item]
    look: Literal["buttons", "large", "row", "tiles", "cards", "wares"] = "buttons"
    title: str = ""
