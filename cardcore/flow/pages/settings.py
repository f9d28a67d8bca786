"""The pages of the settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import printable
from cardcore.flow.actions import Actions
from cardcore.flow.pages.items import choice_item, way_back
from cardcore.present.blocks import Choices, Item
from cardcore.present.page import Page
from cardcore.present.theme import theme_names
from cardcore.records.looks import Offered, is_own_back
from cardcore.records.settings import Settings
from cardcore.wording import LANGUAGES, Translator, say

_WORDS: dict[Any, str] = {
    "auto": say("automatic"),
    "two-color": say("two colours"),
    "four-color": say("four colours"),
    "egypt": say("Egypt"),
    "felt": say("felt"),
    "high-contrast": say("high contrast"),
    **LANGUAGES,
}
_SETTINGS = {
    "language": say("Language"),
    "deck_style": say("Suits"),
    "winnable": say("Deal only winnable games"),
    "theme": say("Theme"),
    "card_faces": say("Card faces"),
    "card_back": say("Card back"),
    "sound": say("Sound"),
    "volume": say("Volume"),
    "large_print": say("Large print on cards"),
    "left_handed": say("Left-handed layout"),
    "hide_score": say("Hide the score and time"),
    "reduced_motion": say("Reduced motion"),
    "fullscreen": say("Full screen"),
    "ascii": say("Plain characters"),
    "line_mode": say("Line mode, from the next start"),
    "auto_home": say("Safe cards go home"),
}
_COMMON = ("language", "deck_style", "winnable")  # every frontend honours these
_FEATURE_OF = {"card_faces": "own_looks", "card_back": "own_looks"}
_FIRST = ("language", "theme", "sound", "volume", "large_print", "left_handed")
_MOST_ON_ONE_PAGE = 8
_VALUES: dict[str, Sequence[object]] = {
    "language": ("auto", *LANGUAGES),
    "deck_style": ("two-color", "four-color"),
    "volume": (20, 40, 60, 80, 100),
}


def settings_page(
    tr: Translator,
    actions: Actions,
    current: Settings,
    player: str,
    features: Sequence[str],
    looks: Ruleset | None,
    own: Offered,
) -> Page:
    """Where a frontend has too many settings for a small screen, those that are seldom changed are one step away."""
    keys, further = _on_each_page(features)
    items = [Item("name", tr("Player"), value=player, enter=actions.players.rename)]
    items += [_setting_item(tr, actions, current, key, own) for key in keys]
    if further:
        items.append(Item("more", tr("More settings"), actions.menus.show_more_settings, role="quiet"))
    items.append(Item("players", tr("Switch player"), actions.players.show_players, role="quiet"))
    items.append(Item("backup", tr("Backup"), actions.backups.show, role="quiet"))
    return Page("settings", tr("Settings"), [Choices(items), way_back(tr, actions)], looks, shows_table=bool(looks))


def more_settings_page(
    tr: Translator, actions: Actions, current: Settings, features: Sequence[str], looks: Ruleset | None, own: Offered
) -> Page:
    items = [_setting_item(tr, actions, current, key, own) for key in _on_each_page(features)[1]]
    blocks = [Choices(items), way_back(tr, actions)]
    return Page("more-settings", tr("More settings"), blocks, looks, shows_table=bool(looks))


def _on_each_page(features: Sequence[str]) -> tuple[list[str], list[str]]:
    keys = [key for key in _SETTINGS if key in _COMMON or _FEATURE_OF.get(key, key) in features]
    if len(keys) <= _MOST_ON_ONE_PAGE:
        return keys, []
    return [key for key in keys if key in _FIRST], [key for key in keys if key not in _FIRST]


def theme_label(name: str) -> str:
    return say("the game's own") if name.startswith("{") else _WORDS.get(name, name)


def _setting_item(tr: Translator, actions: Actions, current: Settings, key: str, own: Offered) -> Item:
    value, values, names = getattr(current, key), _VALUES.get(key, (False, True)), _WORDS
    if key == "theme":
        values, names = ("auto", *theme_names(), *own.themes), _WORDS | _file_labels(own.themes)
    elif key == "card_back":
        earned = {value: say("earned")} if value and not is_own_back(value) else {}
        values, names = ("", *earned, *own.backs), {"": say("as in the theme"), **earned, **_file_labels(own.backs)}
    elif key == "card_faces":
        values, names = ("", *own.faces), {"": say("as in the theme")}
    return choice_item(tr, key, _SETTINGS[key], value, values, partial(actions.menus.change_setting, key), names)


def _file_labels(paths: Sequence[str]) -> dict[str, str]:
    """A back that came with a set of faces is called after the set."""
    parts = {path: path.rpartition(".")[0].split("/") for path in paths}
    return {path: printable(f"{each[1]}: {each[-1]}" if each[2:] else each[-1]) for path, each in parts.items()}
