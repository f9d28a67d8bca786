"""Cards as they lie on a table: with their marks, and at their pile's angle."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame

from cardcore import Card, MarkStyle, PileView, View
from cardcore_pygame.art.badges import ALARM, Badges, is_urgent
from cardcore_pygame.art.cards import BOX, CardArt
from cardcore_pygame.art.gilding import gilded, prize_tag
from cardcore_pygame.art.vector import render

#: The part of a card that others leave in view.
Showing = Literal["all", "half", "top", "left"]

# Where badges go, as left, top, width and height on a card of 100 by 140. Those of a face keep off its rank.
_ON_A_FACE = {"all": (4, 44, 92, 84), "half": (8, 33, 90, 42), "top": (31, 2, 42, 36), "left": (0, 68, 38, 68)}
_ON_A_BACK = {"all": (4, 8, 92, 124), "half": (3, 5, 94, 68), "top": (4, 2, 92, 36), "left": (0, 8, 38, 124)}
_LARGEST, _SMALL = 72, 46  # sides of a badge
_INDEX = 35  # the height of the rank and suit
_KEPT = 300


class Dress(NamedTuple):
    """All that decides a card's picture, but for the card."""

    tags: tuple[str, ...] = ()
    marks: tuple[tuple[MarkStyle, object], ...] = ()
    showing: Showing = "all"
    strip: int = 0  # the pixels that show of it, where a crowded fan would cut its usual index


def dresses_of(view: View, pile: PileView, rects: Sequence[pygame.Rect]) -> list[Dress]:
    """For each of a pile's cards, which lie at `rects`."""
    dresses = [dress_of(view, pile, index) for index in range(len(pile.cards))]
    if pile.fan == "none" or pile.show:
        return dresses
    steps = {n: math.dist(rects[n].topleft, rects[n + 1].topleft) for n, card in enumerate(pile.cards[:-1]) if card}
    if steps:
        strip = max(1, int(sum(steps.values()) / len(steps)))  # one for all, though the steps are rounded
        if strip < rects[0].width * _INDEX / BOX[0]:
            for index in steps:
                dresses[index] = dresses[index]._replace(strip=strip, showing="top" if pile.fan == "down" else "left")
    return dresses


def dress_of(view: View, pile: PileView, index: int) -> Dress:
    marks = pile.marks[index] if pile.marks else None
    if not marks:
        is_edge_on = pile.fan == "right" and index < len(pile.cards) - 1
        return Dress(pile.tags, showing="left" if is_edge_on else "all")
    showing: Showing = "half" if pile.covered else "all"
    if pile.fan != "none" and index < len(pile.cards) - 1:
        showing = "top" if pile.fan == "down" else "left"
    return Dress(pile.tags, tuple((view.style_of(name, value), value) for name, value in marks.items()), showing)


class MarkedCards:
    def __init__(self, art: CardArt, badges: Badges) -> None:
        self.size = art.size
        self._art, self._badges, self._theme = art, badges, badges.theme
        self._painter = badges.painter
        self._scale, self._tall = art.size[0] / BOX[0], art.size[1] / BOX[1]
        self._made: dict[object, pygame.Surface] = {}

    def image(self, card: Card | None, dress: Dress, angle: float = 0) -> pygame.Surface:
        if not dress.marks and not angle:
            return self._plain(card, dress)
        # True equals 1, and is drawn differently.
        key = card, dress, angle, tuple(value is True for _, value in dress.marks)
        if key not in self._made:
            if len(self._made) > _KEPT:
                self._made.clear()
            self._made[key] = (
                self._painter.turned(self.image(card, dress), angle) if angle else self._marked(card, dress)
            )
        return self._made[key]

    def shadow(self, angle: float = 0) -> pygame.Surface:
        if angle not in self._made:
            self._made[angle] = self._painter.turned(self._art.shadow, angle)
        return self._made[angle]

    def _plain(self, card: Card | None, dress: Dress) -> pygame.Surface:
        is_fanned = dress.showing == "left"
        if card and dress.strip:
            image = self._art.squeezed(card, dress.strip, is_fanned)
        else:
            image = self._art.image(card, dress.tags, is_fanned)
        if card is None or self._painter.is_pixel_art or not (tag := prize_tag(self._theme, dress.tags)):
            return image
        if (key := (card, tag, is_fanned, dress.strip)) not in self._made:
            self._made[key] = gilded(image, self._theme, tag)
        return self._made[key]

    def _marked(self, card: Card | None, dress: Dress) -> pygame.Surface:
        image = self._plain(card, dress).copy()
        for style, value in dress.marks:
            if veil := self._badges.veil(style, value, self.size):
                if card:  # however thick the veil, the rank shows through
                    index = (0, 0, self.size[0], round(_INDEX * self._scale))
                    veil = veil.copy()
                    veil.fill((255, 255, 255, 90), index, pygame.BLEND_RGBA_MIN)
                image.blit(veil, (0, 0))
        if any(is_urgent(style, value) for style, value in dress.marks):
            rim = (
                f'<rect x="2.5" y="2.5" width="95" height="135" rx="6" fill="none" stroke="{ALARM}" stroke-width="5"/>'
            )
            image.blit(self._painter.edged(render(rim, self.size, BOX)), (0, 0))
        self._pin_badges(image, card, dress)
        return image

    def _pin_badges(self, image: pygame.Surface, card: Card | None, dress: Dress) -> None:
        """In whichever grid lets them be largest."""
        left, top, width, height = _place(card, dress)
        count = len(dress.marks)

        def side_with(columns: int, is_small: bool) -> float:
            aspect = max(self._badges.aspect(style, value, is_small) for style, value in dress.marks)
            return min(_LARGEST, width / columns / aspect, height / math.ceil(count / columns))

        columns = max(range(1, count + 1), key=lambda columns: side_with(columns, False))
        is_small = side_with(columns, False) < _SMALL
        side, rows = side_with(columns, is_small), math.ceil(count / columns)
        for number, (style, value) in enumerate(dress.marks):
            row, column = divmod(number, columns)
            x, y = left + width * (column + 0.5) / columns, top + height / 2 + side * (row - (rows - 1) / 2)
            badge = self._badges.badge(style, value, max(1, round(side * self._scale)), is_small, card is not None)
            image.blit(badge, badge.get_rect(center=(round(x * self._scale), round(y * self._tall))))


def _place(card: Card | None, dress: Dress) -> tuple[int, int, int, int]:
    left, top, width, height = (_ON_A_FACE if card else _ON_A_BACK)[dress.showing]
    if card and dress.showing == "top":
        if len(card.label) > 1:
            left, width = 46, 36
        if len(dress.marks) > 1:  # they need the suit's corner too
            width = BOX[0] - left
    return left, top, width, height
