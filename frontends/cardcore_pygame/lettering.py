"""Words that must be read over cards and scenery: with an outline, or on a plaque."""

from collections.abc import Sequence

import pygame

from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.signs import starred_label
from cardcore_pygame.art.typeset import BODY, GAP, TITLE, Face

_MOST_LINES = 8


def outlined(painter: Painter, text: str, size: float, color: str, width: float = 1e6) -> pygame.Surface:
    """Readable on cards and on scenery alike, with no box. `size` is in pixels."""
    edge = 1 if painter.is_pixel_art else max(2, round(size / 13))
    shade = painter.type.line(text, size, painter.theme.panel, "bold", width)
    image = pygame.Surface((shade.get_width() + 2 * edge, shade.get_height() + 2 * edge), pygame.SRCALPHA)
    for turn in range(0, 360, 30):
        way = pygame.Vector2(edge, 0).rotate(turn)
        image.blit(shade, (edge + round(way.x), edge + round(way.y)))
    image.blit(painter.type.line(text, size, color, "bold", width), (edge, edge))
    return image.subsurface(image.get_bounding_rect())


def stacked(rows: Sequence[pygame.Surface]) -> pygame.Surface:
    size = max(row.get_width() for row in rows), sum(row.get_height() for row in rows)
    image, y = pygame.Surface(size, pygame.SRCALPHA), 0
    for row in rows:
        y = put(image, row, midtop=(size[0] // 2, y)).bottom
    return image


def wrapped(
    painter: Painter, text: str, size: float, width: float, color: str | None = None, face: Face = "text"
) -> pygame.Surface:
    lines = list(painter.type.wrap(text, size * painter.unit, max(1, width), face))
    return stacked([starred_label(painter, line, size, color, face) for line in lines[:_MOST_LINES]])


def plaque(
    painter: Painter,
    words: pygame.Surface,
    margins: tuple[float, float],
    fill: str,
    opacity: float = 1,
    rim: str | None = None,
    thickness: float = 1,
    radius: float | None = None,
) -> pygame.Surface:
    """The margins, across and down, are in units. The rest is as for `Painter.box`."""
    size = words.get_rect().inflate(2 * painter.px(margins[0]), 2 * painter.px(margins[1])).size
    image = pygame.Surface(size, pygame.SRCALPHA)
    painter.box(image, image.get_rect(), fill, opacity, rim, thickness, radius)
    put(image, words, center=image.get_rect().center)
    return image


def placard(painter: Painter, width: int, color: str, title: str, *advice: str) -> pygame.Surface:
    """It stands across a table that is paused, or whose game is over."""
    room = max(1, width - painter.px(8 * GAP))
    lines = [painter.label(title, TITLE * 1.3, color, "display", room)]
    lines += [wrapped(painter, text, BODY, room) for text in advice]
    return plaque(painter, stacked(lines), (4 * GAP, 2 * GAP), painter.theme.panel, 0.94, color, painter.px(3))
