"""All that passes over the table: points, sparks, flying emblems, the clock's alarm and changes of marks."""

import math
import random
from typing import NamedTuple

import pygame

from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.table import alarm, points, prizes
from cardcore_pygame.table.mark_effects import SECONDS, Change, draw_change
from cardcore_pygame.table.sprites import FLIGHT, Point, ease

_SPARK, _EMBER = 1.3, 0.55  # seconds
_MOST_CHANGES = 24
_WHITE_HOT = "#fff6d6"
_STAR = ((0, -1), (0.3, -0.3), (1, 0), (0.3, 0.3), (0, 1), (-0.3, 0.3), (-1, 0), (-0.3, -0.3))


class _Spark(NamedTuple):
    born: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    size: float
    color: str
    life: float = _SPARK


class Flourishes:
    def __init__(self, is_still: bool) -> None:
        self.until = 0.0
        self._is_still = is_still
        self._chance = random.Random(0)
        self._points: list[points.Rising] = []
        self._flights: list[prizes.Flight] = []
        self._alarm: alarm.Alarm | None = None
        self._sparks: list[_Spark] = []
        self._changes: list[Change] = []

    def show_change(self, change: Change) -> None:
        if not self._is_still:
            self._changes = [*self._changes[-_MOST_CHANGES:], change]
            self.until = max(self.until, change.began + SECONDS)

    def forget(self) -> None:
        """For when the table is no longer the one that these were about."""
        self._changes, self._points, self._flights, self._sparks, self._alarm = [], [], [], [], None

    def show_points(self, image: pygame.Surface, path: pygame.Rect, now: float, seconds: float) -> None:
        """Earlier points in the way give place, so that figures never pile up."""
        self._points = [each for each in self._points if now < each.ends and not each.path.colliderect(path)]
        self._points.append(points.Rising(image, path, now, now + seconds))
        self.until = max(self.until, now + seconds)

    def show_alarm(self, sign: alarm.Alarm) -> None:
        self._alarm = sign
        self.until = max(self.until, sign.began + alarm.SECONDS)

    def fly(self, flight: prizes.Flight, painter: Painter) -> None:
        if self._is_still:
            return
        self._flights.append(flight)
        for step in range(8, 30):
            centre, width = flight.at(step / 30)
            self._ember((centre.x, centre.y), width, flight.began + prizes.SECONDS * step / 30, painter.theme.accent)
        self.burst(flight.end.center, flight.start.width * 1.1, flight.began + prizes.SECONDS, painter, 18)

    def awaited(self) -> tuple[str | None, ...]:
        """A gauge's label for each emblem that is on its way there."""
        return tuple(flight.label for flight in self._flights)

    def land(self, now: float) -> bool:
        """True if an emblem has just reached its socket."""
        landed = [flight for flight in self._flights if now >= flight.began + prizes.SECONDS]
        self._flights = [flight for flight in self._flights if flight not in landed]
        return any(flight.label for flight in landed)

    def trail(self, start: pygame.Rect, end: pygame.Rect, heat: float, now: float, color: str) -> None:
        """Embers along a card's flight."""
        count = 0 if self._is_still else round(44 * heat)
        for step in range(count):
            place = pygame.Vector2(start.center).lerp(
                end.center, 0.8 * step / count
            )  # short of the rank that matters next
            passes = FLIGHT * (1 - (1 - 0.8 * step / count) ** (1 / 3))
            self._ember(
                (place.x, place.y), start.width * (0.6 + 0.7 * heat), now + passes, color if step % 2 else _WHITE_HOT
            )

    def _ember(self, place: Point, width: float, when: float, color: str) -> None:
        across, down = (self._chance.uniform(-0.3, 0.3) * width for _ in range(2))
        size = width * self._chance.uniform(0.05, 0.13)
        self._sparks.append(_Spark(when, place[0] + across, place[1] + down, across, down, size, color, _EMBER))
        self.until = max(self.until, when + _EMBER)

    def burst(
        self, place: Point, reach: float, when: float, painter: Painter, count: int = 46, color: str | None = None
    ) -> None:
        if self._is_still:
            return
        theme = painter.theme
        colors = (color or theme.accent, theme.accent, theme.text, _WHITE_HOT if color else theme.highlight)
        life = _SPARK * (0.7 if color else 1)  # those of a run are over before the next card is found
        for _ in range(count):
            angle, speed = self._chance.uniform(0, math.tau), reach * self._chance.uniform(0.25, 1)
            size, ink = reach * self._chance.uniform(0.025, 0.065), self._chance.choice(colors)
            self._sparks.append(_Spark(when, *place, speed * math.cos(angle), speed * math.sin(angle), size, ink, life))
        self.until = max(self.until, when + life)

    def fireworks(self, area: pygame.Rect, now: float, painter: Painter) -> None:
        for number in range(8):
            across, down = self._chance.uniform(0.1, 0.62), self._chance.uniform(0.15, 0.55)
            place = area.left + area.width * (across + 0.25 * (number < 4)), area.top + area.height * down
            self.burst(place, min(area.size) * 0.27, now + 0.2 + number * 0.24, painter)

    def draw(self, surface: Canvas, now: float) -> None:
        for change in self._changes:
            draw_change(surface, change, now)
        self._sparks = [spark for spark in self._sparks if now < spark.born + spark.life]
        for spark in (spark for spark in self._sparks if now > spark.born):
            age = (now - spark.born) / spark.life
            flown, size = ease(age), spark.size * (1 - age)
            x = spark.x + spark.speed_x * flown
            y = spark.y + spark.speed_y * flown + spark.size * 7 * spark.life * age * age
            surface.polygon(spark.color, [(x + across * size, y + down * size) for across, down in _STAR])
        if self._alarm:
            self._alarm.draw(surface, now, self._is_still)
        for flight in self._flights:
            flight.draw(surface, now)
        for rising in self._points:
            rising.draw(surface, now, self._is_still)
