"""Writes a level as the YAML that it was opened from, with only what has changed rewritten."""

import contextlib
import re
from collections import Counter
from typing import Any

import yaml

from cardcore.editing.building import definition_of, ruleset_of
from cardcore.editing.level import Level, Tree, mapping_in
from cardcore.editing.origin import Origin
from cardcore.errors import CardcoreError
from cardcore.loading.document import parse_yaml
from cardcore.loading.sources import with_parents
from cardcore.workshop.rewriting import in_brackets, rewritten
from cardcore.workshop.show import whole_file

_SECTIONS = ("piles", "rules")


def yaml_of(origin: Origin, level: Level) -> str:
    definition = definition_of(origin, level)
    if _is_same(definition, origin.level.keys):
        return origin.text
    writer = _Writer(level)

    def change(tree: Any) -> None:
        writer.write(tree, origin.level.keys, definition, origin.parent, ())

    with contextlib.suppress(CardcoreError, LookupError):
        text = rewritten(origin.text, "level", change)
        if _is_same(with_parents(parse_yaml(text, "level"), None).tree, definition):
            return with_comments_of(origin.text, text)
    # Anchors can tie a changed key to others. Such a file is written out afresh, so that it means what is shown.
    return with_comments_of(origin.text, whole_file(ruleset_of(definition)))


def with_comments_of(old: str, new: str) -> str:
    """A comment whose line has gone is kept at the end."""
    lost = Counter(_comments_in(old)) - Counter(_comments_in(new))
    return "\n".join([new, *lost.elements(), ""]) if lost else new


def _comments_in(text: str) -> list[str]:
    between, start = [], 0
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            between.append(text[start : token.start_mark.index])
            start = token.end_mark.index
    between.append(text[start:])
    return [comment.rstrip() for part in between for comment in re.findall("#.*", part)]


class _Writer:
    def __init__(self, level: Level) -> None:
        self._level = level

    def write(self, own: Any, old: Tree, new: Tree, parent: Tree, path: tuple[str, ...]) -> None:
        """Changes the file's `own` mapping, which meant `old` over its `parent`, so that it means `new`."""
        for key in [key for key in old if key not in new]:
            if key in parent:
                own[key] = None
            else:
                del own[key]
        for key, value in new.items():
            if key in old and _is_same(old[key], value):
                continue
            before = old.get(key, parent.get(key))
            if key == "places" and isinstance(own.get(key), list):
                self._write_places(own[key], old[key], value, path[-1])
            elif isinstance(value, dict) and isinstance(before, dict):
                if not isinstance(own.get(key), dict):
                    own[key] = _section() if key in _SECTIONS and not path else in_brackets({})
                self.write(own[key], before, value, mapping_in(parent, key), (*path, key))
            else:
                own[key] = _styled(value)
            if _holds_places(key, value):
                own.fa.set_block_style()

    def _write_places(self, own: Any, old: list[Tree], new: list[Tree], group: str) -> None:
        """Each place that the file had is changed where it stands, among its comments."""
        rows = [place.row for place in self._level.table if place.group == group]
        for row, slot in zip(rows, new, strict=True):
            if row is None:
                own.append(_styled(slot))
            else:
                self.write(own[row], old[row], slot, {}, ("place",))
        for row in reversed(range(len(old))):
            if row not in rows:
                del own[row]
        own.fa.set_block_style()


def _holds_places(key: str, value: object) -> bool:
    return key == "places" or (isinstance(value, dict) and any(_holds_places(*item) for item in value.items()))


def _section() -> Any:
    section = in_brackets({})
    section.fa.set_block_style()
    return section


def _styled(value: Any) -> Any:
    """A list of mappings has a line for each, and all else stands on one line."""
    if isinstance(value, dict):
        return in_brackets({key: _styled(each) for key, each in value.items()})
    if isinstance(value, list):
        items = [_styled(each) for each in value]
        return items if any(isinstance(each, dict) for each in value) else in_brackets(items)
    is_number = isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}", value)
    return int(value) if is_number else value


def _is_same(first: Any, second: Any) -> bool:
    """A file's values are text, and the editor's may be numbers."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_is_same(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_is_same, first, second))
    if isinstance(first, bool) or isinstance(second, bool):
        return str(first).lower() == str(second).lower()
    if isinstance(first, int | float) or isinstance(second, int | float):
        with contextlib.suppress(TypeError, ValueError):
            return float(first) == float(second)
    return bool(first == second)
