"""Reads a fragment into keys and values, as people type it and as mail and chat programs pass it on."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from urllib.parse import unquote, unquote_plus

from cardcore import InputError, say
from cardcore_web.bridge.packing import too_large

MAX_LINK = 256 * 1024  # characters

GAMES = ("game", "rules", "journey", "challenge")
DEALS = ("deal", "daily", "deck", "board")
_FLAGS = ("winnable", "easy", "hard", "resume", "ended", "new", "table")
KEYS = (
    *GAMES,
    *DEALS,
    *_FLAGS,
    "level",
    "seed",
    "with",
    "lang",
    "beat",
    "edit",
    "file",
)  # besides options, which have a dot

ONLY_ONE = say("A link can ask for only one game and one deal.")
PUNCTUATION = " .,;:!?)]>\"'»/"  # of the sentence that a link stood in

_MOST_PARTS = 1000
_LIKENESS = 0.7  # two swapped letters of four give 0.75
_TRACKING = re.compile(r"utm_\w+|\w+clid")
_OPENING = re.compile(r"^(?:[#!/?\s]|%23|%20)+")
_EQUALS = re.compile(r"=|%(?:25)?3D", re.IGNORECASE)
# An escaped "&", or another sign in its place, may be part of a value. So it divides only in front of a key.
_BEFORE_A_KEY = rf"(?=(?:{'|'.join(KEYS)}|\w+\.[\w.]+)(?:{_EQUALS.pattern})|(?:daily|{'|'.join(_FLAGS)})(?:$|&|%26))"
_DIVIDER = re.compile(rf"&(?:amp(?:;|%3B)|#0?38;)*|(?:%(?:25)?26(?:amp%3B)?|[;?#]){_BEFORE_A_KEY}", re.IGNORECASE)


@dataclass
class Link:
    given: dict[str, str] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)  # the parts that mean nothing here

    @property
    def language(self) -> str | None:
        return self.given.get("lang")


def within_limit(fragment: str) -> str:
    if len(fragment) > MAX_LINK:
        raise too_large(MAX_LINK)
    return fragment


def read_link(fragment: str) -> Link:
    """Keys that are spelt right come first, so a guess never takes the place of one."""
    link, strange = Link(), []
    for part in _DIVIDER.split(_OPENING.sub("", within_limit(fragment)), _MOST_PARTS):
        key, value = _key_and_value(part)
        if key.lower() in KEYS:
            _take(link, key.lower(), value or "")
        elif "." in key and value is not None:
            link.given[key] = value
        elif key and not _TRACKING.fullmatch(key):
            strange.append((key, value))
    for key, value in strange:
        _guess(link, key, value)
    if "seed" in link.given and "journey" not in link.given:
        link.unread.append(f"seed={link.given.pop('seed')}")
    return link


def _key_and_value(part: str) -> tuple[str, str | None]:
    key, *value = _EQUALS.split(part, maxsplit=1)
    if not value:
        return unquote_plus(key).strip(PUNCTUATION), None
    is_escaped_twice = part[len(key)] != "="
    return unquote_plus(key).strip(), unquote_plus(unquote(value[0]) if is_escaped_twice else value[0])


def _take(link: Link, key: str, value: str) -> None:
    if key in ("deal", "daily", "lang"):
        value = value.rstrip(PUNCTUATION).lstrip()
    if key in (*GAMES, *DEALS) and link.given.get(key, value) != value:
        raise InputError(ONLY_ONE)
    if key == "with" and link.given.get(key):
        link.given[key] += f",{value}"
    elif key != "lang":
        link.given[key] = value
    elif language := re.fullmatch(r"([a-z]{2})([-_].*)?", value.lower()):
        link.given[key] = language[1]
    elif value:
        link.unread.append(f"lang={value}")


def _guess(link: Link, key: str, value: str | None) -> None:
    """A word alone is a game's name, if the link has no other. Anything else may be a misspelt key."""
    if value is None and _has_room(link, "game"):
        link.given["game"] = key
        return
    meant = get_close_matches(key[:60].lower(), KEYS, cutoff=_LIKENESS)
    if len(meant) == 1 and _has_room(link, meant[0]):
        _take(link, meant[0], value or "")
    else:
        link.unread.append(key if value is None else f"{key}={value}")


def _has_room(link: Link, key: str) -> bool:
    rivals = next((group for group in (GAMES, DEALS) if key in group), (key,))
    return link.given.keys().isdisjoint(rivals)
