"""Reads and checks pictures. Those that a ruleset file names become part of its definition, so saves outlive them."""

import base64
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.parsers import expat

from cardcore.errors import InputError, printable
from cardcore.files import decode_text, read_bytes
from cardcore.loading.bitmaps import BITMAP, bitmap, is_cut_short
from cardcore.loading.document import Document, Key

MAX_PICTURE_BYTES = 128 * 1024  # of a game's or a journey's
MAX_LOOK_BYTES = 4 * 2**20  # of a theme's, or of a player's own back or face
PICTURE_SUFFIXES = (".svg", ".png", ".gif", ".jpg", ".jpeg", ".bmp")
PICTURE_KEYS = ("picture", "veil")
_PNG = "data:image/png;base64,"
_Check = Callable[[str], str | None]


def is_picture(text: str) -> bool:
    """Whether it is the picture itself, and not the name of a file."""
    return text.lstrip().startswith(("<", BITMAP))


def take_in_pictures(document: Document, folder: Path | None, is_modifier: bool = False) -> None:
    for keys, key in files_named(document.tree, is_modifier):
        keys[key[-1]] = picture_from(keys[key[-1]], folder, document, key)


def files_named(tree: Any, is_modifier: bool = False, key: Key = ()) -> Iterator[tuple[dict[Any, Any], Key]]:
    """The key of each picture that names a file, with the mapping that holds it. A value of the wrong kind is left
    for the loader to report."""
    owners = [(_mapping(keys), (*key, "marks", name)) for name, keys in _mapping(_mapping(tree).get("marks")).items()]
    for part in ("suits", "cards"):
        designs = _mapping(_mapping(_mapping(tree).get("deck")).get(part))
        owners += [(_mapping(keys), (*key, "deck", part, name)) for name, keys in designs.items()]
    for keys, place in [*owners, (_mapping(tree), key)] if is_modifier else owners:
        for name in (*PICTURE_KEYS, "face"):
            if isinstance(file := keys.get(name), str) and file and not is_picture(file):
                yield keys, (*place, name)
    for name, modifier in _mapping(_mapping(tree).get("modifiers")).items():
        yield from files_named(modifier, True, (*key, "modifiers", name))


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def picture_from(given: str, folder: Path | None, document: Document, key: Key) -> str:
    """The picture that a file names or holds. A mistake is reported to the document, and gives none."""
    try:
        if given and is_picture(given) and (fault := fault_in(given)):
            raise InputError(fault)
        if not given or is_picture(given):
            return given
        path = (folder or Path()) / given
        if path.suffix.lower() not in (".svg", ".png"):
            raise InputError(f"{printable(str(path))}: a picture is an SVG or PNG file")
        return read_picture(path, MAX_PICTURE_BYTES, fault_in)
    except InputError as error:
        document.report(key, str(error))
        return ""


def fault_in(picture: str) -> str | None:
    """Why a picture that is given whole cannot be drawn."""
    if not picture.lstrip().startswith(("<", _PNG)):
        return "a picture is an SVG or PNG file, or SVG text"
    if len(picture) > 2 * MAX_PICTURE_BYTES:
        return f"the picture is over the limit of {MAX_PICTURE_BYTES // 1024} KiB"
    try:
        if picture.startswith(_PNG):
            return (
                None if base64.b64decode(picture[len(_PNG) :]).startswith(b"\x89PNG") else "this is not a PNG picture"
            )
        expat.ParserCreate().Parse(picture.strip(), True)
    except (expat.ExpatError, ValueError) as error:
        return f"this is not a valid picture: {error}"
    return None if "<svg" in picture else "this is not an SVG picture"


@lru_cache(maxsize=64)
def fault_in_look(picture: str) -> str | None:
    """As `fault_in`, for a theme or a player's own back or face. It takes any bitmap, and tries SVG in full.
    A game's pictures are spared that, since a save that holds a blank one must still open."""
    from cardcore.loading.sealing import FAULTS, sealed  # most games need no XML parser to load

    if not is_picture(picture):
        return "a picture is needed here, and not the name of a file"
    try:
        return None if sealed(picture, (100, 140), "#000000", False) else "the picture is empty"
    except FAULTS as error:
        return f"this is not a valid picture: {printable(str(error))}"


def read_picture(path: Path, limit: int = MAX_LOOK_BYTES, check: _Check = fault_in_look) -> str:
    return picture_in(read_bytes(path, limit), str(path), check)


def picture_in(data: bytes, name: str, check: _Check = fault_in_look) -> str:
    """A file's content as SVG text or a data URI. One that cannot be drawn is an error that names it."""
    try:
        if name.lower().endswith(".svg"):
            picture = decode_text(data, name, "replace").strip()
            fault = check(picture) if picture.startswith("<") else "this is not an SVG picture"
        else:
            picture, fault = bitmap(data), "the picture is cut short" if is_cut_short(data) else None
    except ValueError as error:
        fault = str(error)
    if fault:
        raise InputError(f"{printable(name)}: {fault}")
    return picture
