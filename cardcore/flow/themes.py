"""Themes: YAML files that plugins bring, in whatever shape a frontend asks for."""

from pathlib import Path
from typing import TypeVar

from cardcore import registry
from cardcore.errors import InputError, unknown
from cardcore.files import read_text
from cardcore.loading.document import MAX_FILE_BYTES, parse_yaml
from cardcore.loading.fields import FieldReader

T = TypeVar("T")


def theme_names() -> list[str]:
    """Those for a player to choose from. A chapter's scenery is a fallback, and comes with its journey."""
    return sorted(name for name, entry in registry.entries("themes").items() if not entry.gives_way)


def read_theme(name: str, shape: type[T]) -> tuple[T, Path]:
    """Fill a dataclass from an installed theme's `themes/NAME.yaml`. Also gives that file's folder."""
    entry = registry.find("themes", name)
    if entry is None:
        raise InputError(unknown("theme", name, theme_names()))
    path = entry.folder() / "themes" / f"{name}.yaml"
    document = parse_yaml(read_text(path, MAX_FILE_BYTES), str(path))
    theme = FieldReader(document).build(shape, document.tree, ())
    document.raise_problems()
    return theme, path.parent
