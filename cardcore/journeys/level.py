"""One level of a journey, and what earns its stars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
    toll: int | None  # the score that passes it, in place of a win
    pool: str  # the name of the pool that its ruleset is drawn from, or empty
    curses: str  # likewise for its curse
    _title: Mapping[str, str] | None = field(repr=False)
    _build: Callable[[int], Ruleset] = field(repr=False)
    _built: dict[int, Ruleset] = field(default_factory=dict, repr=False)

    @property
    def ruleset(self) -> Ruleset:
        """For a level that draws one, it is the first of the pool."""
        return self.drawn(0)

    def drawn(self, choice: int) -> Ruleset:
        """Built when first asked for, so that a long journey opens at once."""
        if choice not in self._built:
            self._built[choice] = self._build(choice)
        return self._built[choice]

    @property
    def title(self) -> Mapping[str, str]:
        return self._title or self.ruleset.title

    def is_passed_by(self, game: Game) -> bool:
        """By its toll if it has one. Otherwise by a win, or by its first goal if that needs none."""
        if self.toll is not None:
            return game.score >= self.toll
        return game.outcome == "won" or any(goal.is_met(game) for goal in self.goals[:1])
