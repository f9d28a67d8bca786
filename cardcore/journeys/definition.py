"""The keys of a journey's file."""

from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore.goals.definition import GoalKeys
from cardcore.loading.fields import option
from cardcore.wording import Text

JOURNEY_FORMAT = 1
MAX_LEVELS = 1000
MAX_GOALS = 3
MAP_SIZE = (1600, 900)

OnLoss = Literal["retry", "end", "continue"]


@dataclass(frozen=True, eq=False, repr=False)
class LevelKeys:
    ruleset: str | dict[str, Any]
    name: str | None = None
    title: Text | None = None
    lesson: Text = ""
    goals: tuple[Literal["win"] | GoalKeys, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)
    with_: tuple[str, ...] = ()
    at: tuple[float, float] | None = option(None, minimum=0)

    def __post_init__(self) -> None:
        if len(self.goals) > MAX_GOALS:
            raise ValueError(f"a level has at most {MAX_GOALS} goals")


@dataclass(frozen=True, eq=False, repr=False)
class ChapterKeys:
    levels: tuple[LevelKeys, ...]
    title: Text = ""
    theme: str | None = None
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

    def __post_init__(self) -> None:
        if not 0 < sum(len(chapter.levels) for chapter in self.chapters) <= MAX_LEVELS:
            raise ValueError(f"a journey has from 1 to {MAX_LEVELS} levels")
        if self.endless and self.on_loss != "end":
            raise ValueError("an endless journey needs on_loss: end, or nothing would finish it")
