"""The clock's ring and the dials of a view's gauges."""

import math
from collections.abc import Callable

import pygame

from cardcore import Gauge, Translator, View
from cardcore.flow import clock_text, printable
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.vector import render
from cardcore_pygame.theme import Theme

URGENT = 3.0  # seconds
_STEPS = 240
_NOTCHES = 12
_KEPT_DIALS = 60
MOST_SOCKETS = 12  # more are drawn as a meter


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

    def draw_gauge(self, surface: pygame.Surface, place: pygame.Rect, label: str, gauge: Gauge, swell: float) -> None:
        theme, line = self._painter.theme, self._painter.type.line
        side, (x, y) = round(min(place.size) * 0.88), place.center
        put(surface, self._dial(gauge, lambda: self._rim(gauge), side), center=place.center)
        size, text = side * 0.32, str(gauge.value)
        if gauge.kind == "run":
            size, text = side * (0.32 + 0.04 * round(3 * swell) * (not self._is_still)), f"×{gauge.value}"
        elif gauge.kind != "count":
            size, text = side * 0.27, f"{gauge.value}/{gauge.goal}"
        figure = line(text, size, theme.accent if gauge.value else theme.muted, "bold", side * 0.8)
        put(surface, figure, center=(x, y - side * 0.07))
        caption = line(printable(self._tr(label)), side * 0.15, theme.muted, width=side * 0.5)
        put(surface, caption, center=(x, y + side * 0.17))

    def _rim(self, gauge: Gauge) -> str:
        theme, goal = self._painter.theme, gauge.goal or 1
        lit, unlit = (theme.accent, 8, 1), (theme.muted, 5, 0.25)
        if gauge.kind == "run":
            spans = [((n + 0.14) / _NOTCHES, (n + 0.86) / _NOTCHES) for n in range(_NOTCHES)]
            return "".join(_arc(*span, *(lit if n < gauge.value else unlit)) for n, span in enumerate(spans))
        if gauge.kind == "count":
            return _arc(0, 1, theme.muted, 2, 0.5)
        if gauge.kind == "meter" or goal > MOST_SOCKETS:
            return _arc(0, 1, *unlit) + _arc(0, min(1, gauge.value / goal), theme.highlight, 9)
        places = (pygame.Vector2(0, -39).rotate(360 * n / goal) + pygame.Vector2(50) for n in range(goal))
        return "".join(socket(place.x, place.y, 6.5, n < gauge.value, theme) for n, place in enumerate(places))

    def _dial(self, shows: object, marks: Callable[[], str], side: int) -> pygame.Surface:
        if (shows, side) not in self._dials:
            if len(self._dials) == _KEPT_DIALS:
                self._dials.clear()
            face = f'<circle cx="50" cy="50" r="49" fill="{self._painter.theme.panel}" opacity=".88"/>'
            self._dials[shows, side] = render(face + marks(), (side, side), (100, 100))
        return self._dials[shows, side]


def socket(x: float, y: float, radius: float, is_filled: bool, theme: Theme) -> str:
    fill, rim = (theme.accent, theme.accent) if is_filled else (theme.panel, theme.muted)
    return f'<circle cx="{x:f}" cy="{y:f}" r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{radius / 4}"/>'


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
