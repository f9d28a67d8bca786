"""Makes a picture ready to draw. An SVG comes out whole in itself, so that drawing it reads no file or address."""

import re
from functools import cache, lru_cache
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from cardcore.errors import InputError, printable
from cardcore.files import read_bytes
from cardcore.loading.bitmaps import bitmap, bytes_of, header_of
from cardcore.loading.pictures import is_picture
from cardcore.loading.sealing import FAULTS, Box, sealed

_LARGEST_FILE = 64 * 1024 * 1024


@lru_cache(maxsize=256)
def drawable(picture: str, box: Box, color: str, keeps_shape: bool = False) -> str:
    """A ruleset's picture, which is SVG text or a bitmap's data URI, with `color` as its `currentColor`.

    It is empty if the picture is broken or has nothing in it.
    """
    try:
        return sealed(picture, box, color, keeps_shape)
    except FAULTS:
        return ""


@lru_cache(maxsize=256)
def theme_picture(path: str, box: Box, color: str, keeps_shape: bool = False) -> str:
    """As `drawable`, for a theme's file or picture. A broken one is an error that names it."""
    name = printable(str(path)[:200])
    try:
        return sealed(path if is_picture(str(path)) else _contents(str(path)), box, color, keeps_shape)
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(f"{name}:{line}:{column + 1}: this is not valid SVG: {ErrorString(error.code)}") from None
    except (ValueError, LookupError, RecursionError) as error:
        raise InputError(f"{name}: {error}") from None


@lru_cache(maxsize=128)
def proportion_of(picture: str) -> float:
    """The width over the height of a picture that has been made ready."""
    if view_box := re.search(r' viewBox="\S+ \S+ (\S+) ([^"]+)"', picture):
        return float(view_box[1]) / float(view_box[2])
    _, width, height = header_of(bytes_of(picture))
    return width / max(1, height)


@cache
def _contents(path: str) -> str | bytes:
    data = read_bytes(path, _LARGEST_FILE)
    return bitmap(data) if path.lower().endswith(".png") else data
