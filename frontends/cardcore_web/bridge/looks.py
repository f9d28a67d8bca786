"""How everything looks: the theme's colours and pictures, and the settings that change them."""

from functools import cache
from typing import Any

from cardcore import InputError
from cardcore.flow import Lobby
from cardcore.present import CARD, SCENERY, Theme, emblem, gain_of, theme_named, theme_picture, tune_of
from cardcore_web.bridge.drawings import layers_data

_COLORS = ("paper", "panel", "text", "muted", "accent", "highlight", "danger")


class Looks:
    """A frame's `looks`. Pictures are SVG text, or PNGs as data URIs."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._made: tuple[object, dict[str, Any]] = (None, {})

    def frame(self, theme: str | None = None) -> dict[str, Any]:
        """A `theme` takes the place of the lobby's."""
        lobby, settings = self._lobby, self._lobby.settings
        theme = theme or lobby.theme
        chosen = {"language": lobby.tr.language, "sound": settings.sound, "still": settings.reduced_motion}
        if (key := (theme, chosen, settings.volume)) != self._made[0]:
            volume = {"gain": gain_of(settings.volume), "sample": tune_of("special")._asdict()}
            self._made = key, {**chosen, "volume": volume, **_theme_data(usable_theme(theme))}
        return self._made[1]


@cache
def usable_theme(name: str | None) -> Theme:
    """A theme with a broken picture gives way to the plain one, since a frame cannot fail."""
    theme = theme_named(name)
    files = theme.back, theme.scenery, *theme.courts.values(), *theme.tagged_backs.values(), *theme.emblems.values()
    files += tuple(theme.faces.values())
    try:
        for file in filter(None, files):
            theme_picture(file, CARD, theme.accent)
    except InputError:
        return Theme()
    return theme


def _theme_data(theme: Theme) -> dict[str, Any]:
    sky = list(theme.sky or [theme.panel])
    return {
        "colors": {name: getattr(theme, name) for name in _COLORS},
        "sky": sky,
        "scenery": theme_picture(theme.scenery, SCENERY, sky[0]) if theme.scenery else "",
        "back": theme_picture(theme.back, CARD, theme.accent),
        "emblems": {tag: layers_data(emblem(theme, tag)) for tag in theme.tagged_backs},
    }
