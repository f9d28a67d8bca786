"""The word across a table whose game is over, for a host that shows no result of its own."""

import pygame

from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.typeset import GAP, TITLE


def draw_banner(surface: Canvas, area: pygame.Rect, painter: Painter, text: str, is_won: bool) -> None:
    theme, gap = painter.theme, painter.px(GAP)
    color = theme.accent if is_won else theme.danger
    title = painter.label(text, TITLE * 1.3, color, "display", max(1, area.width - 8 * gap))
    box = title.get_rect(center=area.center).inflate(8 * gap, 4 * gap)
    painter.box(surface, box, theme.panel, 0.94, color, painter.px(3))
    put(surface, title, center=area.center)
