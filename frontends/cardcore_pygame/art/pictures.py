"""Draws pictures: a ruleset's, which are SVG text of any size or a PNG's data URI, and a theme's files."""

import base64
import io
import re
from functools import cache
from pathlib import Path
from xml.dom import minidom
from xml.parsers.expat import ExpatError

import pygame

from cardcore import InputError
from cardcore.flow import printable
from cardcore_pygame.art.vector import Size, render, shapes_in

_PNG = "data:image/png;base64,"
_LONGEST_SIDE = 4096  # a small file can unpack to a huge picture
_INHERITED = ("fill", "stroke", "style", "opacity")

Box = tuple[float, float, float, float]


def draw_picture(
    picture: str, size: Size, color: str, stretch: bool = False, is_sharp: bool = False
) -> pygame.Surface | None:
    """None if it is broken or shows nothing. `color` is its `currentColor`."""
    text = picture.strip().lstrip("\ufeff")
    try:
        if text.startswith(_PNG):
            image = _png(base64.b64decode(text[len(_PNG) :]), size, stretch, is_sharp)
        else:
            image = _svg(text.replace("currentColor", color), size, stretch)
    except (pygame.error, ExpatError, ValueError, ArithmeticError, RecursionError):
        return None
    return image if image.get_bounding_rect().width else None


def is_png(path: str) -> bool:
    return str(path).lower().endswith(".png") or str(path).startswith(_PNG)


@cache
def picture_in(path: str) -> str:
    """A theme's file, as `draw_picture` takes it."""
    if str(path).startswith(_PNG):
        return path
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{printable(str(path))}: cannot read the picture: {error.strerror}") from error
    return _PNG + base64.b64encode(data).decode() if is_png(path) else data.decode(errors="replace")


def draw_file(
    path: str, size: Size, box: tuple[float, float], color: str = "", is_sharp: bool = False
) -> pygame.Surface:
    """A theme's PNG, or its SVG in the units of `box`, stretched to `size`. `color` is its `currentColor`."""
    if not is_png(path):
        return render(shapes_in(path).replace("currentColor", color or "currentColor"), size, box)
    image = draw_picture(picture_in(path), size, color, stretch=True, is_sharp=is_sharp)
    if image is None:
        raise InputError(
            f"{printable(str(path)[:200])}: this is not a PNG picture of at most {_LONGEST_SIDE} pixels a side"
        )
    return image


def resized(image: pygame.Surface, size: Size, is_sharp: bool) -> pygame.Surface:
    """A copy with an alpha channel. A sharp one has no colour that the original lacks."""
    plain = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    plain.blit(image, (0, 0))
    return (pygame.transform.scale if is_sharp else pygame.transform.smoothscale)(plain, size)


def turned(image: pygame.Surface, angle: float) -> pygame.Surface:
    """Turned clockwise. A clear margin lets the edges be smoothed too."""
    if not angle:
        return image
    padded = pygame.Surface((image.get_width() + 4, image.get_height() + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, 1)


def _scales(natural: tuple[float, float], size: Size, stretch: bool) -> tuple[float, float]:
    across, down = size[0] / natural[0], size[1] / natural[1]
    return (across, down) if stretch else (min(across, down), min(across, down))


def _png(data: bytes, size: Size, stretch: bool, is_sharp: bool) -> pygame.Surface:
    if not data.startswith(b"\x89PNG") or max(int.from_bytes(data[n : n + 4], "big") for n in (16, 20)) > _LONGEST_SIDE:
        raise ValueError("not a PNG of a usable size")
    loaded = pygame.image.load(io.BytesIO(data), "picture.png")
    across, down = _scales(loaded.get_size(), size, stretch)
    scaled = resized(loaded, (round(loaded.get_width() * across), round(loaded.get_height() * down)), is_sharp)
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.blit(scaled, scaled.get_rect(center=image.get_rect().center))
    return image


def _svg(text: str, size: Size, stretch: bool) -> pygame.Surface:
    import html  # most tables have no such picture, and start sooner without it

    root = minidom.parseString(text).documentElement
    if root is None or root.tagName != "svg":
        raise ValueError("not SVG")
    left, top, width, height = _box_of(root, 100 * size[1] / size[0])
    across, down = _scales((width, height), size, stretch)
    x, y = (size[0] - width * across) / 2 - left * across, (size[1] - height * down) / 2 - top * down
    paint = " ".join(
        f'{key}="{html.escape(value)}"' for key, value in root.attributes.items() if key.startswith(_INHERITED)
    )
    shapes = "".join(child.toxml() for child in root.childNodes)
    return render(f'<g transform="translate({x:f} {y:f}) scale({across:f} {down:f})" {paint}>{shapes}</g>', size)


def _box_of(root: minidom.Element, usual_height: float) -> Box:
    if view_box := root.getAttribute("viewBox"):
        left, top, width, height = map(float, view_box.replace(",", " ").split())
        return left, top, width, height
    across, down = (re.fullmatch(r"([\d.]+)(px)?", root.getAttribute(name)) for name in ("width", "height"))
    return (0, 0, float(across[1]), float(down[1])) if across and down else (0, 0, 100, usual_height)
