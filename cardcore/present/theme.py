"""A theme is a look, as data. Plugins, games and players bring themes as YAML files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

from cardcore import registry
from cardcore.errors import CardcoreError, InputError, quote, unknown
from cardcore.files import read_text
from cardcore.loading.document import MAX_FILE_BYTES, Document, parse_yaml
from cardcore.loading.fields import FieldReader, fields_of
from cardcore.loading.themes import COLOR_KEYS, is_color, keys_in

T = TypeVar("T")
SCENERY = (1600, 900)  # the size of scenery, and of a journey's map
_EXTENDS = "extends"
_ART = Path(__file__).parent / "themes"
_COURTS = {"K": "king", "Q": "queen", "J": "jack", "JK": "joker"}


@dataclass(frozen=True)
class Theme:
    """Colours are "#rrggbb" and pictures are files, SVG text or data URIs. What is left out is as in `felt`."""

    sky: tuple[str, ...] = ("#123f36", "#1b5e4c", "#1d6450", "#123f36")  # top to bottom; empty draws no backdrop
    scenery: str | None = None  # 1600 by 900, over the sky
    back: str = str(_ART / "felt/back.svg")  # 100 by 140
    tagged_backs: dict[str, str] = field(default_factory=dict)  # by a pile's tag
    courts: dict[str, str] = field(default_factory=lambda: {k: str(_ART / f"felt/{v}.svg") for k, v in _COURTS.items()})
    paper: str = "#fdfbf5"
    paper_shade: str = "#f1ece0"
    edge: str = "#8d8a80"
    inks: dict[str, str] = field(
        default_factory=lambda: {"black": "#1c1d24", "red": "#c21f2c", "blue": "#1459c4", "green": "#16753a"}
    )
    panel: str = "#0c2823"
    text: str = "#f4f1e6"
    muted: str = "#a9c4b8"
    accent: str = "#f0cd73"
    highlight: str = "#4fe6ff"  # hints, selections and the cursor
    danger: str = "#ff8069"
    marks: dict[str, str] = field(default_factory=dict)  # badges, 100 by 100, by a mark style's name
    veils: dict[str, str] = field(default_factory=dict)  # 100 by 140, likewise
    emblems: dict[str, str] = field(default_factory=dict)  # 100 by 100, by a tag that has a back
    faces: dict[str, str] = field(default_factory=dict)  # whole faces of the standard cards, by "AS", "TH" or "JK"

    def __post_init__(self) -> None:
        colors = {key: [getattr(self, key)] for key in COLOR_KEYS} | {
            "sky": list(self.sky),
            "inks": list(self.inks.values()),
        }
        for key, values in colors.items():
            if wrong := [color for color in values if not is_color(color)]:
                raise InputError(f'{key}: a colour is written "#rrggbb", not {wrong[0]!r}')

    def prize_tag(self, tags: Iterable[str]) -> str | None:
        """The first of a pile's tags that has a back of its own. The cards of such a pile are prizes."""
        return next((tag for tag in tags if tag in self.tagged_backs), None)


@lru_cache(maxsize=64)
def theme_named(name: str | None) -> Theme:
    """A ruleset that names a missing or broken theme is still playable."""
    try:
        return load_theme(name or "felt")
    except CardcoreError:
        return Theme()


@lru_cache(maxsize=64)
def load_theme(name: str) -> Theme:
    """An installed theme, or what `Ruleset.theme` holds. Restyle it with `dataclasses.replace`."""
    if (keys := keys_in(name)) is not None:
        base_name = str(keys.pop(_EXTENDS, "felt"))
        base = theme_named(base_name if registry.find("themes", base_name) else None)
        return replace(base, **FieldReader(Document("theme")).values(Theme, keys, ()))
    return read_theme(name, Theme, partial(_with_whole_paths, name))[0]


def _with_whole_paths(name: str, theme: Theme, folder: Path) -> Theme:
    def located(picture: str) -> str:
        if not (folder / picture).is_file():
            raise InputError(f"the theme {name!r} has no picture {folder / picture}")
        return str(folder / picture)

    return replace(
        theme,
        scenery=theme.scenery and located(theme.scenery),
        back=located(theme.back),
        tagged_backs={tag: located(picture) for tag, picture in theme.tagged_backs.items()},
        emblems={tag: located(picture) for tag, picture in theme.emblems.items()},
        courts={rank: located(picture) for rank, picture in theme.courts.items()},
        faces={card: located(picture) for card, picture in theme.faces.items()},
        marks={mark: located(picture) for mark, picture in theme.marks.items()},
        veils={mark: located(picture) for mark, picture in theme.veils.items()},
    )


def theme_names() -> list[str]:
    """Those for a player to choose from. A chapter's theme comes with its journey."""
    return sorted(name for name, entry in registry.entries("themes").items() if entry.kind == "themes")


def read_theme(
    name: str, shape: type[T], locate: Callable[[T, Path], T] | None = None, *, in_part: bool = False
) -> tuple[T, Path]:
    """Fill a dataclass from an installed theme's `themes/NAME.yaml`. Also gives that file's folder.

    A file with `extends` takes the keys that it leaves out from that theme, whose pictures may lie in another
    package. So `locate` is called with each theme in turn and its folder, to make its paths absolute.
    With `in_part`, keys that `shape` lacks are another frontend's, and no mistake.
    """
    return _read((name,), shape, locate or (lambda theme, _: theme), in_part)


def _read(chain: tuple[str, ...], shape: type[T], locate: Callable[[T, Path], T], in_part: bool) -> tuple[T, Path]:
    """The last theme of `chain`, which those before it extend."""
    name = chain[-1]
    entry = registry.find("themes", name)
    if entry is None:
        raise InputError(unknown("theme", name, theme_names()))
    path = entry.folder() / "themes" / f"{entry.name}.yaml"
    document = parse_yaml(read_text(path, MAX_FILE_BYTES), str(path))
    tree, reader = document.tree, FieldReader(document)
    base = None
    if isinstance(tree, dict) and _EXTENDS in tree:
        parent, tree = str(tree[_EXTENDS]), {key: value for key, value in tree.items() if key != _EXTENDS}
        if entry.is_ours or parent == name:
            parent = registry.our_name("themes", parent)
        if parent in chain:
            document.report((_EXTENDS,), f"the theme {quote(parent)} extends itself")
        elif registry.find("themes", parent) is None:
            document.report((_EXTENDS,), unknown("theme", parent, theme_names()))
        document.raise_problems()
        base, _ = _read((*chain, parent), shape, locate, in_part)
    if in_part and isinstance(tree, dict):
        tree = {key: value for key, value in tree.items() if key in fields_of(cast(Any, shape))}
    theme = reader.build(shape, tree, ())
    document.raise_problems()
    if base is not None:
        left_out = [each.name for key, each in fields_of(cast(Any, shape)).items() if key not in tree]
        theme = replace(cast(Any, theme), **{name: getattr(base, name) for name in left_out})
    return locate(theme, path.parent), path.parent
