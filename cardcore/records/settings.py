"""The settings, and reading them from text that a person may have edited."""

from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore import registry
from cardcore.errors import Problem, printable, quote, unknown
from cardcore.loading.document import Document, parse_yaml
from cardcore.loading.fields import INVALID, FieldReader, option
from cardcore.loading.themes import is_theme_file
from cardcore.wording import languages

SETTINGS_FORMAT = 1
MAX_NAME = 40

DealKind = Literal["any", "winnable", "easy", "hard"]


@dataclass(frozen=True)
class Settings:
    format: int = SETTINGS_FORMAT
    player: str = "Player"
    language: str = "auto"
    deck_style: Literal["two-color", "four-color"] = "two-color"
    theme: str = "auto"
    sound: bool = True
    reduced_motion: bool = False
    window: tuple[int, int] = option((1280, 800), minimum=200, maximum=16384)
    fullscreen: bool = False
    winnable: bool = False
    ascii: bool = False
    line_mode: bool = False
    options: dict[str, dict[str, str]] = field(default_factory=dict)  # by ruleset
    help_seen: tuple[str, ...] = ()
    name_asked: bool = False
    ranking_told: bool = False
    erasure_told: bool = False  # that a browser may erase its storage
    card_back: str = ""  # JOURNEY/BACK, or a picture's path in the data folder
    journey_clocks: dict[str, str] = field(default_factory=dict)
    auto_home: bool = True
    volume: int = option(100, minimum=0, maximum=100)  # in % of the full
    large_print: bool = False  # small cards have it anyway
    left_handed: bool = False
    hide_score: bool = False  # and the time, though never a clock that runs out
    house_rules: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the names of modifiers, by ruleset
    deals: dict[str, DealKind] = field(default_factory=dict)  # by ruleset, where `winnable` is not to decide
    card_faces: str = ""  # a folder in faces/


def player_name(text: str) -> str:
    """A name in any script, as plain text on one line."""
    return printable(text.strip()[:MAX_NAME]) or Settings.player


def parse_settings(text: str, name: str) -> tuple[Settings, list[Problem]]:
    """Each bad value is a problem, and costs only itself. Text that is not YAML raises RulesetError."""
    document = parse_yaml(text, name)
    tree = {} if document.tree is None else document.tree
    if isinstance(tree, dict):
        tree = {key: _tidied(key, value, document) for key, value in tree.items()}
    values = FieldReader(document).values(Settings, tree, ())
    values = {key: value for key, value in values.items() if value is not INVALID}
    for key, known in (("language", languages), ("theme", lambda: list(registry.entries("themes")))):
        if key == "theme" and is_theme_file(values.get(key)):
            continue  # a file that is missing now may be back later, or come with a backup
        if values.get(key, "auto") != "auto" and values[key] not in known():
            document.report((key,), unknown(key, values.pop(key), ["auto", *known()]))
    return Settings(**values), document.problems


def _tidied(key: str, value: Any, document: Document) -> Any:
    if key in ("language", "deck_style") and isinstance(value, str):
        return value.lower()
    if key == "options" and isinstance(value, dict):
        by_game = {game: _game_options(game, options, document) for game, options in value.items()}
        return {game: options for game, options in by_game.items() if options}
    return value


def _game_options(game: str, given: Any, document: Document) -> dict[str, str]:
    if not isinstance(given, dict):
        document.report(("options", game), f"the options of {quote(game)} are a mapping, such as {{draw.count: 3}}")
        return {}
    for key, value in given.items():
        if not isinstance(value, str):
            document.report(("options", game, key), f"{quote(key)} must be one value")
    return {key: value for key, value in given.items() if isinstance(value, str)}
