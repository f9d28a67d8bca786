"""Finds a journey's file, and the definition of each level in it."""

import copy
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardcore import registry
from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError, PluginError, Problem, RulesetError, quote, unknown
from cardcore.journeys.definition import JOURNEY_FORMAT, RUN_KEYS, ChapterKeys, JourneyKeys, LevelKeys
from cardcore.loading.document import Document, Key, failure, from_mapping, parse_yaml
from cardcore.loading.fields import FieldReader
from cardcore.loading.modifiers import modifiers_in
from cardcore.loading.modifying import MODIFIED
from cardcore.loading.own_names import keep_to_our_own
from cardcore.loading.pictures import picture_from, take_in_pictures
from cardcore.loading.rulesets import build_ruleset, load_ruleset
from cardcore.loading.sources import (
    Source,
    dropped_files,
    is_path,
    locate,
    name_of,
    read_definition,
    read_file,
    shortest_name,
    with_parents,
)
from cardcore.loading.themes import take_in_theme


def theme_owners(tree: Any) -> dict[Key, dict[str, Any]]:
    """The parts of a journey's file that may have a theme, by their keys."""
    if not isinstance(tree, dict) or not isinstance(chapters := tree.get("chapters"), list):
        return {}
    parts: dict[Key, Any] = {("chapters", number): chapter for number, chapter in enumerate(chapters)}
    parts["ending",] = tree.get("ending")
    return {key: part for key, part in parts.items() if isinstance(part, dict)}


@dataclass(eq=False, repr=False)
class JourneyFile:
    name: str
    document: Document
    folder: Path | None = None
    source: str = ""
    is_ours: bool = False

    @cached_property
    def keys(self) -> JourneyKeys:
        document, tree = self.document, self.document.tree
        if not isinstance(tree, dict):
            raise failure(document.place(()), "a journey is a mapping, with keys such as title and chapters")
        document.refuse_newer_than(JOURNEY_FORMAT)
        if "chapters" not in tree and tree.keys() & {"piles", "extends"}:
            raise failure(document.place(()), "this is a ruleset, and here a journey is needed")
        if "chapters" not in tree and "levels" in tree:
            raise failure(document.place(("levels",)), 'levels belong in a chapter: write "chapters: [{levels: ...}]"')
        take_in_pictures(document, self.folder)
        for key, owner in theme_owners(tree).items():
            take_in_theme(owner, self.folder, document, key)
        charms = tree.get("charms")
        for name, charm in charms.items() if isinstance(charms, dict) else ():
            if isinstance(charm, dict) and isinstance(charm.get("picture"), str):
                charm["picture"] = picture_from(charm["picture"], self.folder, document, ("charms", name, "picture"))
        if self.is_ours:
            keep_to_our_own(tree)
        keys = FieldReader(document).build(JourneyKeys, tree, ())
        document.raise_problems()
        return keys

    @cached_property
    def modifiers(self) -> dict[str, Modifier]:
        return modifiers_in(self.document, self.keys.modifiers)

    @property
    def is_run(self) -> bool:
        return any(key in self.document.tree for key in RUN_KEYS)

    def definition_at(self, key: Key, given: str | dict[str, Any], may_borrow: bool = True) -> Document:
        """A ruleset as this file gives it. JOURNEY:LEVEL borrows that of a level of an installed journey."""
        if isinstance(given, dict):
            return with_parents(_part_of(self.document, key, given), self.folder, is_ours=self.is_ours)
        if may_borrow and (borrowed := re.fullmatch(r"([\w.-]+):([\w-]+)", given)) and not is_path(given):
            document = self._borrowed(borrowed[1], borrowed[2], self.document.place(key))
        else:
            document = read_definition(given, self.folder, is_ours=self.is_ours)
        if not is_path(given) and not isinstance(locate(given), Path):  # no file that the author can edit
            document.places = {(): self.document.place(key)}
            document.inherited, document.installed = set(), set()
        return document

    def _borrowed(self, journey: str, name: str, place: str) -> Document:
        found = registry.find("journeys", registry.our_name("journeys", journey) if self.is_ours else journey)
        if found is None:
            raise failure(place, unknown("installed journey", journey, registry.entries("journeys")))
        levels = {entry.level.name or str(entry.number): entry for entry in installed_file(found).entries()}
        if name not in levels:
            raise failure(place, unknown("level", name, levels))
        return installed_file(found).definition_at(*levels[name].choices[0], may_borrow=False)

    def entries(self) -> list["LevelEntry"]:
        found: list[LevelEntry] = []
        for number, chapter in enumerate(self.keys.chapters):
            for index, level in enumerate(chapter.levels):
                found.append(LevelEntry(self, ("chapters", number, "levels", index), len(found) + 1, chapter, level))
        return found


class LevelEntry(NamedTuple):
    """A level as its journey's file gives it."""

    file: JourneyFile
    key: Key
    number: int
    chapter: ChapterKeys
    level: LevelKeys

    @property
    def ruleset_name(self) -> str:
        return f"{self.file.name}:{self.number}"

    @property
    def choices(self) -> list[tuple[Key, str | dict[str, Any]]]:
        """Its ruleset, or those of its pool, each with its key."""
        if self.level.ruleset is not None:
            return [((*self.key, "ruleset"), self.level.ruleset)]
        return [(("pools", self.level.pool, n), given) for n, given in enumerate(self.file.keys.pools[self.level.pool])]

    @property
    def options(self) -> dict[str, Any]:
        toll = {"toll.use": f"{registry.OURS}toll", "toll.points": self.level.toll} if self.level.toll else {}
        return self.level.options | toll

    def ruleset(self, choice: int = 0) -> Ruleset:
        try:
            return build_ruleset(self.ruleset_name, self.definition(choice), self.options)
        except RulesetError as error:
            raise RulesetError([self.placed(problem) for problem in error.problems]) from None

    def definition(self, choice: int = 0) -> Document:
        """The modifiers of the whole journey become part of the game. Those of the level are still known as such."""
        document = self.file.definition_at(*self.choices[choice])
        document.tree["title"] = self.level.title or document.tree.get("title") or self.ruleset_name
        if self.chapter.theme:
            document.tree["theme"] = self.chapter.theme
            document.places["theme",] = self.file.document.place((*self.key[:2], "theme"))
        if self.file.is_ours:
            keep_to_our_own(document.tree)
        if self.file.keys.with_:
            document = self._with(document, self.file.keys.with_, ("with",))
            del document.tree[MODIFIED]
        return self._with(document, self.level.with_, (*self.key, "with")) if self.level.with_ else document

    def _with(self, document: Document, names: Sequence[str], key: Key) -> Document:
        usual, place = build_ruleset(self.ruleset_name, document, {}), self.file.document.place(key)
        try:
            ruleset = load_ruleset(usual, modifiers=[self.file.modifiers.get(name, name) for name in names])
        except RulesetError:
            raise
        except InputError as error:
            raise failure(place, str(error)) from None
        document = from_mapping(recipe_of(ruleset).definition, self.ruleset_name)
        document.places[()] = place
        return document

    def placed(self, problem: Problem) -> Problem:
        """A mistake in an option, or one with no place, is put at its line in the journey."""
        keys: dict[str, Key] = {f"option {quote(name)}": ("options", name) for name in self.level.options}
        key = keys.get(problem.place) if problem.place else ("ruleset",)
        return self.file.document.problem((*self.key, *key), problem.message) if key else problem


def journey_names() -> list[str]:
    """Every journey that can be played by name."""
    return sorted({*registry.entries("journeys"), *dropped_files("journeys")})


def read_journey(source: Source) -> JourneyFile:
    if isinstance(source, Mapping):
        return JourneyFile("custom", from_mapping(source, "journey"))
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a journey is a name, a path, YAML text or a dict, not {quote(source)}")
    if isinstance(source, str) and "\n" in source:
        return JourneyFile("custom", parse_yaml(source, "journey"))
    found = Path(source) if is_path(source) else locate(str(source), "journeys")
    if found is None:
        raise failure("", unknown("journey", source, journey_names()))
    if isinstance(found, Path):
        again = os.path.abspath(found) if is_path(source) else str(source)  # noqa: PTH100 (a link keeps its name)
        return JourneyFile(name_of(found), read_file(found), found.parent, again)
    return installed_file(found)


@cache
def installed_file(entry: registry.Entry) -> JourneyFile:
    path = entry.folder() / "journeys" / f"{entry.name}.yaml"
    if not path.is_file():
        raise PluginError(f"the journey {quote(entry.name)} from {entry.origin()} has no file {path}")
    source = shortest_name(registry.OURS + entry.name, "journeys") if entry.is_ours else entry.name
    return JourneyFile(entry.name, read_file(path), path.parent, source, entry.is_ours)


def _part_of(document: Document, key: Key, tree: dict[str, Any]) -> Document:
    places = {inner[len(key) :]: place for inner, place in document.places.items() if inner[: len(key)] == key}
    return Document(document.name, copy.deepcopy(tree), {(): document.place(key), **places})
