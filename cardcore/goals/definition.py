"""A goal as a file gives it."""

from dataclasses import dataclass
from typing import cast, get_args

from cardcore.goals.goal import ONLY_WITH_A_WIN, Goal, Kind
from cardcore.loading.fields import option
from cardcore.wording import Text

_MOST_SECONDS = 86400


@dataclass(frozen=True, eq=False, repr=False)
class GoalKeys:
    run: int | None = option(None, minimum=1)
    spare: int | None = option(None, minimum=1)
    wilds: int | None = option(None, minimum=0)
    score: int | None = None
    moves: int | None = option(None, minimum=1)
    seconds: int | None = option(None, minimum=1, maximum=_MOST_SECONDS)
    home: int | None = option(None, minimum=1)
    clear: str | None = None
    dig: str | None = None
    reveal: str | None = None
    win: bool | None = None
    text: Text | None = None

    def __post_init__(self) -> None:
        if len(self._given()) != 1:
            raise ValueError(f"a goal is win, or has one of the keys {', '.join(get_args(Kind)[1:])}")
        if self.win is False and self.goal().kind in ONLY_WITH_A_WIN:
            raise ValueError(f"{self.goal().kind} says how a game is won, so it cannot have win: false")

    def _given(self) -> dict[str, int | str]:
        return {kind: value for kind in get_args(Kind)[1:] if (value := getattr(self, kind)) is not None}

    def goal(self) -> Goal:
        ((kind, value),) = self._given().items()
        needs_win = kind in (*ONLY_WITH_A_WIN, "run", "score") if self.win is None else self.win
        target, of = (0, value) if isinstance(value, str) else (value, "")
        return Goal(cast("Kind", kind), target, of, needs_win, self.text)


def goal_from(keys: str | GoalKeys) -> Goal:
    return Goal("win") if isinstance(keys, str) else keys.goal()
