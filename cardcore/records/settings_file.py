"""The settings file, which a person and several running copies may all change."""

import dataclasses
import json
from pathlib import Path
from typing import Any

from cardcore.errors import InputError, RulesetError
from cardcore.files import read_text, write_atomically
from cardcore.loading.document import MAX_FILE_BYTES, parse_yaml
from cardcore.records.notices import Notices
from cardcore.records.settings import SETTINGS_FORMAT, Settings, parse_settings
from cardcore.records.settings_text import edited, is_sound, without_bad_lines
from cardcore.wording import first_mistake, say


class SettingsFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self._unwritten: dict[str, Any] = {}  # the settings that differ from the file, as they were before
        self.current = self._read()[1]

    def change(self, **values: Any) -> None:
        changed = dataclasses.replace(self.current, **values)
        self._unwritten = {key: getattr(self.current, key) for key in values} | self._unwritten
        self.current = changed
        self.catch_up()

    def catch_up(self) -> None:
        """Write the changes into the file as it is now, so that comments and another copy's changes stay."""
        if not self._unwritten:
            return
        text, stored = self._read()
        if text is None:
            return
        wanted = {key: getattr(self.current, key) for key in self._unwritten}
        if "help_seen" in wanted:
            elsewhere = [name for name in stored.help_seen if name not in self._unwritten["help_seen"]]
            wanted["help_seen"] = tuple(dict.fromkeys([*elsewhere, *wanted["help_seen"]]))
        try:
            text = edited(text, self._unwritten, wanted)
        except ValueError as error:
            if not self._notices.damaged(self._path, error):
                return
            text = _whole(self.current)
        if self._write(text):
            self._unwritten = {}

    def _write(self, text: str) -> bool:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, text)
        except OSError as error:
            self._notices.cannot_store(self._path.parent, error)
            return False
        return True

    def _read(self) -> tuple[str | None, Settings]:
        """The text to make changes in, or None where the file must be left alone; and its settings."""
        try:
            original = read_text(self._path, MAX_FILE_BYTES, errors="replace")
        except InputError as error:
            return _whole(Settings()) if self._may_start_afresh(error) else None, Settings()
        text = original if is_sound(original) else without_bad_lines(original)
        try:
            settings, problems = parse_settings(text, self._path.name)
        except RulesetError as error:
            return _whole(Settings()) if self._notices.damaged(self._path, error) else None, Settings()
        if settings.format > SETTINGS_FORMAT:
            self._notices.newer(self._path)
            return None, Settings()
        for problem in problems:
            self._notices.add(say("A setting is ignored: {problem}", problem=str(problem)), topic=problem.message)
        if text != original and not self._notices.damaged(self._path, self._fault_in(original), replacement=text):
            return None, settings
        return text, settings

    def _may_start_afresh(self, error: InputError) -> bool:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return True
        if isinstance(error.__cause__, OSError):
            self._notices.cannot_store(self._path.parent, error.__cause__)
            return False
        return self._notices.damaged(self._path, error)

    def _fault_in(self, text: str) -> object:
        try:
            read_text(self._path, MAX_FILE_BYTES)
            parse_yaml(text, self._path.name).raise_problems()
        except (InputError, RulesetError) as error:
            return first_mistake(error)
        return f"{self._path.name}: each setting is a line such as sound: false"


def _whole(settings: Settings) -> str:
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in dataclasses.asdict(settings).items()]
    return "# cardcore's settings. Edit them here or in the game.\n" + "".join(lines)
