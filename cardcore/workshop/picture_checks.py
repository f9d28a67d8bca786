"""Warns of what an SVG picture has that the window cannot draw."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import quote
from cardcore.loading.document import Key
from cardcore.loading.pictures import PICTURE_KEYS
from cardcore.workshop.findings import Finding

# SDL's reader draws any other colour in grey, or in black.
_KNOWN_PAINT = re.compile(
    r"red|green|blue|yellow|cyan|magenta|black|gr[ae]y|white|none|currentColor|(#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6})?"
    r"|(rgb|url)\(.*"
)
_PAINTS = ("fill", "stroke", "stop-color")
_NOT_DRAWN = {"text": "turn the letters into paths", "use": "copy the shape", "image": "give a PNG file instead"}


def mark_picture_findings(ruleset: Ruleset) -> Iterator[Finding]:
    for name, style in recipe_of(ruleset).definition.get("marks", {}).items():
        for key in PICTURE_KEYS:
            yield from picture_findings(style.get(key) or "", ("marks", name, key))


def picture_findings(picture: str, key: Key) -> Iterator[Finding]:
    tags: set[str] = set()
    paints: set[str] = set()

    def note(tag: str, attributes: dict[str, str]) -> None:
        tags.add(tag)
        styles = re.findall(r"([\w-]+)\s*:([^;]*)", attributes.get("style", ""))
        paints.update(value.strip() for name, value in (*attributes.items(), *styles) if name in _PAINTS)

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    try:
        parser.Parse(picture.strip(), True)
    except expat.ExpatError:  # a PNG, or none: the loader has refused broken ones
        return
    if names := ", ".join(quote(paint) for paint in sorted(paints) if not _KNOWN_PAINT.fullmatch(paint)):
        yield Finding(key, f'the window draws {names} as grey or black; write colours as "#rrggbb"', True)
    for tag in sorted(tags & _NOT_DRAWN.keys()):
        yield Finding(key, f"the window does not draw <{tag}> in a picture; {_NOT_DRAWN[tag]}", True)
