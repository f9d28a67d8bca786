"""Merges modifiers over a game's definition, and takes them off again.

A modified definition is an ordinary one with one more key, MODIFIED. That holds the modifiers, and the keys that they
changed as they were before, so that a saved game still knows its usual rules.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from cardcore.engine.modifier import Modifier
from cardcore.errors import InputError, printable, quote
from cardcore.loading.definition import CHANGES
from cardcore.loading.document import Document, Key, from_mapping
from cardcore.loading.modifiers import modifiers_in
from cardcore.loading.sources import merge
from cardcore.wording import message_of, say

MODIFIED = "modified"
_ADD = "add"


def modifiers_applied(document: Document) -> tuple[Modifier, ...]:
    record = document.tree.get(MODIFIED)
    if record is None:
        return ()
    if not isinstance(record, dict) or not isinstance(record.get("was"), dict):
        document.report((MODIFIED,), "this key is cardcore's own record of a game's modifiers; delete it")
        return ()
    return tuple(modifiers_in(document, record.get("by"), (MODIFIED, "by")).values())


def modified(definition: Mapping[str, Any], modifiers: Sequence[Modifier], name: str) -> Document:
    """What cannot be merged is reported to the document."""
    document = from_mapping(definition, name)
    record = document.tree.pop(MODIFIED, {"by": {}, "was": {}})
    for modifier in modifiers:
        changes = changes_of(modifier)
        record["was"] = {key: document.tree.get(key) for key in changes} | record["was"]
        record["by"][modifier.name] = from_mapping(modifier.definition, name).tree
        document.places |= {key: place for key, place in modifier.places.items() if key and key[0] in changes}
        if isinstance(changes.get("scatter"), list):
            changes["scatter"] = [*document.tree.get("scatter", ()), *changes["scatter"]]
        document.tree = merge(document.tree, _with_sums(changes, document.tree, (), document), (), document)
    document.tree[MODIFIED] = record
    return document


def unmodified(definition: Mapping[str, Any], name: str) -> Document:
    """Options that were set after the modifiers go with them, if those changed any rule."""
    keys = {**definition, **definition[MODIFIED]["was"], MODIFIED: None}
    return from_mapping({key: value for key, value in keys.items() if value is not None}, name)


def changes_of(modifier: Modifier) -> dict[str, Any]:
    changes = {key: value for key, value in modifier.definition.items() if key in CHANGES}
    tree: dict[str, Any] = from_mapping(changes, modifier.name).tree
    return tree


def refuse_conflicts(modifiers: Sequence[Modifier]) -> None:
    for first, second in combinations(modifiers, 2):
        if cause := conflict(first, second):
            raise InputError(
                say(
                    "the modifiers {first} and {second} conflict: {cause}",
                    first=quote(first.name),
                    second=quote(second.name),
                    cause=cause,
                )
            )


def conflict(first: Modifier, second: Modifier) -> str | None:
    """Why no game can take both."""
    if first.group and second.group and not set(first.group.values()).isdisjoint(second.group.values()):
        return say('both are of the group "{group}"', group=message_of(first.group))
    key = next(_disputed(changes_of(first), changes_of(second), ()), None)
    return say("both change {key}", key=printable(".".join(map(str, key)))) if key else None


def _disputed(first: Any, second: Any, key: Key) -> Iterator[Key]:
    if key == ("scatter",) or (_is_sum(first) and _is_sum(second)):
        return
    if isinstance(first, dict) and isinstance(second, dict) and not (_is_sum(first) or _is_sum(second)):
        for name in (name for name in first if name in second):
            yield from _disputed(first[name], second[name], (*key, name))
    elif str(first).lower() != str(second).lower():  # a file's values are text, and a dict's need not be
        yield key


def _is_sum(value: Any) -> bool:
    return isinstance(value, dict) and list(value) == [_ADD]


def _with_sums(changes: Any, present: Any, key: Key, document: Document) -> Any:
    """Each `{add: N}` becomes the game's own number plus N."""
    if _is_sum(changes):
        try:
            total = float(present) + float(changes[_ADD])
        except (TypeError, ValueError):
            total = math.nan
        if not math.isfinite(total):
            document.report(key, f"add takes a number, and needs one written in the game at {'.'.join(map(str, key))}")
            return 0 if present is None else present
        return int(total) if total.is_integer() else total
    if not isinstance(changes, dict):
        return changes
    inner = present if isinstance(present, dict) else {}
    if len(key) == 2:  # An option of a rule or a pile may be at its default already.
        changes = {name: value for name, value in changes.items() if value is not None or name in inner}
    return {name: _with_sums(value, inner.get(name), (*key, name), document) for name, value in changes.items()}
