"""Where a view's cards lie in a rectangle of pixels."""

import math
from dataclasses import replace
from itertools import accumulate, pairwise

import pygame

from cardcore import Deck, PileView, View

_ASPECT = 1.4
_FILL = 0.93  # of its cell, which leaves a gap between neighbours
_MAX_SPREAD = 1.14  # cells widen this much in a wide window
_LOOSE_SPREAD = 1.45  # and this much where no piles overlap, so that there is no shape to distort
_MAX_EXTRA_ROOM = 2.5
_FOOTING = 0.9  # card heights of ground left under a table that stands on scenery
_THINNEST_BACK, _LAST_BACK = 0.02, 0.08  # of a card's height; the last shows its colour, or it would pass for a face
_MAT = 0.1  # how far a mat reaches past its pile's cell
_ANY_CARD = Deck().cards[0]


def pile_with_role(view: View, role: str) -> PileView | None:
    return next((pile for pile in view.piles.values() if pile.role == role), None)


def piles_on_mats(view: View) -> list[PileView]:
    """Several foundations in a row explain themselves, and get none."""
    is_lone = sum(pile.role == "foundation" for pile in view.piles.values()) == 1
    roles = ("stock", "waste", "foundation") if is_lone else ("stock", "waste")
    return [pile for pile in view.piles.values() if pile.role in roles]


class Geometry:
    """A card's rectangle is upright. In a pile at an angle, the card is turned about that rectangle's centre.
    A table that `is_grounded` stays near the foot of a tall area, where the scenery is.
    With a `card_size`, piles lie an even number of pixels apart, and overlap if the area is too small."""

    def __init__(
        self, view: View, area: pygame.Rect, is_grounded: bool = False, card_size: tuple[int, int] | None = None
    ) -> None:
        self.area = area
        left, top, right, bottom = _extent(view)
        width, height = right - left, bottom - top
        self._cell = cell = max(4, min(area.width / width, area.height / height / _ASPECT, area.height / 3.6))
        self.size = round(cell * _FILL), round(cell * _FILL * _ASPECT)
        spread = _LOOSE_SPREAD if _is_loose(view) else _MAX_SPREAD
        self._across = max(cell, min(cell * spread, area.width / width))
        self._down = cell * _ASPECT
        if card_size:
            self.size, self._cell = card_size, card_size[0] / _FILL
            self._across = _even_step(card_size[0], width, area.width, spread / _FILL)
            self._down = _even_step(card_size[1], height, area.height, 1 / _FILL)
        # Fans that reach the table's foot get whatever height the window has to spare.
        columns = (pile for pile in view.piles.values() if pile.fan == "down" and not pile.angle)
        self._open = {pile.name for pile in columns if pile.y + 1 + pile.room > view.height - 0.01}
        self._extra = max(0, min(_MAX_EXTRA_ROOM, area.height / self._down - height)) if self._open else 0
        self._left = area.centerx - (self._across * (width - 1) + self.size[0]) / 2 - left * self._across
        tall = self._down * (height + self._extra - 1) + self.size[1]
        below = (area.height - tall) / 2
        self.foot = area.bottom - (min(below, self._down * _FOOTING) if is_grounded else below)  # no card goes lower
        self._top = self.foot - tall - top * self._down
        if card_size:
            self._left, self._top = round(self._left), round(self._top)

    def cell(self, x: float, y: float) -> pygame.Rect:
        return pygame.Rect((round(self._left + x * self._across), round(self._top + y * self._down)), self.size)

    def rects(self, pile: PileView) -> list[pygame.Rect]:
        """One for each card, bottom first. A squared pile shows a little thickness."""
        if pile.fan == "none":
            base, lift = self.cell(pile.x, pile.y), max(1, self.size[0] // 70)
            return [
                base.move(-(step := min(i // 6, 3, self.size[0] // 16) * lift), -step) for i in range(len(pile.cards))
            ]
        if any(pile.marks):  # a marked card needs as much room face down as face up
            spaced = (_ANY_CARD if marks else card for card, marks in zip(pile.cards, pile.marks, strict=True))
            pile = replace(pile, cards=tuple(spaced))
        return [self._along(pile, offset) for offset in _offsets(pile, self._room(pile))]

    def _room(self, pile: PileView) -> float:
        return pile.room + self._extra * (pile.name in self._open)

    def _along(self, pile: PileView, offset: float) -> pygame.Rect:
        if pile.angle:
            shift = _fan_shift(pile, offset) * self._cell
            return self.cell(pile.x, pile.y).move(round(shift.x), round(shift.y))
        return self.cell(pile.x + offset * (pile.fan == "right"), pile.y + offset * (pile.fan == "down"))

    def top(self, pile: PileView) -> pygame.Rect:
        return self.rects(pile)[-1] if pile.cards else self.cell(pile.x, pile.y)

    def span(self, pile: PileView, cards: int) -> pygame.Rect:
        """A pile's top `cards` together, upright like the rectangle of one."""
        top = self.top(pile)
        if not 1 < cards <= len(pile.cards):
            return top
        first = self.rects(pile)[-cards]
        if not pile.angle:
            return top.union(first)
        way = pygame.Vector2(top.center) - first.center
        upright = way.rotate(-pile.angle)
        return first.move(way / 2).inflate(abs(upright.x), abs(upright.y))

    def edge(self, pile: PileView, side: int) -> tuple[int, int]:
        """The point of the top card's outline that is straight below its centre (1), or above it (-1)."""
        top = self.top(pile)
        if not pile.angle:
            return top.midbottom if side > 0 else top.midtop
        way = pygame.Vector2(0, 1).rotate(pile.angle)
        distance = 1 / max(abs(way.x) / top.width, abs(way.y) / top.height) / 2
        return top.centerx, top.centery + round(side * distance)

    def bounds(self, pile: PileView, card: pygame.Rect) -> pygame.Rect:
        """The upright rectangle that holds one of a pile's cards, turned as it is."""
        width, height = _turned_size(card.width, card.height, pile.angle)
        return card.inflate(round(width) - card.width, round(height) - card.height)

    def reach(self, pile: PileView) -> pygame.Rect:
        """All that a pile's fan may ever take."""
        return self.bounds(pile, self._along(pile, 0)).union(self.bounds(pile, self._along(pile, self._room(pile))))

    def hit(self, view: View, point: tuple[int, int]) -> tuple[str, int | None] | None:
        """The pile and card under a point. Cards count where they will land, so animation never blocks a click."""
        for pile in reversed(list(view.piles.values())):
            for index, rect in reversed(list(enumerate(self.rects(pile)))):
                if _holds(rect, pile.angle, point):
                    return pile.name, index if pile.fan != "none" and not pile.show else len(pile.cards) - 1
            if pile.slot and _holds(self.cell(pile.x, pile.y), pile.angle, point):
                return pile.name, None
        return None

    def free_beside(self, view: View, role: str, offset: float, width: float = 1) -> pygame.Rect | None:
        """An empty stretch of table `offset` cards to the right of the first pile with a role."""
        if (pile := pile_with_role(view, role)) is None:
            return None
        rect = self.cell(pile.x + offset, pile.y).union(self.cell(pile.x + offset + width - 1, pile.y))
        is_taken = rect.collidelist([self.reach(other) for other in view.piles.values()]) >= 0
        return None if is_taken or not self.area.inflate(4, 4).contains(rect) else rect


def _even_step(card: int, cells: float, room: int, most: float) -> int:
    """So that piles half a card apart are a whole number of pixels apart."""
    return max(2, 2 * int(min(card * most, (room - card) / max(1, cells - 1)) / 2))


def _is_loose(view: View) -> bool:
    if any(pile.angle or not pile.slot for pile in view.piles.values()):
        return False
    cells = [pygame.Rect(round(pile.x * 100), round(pile.y * 100), 99, 99) for pile in view.piles.values()]
    return all(len(cell.collidelistall(cells)) == 1 for cell in cells)


def _offsets(pile: PileView, room: float) -> list[float]:
    """In a fan that is too long, the backs close up first, since only the faces have to be read."""
    natural = pile.offsets(math.inf)
    if not natural or natural[-1] <= room:
        return natural
    gaps = [after - before for before, after in pairwise(natural)]
    least = [
        gap if card else min(gap, _LAST_BACK if over else _THINNEST_BACK)
        for gap, (card, over) in zip(gaps, pairwise(pile.cards), strict=True)
    ]
    slack = natural[-1] - sum(least)
    closing = min(1, (natural[-1] - room) / slack) if slack > 0 else 0
    closed = [gap - (gap - low) * closing for gap, low in zip(gaps, least, strict=True)]
    return [offset * room / sum(closed) for offset in accumulate(closed, initial=0.0)]


def _holds(card: pygame.Rect, angle: float, point: tuple[int, int]) -> bool:
    if not angle:
        return card.collidepoint(point)
    upright = (pygame.Vector2(point) - card.center).rotate(-angle)
    return abs(upright.x) <= card.width / 2 and abs(upright.y) <= card.height / 2


def _turned_size(width: float, height: float, angle: float) -> tuple[float, float]:
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    return width * cosine + height * sine, width * sine + height * cosine


def _fan_shift(pile: PileView, offset: float) -> pygame.Vector2:
    """From a pile's first card to one further along its fan, in card widths."""
    return pygame.Vector2(offset * (pile.fan == "right"), offset * _ASPECT * (pile.fan == "down")).rotate(pile.angle)


def _extent(view: View) -> tuple[float, float, float, float]:
    """The table's left, top, right and bottom in card units, with whatever mats and turned piles stick out."""
    left, top, right, bottom = 0.0, 0.0, view.width, view.height
    for pile in piles_on_mats(view):
        left = min(left, pile.x - _MAT)
        right = max(right, pile.x + 1 + pile.room * (pile.fan == "right") + _MAT)
        bottom = max(bottom, pile.y + 1 + pile.room * (pile.fan == "down") + _MAT)
    for pile in (pile for pile in view.piles.values() if pile.angle):
        width, height = _turned_size(1, _ASPECT, pile.angle)
        for shift in (_fan_shift(pile, 0), _fan_shift(pile, pile.room)):
            x, y = pile.x + 0.5 + shift.x, pile.y + 0.5 + shift.y / _ASPECT
            left, right = min(left, x - width / 2), max(right, x + width / 2)
            top, bottom = min(top, y - height / _ASPECT / 2), max(bottom, y + height / _ASPECT / 2)
    return left, top, right, bottom
