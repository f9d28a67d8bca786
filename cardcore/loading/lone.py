"""A ruleset that comes alone, as in a link. It may name no other file."""

from collections.abc import Iterator
from typing import Any

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError, printable
from cardcore.loading.document import MAX_FILE_BYTES, parse_yaml
from cardcore.loading.pictures import files_named
from cardcore.loading.rulesets import build_ruleset
from cardcore.loading.sources import NAMELESS, is_path, with_parents
from cardcore.loading.themes import theme_files
from cardcore.wording import say


def lone_ruleset(text: str) -> Ruleset:
    """The ruleset of some YAML text from a stranger. One that would read a file is refused."""
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        raise InputError(say("The file is over the limit of {limit} KiB.", limit=MAX_FILE_BYTES // 1024))
    document = parse_yaml(text, "ruleset")
    for file in _files_named(document.tree):
        raise InputError(say('A ruleset that comes alone cannot read the file "{file}".', file=printable(file[:60])))
    return build_ruleset(NAMELESS, with_parents(document, None), {})


def _files_named(tree: Any) -> Iterator[str]:
    parent = tree.get("extends") if isinstance(tree, dict) else None
    if isinstance(parent, str) and (is_path(parent) or "\\" in parent):
        yield parent
    yield from (keys[key[-1]] for keys, key in (*files_named(tree), *theme_files(tree)))
