"""Themes with no package. One that a game names becomes part of its definition, so that a save outlives its file."""

import contextlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardcore import registry
from cardcore.errors import CardcoreError, InputError, RulesetError, quote, unknown
from cardcore.files import read_text
from cardcore.loading.definition import ThemeKeys
from cardcore.loading.document import MAX_FILE_BYTES, Blank, Document, Key, parse_yaml
from cardcore.loading.fields import FieldReader
from cardcore.loading.pictures import fault_in_look, is_picture, read_picture
from cardcore.table.cards import COLORS

MAX_GAMES_THEME = 384 * 1024  # characters, so that the game still fits in one file
COLOR_KEYS = ("paper", "paper_shade", "edge", "panel", "text", "muted", "accent", "danger", "highlight")
_PICTURE_KEYS = ("scenery", "back")
_PICTURES_BY_NAME = ("tagged_backs", "courts", "faces", "marks", "veils", "emblems")

#: A mapping, and the whole key of one of its values.
Slot = tuple[dict[Any, Any], Key]


def is_color(text: str) -> bool:
    return bool(re.fullmatch("#[0-9a-fA-F]{6}", text))


def is_theme_file(given: object) -> bool:
    return isinstance(given, str) and given.lower().endswith((".yaml", ".yml"))


def theme_text(given: Any) -> str | None:
    """A definition's theme as one string: an installed theme's name, or else its keys as JSON."""
    return json.dumps(given) if isinstance(given, dict) else given


def keys_in(text: str) -> dict[str, Any] | None:
    """The keys that `theme_text` was given, or None for a name. They are checked, since anyone can write such text."""
    if not text.startswith("{"):
        return None
    try:
        document = Document("theme", json.loads(text))
    except (ValueError, RecursionError):
        return None
    _check(document.tree, document, ())
    document.raise_problems()
    return dict(document.tree)


def installed_part(given: Any) -> str:
    """The name of the installed theme that a definition's theme is, or extends."""
    return str((given.get("extends") if isinstance(given, dict) else given) or "")


def take_in_theme(owner: Any, folder: Path | None, document: Document, key: Key = ()) -> None:
    """The `theme` of the mapping at `key` is made whole. A mistake is reported to the document, and leaves none."""
    given, key = owner.get("theme") if isinstance(owner, dict) else None, (*key, "theme")
    known = len(document.problems)
    try:
        if isinstance(given, Blank):
            raise InputError('"theme" has no value; give a name, a YAML file or a mapping')
        if is_theme_file(given):
            owner["theme"] = read_theme_file((folder or Path()) / str(given))
        elif isinstance(given, dict):
            _make_whole(given, folder or Path(), document, key)
        else:
            return
        if (size := len(json.dumps(owner["theme"]))) > MAX_GAMES_THEME:
            limit = f"a game's theme is limited to {MAX_GAMES_THEME // 1024} KiB"
            raise InputError(f"with its pictures as text, this theme takes {size // 1024} KiB; {limit}")
    except RulesetError as error:
        document.problems += error.problems
    except InputError as error:
        document.report(key, str(error))
    if len(document.problems) > known:
        owner["theme"] = {}


def read_theme_file(path: Path) -> dict[str, Any]:
    """Its keys, with the pictures in place of their names."""
    document = parse_yaml(read_text(path, MAX_FILE_BYTES), str(path))
    _make_whole(document.tree, path.parent, document, ())
    base = document.tree.get("extends") if isinstance(document.tree, dict) else None
    if isinstance(base, str) and not registry.find("themes", base):
        document.report(("extends",), unknown("installed theme", base, registry.entries("themes")))
    document.raise_problems()
    return dict(document.tree)


def theme_files(owner: Any) -> Iterator[Slot]:
    """Where a mapping's `theme` names a file."""
    given = owner.get("theme") if isinstance(owner, dict) else None
    if is_theme_file(given):
        yield owner, ("theme",)
    yield from _files_named(given, ("theme",))


def theme_paths(owner: Any, folder: Path) -> Iterator[Path]:
    """Every file that a mapping's `theme` is made of, even if it has mistakes."""
    for keys, key in theme_files(owner):
        yield (path := folder / keys[key[-1]])
        if keys is owner:
            with contextlib.suppress(CardcoreError):
                tree = parse_yaml(read_text(path, MAX_FILE_BYTES), str(path)).tree
                yield from (path.parent / inner[name[-1]] for inner, name in _files_named(tree, ()))


def _make_whole(tree: Any, folder: Path, document: Document, key: Key) -> None:
    for keys, place in list(_files_named(tree, key)):
        try:
            keys[place[-1]] = read_picture(folder / keys[place[-1]])
        except InputError as error:
            document.report(place, str(error))
            del keys[place[-1]]
    _check(tree, document, key)


def _check(tree: Any, document: Document, key: Key) -> None:
    FieldReader(document).values(ThemeKeys, tree, key)
    if not isinstance(tree, dict):
        return
    sky = tree.get("sky")
    colors = [((*key, "sky", n), each) for n, each in enumerate(sky if isinstance(sky, list) else [sky])]
    colors += [(place, keys[place[-1]]) for keys, place in _slots(tree, key, COLOR_KEYS, ("inks",))]
    for place, color in colors:
        if isinstance(color, str) and not is_color(color):
            document.report(place, f'a colour is written "#rrggbb", not {quote(color)}')
    for _, place in _slots(tree, key, (), ("inks",)):
        if place[-1] not in COLORS:
            document.report(place, unknown("colour of a suit", place[-1], COLORS))
    for keys, place in _slots(tree, key, _PICTURE_KEYS, _PICTURES_BY_NAME):
        if fault := fault_in_look(keys[place[-1]]):
            document.report(place, fault)


def _files_named(tree: Any, key: Key) -> Iterator[Slot]:
    slots = _slots(tree, key, _PICTURE_KEYS, _PICTURES_BY_NAME) if isinstance(tree, dict) else ()
    return ((keys, place) for keys, place in slots if not is_picture(keys[place[-1]]))


def _slots(tree: dict[str, Any], key: Key, single: tuple[str, ...], by_name: tuple[str, ...]) -> Iterator[Slot]:
    """Those that hold text. A value of another kind is left for the field reader to report."""
    slots: list[Slot] = [(tree, (*key, name)) for name in single]
    for group in by_name:
        if isinstance(inner := tree.get(group), dict):
            slots += [(inner, (*key, group, name)) for name in inner]
    return ((keys, place) for keys, place in slots if isinstance(keys.get(place[-1]), str))
