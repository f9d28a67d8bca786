"""The panel at a game's end: what came of the game above, and what to do next below."""

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import mix
from cardcore_pygame.art.signs import sign, star, star_count
from cardcore_pygame.art.typeset import GAP, LARGE, capital
from cardcore_pygame.screens.buttons import MAIN_ROW, ROW, add_row, in_rows, is_wide
from cardcore_pygame.screens.contents import add_notes, add_notice
from cardcore_pygame.screens.sheet import Sheet

_STAR = 58
_MOST_STARS = 5  # more are given as a number
_SMALL_ROW = 28


def fill_verdict(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    """The score's parts come last, since they matter least if the panel has to scroll."""
    painter, theme = sheet.painter, sheet.painter.theme
    sheet.heading(capital(page.title), 32, theme.accent)
    if page.stars:
        _stars(sheet, page.stars, page.celebrates)
    if page.rows:
        sheet.heading("  ".join(page.rows[-1]), LARGE, theme.text, "bold")
    for text in page.paragraphs[:1]:
        sheet.paragraph(text, "center")
    sheet.skip(GAP)
    add_notice(sheet, lobby, theme.highlight)  # here it is mostly good news
    if page.paragraphs[1:]:
        findings = Sheet(painter, max(20, sheet.width - 2 * painter.px(10)))
        for number, text in enumerate(page.paragraphs[1:]):
            findings.skip(GAP / 2 * bool(number))
            findings.paragraph(text, "center", size=19)
        sheet.boxed(findings, mix(theme.panel, theme.accent, 0.12), mix(theme.panel, theme.accent, 0.7))
        sheet.skip(GAP)
    add_notes(sheet, page)
    for reason, *points in page.rows[:-1]:
        row = sheet.row(21).inflate(-painter.px(20), 0)
        sheet.image(painter.label(capital(reason), 16, theme.muted, width=row.width * 0.75), row, "midleft")
        sheet.image(painter.label(" ".join(points), 16, theme.muted), row, "midright")


def _stars(sheet: Sheet, stars: tuple[int, int], shines: bool) -> None:
    painter, (earned, possible), row = sheet.painter, stars, sheet.row(_STAR + GAP)
    if possible > _MOST_STARS:
        sheet.image(star_count(painter, stars, 34), row)
        return
    side = min(painter.px(_STAR), sheet.width // (possible + 1))
    for number in range(possible):
        place = pygame.Rect(row).move((number - (possible - 1) / 2) * side * 1.2, 0)
        if shines:
            sheet.image(sign("rays", round(side * 1.55), painter.theme.accent, painter.theme.panel), place.move(0, 2))
        sheet.image(star(painter, side, number < earned), place)


def fill_choices(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    """Rows pile up from the foot, so what the review adds lands beside its findings and moves no other button."""
    items = list(enumerate(page.items))
    fields = [pair for pair in items if pair[1].enter]
    others = [pair for pair in items[1:] if not pair[1].enter and page.typed is None]  # a keypad needs their room
    for row in reversed(in_rows([items[0], *(pair for pair in fields if pair[0]), *others], 2)):
        item = row[0][1]
        is_next_likeliest = row[0] in others[:1]
        height = MAIN_ROW if row[0] == items[0] else ROW if is_wide(item) or is_next_likeliest else _SMALL_ROW
        may_gain_a_neighbour = lobby.busy and not is_wide(item)
        add_row(sheet, row, page, lobby, height, 2 if may_gain_a_neighbour else len(row))
