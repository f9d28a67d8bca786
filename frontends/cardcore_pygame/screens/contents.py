"""Fills a sheet with a page's text, legend, table, chart and items."""

from functools import partial

import pygame

from cardcore.flow import Item, Lobby, Page, printable
from cardcore_pygame.art.badges import Badges
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.typeset import BODY, GAP, LARGE, SMALL, TITLE, capital
from cardcore_pygame.screens.gallery import Gallery
from cardcore_pygame.screens.sheet import Part, Sheet

_KEYPADS = {"en": ("abcdefghijklm", "nopqrstuvwxyz"), "ru": ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя")}
_ROW = 38
_BADGE = 44


def fill(sheet: Sheet, page: Page, lobby: Lobby, gallery: Gallery) -> None:
    theme = sheet.painter.theme
    sheet.heading(page.title, TITLE, theme.accent)
    sheet.skip(GAP)
    if lobby.notice:
        sheet.paragraph(capital(printable(lobby.notice)), "center", theme.danger)
        sheet.skip(GAP)
    _table(sheet, page)
    is_prose = sum(map(len, page.paragraphs)) > 240
    # A result's findings arrive late, so they go last, where they move nothing under the pointer.
    early = 1 if page.kind == "result" else len(page.paragraphs)
    for text in page.paragraphs[:early]:
        sheet.paragraph(text, "midleft" if is_prose and page.kind == "list" else "center")
        sheet.skip(GAP if is_prose else GAP / 2)
    _legend(sheet, page, Badges(sheet.painter, lobby.tr))
    if len(page.chart) > 1:
        sheet.parts.append(Part(sheet.row(130), partial(_chart, sheet.painter, page.chart)))
    sheet.skip(GAP)
    waiting = list(enumerate(page.items))
    while waiting:
        item = waiting[0][1]
        if item.ruleset:
            tiles = [pair for pair in waiting if pair[1].ruleset]
            gallery.add_tiles(sheet, tiles, page, lobby)
            del waiting[: len(tiles)]
            continue
        is_wide = page.kind == "list" or any(each.value for _, each in waiting[:2])
        columns = 1 if is_wide else 2
        for rect, (index, each) in zip(sheet.cells(_ROW, columns, GAP * 0.75), waiting[:columns], strict=False):
            _item(sheet, rect, index, each, page, lobby)
        del waiting[:columns]
    for text in page.paragraphs[early:]:
        sheet.skip(GAP)
        sheet.paragraph(text, "center", theme.muted, 16)


def _legend(sheet: Sheet, page: Page, badges: Badges) -> None:
    painter = sheet.painter
    indent, pitch = painter.px(_BADGE + 1.5 * GAP), painter.px(BODY * 1.35)
    for style, text in page.legend:
        lines = list(painter.type.wrap(capital(printable(text)), BODY * painter.unit, max(20, sheet.width - indent)))
        row = sheet.row(max(_BADGE, len(lines) * BODY * 1.35))
        sheet.image(badges.picture(style, style.name.partition(":")[2], painter.px(_BADGE)), row, "midleft")
        top = row.centery - pitch * len(lines) // 2
        for number, line in enumerate(lines):
            sheet.image(
                painter.label(line), pygame.Rect(indent, top + number * pitch, row.width - indent, pitch), "midleft"
            )
        sheet.skip(GAP / 2)


def _table(sheet: Sheet, page: Page) -> None:
    painter, theme = sheet.painter, sheet.painter.theme
    for number, cells in enumerate([page.heading] * bool(page.heading) + page.rows):
        is_heading, is_total = bool(page.heading) and not number, page.kind == "result" and cells is page.rows[-1]
        size = SMALL if is_heading else LARGE if is_total else BODY
        color = theme.muted if is_heading else theme.accent if is_total else theme.text
        row = sheet.row(size * 1.5)
        if is_total or (number and page.kind != "result"):
            line = pygame.Rect(row.topleft, (row.width, 1))
            sheet.parts.append(Part(line, lambda surface, at: surface.fill(mix(theme.panel, theme.muted, 0.3), at)))
        share = row.width * (0.21 if len(cells) > 2 else 0.36)
        for column, text in enumerate(cells):
            right = row.width - share * (len(cells) - 1 - column)
            cell = pygame.Rect(right - share if column else 0, row.top, share if column else right, row.height)
            label = painter.label(
                capital(text), size, color, "bold" if is_total else "text", cell.width - painter.px(4)
            )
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


def _item(sheet: Sheet, rect: pygame.Rect, index: int, item: Item, page: Page, lobby: Lobby) -> None:
    painter, theme, is_lit = sheet.painter, sheet.painter.theme, index == page.focus
    is_typing = is_lit and page.typed is not None
    value = f"{page.typed}|" if is_typing else item.value
    sheet.parts.append(
        Part(
            rect,
            lambda surface, at: painter.button(surface, at, "" if value else item.label, is_lit),
            index,
            partial(lobby.choose, index),
        )
    )
    if value:
        color, inner = theme.panel if is_lit else theme.text, rect.inflate(-painter.px(3 * GAP), 0)
        field = pygame.Rect(inner.right - inner.width * 0.42, rect.top, inner.width * 0.42, rect.height)
        sheet.image(painter.label(item.label, 16, color, "bold", inner.width * 0.57), inner, "midleft")
        has_arrows = item.adjust and not is_typing
        arrow = pygame.Rect(field.topleft, (painter.px(30), rect.height))
        for step, sign, at in (
            ((-1, "‹", arrow), (1, "›", arrow.move(field.width - arrow.width, 0))) if has_arrows else ()
        ):
            sheet.image(painter.label(sign, LARGE, color, "bold"), at.move(0, -painter.px(2)))
            sheet.parts.append(Part(at, None, index, partial(lobby.choose, index, step)))
        room = field.width - 2 * arrow.width * bool(has_arrows)
        sheet.image(painter.label(value, 16, color, width=room), field, "center" if has_arrows else "midright")
    if is_typing:
        _keypad(sheet, lobby, is_name=bool(item.value) and not item.adjust, is_first=not page.typed)


def _keypad(sheet: Sheet, lobby: Lobby, is_name: bool, is_first: bool) -> None:
    """So that the mouse alone can type."""
    letters = _KEYPADS.get(lobby.tr.language, _KEYPADS["en"]) if is_name else ()
    rows = [{key: key for key in (row.upper() if is_first else row)} for row in ("1234567890", *letters)]
    rows.append({lobby.tr("Erase"): "backspace", lobby.tr("Cancel"): "escape", lobby.tr("Done"): "enter"})
    for keys in rows:
        for rect, (label, key) in zip(sheet.cells(32, len(keys), 4), keys.items(), strict=True):
            draw = partial(sheet.painter.button, text=label, lit=False)
            sheet.parts.append(Part(rect, draw, None, partial(lobby.press, key)))
    sheet.skip(GAP)
