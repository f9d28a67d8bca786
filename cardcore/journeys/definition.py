"""The keys of a journey's file."""

from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore.goals.definition import GoalKeys
from cardcore.loading.fields import option
from cardcore.wording import Text

JOURNEY_FORMAT = 1
MAX_LEVELS = 1000
MAX_GOALS = 3
_MOST_GOLD = 10**6
MAP_SIZE = (1600, 900)

OnLoss = Literal["retry", "end", "continue"]


@dataclass(frozen=True, eq=False, repr=False)
class LevelKeys:
    ruleset: str | dict[str, Any] | None = None
    pool: str = ""
    curses: str = ""
    toll: int | None = option(None, minimum=1)
    name: str | None = None
    title: Text | None = None
    lesson: Text = ""
    goals: tuple[Literal["win"] | GoalKeys, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)
    with_: tuple[str, ...] = ()
    at: tuple[float, float] | None = option(None, minimum=0)

    def __post_init__(self) -> None:
        if (self.ruleset is None) == (not self.pool):
            raise ValueError('give a level a "ruleset", or else a "pool" to draw one from')
        if len(self.goals) > MAX_GOALS:
            raise ValueError(f"a level has at most {MAX_GOALS} goals")


@dataclass(frozen=True, eq=False, repr=False)
class ChapterKeys:
    levels: tuple[LevelKeys, ...]
    title: Text = ""
    theme: str | dict[str, Any] | None = None
    at: tuple[float, float] | None = option(None, minimum=0)

    def __post_init__(self) -> None:
        if not self.levels:
            raise ValueError("a chapter needs at least one level")


@dataclass(frozen=True, eq=False, repr=False)
class BackKeys:
    picture: str
    stars: int = option(minimum=0)
    title: Text = ""


@dataclass(frozen=True, eq=False, repr=False)
class PurseKeys:
    """Gold: at the `start`, for each `level` passed, and one for every so many cards of a `run`, or to `spare`."""

    start: int = option(0, minimum=0, maximum=_MOST_GOLD)
    level: int = option(0, minimum=0, maximum=_MOST_GOLD)
    run: int | None = option(None, minimum=1)
    spare: int | None = option(None, minimum=1)


@dataclass(frozen=True, eq=False, repr=False)
class CharmKeys:
    price: int = option(minimum=0, maximum=_MOST_GOLD)
    title: Text = ""
    help: Text = ""
    picture: str = ""
    cards: int = option(0, minimum=0, maximum=100)
    wilds: int = option(0, minimum=0, maximum=100)
    undos: int = option(0, minimum=0, maximum=10)

    def __post_init__(self) -> None:
        if sum(map(bool, (self.cards, self.wilds, self.undos))) != 1:
            raise ValueError("a charm gives one of cards, wilds and undos")


@dataclass(frozen=True, eq=False, repr=False)
class EndingKeys:
    title: Text = ""
    text: Text = ""
    theme: str | dict[str, Any] | None = None


#: Any of these makes a journey a run.
RUN_KEYS = ("lives", "purse", "slots", "offers", "pools", "charms", "ending")


@dataclass(frozen=True, eq=False, repr=False)
class JourneyKeys:
    chapters: tuple[ChapterKeys, ...]
    format: int = option(JOURNEY_FORMAT, minimum=1)
    title: Text | None = None
    help: Text = ""
    menu_order: int = 100
    carry: tuple[Literal["score", "wilds"], ...] = ()
    on_loss: OnLoss = "retry"
    endless: bool = False
    winnable: bool = True
    map: str = ""
    backs: dict[str, BackKeys] = field(default_factory=dict)
    modifiers: dict[str, Any] = field(default_factory=dict)
    with_: tuple[str, ...] = ()
    featured: bool = False
    lives: int | None = option(None, minimum=1, maximum=1000)
    purse: PurseKeys = field(default_factory=PurseKeys)
    slots: int = option(5, minimum=0, maximum=8)
    offers: int = option(3, minimum=0, maximum=6)
    pools: dict[str, tuple[str | dict[str, Any], ...]] = field(default_factory=dict)
    charms: dict[str, CharmKeys] = field(default_factory=dict)
    ending: EndingKeys = field(default_factory=EndingKeys)

    def __post_init__(self) -> None:
        if not 0 < sum(len(chapter.levels) for chapter in self.chapters) <= MAX_LEVELS:
            raise ValueError(f"a journey has from 1 to {MAX_LEVELS} levels")
        if self.endless and self.on_loss != "end" and not self.lives:
            raise ValueError("an endless journey needs on_loss: end, or nothing would finish it")
