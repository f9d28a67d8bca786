"""Finds a journey's file, and builds the journey from it."""

import copy
import os
from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardcore import registry
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, InputError, RulesetError, quote, unknown
from cardcore.journeys.definition import JOURNEY_FORMAT, MAP_SIZE, ChapterKeys, GoalKeys, JourneyKeys, LevelKeys
from cardcore.journeys.goals import Goal
from cardcore.journeys.journey import Back, Journey
from cardcore.journeys.level import Chapter, Level, Place
from cardcore.loading.document import Document, Key, failure, from_mapping, parse_yaml
from cardcore.loading.fields import FieldReader
from cardcore.loading.pictures import picture_from
from cardcore.loading.rulesets import build_ruleset
from cardcore.loading.sources import (
    Source,
    dropped_files,
    is_path,
    keep_to_our_own,
    locate,
    name_of,
    read_definition,
    read_file,
    with_parents,
)
from cardcore.loading.texts import texts_of


def journey_names() -> list[str]:
    """Every journey that can be played by name."""
    return sorted({*registry.entries("journeys"), *dropped_files("journeys")})


def load_journey(source: Source) -> Journey:
    """A journey from an installed name, the path of a YAML file, YAML text of several lines, or a dict."""
    if isinstance(source, Mapping):
        return _build("custom", from_mapping(source, "journey"), None)
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a journey is a name, a path, YAML text or a dict, not {quote(source)}")
    if isinstance(source, str) and "\n" in source:
        return _build("custom", parse_yaml(source, "journey"), None)
    found = Path(source) if is_path(source) else locate(str(source), "journeys")
    if found is None:
        raise failure("", unknown("journey", source, journey_names()))
    if isinstance(found, Path):
        again = os.path.abspath(found) if is_path(source) else str(source)  # noqa: PTH100 (a link keeps its name)
        return _build(name_of(found), read_file(found), found.parent, again)
    return _installed(found)


def is_journey(source: str) -> bool:
    """Whether a name or a path on the command line means a journey. A ruleset of that name comes first."""
    if not is_path(source):
        return locate(source) is None and locate(source, "journeys") is not None
    try:
        tree = read_file(Path(source)).tree
    except CardcoreError:
        return False
    return isinstance(tree, dict) and "chapters" in tree


@cache
def _installed(entry: registry.Entry) -> Journey:
    folder = entry.folder() / "journeys"
    return _build(entry.name, read_file(folder / f"{entry.name}.yaml"), folder, entry.name, entry.gives_way)


def _build(name: str, document: Document, folder: Path | None, source: str = "", is_ours: bool = False) -> Journey:
    version = str(document.tree.get("format", "")) if isinstance(document.tree, dict) else ""
    if version.isdecimal() and len(version) < 9 and int(version) > JOURNEY_FORMAT:
        raise failure(document.place(("format",)), f"format {version} needs a newer cardcore")
    keys = FieldReader(document).build(JourneyKeys, document.tree, ())
    document.raise_problems()
    levels = tuple(_levels(name, keys, document, folder, is_ours))
    backs = [
        Back(back, texts_of(each.title or back), each.stars, picture_from(each.picture, folder, document, key))
        for back, each in keys.backs.items()
        for key in [("backs", back, "picture")]
    ]
    picture = picture_from(keys.map, folder, document, ("map",))
    document.raise_problems()
    return Journey(
        name=name,
        title=texts_of(keys.title or name),
        help=texts_of(keys.help, multiline=True),
        levels=levels,
        carry=keys.carry,
        on_loss=keys.on_loss,
        endless=keys.endless,
        winnable=keys.winnable,
        map=picture,
        backs=tuple(sorted(backs, key=lambda back: back.stars)),
        menu_order=keys.menu_order,
        source=source,
    )


def _levels(name: str, keys: JourneyKeys, document: Document, folder: Path | None, is_ours: bool) -> Iterator[Level]:
    names: set[str] = set()
    number = 0
    for chapter_index, chapter_keys in enumerate(keys.chapters):
        chapter = Chapter(chapter_index + 1, texts_of(chapter_keys.title), _place(chapter_keys.at))
        for index, level in enumerate(chapter_keys.levels):
            number += 1
            key, level_name = ("chapters", chapter_index, "levels", index), level.name or str(number)
            if level_name in names:
                document.report((*key, "name"), f"two levels are named {quote(level_name)}")
            names.add(level_name)
            build = partial(_ruleset, f"{name}:{number}", level, chapter_keys, document, key, folder, is_ours)
            title = texts_of(level.title) if level.title else None
            goals = tuple(map(_goal, level.goals))
            yield Level(number, level_name, chapter, texts_of(level.lesson), goals, _place(level.at), title, build)


def _goal(keys: str | GoalKeys) -> Goal:
    given: dict[Any, int | None] = {} if isinstance(keys, str) else vars(keys)
    return next((Goal(kind, target) for kind, target in given.items() if target is not None), Goal("win"))


def _place(at: tuple[float, float] | None) -> Place | None:
    return None if at is None else (min(1, at[0] / MAP_SIZE[0]), min(1, at[1] / MAP_SIZE[1]))


def _ruleset(
    name: str, level: LevelKeys, chapter: ChapterKeys, journey: Document, key: Key, folder: Path | None, is_ours: bool
) -> Ruleset:
    """Its mistakes are reported at its own lines, and those with no place at its line in the journey."""
    try:
        if isinstance(level.ruleset, str):
            document = read_definition(level.ruleset, folder)
        else:
            document = with_parents(_part_of(journey, (*key, "ruleset"), level.ruleset), folder)
        if is_ours:
            keep_to_our_own(document.tree)
        document.tree["title"] = level.title or document.tree.get("title") or name
        if chapter.theme:
            document.tree["theme"] = chapter.theme
        return build_ruleset(name, document, level.options)
    except RulesetError as error:
        problems = [
            problem
            if problem.place and not problem.place.startswith("option")
            else journey.problem(key, problem.message)
            for problem in error.problems
        ]
        raise RulesetError(problems) from None


def _part_of(document: Document, key: Key, tree: dict[str, Any]) -> Document:
    places = {inner[len(key) :]: place for inner, place in document.places.items() if inner[: len(key)] == key}
    return Document(document.name, copy.deepcopy(tree), places)
