"""Reads the few keys of a file that a menu needs, in a fraction of the time that the whole file takes."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardcore.files import read_text
from cardcore.loading.document import MAX_FILE_BYTES, failure, parse_yaml

LABEL_KEYS = ("extends", "title", "family", "difficulty", "menu_order", "format")

# A key at the left margin, with the indented lines, comments and list items that follow it.
_LABEL = re.compile(rf"\n((?:{'|'.join(LABEL_KEYS)}):.*(?:\n(?=[ \n#-]).*)*)")
# A line at the margin that begins with no plain key: then only the parser can tell what the keys are.
_UNUSUAL = re.compile(r"\n(?![ \n#]|- |[a-z_]+:\s|\Z)")


def read_labels(path: Path) -> dict[str, Any]:
    """The values are unchecked. A mistake that this raises is better told by reading the whole file."""
    text = f"\n{read_text(path, MAX_FILE_BYTES)}\n"
    if not _UNUSUAL.search(text) and (entries := _LABEL.findall(text)):
        trees = [_parsed(entry) for entry in entries]
    else:
        trees = [parse_yaml(text, str(path)).tree]
    if not all(isinstance(tree, dict) for tree in trees):
        raise failure(str(path), "the file holds no mapping")
    return {key: value for tree in trees for key, value in tree.items() if key in LABEL_KEYS}


@lru_cache(maxsize=2048)
def _parsed(entry: str) -> Any:
    """Many files have the same line, and the menu reads them all again each time that it opens."""
    return parse_yaml(entry, "").tree
