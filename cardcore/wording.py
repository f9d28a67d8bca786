"""Messages that read as English strings and can still be translated later."""

import contextlib
import gettext
import os
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from cardcore import registry
from cardcore.errors import CardcoreError, PluginError, RulesetError, printable, warn_once
from cardcore.values import read_only

LANGUAGES = {"en": "English", "ru": "Русский"}
Text = str | dict[str, str]  # an author's words, which may be by language


class Phrase(str):
    """The English text, which remembers the template and values that made it."""

    forms: tuple[str, ...]
    values: Mapping[str, object]


class _ByLanguage(Phrase):
    """An author's own text, which brings its translations with it."""

    texts: Mapping[str, str]


def texts_of(text: str | Mapping[str, str], multiline: bool = False) -> Mapping[str, str]:
    """An author's words by language, made safe to show."""
    texts = {"en": text} if isinstance(text, str) else text
    return read_only({language: _cleaned(each, multiline) for language, each in texts.items()})


def message_of(text: str | Mapping[str, str]) -> str:
    """One line, as a message. Plain text that the catalogues know is translated by them."""
    if isinstance(text, str):
        return as_phrase(_cleaned(text, False))
    texts = dict(texts_of(text))
    phrase = _ByLanguage(texts.get("en") or next(iter(texts.values()), ""))
    phrase.texts = texts
    return phrase


def by_language(**texts: str) -> str:
    """A message that brings its own translations: `by_language(en="light", ru="свет")`."""
    return message_of(texts)


def _cleaned(text: str, multiline: bool) -> str:
    lines = [printable(line.expandtabs(4)) for line in text.strip().split("\n")]
    return ("\n" if multiline else " ").join(lines)


def listed(parts: Sequence[str]) -> str:
    """Messages as one: "a, b and c"."""
    if len(parts) == 1:
        return as_phrase(parts[0])
    if len(parts) == 2:
        return say("{first} and {last}", first=as_phrase(parts[0]), last=as_phrase(parts[1]))
    return say("{first}, {rest}", first=as_phrase(parts[0]), rest=listed(parts[1:]))


def _phrase(template: str, forms: tuple[str, ...], values: Mapping[str, object]) -> str:
    phrase = Phrase(template.format_map(values))
    phrase.forms, phrase.values = forms, values
    return phrase


def say(template: str, /, **values: object) -> str:
    """A translatable message: `say("{card} is covered", card=card)`."""
    return _phrase(template, (template,), values) if values else template


def as_phrase(message: str) -> str:
    """A message that is translated even as a value inside another, where plain strings stay as they are."""
    if isinstance(message, Phrase):
        return message
    phrase = Phrase(message)
    phrase.forms, phrase.values = (message,), {}
    return phrase


def plural(one: str, many: str, n: int, /, **values: object) -> str:
    """A translatable message that depends on the count `{n}`."""
    return _phrase(one if n == 1 else many, (one, many), {"n": n, **values})


def at_place(place: str, message: str) -> str:
    """A message after the file or the line that it is about."""
    return say("{place}: {message}", place=place, message=message) if place else message


def first_mistake(error: CardcoreError) -> str:
    """A file may have many mistakes, and a notice has room for one. It keeps its translation."""
    place, message = error.problems[0] if isinstance(error, RulesetError) and error.problems else ("", error.reason)
    return at_place(place, message.split("\n")[0] if "\n" in message else message)


class Translator:
    """Renders messages in one language: `tr(reason)`, or `tr("Deal {n}", n=5)`."""

    def __init__(self, language: str | None = None) -> None:
        self.language = language or system_language()
        self._catalogs = _catalogs(self.language)

    def __call__(self, message: str | Mapping[str, str], /, **values: object) -> str:
        if isinstance(message, _ByLanguage):
            message = message.texts
        if not isinstance(message, str):
            return message.get(self.language) or message.get("en") or next(iter(message.values()), "")
        forms: tuple[str, ...] = (message,)
        if isinstance(message, Phrase):
            forms, values = message.forms, dict(message.values)
        count = int(str(values["n"])) if len(forms) == 2 else 1
        shown = {key: self.value(value) for key, value in values.items()}
        for path, catalog in self._catalogs if forms[0] else ():
            try:
                template = catalog.ngettext(forms[0], forms[1], count) if len(forms) == 2 else catalog.gettext(forms[0])
                if "\0" in template:  # No font can draw this, and it is what a lost block of a file reads as.
                    _tell_of_damage(path)
                elif template not in forms:
                    return _filled(template, shown)
            except Exception:  # A file that loads may still hold a bad template or a bad rule for plurals.
                _tell_of_damage(path)
        return _filled(forms[0] if count == 1 else forms[1], shown)

    def value(self, value: object) -> object:
        """How a value appears inside a message. A frontend overrides this to spell cards its own way."""
        return self(value) if isinstance(value, Phrase) else value


def _filled(template: str, values: Mapping[str, object]) -> str:
    return template.format_map(values) if values else template


def system_language() -> str:
    """The two-letter code of the user's language."""
    names = [os.environ.get(key) for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or _desktop_language()
    code = name[:2].lower()
    return code if code.isascii() and code.isalpha() and len(code) == 2 else "en"


def _desktop_language() -> str:
    """Windows sets no LANG, and nor does macOS for a program that is opened from the Finder."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        # Preferences that are missing, damaged or of another shape mean English.
        with contextlib.suppress(Exception):
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return str(plistlib.loads(preferences)["AppleLanguages"][0])
    return ""


def languages() -> list[str]:
    """The codes of English and of every language that has a catalogue."""
    return sorted({"en", *(path.stem for folder in _folders() for path in folder.glob("*.mo"))})


def _folders() -> list[Path]:
    folders = [Path(__file__).parent]
    for entry in (registry.hidden("translations") | registry.entries("translations")).values():
        try:
            folders.append(entry.folder())
        except PluginError:
            continue  # its messages stay in English
    return [folder / "locale" for folder in folders]


@cache
def _catalogs(language: str) -> list[tuple[Path, gettext.GNUTranslations]]:
    """Each with its file. The first that has a message translates it."""
    if language == "en":
        return []
    catalogs = []
    for path in filter(os.path.isfile, (folder / f"{language}.mo" for folder in _folders())):
        try:
            with path.open("rb") as file:
                catalogs.append((path, gettext.GNUTranslations(file)))
        except Exception:  # gettext checks little, so damage comes out as almost any error.
            _tell_of_damage(path)
    return catalogs


def _tell_of_damage(path: Path) -> None:
    warn_once(f"{path}: this translation is damaged, so some messages are in English; install its package again")
