"""The one thing that a terminal takes from a theme: which tags have a back of their own."""

from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import yaml

_DEFAULT = "felt"


@cache
def gilded_tags(theme: str | None) -> frozenset[str]:
    """A theme that is missing or broken gilds nothing."""
    # `read_theme` refuses a file with keys that the asker does not know, and the others are the window's.
    try:
        path = _file_of(theme or _DEFAULT)
        keys = yaml.load(path.read_bytes(), yaml.BaseLoader) if path else None
    except (OSError, ImportError, ValueError, yaml.YAMLError):
        return frozenset()
    backs = keys.get("tagged_backs") if isinstance(keys, dict) else None
    return frozenset(backs) if isinstance(backs, dict) else frozenset()


def _file_of(theme: str) -> Path | None:
    for entry in entry_points(group="cardcore.themes", name=theme):
        package = find_spec(entry.module)
        if package and package.submodule_search_locations:
            return Path(next(iter(package.submodule_search_locations)), "themes", f"{theme}.yaml")
    return None
