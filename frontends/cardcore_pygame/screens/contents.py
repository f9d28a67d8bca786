"""Fills a sheet with a list page: its text, pictures, table, chart and items."""

from functools import partial

import pygame

from cardcore.flow import Lobby, Page, printable
from cardcore_pygame.art.badges import Badges
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import sign, star, star_count
from cardcore_pygame.art.typeset import BODY, GAP, SMALL, TITLE, capital
from cardcore_pygame.screens.backs import add_backs
from cardcore_pygame.screens.buttons import add_buttons
from cardcore_pygame.screens.month import add_month
from cardcore_pygame.screens.sheet import Part, Sheet
from cardcore_pygame.screens.table_picture import TablePicture

_BADGE = 44
_LONG_MENU = 7  # more items than this go in two columns
_PICTURE = 0.56  # of the width, where the table's picture has text beside it


def wanted_width(page: Page) -> int:
    """In units."""
    if page.shows_table or any(item.picture for item in page.items):
        return 960
    is_wide = page.heading or any(item.adjust for item in page.items) or len(page.paragraphs) > 1
    return 660 if is_wide and not page.calendar else 540 if page.calendar or _columns(page) > 1 else 480


def _columns(page: Page) -> int:
    is_menu = any(item.is_main for item in page.items)
    return 2 if is_menu and (page.shows_table or len(page.items) > _LONG_MENU) else 1


def fill(sheet: Sheet, page: Page, lobby: Lobby, table: TablePicture, is_landscape: bool) -> None:
    painter = sheet.painter
    if not (page.shows_table and page.ruleset):
        _column(sheet, page, lobby)
        return
    width = round(sheet.width * _PICTURE) if is_landscape else sheet.width
    left = width + painter.px(3 * GAP) if is_landscape else 0
    words = Sheet(painter, max(40, sheet.width - left))
    _column(words, page, lobby)
    frame = pygame.Rect(0, 0, width, max(round(width * 0.72), words.height * is_landscape))
    sheet.parts.append(Part(frame, partial(table.draw, painter, page.ruleset, lobby.tr)))
    sheet.height = frame.bottom
    sheet.paste(words, left, (frame.height - words.height) // 2 if is_landscape else frame.bottom + painter.px(GAP))


def _column(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    painter = sheet.painter
    sheet.heading(page.title, TITLE, painter.theme.accent)
    if page.stars:
        sheet.image(star_count(painter, page.stars, BODY), sheet.row(30))
    sheet.skip(0 if page.shows_table else GAP)
    add_notice(sheet, lobby)
    _table(sheet, page)
    is_prose = sum(map(len, page.paragraphs)) > 240 and not page.shows_table
    for number, text in enumerate(page.paragraphs):
        is_subtitle = page.shows_table and not number
        sheet.paragraph(text, "midleft" if is_prose else "center", painter.theme.muted if is_subtitle else None)
        sheet.skip(GAP if is_prose or page.shows_table else GAP / 2)
    badges = Badges(painter, lobby.tr)
    for style, text in page.legend:
        sheet.captioned(
            badges.picture(style, style.name.partition(":")[2], painter.px(_BADGE)), capital(printable(text))
        )
        sheet.skip(GAP / 2)
    sheet.skip(GAP * bool(page.legend and page.notes))
    add_notes(sheet, page)
    if page.calendar:
        add_month(sheet, page)
    if len(page.chart) > 1:
        sheet.parts.append(Part(sheet.row(130), partial(_chart, painter, page.chart)))
    sheet.skip(GAP)
    items = list(enumerate(page.items))
    backs = max((index + 1 for index, item in items if item.picture), default=0)
    add_backs(sheet, items[:backs], page, lobby)
    add_buttons(sheet, items[backs:], page, lobby, _columns(page))


def add_notice(sheet: Sheet, lobby: Lobby, color: str | None = None) -> None:
    if lobby.notice:
        sheet.paragraph(capital(printable(lobby.notice)), "center", color or sheet.painter.theme.danger)
        sheet.skip(GAP)


def add_notes(sheet: Sheet, page: Page) -> None:
    """Each goal has the star that it earns, or a cross."""
    if not page.notes:
        return
    painter, theme, side = sheet.painter, sheet.painter.theme, sheet.painter.px(26)
    inner = Sheet(painter, max(20, sheet.width - 2 * painter.px(10)))
    for note in page.notes:
        text = capital(printable(note.text))
        if note.state == "missed":
            inner.captioned(sign("cross", side, theme.danger, theme.panel), text, theme.muted)
        elif note.state in ("open", "met"):
            inner.captioned(star(painter, side, note.state == "met"), text)
        else:
            inner.paragraph(text, "center", theme.danger if note.state == "warning" else None)
        inner.skip(3 * (note is not page.notes[-1]))
    sheet.boxed(inner, mix(theme.panel, theme.muted, 0.12))
    sheet.skip(GAP)


def _table(sheet: Sheet, page: Page) -> None:
    painter, theme = sheet.painter, sheet.painter.theme
    for number, cells in enumerate([page.heading] * bool(page.heading) + page.rows):
        size, color = (SMALL, theme.muted) if page.heading and not number else (BODY, theme.text)
        row = sheet.row(size * 1.5)
        if number:
            line = pygame.Rect(row.topleft, (row.width, 1))
            sheet.parts.append(Part(line, lambda surface, at: surface.fill(mix(theme.panel, theme.muted, 0.3), at)))
        share = row.width * (0.21 if len(cells) > 2 else 0.36)
        for column, text in enumerate(cells):
            right = row.width - share * (len(cells) - 1 - column)
            cell = pygame.Rect(right - share if column else 0, row.top, share if column else right, row.height)
            label = painter.label(capital(text), size, color, width=cell.width - painter.px(4))
            sheet.image(label, cell, "midright" if column else "midleft")
    sheet.skip(GAP * bool(page.rows))


def _chart(painter: Painter, scores: list[int], surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme, highest = painter.theme, max(1, *scores)
    top = put(surface, painter.label(str(highest), SMALL, theme.muted), topleft=rect.topleft).bottom
    step = min(rect.width / len(scores), painter.px(40))
    for number, score in enumerate(scores):
        height = max(2, round((rect.bottom - top) * max(0, score) / highest))
        bar = (rect.left + round(number * step), rect.bottom - height, max(1, round(step * 0.75)), height)
        surface.fill(theme.accent if score == highest else mix(theme.panel, theme.accent, 0.55), bar)
    for y in (top, rect.bottom):
        surface.fill(mix(theme.panel, theme.muted, 0.4), (rect.left, y, rect.width, 1))
