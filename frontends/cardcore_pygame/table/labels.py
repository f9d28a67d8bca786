"""The captions of piles that a ruleset has labelled."""

import pygame

from cardcore import Translator, View
from cardcore.flow import printable
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.typeset import BODY, GAP, SMALL
from cardcore_pygame.table.geometry import Geometry


def draw_labels(surface: Canvas, painter: Painter, tr: Translator, view: View, geometry: Geometry) -> None:
    """One for all the piles that share it: below them where there is room, and else on their top edge.
    Scattered piles get their numbers instead."""
    places: dict[str, pygame.Rect] = {}
    scattered = set(filter(view.is_scattered, {pile.label for pile in view.piles.values() if pile.label}))
    for pile in view.piles.values():
        if pile.label in scattered and (number := pile.name.removeprefix(pile.group)):
            label = painter.label(number, BODY, painter.theme.accent, "bold")
            corner = geometry.cell(pile.x, pile.y).move(-painter.px(4), painter.px(4)).bottomleft
            painter.pill(surface, label, painter.theme.panel, bottomleft=corner)
        elif pile.label:
            places[pile.label] = geometry.reach(pile).union(places.get(pile.label, geometry.reach(pile)))
    if not places:
        return
    taken = [geometry.reach(pile) for pile in view.piles.values()]
    for text, place in places.items():
        label = painter.label(printable(tr(text)), SMALL, width=place.width * 0.92)
        below = label.get_rect(midtop=(place.centerx, place.bottom + painter.px(GAP)))  # clear of the pile's key
        above = label.get_rect(midbottom=(place.centerx, place.top + painter.px(3)))
        is_free = below.collidelist(taken) < 0
        painter.pill(surface, label, painter.theme.panel, center=(below if is_free else above).center)
