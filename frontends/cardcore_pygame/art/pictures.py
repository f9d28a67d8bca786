"""Draws the pictures that rulesets bring: SVG text of any size, or a PNG as a data URI."""

import base64
import io
import re
from xml.dom import minidom
from xml.parsers.expat import ExpatError

import pygame

from cardcore_pygame.art.vector import Size, render

_PNG = "data:image/png;base64,"
_LONGEST_SIDE = 4096  # a small file can unpack to a huge picture
_INHERITED = ("fill", "stroke", "style", "opacity")

Box = tuple[float, float, float, float]


def draw_picture(picture: str, size: Size, color: str, stretch: bool = False) -> pygame.Surface | None:
    """None if it is broken or shows nothing. `color` is its `currentColor`."""
    text = picture.strip().lstrip("\ufeff")
    try:
        if text.startswith(_PNG):
            image = _png(base64.b64decode(text[len(_PNG) :]), size, stretch)
        else:
            image = _svg(text.replace("currentColor", color), size, stretch)
    except (pygame.error, ExpatError, ValueError, ArithmeticError, RecursionError):
        return None
    return image if image.get_bounding_rect().width else None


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


def _png(data: bytes, size: Size, stretch: bool) -> pygame.Surface:
    if not data.startswith(b"\x89PNG") or max(int.from_bytes(data[n : n + 4], "big") for n in (16, 20)) > _LONGEST_SIDE:
        raise ValueError("not a PNG of a usable size")
    loaded = pygame.image.load(io.BytesIO(data), "picture.png")
    plain = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    plain.blit(loaded, (0, 0))
    across, down = _scales(plain.get_size(), size, stretch)
    scaled = pygame.transform.smoothscale(plain, (round(plain.get_width() * across), round(plain.get_height() * down)))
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
