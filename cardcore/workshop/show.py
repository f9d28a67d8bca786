"""Writes a ruleset as one YAML file that needs no other."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import yaml

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.loading.document import Key
from cardcore.loading.modifying import MODIFIED, conflict
from cardcore.loading.own_names import plain_rules
from cardcore.loading.pictures import PICTURE_KEYS

_ORDER = (
    *("format", "title", "difficulty", "menu_order", "featured", "easy_and_hard", "theme", "help", "tips"),
    *("deck", "piles", "covered_by", "deal", "scatter", "marks", "rules", "modifiers"),
)
_SECTIONS = ((), ("piles",), ("covered_by",), ("deal",), ("scatter",), ("marks",), ("rules",), ("modifiers",))
_LONGEST_LINE = 100  # of a value in brackets
_TAG = "tag:yaml.org,2002:"
# A file's values are held as text. These go without quotes; YAML's own library quotes `no`, `010` and `null`.
_BARE = {"int": r"0|-?[1-9][0-9]*", "float": r"-?(0|[1-9][0-9]*)\.[0-9]+", "bool": "true|false"}


def whole_file(ruleset: Ruleset) -> str:
    definition = {"title": ruleset.name, **recipe_of(ruleset).definition}
    definition["rules"] = plain_rules(definition["rules"])
    definition.pop(MODIFIED, None)
    if declared := _modifiers_left(ruleset):
        definition["modifiers"] = declared
    else:
        definition.pop("modifiers", None)
    keys = [*(key for key in _ORDER if key in definition), *(key for key in definition if key not in _ORDER)]
    return _text_of(_node({key: definition[key] for key in keys}, ()))


def _modifiers_left(ruleset: Ruleset) -> dict[str, Any]:
    """Those that have been merged in are left out, with those that conflict with them."""
    applied, left = ruleset.modified_by, {}
    for name, modifier in ruleset.modifiers.items():
        if not any(each.name == name or conflict(each, modifier) for each in applied):
            left[name] = dict(recipe_of(ruleset).definition["modifiers"][name])
            if "rules" in left[name]:
                left[name]["rules"] = plain_rules(left[name]["rules"])
    return left


def one_line(value: Any) -> str:
    in_brackets = _text_of(yaml.SequenceNode(_TAG + "seq", [_node(value, None)], flow_style=True))
    return in_brackets.strip()[1:-1]


def _text_of(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=sys.maxsize))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # a list is indented under its key


def _node(value: Any, key: Key | None) -> yaml.Node:
    """With no key, the value is to be written on one line."""
    if not isinstance(value, Mapping | list | tuple):
        return _scalar(value, key)
    if key is not None and key not in _SECTIONS and _fits_a_line(value, key):
        key = None

    def inner(part: str | int, item: Any) -> yaml.Node:
        return _node(item, None if key is None else (*key, part))

    if isinstance(value, Mapping):
        pairs = [(_scalar(name, None), inner(name, item)) for name, item in value.items()]
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=key is None)
    items = [inner(number, item) for number, item in enumerate(value)]
    return yaml.SequenceNode(_TAG + "seq", items, flow_style=key is None)


def _fits_a_line(value: Any, key: Key) -> bool:
    if isinstance(value, Mapping):
        if any(_is_picture((*key, name)) or "\n" in str(item) for name, item in value.items()):
            return False
    elif not any(isinstance(item, Mapping | list | tuple) for item in value):
        return True
    return len(one_line(value)) <= _LONGEST_LINE


def _is_picture(key: Key) -> bool:
    if len(key) >= 4 and key[-4] == "deck":
        return key[-1] in ("picture", "face")
    return len(key) == 3 and key[0] in ("piles", "marks", "modifiers") and key[2] in PICTURE_KEYS


def _scalar(value: Any, key: Key | None) -> yaml.ScalarNode:
    if value is None:
        return yaml.ScalarNode(_TAG + "null", "null")
    text = str(value).lower() if isinstance(value, bool) else str(value)
    is_picture = key is not None and _is_picture(key)
    if is_picture:  # a block cannot hold tabs, or blanks at a line's end
        text = "\n".join(line.rstrip() for line in text.expandtabs(2).split("\n"))
    if not text.replace("\n", "").isprintable():
        return yaml.ScalarNode(_TAG + "str", text, style='"')
    if is_picture or "\n" in text:
        return yaml.ScalarNode(_TAG + "str", text, style='"' if key is None else "|")
    kind = next((kind for kind, pattern in _BARE.items() if re.fullmatch(pattern, text)), "str")
    return yaml.ScalarNode(_TAG + kind, text)
