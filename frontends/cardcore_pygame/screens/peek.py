"""A look at a lost game's cards, which lie under its result. It lasts while Space or a mouse button is held."""

import pygame

from cardcore import Translator
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.typeset import GAP, SMALL

_VEIL = 0.45  # its opacity
_LETTING_GO = (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class Peek:
    def __init__(self) -> None:
        self.is_on = False

    def follow(self, event: pygame.event.Event, panel: pygame.Rect | None) -> bool:
        """True if the event began or ended a look. Any press ends one, in case its release was lost."""
        if self.is_on:
            self.is_on = event.type not in _LETTING_GO
            return not self.is_on
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        is_beside = is_click and panel is not None and not panel.collidepoint(event.pos)
        self.is_on = is_beside or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE)
        return self.is_on

    def draw_veil(self, surface: pygame.Surface, painter: Painter, tr: Translator) -> None:
        whole, theme = surface.get_rect(), painter.theme
        painter.box(surface, whole, theme.panel, _VEIL, radius=0)
        words = painter.label(tr("To see the cards, hold Space or press on the table"), SMALL, width=whole.width * 0.9)
        painter.pill(surface, words, theme.panel, midbottom=(whole.centerx, whole.bottom - painter.px(GAP)))
