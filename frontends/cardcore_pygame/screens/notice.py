"""The lobby's notice. It lies over whatever is shown, so that it moves nothing."""

import pygame

from cardcore.flow import Lobby, Page, printable
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.signs import starred_label
from cardcore_pygame.art.typeset import BODY, GAP, capital

_WIDEST, _MOST_LINES = 900, 8
_BUTTON_BAR = 46  # at the foot of a table, in units
_MENU_FOOT = 60


def draw_notice(surface: pygame.Surface, painter: Painter, lobby: Lobby, page: Page | None) -> None:
    """Above the buttons of a table or the menu, and at the top of any other page."""
    if not lobby.notice:
        return
    theme, whole, gap = painter.theme, surface.get_rect(), painter.px(GAP)
    room = max(1, min(whole.width, painter.px(_WIDEST)) - 8 * gap)
    texts = list(painter.type.wrap(capital(printable(lobby.notice)), BODY * painter.unit, room))[:_MOST_LINES]
    is_trouble, step = lobby.notice_is_trouble, painter.px(BODY * 1.35)
    lines = [starred_label(painter, text, BODY, theme.panel if is_trouble else theme.text) for text in texts]
    box = pygame.Rect(0, 0, max(line.get_width() for line in lines) + 4 * gap, step * len(lines) + gap * 3 // 2)
    box.midtop = whole.centerx, gap // 2
    if page is None or page.kind == "gallery":
        box.bottom = whole.bottom - painter.px(_BUTTON_BAR if page is None else _MENU_FOOT)
    fill, rim = (theme.danger, theme.panel) if is_trouble else (theme.panel, theme.highlight)
    painter.box(surface, box, fill, 1, rim, max(1, painter.px(2)))
    for number, line in enumerate(lines):
        put(surface, line, center=(box.centerx, box.centery + (number - (len(lines) - 1) / 2) * step))
