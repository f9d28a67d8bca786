"""Settings, in a YAML file that a person can edit."""

import dataclasses
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from cardcore import registry
from cardcore.errors import InputError, RulesetError, printable, unknown
from cardcore.files import read_text, write_atomically
from cardcore.loading.document import MAX_FILE_BYTES, parse_yaml
from cardcore.loading.fields import INVALID, FieldReader, option
from cardcore.records.notices import Notices
from cardcore.wording import languages

SETTINGS_FORMAT = 1
MAX_NAME = 40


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


def player_name(text: str) -> str:
    """A name in any script, as plain text on one line."""
    return printable(text.strip()[:MAX_NAME]) or Settings.player


class SettingsFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self._is_ours = True  # false for a file that we must not replace
        self.current = self._read()[1]

    def change(self, **values: Any) -> None:
        """Only the changed keys are rewritten, so comments stay, and so do another copy's changes."""
        self.current = dataclasses.replace(self.current, **values)
        text, stored = self._read()
        if not self._is_ours:
            return
        wanted = dataclasses.replace(stored, **values)
        for key, value in values.items():
            text = _with_key(text, key, value)
        try:
            is_right = _parse(text, "") == (wanted, [])
        except RulesetError:
            is_right = False
        self._write(text if is_right else _whole(wanted))

    def _write(self, text: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, text)
        except OSError as error:
            self._notices.cannot_store(self._path.parent, error)

    def _read(self) -> tuple[str, Settings]:
        settings = Settings()
        try:
            text = read_text(self._path, MAX_FILE_BYTES)
            settings, problems = _parse(text, self._path.name)
            if settings.format > SETTINGS_FORMAT:
                self._is_ours = False
                self._notices.newer(self._path)
                return "", Settings()
            if not problems:
                return text, settings
            why = str(problems[0])
        except (InputError, RulesetError) as error:
            if isinstance(error.__cause__, OSError):
                self._is_ours = isinstance(error.__cause__, FileNotFoundError | NotADirectoryError)
                if not self._is_ours:
                    self._notices.cannot_store(self._path.parent, error.__cause__)
                return _whole(settings), settings
            why = str(error)
        self._is_ours = self._notices.damaged(self._path, why)
        if self._is_ours:
            self._write(_whole(settings))  # the keys that still made sense
        return _whole(settings), settings


def _parse(text: str, name: str) -> tuple[Settings, list[Any]]:
    document = parse_yaml(text, name)
    values = FieldReader(document).values(Settings, {} if document.tree is None else document.tree, ())
    for key, known in (("language", languages), ("theme", lambda: list(registry.entries("themes")))):
        if values.get(key, "auto") not in ("auto", INVALID) and values[key] not in known():
            document.report((key,), unknown(key, values.pop(key), ["auto", *known()]))
    settings = Settings(**{key: value for key, value in values.items() if value is not INVALID})
    return settings, document.problems


def _line(key: str, value: object) -> str:
    return f"{key}: {json.dumps(value, ensure_ascii=False)}\n"


def _whole(settings: Settings) -> str:
    lines = [_line(key, value) for key, value in dataclasses.asdict(settings).items()]
    return "# cardcore's settings. Edit them here or in the game.\n" + "".join(lines)


def _with_key(text: str, key: str, value: object) -> str:
    text = text.rstrip("\n") + "\n"
    changed, count = re.subn(rf"^{key} *:.*\n(?:[ -].*\n)*", lambda _: _line(key, value), text, count=1, flags=re.M)
    return changed if count else text + _line(key, value)
