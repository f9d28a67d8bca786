"""The clock's ring and the run's counter."""

import math
from collections.abc import Callable

import pygame

from cardcore import Translator, View
from cardcore.flow import clock_text
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.vector import render

URGENT = 3.0  # seconds
_STEPS = 240
_NOTCHES = 12
_KEPT_DIALS = 60


class Gauges:
    def __init__(self, painter: Painter, tr: Translator, is_still: bool) -> None:
        self._painter, self._tr, self._is_still = painter, tr, is_still
        self._dials: dict[object, pygame.Surface] = {}

    @staticmethod
    def clock_state(view: View) -> tuple[int, int] | None:
        """What the ring shows: it needs drawing again only when this changes."""
        if view.time_left is None:
            return None
        return math.ceil(_STEPS * view.time_left / (view.time_limit or 1)), math.ceil(view.time_left)

    def draw_clock(self, surface: pygame.Surface, place: pygame.Rect, view: View) -> None:
        theme, left = self._painter.theme, view.time_left or 0
        is_urgent = left <= URGENT and not view.outcome
        # Urgency shows in the ring's thickness and beat as well as its colour.
        beat = (left % 1) ** 3 if is_urgent and not self._is_still else 0
        color, side = theme.danger if is_urgent else theme.accent, round(min(place.size) * (0.88 + 0.12 * beat))
        part = (self.clock_state(view) or (0, 0))[0] / _STEPS

        def ring() -> str:
            return _arc(0, 1, theme.muted, 7, 0.25) + _arc(0, part, color, 13 if is_urgent else 7)

        put(surface, self._dial((part, is_urgent), ring, side), center=place.center)
        number = self._painter.type.line(
            clock_text(left), side * 0.42, color if is_urgent else theme.text, "bold", side * 0.6
        )
        put(surface, number, center=place.center)

    def draw_run(self, surface: pygame.Surface, place: pygame.Rect, run: int, swell: float) -> None:
        theme, line = self._painter.theme, self._painter.type.line
        side = round(min(place.size) * 0.88)

        def notches() -> str:
            lit, unlit = (theme.accent, 8, 1), (theme.muted, 5, 0.25)
            spans = [((n + 0.14) / _NOTCHES, (n + 0.86) / _NOTCHES) for n in range(_NOTCHES)]
            return "".join(_arc(*span, *(lit if n < run else unlit)) for n, span in enumerate(spans))

        put(surface, self._dial(run, notches, side), center=place.center)
        size = side * (0.32 + 0.04 * round(3 * swell) * (not self._is_still))
        x, y = place.center
        put(
            surface,
            line(f"×{run}", size, theme.accent if run else theme.muted, "bold"),
            center=(x, y - side * 0.07),
        )
        put(surface, line(self._tr("run"), side * 0.15, theme.muted, width=side * 0.5), center=(x, y + side * 0.17))

    def _dial(self, shows: object, marks: Callable[[], str], side: int) -> pygame.Surface:
        if (shows, side) not in self._dials:
            if len(self._dials) == _KEPT_DIALS:
                self._dials.clear()
            face = f'<circle cx="50" cy="50" r="49" fill="{self._painter.theme.panel}" opacity=".88"/>'
            self._dials[shows, side] = render(face + marks(), (side, side), (100, 100))
        return self._dials[shows, side]


def _arc(start: float, end: float, color: str, width: float, opacity: float = 1) -> str:
    """Clockwise from the top, in turns. Two halves, since one SVG arc cannot close a circle."""
    if end <= start:
        return ""
    first, *rest = (
        f"{50 + 40 * math.sin(turn * math.tau):.2f} {50 - 40 * math.cos(turn * math.tau):.2f}"
        for turn in (start, (start + end) / 2, end)
    )
    path = f"M{first}" + "".join(f"A40 40 0 0 1 {point}" for point in rest)
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" opacity="{opacity}"/>'
