"""A file of daily challenges, and which of them it gives to a date. Nothing here builds a game."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardcore import registry
from cardcore.challenging.definition import (
    CHALLENGES_FORMAT,
    MOST_IN_A_DAY,
    Grade,
    PoolKeys,
    SeriesKeys,
    TaskKeys,
)
from cardcore.engine.modifier import Modifier
from cardcore.errors import CardcoreError, PluginError, quote, unknown
from cardcore.goals.goal import Goal
from cardcore.loading.document import Document, Key, failure
from cardcore.loading.fields import FieldReader
from cardcore.loading.modifiers import modifiers_in
from cardcore.loading.own_names import keep_to_our_own
from cardcore.loading.pictures import picture_from, take_in_pictures
from cardcore.loading.sources import read_file
from cardcore.table.shuffle import shuffled_by
from cardcore.wording import say, texts_of


class Plan(NamedTuple):
    """A challenge before it is dealt."""

    game: str  # a game's name, or JOURNEY:LEVEL
    twist: str  # a modifier's name, or empty
    always: tuple[str, ...]  # the modifiers that are no twist
    goal: Goal
    is_relative: bool  # the goal's target is a percentage
    grade: Grade
    key: Key  # of its entry in the file


class Slot(NamedTuple):
    """Names one challenge for ever."""

    date: datetime.date
    series: str
    place: int  # among those that its series has that day, from 1


class MedalBack(NamedTuple):
    name: str
    title: Mapping[str, str]
    medals: int
    picture: str


@dataclass(eq=False, repr=False)
class Series:
    name: str
    document: Document
    folder: Path
    keys: SeriesKeys
    modifiers: dict[str, Modifier]
    is_ours: bool

    @cached_property
    def backs(self) -> list[MedalBack]:
        backs = []
        for name, back in self.keys.backs.items():
            picture = picture_from(back.picture, self.folder, self.document, ("backs", name, "picture"))
            backs.append(MedalBack(name, texts_of(back.title or name), back.medals, picture))
        return sorted(backs, key=lambda back: back.medals)

    @cached_property
    def plans(self) -> dict[str, list[list[Plan]]]:
        """For each pool its games, and for each game its plans, in the order in which they come round."""
        return {name: _by_game(name, pool) for name, pool in self.keys.pools.items()}

    @property
    def rota(self) -> Sequence[Sequence[str]]:
        return self.keys.days or [list(self.keys.pools)]

    def plans_on(self, date: datetime.date) -> list[Plan]:
        """A pool gives each of its games a turn before any has a second, and a game does the same with its plans."""
        rounds, day = divmod(date.toordinal(), len(self.rota))
        found = []
        for pool in self.rota[day]:
            is_used = [pool in pools for pools in self.rota]
            turn, game = divmod(rounds * sum(is_used) + sum(is_used[:day]), len(self.plans[pool]))
            plans = self.plans[pool][game]
            found.append(plans[turn % len(plans)])
        return found


def all_series(report: Callable[[CardcoreError], None]) -> list[Series]:
    """Ours come first. A broken one is reported and left out."""
    found = []
    for entry in sorted(registry.entries("challenges").values(), key=lambda entry: (not entry.is_ours, entry.name)):
        try:
            found.append(series_named(entry.name))
        except CardcoreError as error:
            report(error)
    return found


@cache
def series_named(name: str) -> Series:
    if (entry := registry.find("challenges", name)) is None:
        raise PluginError(unknown("series of challenges", name, registry.entries("challenges")))
    path = entry.folder() / "challenges" / f"{entry.name}.yaml"
    if not path.is_file():
        raise PluginError(f"the challenges {quote(name)} from {entry.origin()} have no file {path}")
    return read_series(path, entry.is_ours)


def read_series(path: Path, is_ours: bool = False) -> Series:
    document = read_file(path)
    if not isinstance(document.tree, dict):
        raise failure(document.place(()), "a file of challenges is a mapping, with the key pools")
    document.refuse_newer_than(CHALLENGES_FORMAT)
    take_in_pictures(document, path.parent)
    if is_ours:
        keep_to_our_own(document.tree)
    keys = FieldReader(document).build(SeriesKeys, document.tree, ())
    document.raise_problems()
    series = Series(path.stem, document, path.parent, keys, modifiers_in(document, keys.modifiers), is_ours)
    for number, pools in enumerate(series.rota):
        key = ("days", number) if keys.days else ("pools",)
        for pool in (pool for pool in pools if pool not in keys.pools):
            document.report(key, unknown("pool", pool, keys.pools))
        if len(set(pools)) < len(pools) or len(pools) > MOST_IN_A_DAY:
            document.report(key, f"a day has at most {MOST_IN_A_DAY} pools, and none of them twice")
    document.raise_problems()
    return series


def _by_game(name: str, pool: PoolKeys) -> list[list[Plan]]:
    games: dict[str, list[Plan]] = {}
    for number, entry in enumerate(pool.challenges):
        key = ("pools", name, "challenges", number)
        for game, twist, task in product(entry.games, entry.twists or ("",), entry.goals):
            is_relative = isinstance(task, TaskKeys) and task.percent
            goal = task.goal() if isinstance(task, TaskKeys) else Goal("win", words=say("Win the game"))
            plan = Plan(game, twist, entry.with_, goal, is_relative, pool.grade, key)
            games.setdefault(game, []).append(plan)
    return [shuffled_by(games[game], game) for game in shuffled_by(games, name)]
