"""What a change of a mark looks like: one short animation for each flourish."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import put
from cardcore_pygame.table.sprites import ease

SECONDS = 0.7
_FIRE = ("#fff3b0", "#ffc233", "#ff6a1f")


class Change(NamedTuple):
    flourish: str
    picture: pygame.Surface
    centre: pygame.Vector2
    card_width: float
    color: str
    is_strong: bool  # the mark is gone, or its count is low
    began: float


def draw_change(surface: Canvas, change: Change, now: float) -> None:
    age = (now - change.began) / SECONDS
    if 0 <= age < 1:
        _ANIMATIONS.get(change.flourish, _pop)(surface, change, age)


def _pop(surface: Canvas, change: Change, age: float) -> None:
    _ghost(surface, change.picture, change.centre, 1 + ease(age) * (0.9 if change.is_strong else 0.4), 1 - age)


def _shatter(surface: Canvas, change: Change, age: float) -> None:
    """The picture itself breaks, so the pieces suit any theme."""
    cuts = 4 if change.is_strong else 3
    side, reach = change.picture.get_width() // cuts, change.card_width * (2.4 if change.is_strong else 1.3)
    for number in range(cuts * cuts):
        row, column = divmod(number, cuts)
        way = pygame.Vector2(column + 0.5, row + 0.5) / cuts - (0.5, 0.5)
        place = change.centre + way * (side * cuts + reach * ease(age) * (0.6 + number * 7 % 5 / 10))
        place.y += change.card_width * age * age
        piece = change.picture.subsurface(column * side, row * side, side, side)
        _ghost(surface, piece, place, 1 - age / 3, 2 * (1 - age), (number * 5 % 7 - 3) * 70 * age)


def _open(surface: Canvas, change: Change, age: float) -> None:
    """It rattles, then parts like a pair of doors."""
    width, height = change.picture.get_size()
    parted = ease((age - 0.25) / 0.75)
    rattle = math.sin(age * 50) * width * 0.06 * (age < 0.25)
    for side, left in ((-1, 0), (1, width // 2)):
        half = change.picture.subsurface(left, 0, width // 2, height)
        place = change.centre + pygame.Vector2(rattle + side * width * (0.25 + 0.7 * parted), -parted * height * 0.2)
        _ghost(surface, half, place, 1, 2.5 * (1 - age), -side * 35 * parted)
    if parted:
        _ring(surface, change, change.color, parted, 0.8)


def _burn(surface: Canvas, change: Change, age: float) -> None:
    for number, way in _ways(16 if change.is_strong else 9):
        place = change.centre + way * change.card_width * 0.45 * ease(age)
        place.y -= change.card_width * (0.25 + (0.4 + number % 4 * 0.15) * age)
        surface.circle(_FIRE[number % 3], place, change.card_width * 0.06 * (1 - age))
    if change.is_strong:
        _ring(surface, change, "#ff3b24", ease(age), 0.95)


def _smoke(surface: Canvas, change: Change, age: float) -> None:
    _ghost(surface, change.picture, change.centre, 1 - ease(age) / 2, 1 - age)
    for number, way in _ways(7):
        place = change.centre + (way * 0.35 * ease(age) - (0, 0.6 * age)) * change.card_width
        radius = change.card_width * 0.13 * math.sin(age * math.pi)
        surface.circle("#e4e4e8" if number % 2 else "#b4b4bc", place, radius)


def _burst(surface: Canvas, change: Change, age: float) -> None:
    for number, way in _ways(14):
        tip = way * change.card_width * (1.2 + number % 2 * 0.5) * ease(age)
        base, across = tip * (0.3 + 0.7 * age), way.rotate(90).normalize() * change.card_width * 0.09 * (1 - age)
        corners = [change.centre + point for point in (base + across, tip, base - across)]
        surface.polygon(_FIRE[number % 3], corners)
    _ring(surface, change, _FIRE[0], ease(age), 1.6)
    _ghost(surface, change.picture, change.centre, 1 + ease(age), 1 - age * 1.5)


def _sparkle(surface: Canvas, change: Change, age: float) -> None:
    centre = change.centre - (0, change.card_width * 0.7 * ease(age))
    _ghost(surface, change.picture, centre, 1 + 0.3 * ease(age), 2.5 * (1 - age))
    for number, way in _ways(9):
        place = centre + way.rotate(70 * age) * change.card_width * (0.4 + 0.45 * ease(age))
        long = change.card_width * 0.14 * math.sin(age * math.pi)
        star = [place + pygame.Vector2(long * (0.3 if n % 2 else 1), 0).rotate(45 * n) for n in range(8)]
        surface.polygon("#ffffff" if number % 2 else change.color, star)


def _ways(count: int) -> Iterator[tuple[int, pygame.Vector2]]:
    """Directions all round, of uneven lengths."""
    for number in range(count):
        yield number, pygame.Vector2(0.7 + number * 3 % 4 / 10, 0).rotate(360 * number / count + 10)


def _ring(surface: Canvas, change: Change, color: str, part: float, reach: float) -> None:
    if thickness := round(change.card_width * 0.12 * (1 - part)):
        surface.circle(color, change.centre, change.card_width * reach * (0.3 + 0.7 * part), thickness)


def _ghost(
    surface: Canvas, image: pygame.Surface, centre: pygame.Vector2, zoom: float, opacity: float, turn: float = 0
) -> None:
    if min(image.get_size()) > 1:
        ghost = pygame.transform.rotozoom(image, turn, zoom)
        ghost.set_alpha(round(255 * min(1, max(0, opacity))))
        put(surface, ghost, center=(centre.x, centre.y))


_ANIMATIONS: dict[str, Callable[[Canvas, Change, float], None]] = {
    "pop": _pop, "shatter": _shatter, "open": _open, "burn": _burn, "burst": _burst, "sparkle": _sparkle,
    "smoke": _smoke,
}  # fmt: skip
