"""Pictures that a ruleset file names. They become part of its definition, so that a save outlives them."""

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.parsers import expat

from cardcore.errors import InputError, printable
from cardcore.files import read_bytes, read_text
from cardcore.loading.document import Document, Key

MAX_PICTURE_BYTES = 128 * 1024
PICTURE_KEYS = ("picture", "veil")
_PNG = "data:image/png;base64,"


def is_picture(text: str) -> bool:
    """Whether it is the picture itself, and not the name of a file."""
    return text.lstrip().startswith(("<", _PNG))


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
        return given if not given or is_picture(given) else _read((folder or Path()) / given)
    except InputError as error:
        document.report(key, str(error))
        return ""


def fault_in(picture: str) -> str | None:
    """Why a picture that is given whole cannot be drawn."""
    if not is_picture(picture):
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


def _read(path: Path) -> str:
    if path.suffix.lower() == ".svg":
        picture = read_text(path, MAX_PICTURE_BYTES).strip()
    elif path.suffix.lower() == ".png":
        picture = _PNG + base64.b64encode(read_bytes(path, MAX_PICTURE_BYTES)).decode()
    else:
        raise InputError(f"{printable(str(path))}: a picture is an SVG or PNG file")
    if fault := fault_in(picture):
        raise InputError(f"{printable(str(path))}: {fault}")
    return picture
