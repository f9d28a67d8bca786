"""Turns SVG into surfaces. SDL draws plain shapes sharply once the size is set, but no text or <use>."""

import io
from functools import cache
from pathlib import Path
from xml.dom import minidom
from xml.parsers.expat import ErrorString, ExpatError

import pygame

from cardcore import InputError
from cardcore.flow import printable

Size = tuple[int, int]


def render(shapes: str, size: Size, box: tuple[float, float] | None = None) -> pygame.Surface:
    """`shapes` are in the units of `box`, stretched to fill `size` pixels."""
    image = rasterised(shapes, size, box)
    # A fresh surface has the channel order that blits fastest, and making one needs no window.
    surface = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    surface.blit(image, (0, 0))
    return surface


def rasterised(shapes: str, size: Size, box: tuple[float, float] | None = None) -> pygame.Surface:
    """As `render`, but sooner, for a picture that is drawn only once."""
    width, height = max(1, size[0]), max(1, size[1])
    scale = f"scale({width / box[0]} {height / box[1]})" if box else ""
    svg = f'<svg width="{width}" height="{height}"><g transform="{scale}">{shapes}</g></svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")


@cache
def shapes_in(path: str) -> str:
    """What lies inside a file's <svg> element."""
    name = printable(str(path))
    try:
        document = minidom.parseString(Path(path).read_text(encoding="utf-8", errors="replace"))
    except OSError as error:
        raise InputError(f"{name}: cannot read the picture: {error.strerror}") from error
    except ExpatError as error:
        place = f"{name}:{error.lineno}:{error.offset + 1}"
        raise InputError(f"{place}: this is not valid SVG: {ErrorString(error.code)}") from None
    root = document.documentElement
    if root is None or root.tagName != "svg":
        raise InputError(f"{name}: this is not valid SVG: its outermost element must be <svg>")
    return "".join(child.toxml() for child in root.childNodes)
