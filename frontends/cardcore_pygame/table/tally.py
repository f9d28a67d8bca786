"""A win's count: the stock goes card by card, and the score climbs to its total."""

import math
from collections.abc import Sequence

import pygame

from cardcore import Award, Scored, View
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.table.geometry import Geometry, pile_with_role
from cardcore_pygame.table.points import heat_color, outlined, stacked

_WAIT, _LONGEST, _HOLD = 0.35, 1.2, 0.45  # seconds before the count, for it, and after it
_BEAT, _TOSS = 0.13, 0.4  # seconds for one card: until the next, and in the air
_STEPS = 8  # of a count with no cards


def closing_award(scored: Sequence[Scored], ledger: Sequence[Award]) -> Scored | None:
    """What the win itself earned. That comes last, and for a reason that no move has had."""
    if not scored or (last := scored[-1]).award.special or last.award.timed or last.points <= 0:
        return None
    return last if sum(award.reason == last.reason for award in ledger) == 1 else None


class Tally:
    """It outlives its count, since the cards that it took stay away for as long as the game stays won."""

    def __init__(self, view: View, points: int, caption: str | None, now: float, is_still: bool) -> None:
        """With a `caption`, the points are the win's own, and with none they are the last move's."""
        stock = pile_with_role(view, "stock")
        self.cards = len(stock.cards) if stock and caption else 0
        self.steps = self.cards or (_STEPS if points > 0 else 0)
        self._points, self._caption = max(0, points), caption
        self._beat = min(_BEAT if self.cards else _BEAT / 2, _LONGEST / max(1, self.steps))
        self._starts = now + _WAIT
        self.shown_until = self.ends = self._starts + self._beat * self.steps + _HOLD
        self._is_cut = False
        self._figure: tuple[object, pygame.Surface] | None = None
        if is_still:
            self.ends, self._is_cut = now, True

    def skip(self, now: float) -> None:
        self.shown_until = self.ends = min(self.ends, now)
        self._is_cut = True

    def done(self, now: float) -> int:
        """How many steps."""
        return self.steps if self._is_cut else min(self.steps, max(0, math.ceil((now - self._starts) / self._beat)))

    def taken(self, now: float) -> int:
        return min(self.cards, self.done(now))

    def owed(self, now: float) -> int:
        """Points that the score does not show yet. Each step brings more than the last."""
        done, steps = self.done(now), max(1, self.steps)
        return self._points - self._points * done * (done + 1) // (steps * (steps + 1))

    def draw(
        self,
        surface: Canvas,
        now: float,
        view: View,
        geometry: Geometry,
        painter: Painter,
        back: pygame.Surface,
    ) -> None:
        if not self._caption or now >= self.shown_until or not (done := self.done(now)):
            return
        stock, (width, height) = pile_with_role(view, "stock"), geometry.size
        home = geometry.cell(stock.x, stock.y) if stock and self.cards else None
        for number in range(0 if self._is_cut else self.taken(now)):
            if home and (age := (now - self._starts - number * self._beat) / _TOSS) < 1:
                lean = (number * 3 % 5 - 2) / 2
                card = pygame.transform.rotozoom(back, -lean * 50 * age, 1 - 0.6 * age)
                card.set_alpha(round(255 * min(1, 2.5 * (1 - age))))
                put(surface, card, center=(home.centerx + lean * width * 0.7 * age, home.centery - height * 1.1 * age))
        if self._figure is None or self._figure[0] != (done, width):
            part = done / self.steps
            size, color = width * (0.5 + 0.05 * round(8 * part)), heat_color(painter.theme, 0.2 + 0.5 * part)
            rows = (
                outlined(painter, f"+{self._points - self.owed(now)}", size, color),
                outlined(painter, self._caption, max(painter.px(18), width * 0.22), painter.theme.text, width * 5),
            )
            self._figure = (done, width), stacked(rows)
        foot = (home.centerx, home.top - height // 2) if home else geometry.area.center
        surface.blit(self._figure[1], self._figure[1].get_rect(midbottom=foot).clamp(geometry.area))
