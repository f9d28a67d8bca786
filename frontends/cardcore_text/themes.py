"""The one thing that a terminal takes from a theme: which tags have a back of their own."""

from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import yaml

_DEFAULT = "felt"
_GROUPS = ("cardcore.themes", "cardcore.fallback_themes")


@cache
def gilded_tags(theme: str | None) -> frozenset[str]:
    """A theme that is missing or broken gilds nothing."""
    # `read_theme` refuses a file with keys that the asker does not know, and the others are the window's.
    name, seen = theme or _DEFAULT, set()
    while name not in seen:
        seen.add(name)
        keys = _keys_of(name)
        if isinstance(backs := keys.get("tagged_backs"), dict):
            return frozenset(backs)
        name = str(keys.get("extends", name))
    return frozenset()


def _keys_of(theme: str) -> dict[str, object]:
    try:
        path = _file_of(theme)
        keys = yaml.load(path.read_bytes(), yaml.BaseLoader) if path else None
    except (OSError, ImportError, ValueError, yaml.YAMLError):
        return {}
    return keys if isinstance(keys, dict) else {}


def _file_of(theme: str) -> Path | None:
    for entry in (entry for group in _GROUPS for entry in entry_points(group=group, name=theme)):
        package = find_spec(entry.module)
        if package and package.submodule_search_locations:
            return Path(next(iter(package.submodule_search_locations)), "themes", f"{theme}.yaml")
    return None
