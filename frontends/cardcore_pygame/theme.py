"""A look, as data."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from cardcore import CardcoreError, InputError
from cardcore.flow import read_theme

_ART = Path(__file__).parent / "themes"
_COURTS = {"K": "king", "Q": "queen", "J": "jack", "JK": "joker"}


@dataclass(frozen=True)
class Theme:
    """Colours are "#rrggbb" and pictures are SVG or PNG files. Whatever a theme leaves out is as in `felt`."""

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

    def __post_init__(self) -> None:
        plain = (self.paper, self.paper_shade, self.edge, self.panel, self.text, self.muted, self.accent, self.danger)
        for color in (*plain, self.highlight, *self.sky, *self.inks.values()):
            if not is_color(color):
                raise InputError(f'a colour is written "#rrggbb", not {color!r}')


def is_color(text: str) -> bool:
    return bool(re.fullmatch("#[0-9a-fA-F]{6}", text))


def theme_named(name: str | None) -> Theme:
    """A ruleset that names a missing theme is still playable."""
    try:
        return load_theme(name or "felt")
    except CardcoreError:
        return Theme()


@cache
def load_theme(name: str) -> Theme:
    """An installed theme. Restyle it with `dataclasses.replace`."""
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
        marks={mark: located(picture) for mark, picture in theme.marks.items()},
        veils={mark: located(picture) for mark, picture in theme.veils.items()},
    )
