"""The keys of a file of daily challenges."""

from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore.goals.definition import GoalKeys
from cardcore.loading.fields import option
from cardcore.wording import Text

CHALLENGES_FORMAT = 1
MOST_IN_A_DAY = 6

Grade = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, eq=False, repr=False)
class TaskKeys(GoalKeys):
    """A goal whose number may be a percentage of what the search reaches on the day's deal."""

    percent: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.spare is not None or self.wilds is not None:
            raise ValueError("spare and wilds are for the stars of a level; a challenge can limit the moves")
        if self.percent and self.moves is None and self.score is None:
            raise ValueError("percent goes with moves or score")


@dataclass(frozen=True, eq=False, repr=False)
class EntryKeys:
    """Each game is played with each twist and each goal."""

    games: tuple[str, ...]
    goals: tuple[Literal["win"] | TaskKeys, ...] = ("win",)
    twists: tuple[str, ...] = ()
    with_: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (self.games and self.goals):
            raise ValueError("give at least one game and one goal")


@dataclass(frozen=True, eq=False, repr=False)
class PoolKeys:
    grade: Grade
    challenges: tuple[EntryKeys, ...]

    def __post_init__(self) -> None:
        if not self.challenges:
            raise ValueError("a pool needs at least one challenge")


@dataclass(frozen=True, eq=False, repr=False)
class MedalBackKeys:
    picture: str
    medals: int = option(minimum=0)
    title: Text = ""


@dataclass(frozen=True, eq=False, repr=False)
class SeriesKeys:
    pools: dict[str, PoolKeys]
    format: int = option(CHALLENGES_FORMAT, minimum=1)
    days: tuple[tuple[str, ...], ...] = ()
    modifiers: dict[str, Any] = field(default_factory=dict)
    backs: dict[str, MedalBackKeys] = field(default_factory=dict)
