"""The row of tokens: their pictures, the words for the one that is pointed at, and their lighting up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from cardcore.present import Token
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.pictures import square_image
from cardcore_pygame.art.typeset import BODY, GAP
from cardcore_pygame.art.vector import render
from cardcore_pygame.lettering import outlined, plaque, stacked, wrapped

PITCH, _SIDE, _TIP = 54, 46, 320  # in units
_SWELL, _FADE = 0.28, 0.3  # seconds


class TokenRow:
    def __init__(self, tokens: Sequence[Token], painter: Painter) -> None:
        self.tokens, self._painter = tokens, painter
        self.rects: list[pygame.Rect] = []

    @property
    def width(self) -> int:
        return self._painter.px(PITCH) * len(self.tokens)

    def lay_out(self, room: pygame.Rect) -> None:
        pitch = max(1, min(self.width, room.width) // max(1, len(self.tokens)))
        side, left = max(2, pitch * _SIDE // PITCH), room.centerx - pitch * len(self.tokens) // 2
        corner = left + (pitch - side) // 2, room.centery - side // 2
        self.rects = [pygame.Rect(corner, (side, side)).move(pitch * n, 0) for n in range(len(self.tokens))]

    def draw(self, surface: Canvas) -> None:
        painter, theme = self._painter, self._painter.theme
        for number, rect in enumerate(self.rects):
            painter.box(surface, rect, theme.panel, 0.88, mix(theme.panel, theme.accent, 0.5))
            put(surface, self._image(number, 0.88), center=rect.center)

    def draw_tip(self, surface: Canvas, number: int, within: pygame.Rect) -> None:
        painter, theme, token, rect = self._painter, self._painter.theme, self.tokens[number], self.rects[number]
        width = min(painter.px(_TIP), within.width - painter.px(4 * GAP))
        lines = [wrapped(painter, token.title, BODY, width, theme.accent, "bold")]
        lines += [wrapped(painter, token.help, 16, width)] if token.help else []
        tip = plaque(painter, stacked(lines), (1.5 * GAP, GAP), theme.panel, 1, theme.accent)
        surface.blit(tip, tip.get_rect(midtop=rect.move(0, painter.px(4)).midbottom).clamp(within))

    def glow(self, number: int, text: str, color: str, began: float, ends: float) -> "Glow":
        painter, rect = self._painter, self.rects[number]
        rings = "".join(f'<circle cx="50" cy="50" r="{r}" fill="{color}" opacity=".13"/>' for r in range(34, 51, 4))
        image = render(rings, (rect.width * 8 // 5,) * 2, (100, 100)).copy()
        plate = pygame.Rect((0, 0), rect.size)
        plate.center = image.get_rect().center
        painter.box(image, plate, mix(painter.theme.panel, color, 0.3), 1, color, max(1, painter.px(3)))
        put(image, self._image(number, 0.88), center=plate.center)
        figure = outlined(painter, text, painter.px(24 if len(text) < 5 else 18), color)
        return Glow(number, painter.edged(image), figure, rect, began, ends)

    def _image(self, number: int, part: float) -> pygame.Surface:
        side = round(self.rects[number].width * part)
        return self._painter.edged(square_image(self.tokens[number].picture, side, self._painter.theme.accent))


class Glow(NamedTuple):
    """A token that has paid, with its figure beneath."""

    number: int
    image: pygame.Surface
    figure: pygame.Surface
    rect: pygame.Rect
    began: float
    ends: float

    def draw(self, surface: Canvas, now: float, is_still: bool) -> None:
        swell = 0 if is_still else math.sin(math.pi * min(1, (now - self.began) / _SWELL))
        below = self.rect.centerx, self.rect.bottom + self.figure.get_height() * 2 // 3
        for image, centre in ((self.image, self.rect.center), (self.figure, below)):
            shown = pygame.transform.rotozoom(image, 8 * swell, 1 + 0.3 * swell) if swell > 0.01 else image
            shown.set_alpha(255 if is_still else round(255 * min(1, (self.ends - now) / _FADE)))
            put(surface, shown, center=centre)
