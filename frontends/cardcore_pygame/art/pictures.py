"""Draws the pictures that `cardcore.present` has made ready: SVG with resvg, and bitmaps with pygame."""

import base64
import io
import zlib
from functools import lru_cache

import pygame
import resvg_py

from cardcore import InputError
from cardcore.present import BITMAP, CARD, SCENERY, square_picture, theme_picture
from cardcore_pygame.art.typeset import FONT_FILES
from cardcore_pygame.art.vector import Size, render, with_alpha

_SANS, _SERIF = "Source Sans Pro", "Source Serif Pro"


def rasterised(picture: str, size: Size, keeps_shape: bool = False, is_sharp: bool = False) -> pygame.Surface:
    """One that turns out to be damaged shows nothing."""
    size = max(1, size[0]), max(1, size[1])
    try:
        if not picture.startswith(BITMAP):
            return with_alpha(_svg(picture, size))
        image = _bitmap(picture)
    except (pygame.error, ValueError):
        return pygame.Surface(size, pygame.SRCALPHA)
    whole = pygame.Surface(size, pygame.SRCALPHA)
    place = image.get_rect().fit(whole.get_rect()) if keeps_shape else whole.get_rect()
    whole.blit(resized(image, place.size, is_sharp), place)
    return whole


def can_draw(picture: str) -> bool:
    """Whether a player's picture, which is not yet sealed, can be decoded."""
    try:
        _bitmap(picture) if picture.startswith(BITMAP) else _svg(theme_picture(picture, CARD, "#000000"), (5, 7))
    except (pygame.error, ValueError, InputError):
        return False
    return True


def _bitmap(uri: str) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(base64.b64decode(uri.partition(",")[2])))


@lru_cache(maxsize=64)
def square_image(picture: str, side: int, color: str) -> pygame.Surface:
    """A token's or a ware's picture. The image is shared, so it must not be changed."""
    return rasterised(square_picture(picture, color), (side, side), keeps_shape=True)


def plain_mark(svg: str) -> str:
    """The attribute by which an SVG says that SDL draws it as resvg does.

    Our scenery and maps bear it, since they fill the window and resvg would take ten times as long. It holds a checksum
    of the shapes, so that a copy which an author has changed goes to resvg.
    """
    return f'data-plain="{zlib.crc32(svg.partition(">")[2].encode()):08x}"'


def _svg(svg: str, size: Size) -> pygame.Surface:
    if plain_mark(svg) in svg:  # SDL for Windows ignores a viewBox, so it is given only the shapes
        return render(svg.partition(">")[2].removesuffix("</svg>"), size, SCENERY)
    # The system's fonts would take too long to load, so text is written in ours.
    png = resvg_py.svg_to_bytes(
        svg.replace("<svg ", f'<svg width="{size[0]}" height="{size[1]}" ', 1),
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(file) for file in FONT_FILES.values()] if "<text" in svg else None,
        font_family=_SERIF,
        serif_family=_SERIF,
        sans_serif_family=_SANS,
    )
    return pygame.image.load(io.BytesIO(png), "picture.png")


def resized(image: pygame.Surface, size: Size, is_sharp: bool) -> pygame.Surface:
    """A copy with an alpha channel. A sharp one has no colour that the original lacks."""
    return (pygame.transform.scale if is_sharp else pygame.transform.smoothscale)(with_alpha(image), size)


def turned(image: pygame.Surface, angle: float) -> pygame.Surface:
    """Turned clockwise. A clear margin lets the edges be smoothed too."""
    if not angle:
        return image
    padded = pygame.Surface((image.get_width() + 4, image.get_height() + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, 1)
