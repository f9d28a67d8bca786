"""Points that float up, sparks for a special card or a win, and changes of marks."""

import math
import random
from typing import NamedTuple

import pygame

from cardcore import Scored, Translator
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.typeset import BODY, GAP, LARGE, SMALL
from cardcore_pygame.table.mark_effects import SECONDS, Change, draw_change
from cardcore_pygame.table.sprites import ease

_FLOAT, _SPARK = 1.5, 1.3
_MOST_CHANGES = 24


class _Spark(NamedTuple):
    born: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    size: float
    color: str


class Flourishes:
    def __init__(self, is_still: bool) -> None:
        self.until = 0.0
        self._is_still = is_still
        self._chance = random.Random(0)
        self._points: tuple[float, pygame.Surface, pygame.Rect] | None = None
        self._sparks: list[_Spark] = []
        self._changes: list[Change] = []

    def show_change(self, change: Change) -> None:
        if not self._is_still:
            self._changes = [*self._changes[-_MOST_CHANGES:], change]
            self.until = max(self.until, change.began + SECONDS)

    def forget_changes(self) -> None:
        self._changes = []

    def show_points(
        self, scored: list[Scored], place: pygame.Rect, now: float, painter: Painter, tr: Translator
    ) -> None:
        """One note for all that a step earned. It takes the last one's place, so notes never pile up."""
        totals: dict[tuple[str, bool], int] = {}
        for event in scored:
            key = tr(event.reason), event.award.special
            totals[key] = totals.get(key, 0) + event.points
        theme, gap = painter.theme, painter.px(GAP)
        rows = [
            (
                painter.label(
                    f"{points:+}", LARGE if special else BODY, theme.accent if points > 0 else theme.danger, "bold"
                ),
                painter.label(reason, BODY if special else SMALL, width=painter.px(190)),
            )
            for (reason, special), points in list(totals.items())[:5]
        ]
        split = max(number.get_width() for number, _ in rows) + 3 * gap // 2
        width = split + max(words.get_width() for _, words in rows) + 5 * gap // 2
        note = pygame.Surface((width, sum(number.get_height() for number, _ in rows) + gap), pygame.SRCALPHA)
        painter.box(note, note.get_rect(), theme.panel, 0.85)
        y = gap // 2
        for number, words in rows:
            row = put(note, number, topright=(split, y))
            put(note, words, midleft=(split + gap, row.centery))
            y = row.bottom
        self._points = now, note, note.get_rect(center=place.center)
        self.until = max(self.until, now + _FLOAT)

    def burst(self, place: tuple[float, float], reach: float, when: float, painter: Painter) -> None:
        if self._is_still:
            return
        colors = (painter.theme.accent, painter.theme.accent, painter.theme.text, painter.theme.highlight)
        for _ in range(46):
            angle, speed = self._chance.uniform(0, math.tau), reach * self._chance.uniform(0.25, 1)
            size, color = reach * self._chance.uniform(0.02, 0.055), self._chance.choice(colors)
            self._sparks.append(_Spark(when, *place, speed * math.cos(angle), speed * math.sin(angle), size, color))
        self.until = max(self.until, when + _SPARK)

    def fireworks(self, area: pygame.Rect, now: float, painter: Painter) -> None:
        for number in range(8):
            across, down = self._chance.uniform(0.1, 0.62), self._chance.uniform(0.15, 0.55)
            place = area.left + area.width * (across + 0.25 * (number < 4)), area.top + area.height * down
            self.burst(place, min(area.size) * 0.27, now + 0.2 + number * 0.24, painter)

    def forget_points(self) -> None:
        self._points = None

    def draw(self, surface: pygame.Surface, area: pygame.Rect, now: float) -> None:
        for change in self._changes:
            draw_change(surface, change, now)
        self._sparks = [spark for spark in self._sparks if now < spark.born + _SPARK]
        for spark in (spark for spark in self._sparks if now > spark.born):
            age = (now - spark.born) / _SPARK
            x = spark.x + spark.speed_x * ease(age)
            y = spark.y + spark.speed_y * ease(age) + spark.size * 9 * age * age
            long, short = spark.size * (1 - age), spark.size * (1 - age) * 0.3
            star = [(0, -long), (short, -short), (long, 0), (short, short)]
            pygame.draw.polygon(surface, spark.color, [(x + dx * s, y + dy * s) for s in (1, -1) for dx, dy in star])
        if self._points and (age := (now - self._points[0]) / _FLOAT) < 1:
            _, note, rect = self._points
            rise = 0 if self._is_still else (0.5 - ease(age)) * min(rect.height, area.height / 22)
            note.set_alpha(round(255 * min(1, 4 * (1 - age))))
            surface.blit(note, rect.move(0, rise).clamp(area))
