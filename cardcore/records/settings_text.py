"""Changing the text of the settings file, so that all else in it stays as its owner wrote it."""

import io
from collections.abc import Mapping
from typing import Any

from cardcore.errors import RulesetError
from cardcore.loading.document import parse_yaml
from cardcore.loading.yaml_editor import yaml_editor

_AFTER_VALUE = 2  # of the four places for a comment that ruamel.yaml gives a key
_LINES_TRIED = 200  # of one setting, before all of it is given up


def edited(text: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """The text with the settings of `after`. Within a mapping, only what differs from `before` is touched,
    since another running copy may have changed the rest. Raises ValueError if the text cannot be edited."""
    from ruamel.yaml.error import YAMLError  # only now: most runs change no setting

    editor, output = yaml_editor(), io.StringIO()
    try:
        tree = editor.load(text)
        if tree is None:  # comments alone
            tree = editor.load(f"{text}\nformat: 1\n".lstrip("\n"))
        for key, value in after.items():
            _put(tree, key, before.get(key), value, editor)
        editor.dump(tree, output)
    except (YAMLError, TypeError, RecursionError) as error:
        raise ValueError(" ".join(str(error).split())) from error
    result = output.getvalue()
    # ruamel.yaml drops a comment that stands between a key and an empty mapping.
    dropped = [line for line in text.split("\n") if line.lstrip().startswith("#") and line.strip() not in result]
    return result + "".join(f"{line}\n" for line in dropped)


def _put(mapping: Any, name: str, before: Any, after: Any, editor: Any) -> None:
    key = next((key for key in mapping if str(key) == name), name)  # a game may be called 21
    present = mapping.get(key)
    if isinstance(after, Mapping):
        if not isinstance(present, Mapping):
            mapping[key] = editor.map()
        _merge(mapping, key, before or {}, after, editor)
    elif isinstance(after, tuple) and isinstance(present, list):
        del present[len(after) :]
        for place, item in enumerate(after):  # one by one, so that each keeps its comment
            if place < len(present):
                present[place] = item
            else:
                present.append(item)
    elif isinstance(after, tuple):
        mapping[key] = editor.seq(after)
        mapping[key].fa.set_flow_style()
    else:
        mapping[key] = after


def _merge(parent: Any, key: Any, before: Mapping[str, Any], after: Mapping[str, Any], editor: Any) -> None:
    mapping = parent[key]
    if after and not mapping:
        mapping.fa.set_block_style()
    for name in dict.fromkeys([*before, *after]):
        old = before.get(name)
        new = after.get(name, {} if isinstance(old, Mapping) else None)
        if new is None and name in mapping:
            _hand_comments_up(parent, key, name)
            del mapping[name]
        elif new is not None and new != old:
            _put(mapping, name, old, new, editor)
    if not mapping:
        mapping.fa.set_flow_style()


def _hand_comments_up(parent: Any, key: Any, name: str) -> None:
    """ruamel.yaml holds a line's comment, and those below it, by the line's key. They must outlive it."""
    leaving = parent[key].ca.items.get(name, [None] * 4)[_AFTER_VALUE]
    slots = parent.ca.items.setdefault(key, [None] * 4)
    if leaving and slots[_AFTER_VALUE]:
        slots[_AFTER_VALUE].value += leaving.value.lstrip("\n")
    elif leaving:
        slots[_AFTER_VALUE] = leaving
    parent[key].ca.comment = None  # or it would be written in place of the parent's


def without_bad_lines(text: str) -> str:
    """The text with each line that cannot be read turned into a comment."""
    blocks: list[list[str]] = [[]]  # a setting each, with the lines that belong to it
    for line in text.split("\n"):
        if line[:1] not in ("", " ", "\t", "#", "-", "]", "}"):
            blocks.append([])
        blocks[-1].append(line)
    keys: set[str] = set()
    lines: list[str] = []
    for block in reversed(blocks):  # of a repeated key, the last holds
        repaired = _repaired(block)
        found = _keys_in(repaired) or set()
        lines[:0] = map(_as_comment, block) if found & keys else repaired
        keys |= found
    return "\n".join(lines)


def _repaired(block: list[str]) -> list[str]:
    if _keys_in(block) is not None:
        return block
    for number in reversed(range(min(len(block), _LINES_TRIED))):
        attempt = [*block[:number], _as_comment(block[number]), *block[number + 1 :]]
        if _keys_in(attempt) is not None:
            return attempt
    return list(map(_as_comment, block))


def is_sound(text: str) -> bool:
    return _keys_in(text.split("\n")) is not None


def _keys_in(lines: list[str]) -> set[str] | None:
    """None unless the lines are a mapping in YAML, or nothing at all."""
    if any("\ufffd" in line and not line.lstrip().startswith("#") for line in lines):  # bytes that were not text
        return None
    try:
        document = parse_yaml("\n".join(lines), "")
    except RulesetError:
        return None
    return None if document.problems or not isinstance(document.tree, dict | None) else set(document.tree or ())


def _as_comment(line: str) -> str:
    plain = "".join(character if character.isprintable() else " " for character in line)
    return plain if plain.lstrip()[:1] in ("", "#") else f"# {plain}"
