"""Where a view's cards lie in a rectangle of pixels."""

import pygame

from cardcore import PileView, View

_ASPECT = 1.4
_FILL = 0.93  # of its cell, which leaves a gap between neighbours
_MAX_SPREAD = 1.14  # cells widen this much in a wide window
_MAX_EXTRA_ROOM = 2.5


class Geometry:
    def __init__(self, view: View, area: pygame.Rect) -> None:
        self.area = area
        cell = max(4, min(area.width / view.width, area.height / view.height / _ASPECT, area.height / 3.6))
        self.size = round(cell * _FILL), round(cell * _FILL * _ASPECT)
        self._across = max(cell, min(cell * _MAX_SPREAD, area.width / view.width))
        self._down = cell * _ASPECT
        # Fans that reach the table's foot get whatever height the window has to spare.
        self._open = {p.name for p in view.piles.values() if p.fan == "down" and p.y + 1 + p.room > view.height - 0.01}
        self._extra = min(_MAX_EXTRA_ROOM, area.height / self._down - view.height) if self._open else 0
        self._left = area.centerx - (self._across * (view.width - 1) + self.size[0]) / 2
        self._top = area.centery - (self._down * (view.height + self._extra - 1) + self.size[1]) / 2

    def cell(self, x: float, y: float) -> pygame.Rect:
        return pygame.Rect((round(self._left + x * self._across), round(self._top + y * self._down)), self.size)

    def rects(self, pile: PileView) -> list[pygame.Rect]:
        """One for each card, bottom first. A squared pile shows a little thickness."""
        if pile.fan == "none":
            base, lift = self.cell(pile.x, pile.y), max(1, self.size[0] // 70)
            return [base.move(-(step := min(i // 6, 3) * lift), -step) for i in range(len(pile.cards))]
        offsets = pile.offsets(pile.room + self._extra * (pile.name in self._open))
        return [self.cell(pile.x + o * (pile.fan == "right"), pile.y + o * (pile.fan == "down")) for o in offsets]

    def top(self, pile: PileView) -> pygame.Rect:
        return self.rects(pile)[-1] if pile.cards else self.cell(pile.x, pile.y)

    def reach(self, pile: PileView) -> pygame.Rect:
        """All that a pile's fan may ever take."""
        room = pile.room + self._extra * (pile.name in self._open)
        end = self.cell(pile.x + room * (pile.fan == "right"), pile.y + room * (pile.fan == "down"))
        return self.cell(pile.x, pile.y).union(end)

    def hit(self, view: View, point: tuple[int, int]) -> tuple[str, int | None] | None:
        """The pile and card under a point. Cards count where they will land, so animation never blocks a click."""
        for pile in reversed(list(view.piles.values())):
            for index, rect in reversed(list(enumerate(self.rects(pile)))):
                if rect.collidepoint(point):
                    return pile.name, index if pile.fan != "none" and not pile.show else len(pile.cards) - 1
            if pile.slot and self.cell(pile.x, pile.y).collidepoint(point):
                return pile.name, None
        return None

    def free_beside(self, view: View, name: str, offset: float, width: float = 1) -> pygame.Rect | None:
        """An empty stretch of table `offset` cards to the right of a pile."""
        if (pile := view.piles.get(name)) is None:
            return None
        rect = self.cell(pile.x + offset, pile.y).union(self.cell(pile.x + offset + width - 1, pile.y))
        is_taken = rect.collidelist([self.reach(other) for other in view.piles.values()]) >= 0
        return None if is_taken or not self.area.inflate(4, 4).contains(rect) else rect
