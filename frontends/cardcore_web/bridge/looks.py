"""How everything looks: the theme's colours and pictures, and the settings that change them."""

import base64
import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import cardcore
from cardcore import CardcoreError, InputError, MarkStyle
from cardcore.flow import Lobby, read_theme

_PLAIN = "felt"
_COURTS = {"K": "king", "Q": "queen", "J": "jack", "JK": "joker"}
_COLORS = ("paper", "paper_shade", "edge", "panel", "text", "muted", "accent", "highlight", "danger")


@dataclass(frozen=True)
class Theme:
    """The keys of a theme's file, as the window reads them. Whatever it leaves out is as in `felt`."""

    sky: tuple[str, ...] = ("#123f36", "#1b5e4c", "#1d6450", "#123f36")
    scenery: str | None = None
    back: str | None = None
    tagged_backs: dict[str, str] = field(default_factory=dict)
    courts: dict[str, str] | None = None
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
    highlight: str = "#4fe6ff"
    danger: str = "#ff8069"
    marks: dict[str, str] = field(default_factory=dict)
    veils: dict[str, str] = field(default_factory=dict)
    emblems: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for color in (*(getattr(self, name) for name in _COLORS), *self.sky, *self.inks.values()):
            if not re.fullmatch("#[0-9a-fA-F]{6}", color):
                raise InputError(f'a colour is written "#rrggbb", not {color!r}')


@cache
def theme_named(name: str | None) -> Theme:
    """A ruleset that names a missing or broken theme is still playable."""
    try:
        theme = read_theme(name or _PLAIN, Theme, _with_whole_paths, in_part=True)[0]
        plain = read_theme(_PLAIN, Theme, in_part=True)[1] / _PLAIN
    except CardcoreError:
        return theme_named(None) if name else Theme()
    courts = {rank: str(plain / f"{file}.svg") for rank, file in _COURTS.items()}
    return replace(
        theme, back=theme.back or str(plain / "back.svg"), courts=courts if theme.courts is None else theme.courts
    )


def _with_whole_paths(theme: Theme, folder: Path) -> Theme:
    def located(pictures: dict[str, str]) -> dict[str, str]:
        return {name: str(folder / file) for name, file in pictures.items()}

    return replace(
        theme,
        scenery=theme.scenery and str(folder / theme.scenery),
        back=theme.back and str(folder / theme.back),
        courts=theme.courts and located(theme.courts),
        tagged_backs=located(theme.tagged_backs),
        emblems=located(theme.emblems),
        marks=located(theme.marks),
        veils=located(theme.veils),
    )


class Looks:
    """A frame's `looks`. Pictures are SVG text, or PNGs as data URIs."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._theme_name: str | None = None
        self._made: tuple[object, dict[str, Any]] = (None, {})

    def frame(self) -> dict[str, Any]:
        lobby, settings = self._lobby, self._lobby.settings
        self._theme_name = self._choose_theme()
        chosen = {
            "language": lobby.tr.language,
            "sound": settings.sound,
            "still": settings.reduced_motion,
            "fourColor": settings.deck_style == "four-color",
            "earnedBack": lobby.card_back,
        }
        key = self._theme_name, chosen, lobby.session and lobby.session.game
        if key != self._made[0]:
            theme = theme_named(self._theme_name)
            legend = lobby.session.view.legend if lobby.session else {}
            marks = {name: mark_pictures(style, theme) for name, style in legend.items()}
            self._made = key, {**chosen, **_theme_data(theme), "marks": marks}
        return self._made[1]

    def _choose_theme(self) -> str | None:
        """The table's, unless the page is about something else, such as a level in the next chapter."""
        page, session = self._lobby.page, self._lobby.session
        if self._lobby.settings.theme != "auto":
            return self._lobby.settings.theme
        if page and (page.shows_table or not session):
            return page.ruleset.theme if page.ruleset else self._theme_name
        return session.game.ruleset.theme if session else self._theme_name


def _theme_data(theme: Theme) -> dict[str, Any]:
    def pictures(files: dict[str, str]) -> dict[str, str]:
        return {name: _read(file) for name, file in files.items()}

    return {
        "colors": {name: getattr(theme, name) for name in _COLORS},
        "inks": theme.inks,
        "sky": list(theme.sky or [theme.panel]),
        "scenery": _read(theme.scenery),
        "back": _read(theme.back),
        "courts": pictures(theme.courts or {}),
        "taggedBacks": pictures(theme.tagged_backs),
        "emblems": pictures(theme.emblems),
    }


def mark_pictures(style: MarkStyle, theme: Theme) -> dict[str, str]:
    """A theme replaces only what comes with cardcore. An author's own picture says something that it cannot know."""

    def themed(files: dict[str, str]) -> str:
        return _read(files.get(style.name) or files.get(style.name.partition(":")[0]))

    picture, veil = style.picture, style.veil
    if not picture or picture in _standard_pictures():
        if veil in _standard_pictures() or not (veil or picture):
            veil = themed(theme.veils) or veil
        picture = themed(theme.marks) or picture
    return {"picture": picture, "veil": veil}


@cache
def _standard_pictures() -> frozenset[str]:
    return frozenset(_read(str(path)) for path in Path(cardcore.__file__).parent.rglob("*.svg"))


@cache
def _read(file: str | None) -> str:
    try:
        data = Path(file).read_bytes() if file else b""
    except OSError:
        return ""
    is_png = data.startswith(b"\x89PNG")
    return f"data:image/png;base64,{base64.b64encode(data).decode()}" if is_png else data.decode(errors="replace")
