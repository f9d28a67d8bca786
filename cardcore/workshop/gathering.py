"""Gathers games for a place that has none of this computer's files."""

import base64
import copy
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import getitem
from pathlib import Path

from cardcore import registry
from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, InputError, quote
from cardcore.files import read_bytes
from cardcore.journeys.files import JourneyFile, journey_names, read_journey, theme_owners
from cardcore.journeys.loading import build_journey, is_journey, load_journey
from cardcore.loading.listings import ruleset_listings
from cardcore.loading.modifiers import chosen_modifiers, modifier_names, modifiers_for
from cardcore.loading.own_names import rule_uses
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import is_path, locate, name_of, ruleset_names
from cardcore.loading.themes import installed_part
from cardcore.wording import Translator
from cardcore.workshop.show import one_line, whole_file

_MAX_RULE_FILE = 2**22


@dataclass
class Gathering:
    """A game from a package goes by its name. Any other is written out whole."""

    games: list[str] | None = None  # None is all that are installed, as with the next two
    journeys: list[str] | None = None
    packages: set[str] | None = None
    ruleset_files: dict[str, bytes] = field(default_factory=dict)  # by path
    journey_files: dict[str, bytes] = field(default_factory=dict)
    modifier_files: dict[str, bytes] = field(default_factory=dict)
    rule_modules: dict[str, bytes] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    title: str = "cardcore"


def gather_all(warn: Callable[[str], None]) -> Gathering:
    """A broken file in the data folder is left out, as it is from the menu."""
    gathering = _with_rule_files(Gathering())
    for kind, names, add in (
        ("rulesets", ruleset_names(), _add_game),
        ("journeys", journey_names(), _add_journey),
        ("modifiers", modifier_names(), _add_modifier),
    ):
        for name in names:
            try:
                if not _is_from_a_package(name, kind):
                    add(gathering, name)
            except CardcoreError as error:
                warn(f"warning: {quote(name)} is left out: {str(error).splitlines()[0]}")
    return gathering


def gather(sources: Iterable[str]) -> Gathering:
    gathering = _with_rule_files(Gathering(packages=set()))
    named: dict[str, str] = {}
    for source in sources:
        if (first := named.setdefault(name_of(source), source)) != source:
            raise InputError(f"{quote(first)} and {quote(source)} would have the same name; rename one")
    gathering.journeys = [name for name, source in named.items() if is_journey(source)]
    gathering.games = [name for name in named if name not in gathering.journeys]
    for name, source in named.items():
        title = (_add_journey if name in gathering.journeys else _add_game)(gathering, source)
        for modifier in modifiers_for(name, lambda _: None):
            _add_modifier(gathering, modifier.name)
        if len(named) == 1:
            gathering.title = title
    return gathering


def _add_game(gathering: Gathering, source: str) -> str:
    """Gives its title."""
    ruleset = load_ruleset(source)
    if _is_from_a_package(source, "rulesets"):
        _need_lineage(gathering, source)
    else:
        gathering.ruleset_files[f"{_entry_name(source)}.yaml"] = whole_file(ruleset).encode()
    _need_plugins(gathering, ruleset)
    return Translator("en")(ruleset.title)


def _add_journey(gathering: Gathering, source: str) -> str:
    journey, file = load_journey(source), read_journey(source)
    if _is_from_a_package(source, "journeys"):
        _need(gathering, "journeys", source)
        for _, given in (choice for entry in file.entries() for choice in entry.choices):
            journey_name, is_borrowed, _ = given.partition(":") if isinstance(given, str) else ("", "", "")
            if is_borrowed:
                _need(gathering, "journeys", journey_name)
            else:
                _need_lineage(gathering, given if isinstance(given, str) else given.get("extends", ""))
    else:
        gathering.journey_files |= _whole_journey(replace(file, name=_entry_name(source)))
    for level, entry in zip(journey.levels, file.entries(), strict=True):
        for choice in range(len(entry.choices)):
            _need_plugins(gathering, level.drawn(choice))
    for modifier in journey.modifiers.values():
        _need_rules_of(gathering, modifier)
    return Translator("en")(journey.title)


def _add_modifier(gathering: Gathering, name: str) -> str:
    (modifier,) = chosen_modifiers([name], {}, name)
    if _is_from_a_package(name, "modifiers"):
        _need(gathering, "modifiers", name)
    else:
        gathering.modifier_files[f"{name}.yaml"] = one_line(modifier.definition).encode()
    _need_rules_of(gathering, modifier)
    return Translator("en")(modifier.title)


def _need_rules_of(gathering: Gathering, modifier: Modifier) -> None:
    for label, given in modifier.definition.get("rules", {}).items():
        if isinstance(given, Mapping):
            _need(gathering, "rules", str(given.get("use", label)))


def _is_from_a_package(source: str, kind: str) -> bool:
    found = None if is_path(source) else locate(source, kind)
    return isinstance(found, registry.Entry) and not found.registered and found.name == source


def _entry_name(source: str) -> str:
    name = name_of(source)
    if "=" in name or name.startswith(("[", "#", registry.OURS)) or name != name.strip():
        raise InputError(f"a game on a site cannot be named {quote(name)}; copy it to a file with a plainer name")
    return name


def _need_lineage(gathering: Gathering, name: str) -> None:
    for listing in [] if is_path(name) else ruleset_listings([name], lambda _: None):
        for each in (name, *listing.ancestors):
            if _is_from_a_package(each, "rulesets"):
                _need(gathering, "rulesets", each)
            else:
                _add_game(gathering, each)


def _need_plugins(gathering: Gathering, ruleset: Ruleset) -> None:
    _need(gathering, "themes", installed_part(recipe_of(ruleset).definition.get("theme")))
    for use in rule_uses(recipe_of(ruleset).definition["rules"]).values():
        _need(gathering, "rules", use)
    for modifier in ruleset.modifiers.values():
        _need_rules_of(gathering, modifier)


def _need(gathering: Gathering, kind: str, name: str) -> None:
    entry = registry.find(kind, name)
    if entry and not entry.registered and gathering.packages is not None:
        gathering.packages.add(entry.origin().rpartition(" ")[0])


def _with_rule_files(gathering: Gathering) -> Gathering:
    """The rules that were registered in this process, as `--rules` does."""
    for name, entry in registry.entries("rules").items():
        if entry.registered and not entry.is_ours:
            rule = entry.load()
            path = getattr(sys.modules.get(rule.__module__), "__file__", None)
            if path and "." not in rule.__module__ and rule.__module__ != "__main__":
                gathering.rule_modules[rule.__module__] = read_bytes(Path(path), _MAX_RULE_FILE)
            gathering.rules[name] = f"{rule.__module__}:{rule.__qualname__}"
    return gathering


def _whole_journey(file: JourneyFile) -> dict[str, bytes]:
    """NAME.yaml, and a folder beside it with each level's ruleset and each picture."""
    journey, tree = build_journey(file), copy.deepcopy(file.document.tree)
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        files[path := f"{file.name}-files/{name}"] = content
        return path

    def add_picture(name: str, picture: str) -> str:
        if picture.startswith("data:"):
            return add(f"{name}.png", base64.b64decode(picture.partition(",")[2]))
        return add(f"{name}.svg", picture.encode())

    for entry in file.entries():
        entry.ruleset()  # a mistake is told here, where it has a place in the author's files
        for key, given in entry.choices:
            definition = one_line(file.definition_at(key, given).tree).encode()
            reduce(getitem, key[:-1], tree)[key[-1]] = add(f"{'-'.join(map(str, key))}.yaml", definition)
    for key, owner in theme_owners(tree).items():
        if isinstance(owner.get("theme"), dict):
            owner["theme"] = add(f"{'-'.join(map(str, key))}-theme.yaml", one_line(owner["theme"]).encode())
    if journey.map:
        tree["map"] = add_picture("map", journey.map)
    for number, back in enumerate(journey.backs, 1):
        tree["backs"][back.name]["picture"] = add_picture(f"back-{number}", back.picture)
    return {f"{file.name}.yaml": one_line(tree).encode(), **files}
