"""One level of a journey, and what earns its stars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.game import Game
from cardcore.goals.goal import Goal

Place = tuple[float, float]  # on the map, from 0 to 1 each way


class Chapter(NamedTuple):
    number: int
    title: Mapping[str, str]
    place: Place | None


@dataclass(frozen=True, eq=False)
class Level:
    """`number` counts from 1 through the whole journey. Stars are kept under `name`."""

    number: int
    name: str
    chapter: Chapter
    lesson: Mapping[str, str]
    goals: tuple[Goal, ...]
    place: Place | None
    _title: Mapping[str, str] | None = field(repr=False)
    _build: Callable[[], Ruleset] = field(repr=False)

    @cached_property
    def ruleset(self) -> Ruleset:
        """Built when first asked for, so that a long journey opens at once."""
        return self._build()

    @property
    def title(self) -> Mapping[str, str]:
        return self._title or self.ruleset.title

    def is_passed_by(self, game: Game) -> bool:
        """By a win, or by its first goal if that needs none."""
        return game.outcome == "won" or any(goal.is_met(game) for goal in self.goals[:1])
