"""The scrolling part of the first screen: its few main ways in, the recent games, and each family's tiles."""

from functools import partial
from itertools import groupby

import pygame

from cardcore.flow import Item, Lobby, Page
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import sign
from cardcore_pygame.art.typeset import GAP, LARGE
from cardcore_pygame.screens.buttons import ROW, Numbered, add_button, add_buttons
from cardcore_pygame.screens.sheet import Part, Sheet
from cardcore_pygame.screens.thumbnails import Thumbnails
from cardcore_pygame.screens.tiles import TILE, draw_tile

_MAIN = (160, 128)  # the least width, and the height, in units
HEADING = 32


def fill(sheet: Sheet, page: Page, lobby: Lobby, thumbnails: Thumbnails) -> None:
    items = list(enumerate(page.items))
    for text in page.paragraphs:
        words = Sheet(sheet.painter, max(20, sheet.width - sheet.painter.px(6 * GAP)))
        words.paragraph(text, "center", size=22)
        sheet.boxed(words, sheet.painter.theme.panel)
        sheet.skip(GAP)
    _add_mains(sheet, [pair for pair in items if pair[1].is_main], page, lobby)
    _add_recent(sheet, [pair for pair in items if pair[1].group and not pair[1].game], page, lobby)
    tiles = [pair for pair in items if pair[1].game]
    families = [list(members) for _, members in groupby(tiles, lambda pair: pair[1].group)]
    _add_families(sheet, families, page, lobby, thumbnails)


def fill_foot(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    items = [(index, item) for index, item in enumerate(page.items) if not (item.group or item.is_main)]
    sheet.skip(GAP)
    add_buttons(sheet, items, page, lobby, 3)


def _add_mains(sheet: Sheet, mains: list[Numbered], page: Page, lobby: Lobby) -> None:
    painter = sheet.painter
    fit_in_a_row = sheet.width >= len(mains) * painter.px(_MAIN[0])
    columns = max(1, len(mains)) if fit_in_a_row else 1 + (sheet.width > painter.px(2 * _MAIN[0]))
    for first in range(0, len(mains), columns):
        for rect, (index, item) in zip(sheet.cells(_MAIN[1], columns, GAP), mains[first:], strict=False):
            draw = partial(_draw_main, painter, item, index == page.focus)
            sheet.parts.append(Part(rect, draw, index, partial(lobby.choose, index)))


def _add_recent(sheet: Sheet, recent: list[Numbered], page: Page, lobby: Lobby) -> None:
    """Buttons as wide as their names, after the heading."""
    if not recent:
        return
    painter, gap = sheet.painter, sheet.painter.px(GAP)
    inner = Sheet(painter, max(20, sheet.width - 2 * gap))
    heading, row = _heading(painter, recent[0][1].group, inner.width // 3), inner.row(ROW - 4)
    inner.image(heading, row.move(gap // 2, 0), "midleft")
    left = indent = heading.get_width() + 2 * gap
    for index, item in recent:
        natural = painter.label(item.label, 16, face="bold").get_width() + 2 * gap
        width = max(1, min(natural, inner.width - indent))
        if left + width > inner.width and left > indent:
            inner.skip(GAP / 2)
            left, row = indent, inner.row(ROW - 4)
        add_button(inner, pygame.Rect(left, row.top, width, row.height), index, page, lobby)
        left += width + gap // 2
    box = pygame.Rect(0, sheet.height, sheet.width, inner.height + 2 * gap)
    sheet.parts.append(Part(box, partial(draw_panel, painter)))
    sheet.paste(inner, gap, box.top + gap)
    sheet.height = box.bottom + gap


def _add_families(sheet: Sheet, families: list[list[Numbered]], page: Page, lobby: Lobby, pictures: Thumbnails) -> None:
    """Each has a panel. Small ones share a row."""
    painter, gap = sheet.painter, sheet.painter.px(GAP)
    columns = max(1, min(10, sheet.width // painter.px(TILE[0] + GAP)))
    pitch, height, heading = (sheet.width + gap) // columns, painter.px(TILE[1]), painter.px(HEADING)
    for shelf in _shelves(families, columns):
        top, left = sheet.height, 0
        for family in shelf:
            across = min(columns, len(family))
            rows = -(-len(family) // across)
            width = sheet.width - left if family is shelf[-1] else across * pitch - gap
            panel = pygame.Rect(left, top, width, heading + rows * height + gap // 2)
            sheet.parts.append(Part(panel, partial(draw_panel, painter)))
            title = pygame.Rect(left + gap * 3 // 2, top + gap // 4, width - 3 * gap, heading)
            sheet.parts.append(Part(title, partial(_draw_heading, painter, family[0][1].group)))
            step = (across * pitch - 2 * gap) // across
            for number, (index, item) in enumerate(family):
                row, column = divmod(number, across)
                rect = pygame.Rect(left + gap // 2 + column * step, top + heading + row * height, step, height)
                rect.height -= 1  # the arrow keys take rectangles that touch to be in one row
                draw = partial(draw_tile, painter, pictures, item, index == page.focus)
                sheet.parts.append(Part(rect, draw, index, partial(lobby.choose, index)))
            left, sheet.height = panel.right + gap, panel.bottom + gap


def _shelves(families: list[list[Numbered]], columns: int) -> list[list[list[Numbered]]]:
    shelves: list[list[list[Numbered]]] = []
    for family in families:
        if not shelves or sum(map(len, shelves[-1])) + len(family) > columns:
            shelves.append([])
        shelves[-1].append(family)
    return shelves


def draw_panel(painter: Painter, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """Only what is in view is drawn, since a family may be many screens long."""
    pygame.draw.rect(
        surface, painter.theme.panel, rect.clip(surface.get_clip().inflate(0, painter.px(6 * GAP))), 0, painter.px(10)
    )


def _heading(painter: Painter, text: str, width: int) -> pygame.Surface:
    return painter.label(text, 20, painter.theme.accent, "display", width)


def _draw_heading(painter: Painter, text: str, surface: pygame.Surface, rect: pygame.Rect) -> None:
    put(surface, _heading(painter, text, rect.width), midleft=rect.midleft)


def _draw_main(painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme, width = painter.theme, rect.width - painter.px(2 * GAP)
    ground, ink = (theme.accent, theme.panel) if is_lit else (mix(theme.panel, theme.accent, 0.1), theme.accent)
    painter.box(surface, rect, ground, 1, theme.accent, max(1, painter.px(2)), painter.px(14))
    emblem = sign(item.emblem, painter.px(52), ink, ground)
    put(surface, emblem, center=(rect.centerx, rect.top + painter.px(38)))
    title = painter.label(item.label, LARGE if width > painter.px(230) else 21, ink, "display", width)
    put(surface, title, center=(rect.centerx, rect.top + painter.px(82 if item.value else 90)))
    note = painter.label(item.value, 16, theme.panel if is_lit else theme.text, width=width)
    put(surface, note, center=(rect.centerx, rect.top + painter.px(108)))
    if item.done:
        put(
            surface,
            sign("tick", painter.px(34), ink, ground),
            topright=rect.move(-painter.px(10), painter.px(10)).topright,
        )
