"""Reads and checks one picture of a theme, or a player's own back or face."""

from functools import lru_cache
from pathlib import Path

from cardcore.errors import InputError, printable
from cardcore.files import decode_text, read_bytes
from cardcore.loading.bitmaps import BITMAP, bitmap, is_cut_short

MAX_LOOK_BYTES = 4 * 2**20  # of one picture's file
PICTURE_SUFFIXES = (".svg", ".png", ".gif", ".jpg", ".jpeg", ".bmp")


def is_whole(picture: str) -> bool:
    """Whether it is the picture itself, and not the name of a file."""
    return picture.lstrip().startswith(("<", BITMAP))


def read_picture(path: Path) -> str:
    return picture_in(read_bytes(path, MAX_LOOK_BYTES), str(path))


def picture_in(data: bytes, name: str) -> str:
    """A file's content as SVG text or a data URI. One that cannot be drawn is an error that names it."""
    try:
        if name.lower().endswith(".svg"):
            picture = decode_text(data, name, "replace").strip()
            fault = fault_in(picture) if picture.startswith("<") else "this is not an SVG picture"
        else:
            picture, fault = bitmap(data), "the picture is cut short" if is_cut_short(data) else None
    except ValueError as error:
        fault = str(error)
    if fault:
        raise InputError(f"{printable(name)}: {fault}")
    return picture


@lru_cache(maxsize=64)
def fault_in(picture: str) -> str | None:
    from cardcore.loading.sealing import FAULTS, sealed  # most games need no XML parser to load

    if not is_whole(picture):
        return "a picture is needed here, and not the name of a file"
    try:
        return None if sealed(picture, (100, 140), "#000000", False) else "the picture is empty"
    except FAULTS as error:
        return f"this is not a valid picture: {printable(str(error))}"
