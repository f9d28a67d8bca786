"""Finds ruleset files, and merges a variant over what it extends."""

import os
from collections.abc import Mapping
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardcore import registry
from cardcore.errors import InputError, PluginError, RulesetError, quote, unknown
from cardcore.files import PathLike, data_folder, read_text
from cardcore.loading.definition import RULESET_FORMAT
from cardcore.loading.document import MAX_FILE_BYTES, Blank, Document, Key, failure, from_mapping, parse_yaml
from cardcore.loading.own_names import keep_to_our_own
from cardcore.loading.pictures import take_in_pictures
from cardcore.loading.themes import take_in_theme

MAX_EXTENDS = 16
NAMELESS = "custom"  # the name of rules that came as text or as a dict
SUFFIXES = (".yaml", ".yml")

Source = PathLike | Mapping[str, Any]


def dropped_files(kind: str = "rulesets", beginning: str = "") -> dict[str, Path]:
    """The YAML files in `rulesets/`, or `journeys/`, of the data folder, or those whose names begin so."""
    files = _dropped(kind, beginning)
    folder = data_folder() / kind if files else Path()
    return {name: folder / file for name, file in files.items()}


def _dropped(kind: str, beginning: str = "") -> dict[str, str]:
    """As plain names, since making hundreds of paths is slow."""
    try:
        files = os.listdir(data_folder() / kind)  # noqa: PTH208
    except (OSError, InputError):  # whatever stores games there says what is wrong with the folder
        return {}
    wanted = (file for file in files if file.startswith(beginning) and file.lower().endswith(SUFFIXES))
    return {file.rpartition(".")[0]: file for file in sorted(wanted) if file[0] != "."}


def ruleset_names() -> list[str]:
    """Every ruleset that can be played by name."""
    return sorted({*registry.entries("rulesets"), *_dropped("rulesets")})


def locate(name: str, kind: str = "rulesets") -> registry.Entry | Path | None:
    """Where a ruleset or a journey is. A file in the data folder comes before ours."""
    entry = registry.find(kind, name)
    if entry and not entry.is_ours:
        return entry
    return dropped_files(kind, name).get(name) or entry


def is_ours_at(found: registry.Entry | Path | None) -> bool:
    return isinstance(found, registry.Entry) and found.is_ours


def shortest_name(name: str, kind: str = "rulesets") -> str:
    """The name of a ruleset or a journey without the prefix, if that reaches the same one."""
    bare = name.removeprefix(registry.OURS)
    return bare if bare != name and (found := locate(name, kind)) and locate(bare, kind) is found else name


def name_of(source: Source) -> str:
    if isinstance(source, Mapping) or "\n" in os.fspath(source):
        return NAMELESS
    path = Path(source)
    return path.stem if is_path(source) else path.name


def read_definition(
    source: Source, folder: Path | None = None, variants: tuple[str, ...] = (), is_ours: bool = False
) -> Document:
    """A ruleset's whole definition, with `extends` resolved. `variants` names the files that led to it.
    If a file of ours asks for it, every name in it means ours."""
    if isinstance(source, str) and not is_path(source) and "\n" not in source:
        source = registry.our_name("rulesets", source) if is_ours else source
        is_ours = is_ours_at(locate(source))
    return with_parents(*_read(source, folder), variants, is_ours)


def with_parents(
    document: Document, folder: Path | None, variants: tuple[str, ...] = (), is_ours: bool = False
) -> Document:
    """A document merged over what it extends. Its paths start from `folder`."""
    _inherit(document, folder, variants, is_ours)
    if is_ours:
        keep_to_our_own(document.tree)
    return document


def _inherit(document: Document, folder: Path | None, variants: tuple[str, ...], is_ours: bool) -> None:
    tree = document.tree
    if not isinstance(tree, dict):
        raise failure(document.place(()), "a ruleset is a mapping, with keys such as title, piles and rules")
    if "chapters" in tree:
        raise failure(document.place(("chapters",)), "this is a journey, and here a ruleset is needed")
    document.refuse_newer_than(RULESET_FORMAT)
    take_in_pictures(document, folder)
    take_in_theme(tree, folder, document)
    if "extends" not in tree:
        return
    parent_name, where = tree.pop("extends"), document.place(("extends",))
    if not isinstance(parent_name, str) or "\n" in parent_name:
        raise failure(where, "extends takes the name of a ruleset or the path of a YAML file")
    if len(variants) == MAX_EXTENDS:
        raise failure(where, f"the extends chain loops, or is over the limit of {MAX_EXTENDS} files")
    variants = (*variants, document.name)
    if is_ours or _is_among(parent_name, variants):  # a file that has taken a name of ours cannot mean itself by it
        parent_name = registry.our_name("rulesets", parent_name)
    try:
        parent = read_definition(parent_name, folder, variants, is_ours)
    except RulesetError as error:
        raise RulesetError([problem._replace(place=problem.place or where) for problem in error.problems]) from None
    for own in ("title", "difficulty", "featured", "easy_and_hard"):  # these describe the parent, not the variant
        parent.tree.pop(own, None)
    document.tree = merge(parent.tree, tree, (), document)
    document.parent = parent.tree
    if document.places:
        is_installed = not is_path(parent_name) and isinstance(locate(parent_name), registry.Entry)
        document.inherited = set(parent.places.values())
        document.installed = document.inherited if is_installed else parent.installed
        document.places = _surviving_places(parent, tree) | document.places
    document.problems += parent.problems


def _is_among(name: str, variants: tuple[str, ...]) -> bool:
    """Whether the name leads to one of these files."""
    found = locate(name)
    if isinstance(found, registry.Entry):
        found = None if found.registered or found.is_ours else found.folder() / f"{name}.yaml"
    return found is not None and os.path.realpath(found) in map(os.path.realpath, variants)


def _surviving_places(parent: Document, variant: dict[str, Any]) -> dict[Key, str]:
    """The rows of a picture and the items of a list go with the value that a variant replaces."""

    def is_replaced(key: Key) -> bool:
        value: Any = variant
        for part in key:
            if not isinstance(value, dict):
                return True
            if part not in value:
                return False
            value = value[part]
        return False

    return {key: place for key, place in parent.places.items() if not is_replaced(key)}


def is_path(source: PathLike) -> bool:
    return not isinstance(source, str) or source.lower().endswith(SUFFIXES) or bool({"/", os.sep} & set(source))


def _read(source: Source, folder: Path | None) -> tuple[Document, Path | None]:
    if isinstance(source, Mapping):
        return from_mapping(source, "ruleset"), folder
    if isinstance(source, str) and "\n" in source:
        return parse_yaml(source, "ruleset"), folder
    name = os.fspath(source)
    found = (folder or Path()) / name if is_path(source) else locate(name)
    if found is None and locate(name, "journeys"):
        raise failure("", f"{quote(name)} is a journey, and here a ruleset is needed")
    if found is None:
        raise failure("", _why_unknown(name))
    if isinstance(found, Path):
        return read_file(found), found.parent
    if found.registered:
        return _read(found.load(), None)
    path = found.folder() / f"{found.name}.yaml"
    if not path.is_file():
        raise PluginError(f"the ruleset {quote(name)} from {found.origin()} has no file {path}")
    document = _parsed_once(path, path.stat().st_mtime_ns)
    document = Document(document.name, deepcopy(document.tree), dict(document.places), list(document.problems))
    return document, path.parent


@lru_cache(maxsize=8)
def _parsed_once(path: Path, changed: int) -> Document:
    """An installed file is read again for each game that extends it."""
    return read_file(path)


def _why_unknown(name: str) -> str:
    message = unknown("ruleset", name, ruleset_names())
    with_journeys = unknown("ruleset", name, [*registry.entries("journeys"), *dropped_files("journeys")])
    if "did you mean" in with_journeys and "did you mean" not in message:
        return with_journeys.replace("did you mean", "did you mean the journey")
    return message


def read_file(path: Path) -> Document:
    try:
        return parse_yaml(read_text(path, MAX_FILE_BYTES), str(path))
    except InputError as error:
        raise failure("", str(error)) from None


def merge(parent: dict[str, Any], variant: dict[str, Any], key: Key, document: Document) -> dict[str, Any]:
    """Mappings merge, lists replace, and null removes. A modifier is replaced whole, since its nulls are its own."""
    merged = dict(parent)
    for name, value in variant.items():
        if value is None:
            if name not in merged and key:
                document.report((*key, name), "nothing to remove: " + unknown("key", name, parent))
            merged.pop(name, None)
        elif isinstance(value, Blank) and name in parent:
            document.report((*key, name), f"{quote(name)} has no value; write null to remove it")
        elif (
            isinstance(value, dict)
            and isinstance(parent.get(name), dict)
            and (*key, name) not in (("help",), ("tips",), ("family",), ("theme",), ("modifiers", name))
        ):
            merged[name] = merge(parent[name], value, (*key, name), document)
        else:
            merged[name] = value
    return merged
