"""Stars, ticks and emblems. They are drawn, since the fonts have none of them."""

import math
import re
from functools import lru_cache

import pygame

from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.typeset import Face
from cardcore_pygame.art.vector import render

_LINE = 'fill="none" stroke="INK" stroke-linecap="round" stroke-linejoin="round"'
_CARD = '<rect x="31" y="18" width="38" height="56" rx="5" fill="INK" stroke="GROUND" stroke-width="4"'


def _star_points(outer: float, inner: float, tips: int = 5) -> str:
    corners = ((inner if n % 2 else outer, math.pi * n / tips) for n in range(2 * tips))
    return " ".join(f"{50 + far * math.sin(turn):.1f},{50 - far * math.cos(turn):.1f}" for far, turn in corners)


_STAR = f'<polygon transform="translate(0 4)" points="{_star_points(48, 23)}" stroke-linejoin="round" stroke-width="6"'
_DISC = '<circle cx="50" cy="50" r="47" fill="INK" stroke="GROUND" stroke-width="5"/>'
_TICK = '<path d="M28 52L44 68L73 35" fill="none" stroke="GROUND" stroke-width="12" stroke-linecap="round"/>'

# Each is 100 by 100, in INK on a GROUND.
_SHAPES = {
    "star": f'{_STAR} fill="INK" stroke="GROUND"/>',
    "no star": f'{_STAR} fill="GROUND" stroke="INK"/>',
    "tick": _DISC + _TICK,
    "cross": f'<path d="M28 28L72 72M72 28L28 72" {_LINE} stroke-width="12"/>',
    "lock": f'<path d="M32 46V33a18 18 0 0 1 36 0V46" {_LINE} stroke-width="10"/>'
    '<rect x="20" y="44" width="60" height="46" rx="8" fill="INK"/><circle cx="50" cy="66" r="7" fill="GROUND"/>',
    "pencil": '<path d="M14 86L20 62L60 22L78 40L38 80ZM65 17L73 9L91 27L83 35Z" fill="INK"/>',
    "pointer": '<path d="M14 22H86L50 90Z" fill="INK" stroke="GROUND" stroke-width="9" stroke-linejoin="round"/>',
    "rays": f'<polygon points="{_star_points(50, 17, 14)}" fill="INK" opacity=".3"/>',
    "onward": f'<circle cx="50" cy="50" r="42" {_LINE} stroke-width="6"/><path d="M39 29L73 50L39 71Z" fill="INK"/>',
    "way": f'<path d="M14 88H64a14 14 0 0 0 0-28H32a13 13 0 0 1 0-26H62" {_LINE} stroke-width="7"/>'
    f'<circle cx="14" cy="88" r="9" fill="INK"/><path d="M70 40V5" {_LINE} stroke-width="5"/>'
    '<path d="M70 3L97 14L70 25Z" fill="INK"/>',
    "sun": f'<polygon points="{_star_points(49, 29, 12)}" fill="INK"/>'
    '<circle cx="50" cy="50" r="24" fill="INK" stroke="GROUND" stroke-width="5"/>',
    "cards": "".join(f'{_CARD} transform="rotate({turn} 50 96)"/>' for turn in (-24, 0, 24)),
}


@lru_cache(maxsize=200)
def sign(name: str, side: int, ink: str, ground: str) -> pygame.Surface:
    return render(_SHAPES[name].replace("INK", ink).replace("GROUND", ground), (side, side), (100, 100))


def star(painter: Painter, side: int, is_earned: bool) -> pygame.Surface:
    theme = painter.theme
    if is_earned:
        return sign("star", side, theme.accent, mix(theme.panel, theme.accent, 0.25))
    return sign("no star", side, mix(theme.panel, theme.muted, 0.65), theme.panel)


def in_a_row(images: list[pygame.Surface], gap: int = 0) -> pygame.Surface:
    width = sum(image.get_width() + gap for image in images) - gap
    row, left = pygame.Surface((width, max(image.get_height() for image in images)), pygame.SRCALPHA), 0
    for image in images:
        left = put(row, image, midleft=(left, row.get_height() // 2)).right + gap
    return row


def starred_label(painter: Painter, text: str, size: float, color: str | None, face: Face = "text") -> pygame.Surface:
    """A line of text in which ★ and ☆ are drawn."""
    pieces = [piece for piece in re.split("([★☆])", text) if piece]
    if not {"★", "☆"} & set(pieces):
        return painter.label(text, size, color, face)
    side = painter.px(size)
    return in_a_row(
        [
            star(painter, side, each == "★") if each in "★☆" else painter.label(each, size, color, face)
            for each in pieces
        ]
    )


def star_count(painter: Painter, stars: tuple[int, int], size: float) -> pygame.Surface:
    count = painter.label(f"{stars[0]} / {stars[1]}", size, face="bold")
    return in_a_row([star(painter, painter.px(size * 1.25), True), count], painter.px(6))
