"""The parts of the panel at a game's end: the tally, the standing, the review, and what to do next."""

import math
from functools import partial

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import sign, star, star_count
from cardcore_pygame.art.typeset import GAP, capital
from cardcore_pygame.screens.buttons import MAIN_ROW, ROW, add_links, add_row
from cardcore_pygame.screens.ceremony import MOST_STARS, Ceremony
from cardcore_pygame.screens.contents import add_notes
from cardcore_pygame.screens.reports import add_leaders
from cardcore_pygame.screens.sheet import Part, Sheet

_STAR, _LINK_ROW, _WIDEST_BUTTON = 72, 28, 380


def fill_head(sheet: Sheet, page: Page) -> None:
    sheet.heading(capital(page.title), 40 if page.is_won else 28, sheet.painter.theme.accent)
    for text in page.paragraphs[:1]:
        sheet.paragraph(text, "center")
    sheet.skip(GAP * (1 + page.is_won))


def fill_tally(sheet: Sheet, page: Page, ceremony: Ceremony) -> None:
    """Every row has its place from the start, and so have a win's stars."""
    painter, theme, size = sheet.painter, sheet.painter.theme, 18 if page.is_won else 15
    owed = 0
    for number, (reason, *_, points) in enumerate(page.rows[:-1]):
        row, part = sheet.row(size * 1.4).inflate(-painter.px(20), 0), max(0, min(1, ceremony.rows - number))
        counted = round(int(points) * part)
        owed += int(points) - counted
        if part:
            sheet.image(painter.label(capital(reason), size, theme.muted, width=row.width * 0.75), row, "midleft")
            sheet.image(painter.label(str(counted), size, theme.text if part == 1 else theme.accent), row, "midright")
    for name, *_, total in page.rows[-1:]:
        sheet.skip(GAP / 2)
        sheet.plate(sheet.row(2).inflate(-painter.px(20), 0), mix(theme.panel, theme.accent, 0.45))
        row = sheet.row(size * 2.9).inflate(-painter.px(20), 0)
        sheet.image(painter.label(name, size * 1.3, face="display"), row, "midleft")
        sheet.image(painter.label(str(int(total) - owed), size * 2.1, theme.accent, "display"), row, "midright")
    if page.is_won:
        sheet.parts.append(Part(sheet.row(_STAR + 2 * GAP), partial(_draw_stars, painter, page, ceremony.stars)))


def _draw_stars(painter: Painter, page: Page, awarded: float, surface: pygame.Surface, row: pygame.Rect) -> None:
    if page.stars is None:
        return
    earned, possible = page.stars
    if possible > MOST_STARS:
        put(surface, star_count(painter, page.stars, 34), center=row.center)
        return
    side = min(painter.px(_STAR), row.width // (possible + 1))
    for number in range(possible):
        centre = row.move((number - (possible - 1) / 2) * side * 1.2, 0).center
        part = max(0, min(1, min(awarded, earned) - number))
        if page.celebrates and part == 1:
            rays = sign("rays", round(side * 1.35), painter.theme.accent, painter.theme.panel)
            put(surface, rays, center=(centre[0], centre[1] + 2))
        put(surface, star(painter, side, part == 1), center=centre)
        if 0 < part < 1:  # it swells past its size, and settles
            zoom = part + 0.55 * math.sin(math.pi * part)
            put(surface, pygame.transform.rotozoom(star(painter, side, True), 60 * (1 - part), zoom), center=centre)


def fill_standing(sheet: Sheet, page: Page, most_leaders: int | None = None) -> None:
    add_leaders(sheet, page, most_leaders)
    add_notes(sheet, page, 16)


def fill_review(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    """What the review found, with the ways to look into it."""
    painter, theme = sheet.painter, sheet.painter.theme
    items = [pair for pair in enumerate(page.items) if pair[1].is_finding]
    if page.typed is not None or not (items or page.paragraphs[1:]):  # a keypad needs the room
        return
    inner = Sheet(painter, max(20, sheet.width - 2 * painter.px(GAP)))
    for text in page.paragraphs[1:]:
        inner.paragraph(text, "center", size=16)
    inner.skip(GAP / 2 * bool(items))
    for pair in items:
        if not pair[1].is_quiet:
            add_row(inner, [pair], page, lobby, ROW - 4, 1)
    add_links(inner, [pair for pair in items if pair[1].is_quiet], page, lobby, _LINK_ROW)
    inner.skip(-GAP * 0.75 * bool(items))
    sheet.boxed(inner, mix(theme.panel, theme.accent, 0.1), mix(theme.panel, theme.accent, 0.45))
    sheet.skip(GAP)


def fill_choices(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    """None of these comes with the review, so none moves under the pointer."""
    painter, items = sheet.painter, [pair for pair in enumerate(page.items) if not pair[1].is_finding]
    middle = Sheet(painter, min(sheet.width, painter.px(_WIDEST_BUTTON)))
    for pair in sorted((pair for pair in items if not pair[1].is_quiet), key=lambda pair: pair[1].is_main):
        add_row(middle, [pair], page, lobby, MAIN_ROW if pair[1].is_main else ROW, 1)
    sheet.paste(middle, (sheet.width - middle.width) // 2, painter.px(GAP / 2))
    if page.typed is None:
        add_links(sheet, [pair for pair in items if pair[1].is_quiet], page, lobby, _LINK_ROW)
