"""The choices of the first screen: its few large ways in, a row of recent games, and each family's tiles."""

from functools import partial

import pygame

from cardcore.present import Choices, Item, in_rows
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import sign
from cardcore_pygame.art.typeset import GAP, LARGE
from cardcore_pygame.screens.buttons import ROW, add_button
from cardcore_pygame.screens.sheet import Part, Sheet
from cardcore_pygame.screens.tiles import TILE, draw_tile

_MAIN = (160, 128)  # the least width, and the height, in units
_TICK = 30  # the room for one, in units
HEADING = 32


def add_large(sheet: Sheet, block: Choices) -> None:
    least, count = sheet.painter.px(_MAIN[0]), len(block.items)
    columns = count if sheet.width >= count * least else 1 + (sheet.width > 2 * least)
    sheet.grid(block.items, _MAIN[1], columns, _draw_main)


def add_row(sheet: Sheet, block: Choices) -> None:
    """Buttons as wide as their names, after the heading."""
    painter, gap, inner = sheet.painter, sheet.painter.px(GAP), sheet.inset(GAP)
    heading, row = _heading(painter, block.title, inner.width // 3), inner.row(ROW - 4)
    inner.image(heading, row.move(gap // 2, 0), "midleft")
    left = indent = heading.get_width() + 2 * gap
    for item in block.items:
        natural = painter.label(item.label, 16, face="bold").get_width() + 2 * gap + painter.px(_TICK) * item.done
        width = max(1, min(natural, inner.width - indent))
        if left + width > inner.width and left > indent:
            inner.skip(GAP / 2)
            left, row = indent, inner.row(ROW - 4)
        add_button(inner, pygame.Rect(left, row.top, width, row.height), item)
        left += width + gap // 2
    sheet.boxed(inner, painter.theme.panel)
    sheet.skip(GAP)


def add_families(sheet: Sheet, families: list[Choices]) -> None:
    """Each has a panel. Small ones share a row."""
    painter, gap = sheet.painter, sheet.painter.px(GAP)
    columns = max(1, min(10, sheet.width // painter.px(TILE[0] + GAP)))
    pitch, height, heading = (sheet.width + gap) // columns, painter.px(TILE[1]), painter.px(HEADING)
    for shelf in in_rows(families, lambda family: len(family.items), columns):
        top, left = sheet.height, 0
        for family in shelf:
            across = min(columns, len(family.items))
            rows = -(-len(family.items) // across)
            width = sheet.width - left if family is shelf[-1] else across * pitch - gap
            panel = pygame.Rect(left, top, width, heading + rows * height + gap // 2)
            sheet.parts.append(Part(panel, partial(draw_panel, painter)))
            title = pygame.Rect(left + gap * 3 // 2, top + gap // 4, width - 3 * gap, heading)
            sheet.image(_heading(painter, family.title, title.width), title, "midleft")
            step = (across * pitch - 2 * gap) // across
            for number, item in enumerate(family.items):
                row, column = divmod(number, across)
                rect = pygame.Rect(left + gap // 2 + column * step, top + heading + row * height, step, height)
                rect.height -= 1  # the arrow keys take rectangles that touch to be in one row
                sheet.item(rect, item, partial(draw_tile, sheet.context.thumbnails))
            left, sheet.height = panel.right + gap, panel.bottom + gap


def draw_panel(painter: Painter, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """Only what is in view is drawn, since a family may be many screens long."""
    pygame.draw.rect(
        surface, painter.theme.panel, rect.clip(surface.get_clip().inflate(0, painter.px(6 * GAP))), 0, painter.px(10)
    )


def _heading(painter: Painter, text: str, width: int) -> pygame.Surface:
    return painter.label(text, 20, painter.theme.accent, "display", width)


def _draw_main(painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme, width = painter.theme, rect.width - painter.px(2 * GAP)
    ground, ink = (theme.accent, theme.panel) if is_lit else (mix(theme.panel, theme.accent, 0.1), theme.accent)
    painter.box(surface, rect, ground, 1, theme.accent, max(1, painter.px(2)), painter.px(14))
    emblem = sign(item.picture or "cards", painter.px(52), ink, ground)
    put(surface, emblem, center=(rect.centerx, rect.top + painter.px(38)))
    title = painter.label(item.label, LARGE if width > painter.px(230) else 21, ink, "display", width)
    put(surface, title, center=(rect.centerx, rect.top + painter.px(82 if item.value else 90)))
    note = painter.label(item.value, 16, theme.panel if is_lit else theme.text, width=width)
    put(surface, note, center=(rect.centerx, rect.top + painter.px(108)))
    if item.done:
        tick = sign("tick", painter.px(34), ink, ground)
        put(surface, tick, topright=rect.move(-painter.px(10), painter.px(10)).topright)
