"""A page's numbers: a table, large figures, a chart, and the top of the high scores."""

import math
from functools import partial

import pygame

from cardcore.flow import Page, printable
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import in_a_row, sign
from cardcore_pygame.art.typeset import BODY, GAP, LARGE, SMALL, Face, capital
from cardcore_pygame.screens.sheet import Part, Sheet

_FIGURES_IN_A_ROW = 4


def add_table(sheet: Sheet, page: Page) -> None:
    """The first and last columns are what is looked for. A lost game has a cross."""
    painter, theme = sheet.painter, sheet.painter.theme
    for number, cells in enumerate([page.heading, *page.rows], -1):
        row, is_lost = sheet.row(30 if number >= 0 else 22), number in page.row_losses
        if number % 2 == 0:
            sheet.plate(row, mix(theme.panel, theme.muted, 0.11))
        row = row.inflate(-painter.px(2 * GAP), 0)
        share = row.width * min(0.19, 0.6 / max(1, len(cells) - 1))
        for column, text in enumerate(cells):
            right = row.right - share * (len(cells) - 1 - column)
            left = right - share if column else row.left
            cell = pygame.Rect(left, row.top, right - left, row.height)
            is_key, has_cross = number >= 0 and column in (0, len(cells) - 1), is_lost and not column
            color = theme.muted if is_lost or not is_key else theme.text if number else theme.accent
            face: Face = "bold" if is_key and not is_lost else "text"
            size = BODY if is_key else 16 if number >= 0 else SMALL
            label = painter.label(capital(text), size, color, face, cell.width - painter.px(4 + 24 * has_cross))
            if has_cross:
                label = in_a_row([label, _cross(painter, 20)], painter.px(4))
            sheet.image(label, cell, "midright" if column else "midleft")
    sheet.skip(GAP)


def add_figures(sheet: Sheet, page: Page) -> None:
    """Rows with no heading, each as a number over its name."""
    painter, theme, columns = sheet.painter, sheet.painter.theme, min(_FIGURES_IN_A_ROW, len(page.rows)) or 1
    for first in range(0, len(page.rows), columns):
        rows = page.rows[first : first + columns]
        for rect, (name, *values) in zip(sheet.cells(66, len(rows), GAP), rows, strict=True):
            sheet.plate(rect, mix(theme.panel, theme.muted, 0.11))
            width, color = rect.width - painter.px(GAP), theme.text if first else theme.accent
            sheet.image(painter.label(" ".join(values), LARGE, color, "bold", width), rect.move(0, -painter.px(10)))
            sheet.image(painter.label(capital(name), SMALL, theme.muted, width=width), rect.move(0, painter.px(18)))


def add_leaders(sheet: Sheet, page: Page, most: int | None) -> None:
    """This game is shown even beyond `most`."""
    if not page.leaders:
        return
    painter, theme = sheet.painter, sheet.painter.theme
    sheet.heading(page.leaders_caption, SMALL + 1, theme.muted, "bold")
    for rank, player, score, is_this_game in page.leaders:
        if most and rank > most and not is_this_game:
            continue
        row = sheet.row(23)
        if is_this_game:
            sheet.plate(row, mix(theme.panel, theme.accent, 0.16), theme.accent)
        face: Face = "bold" if is_this_game else "text"
        color, row = theme.accent if is_this_game else theme.text, row.inflate(-painter.px(20), 0)
        sheet.image(painter.label(f"{rank}.  {printable(player)}", 16, color, face, row.width * 0.7), row, "midleft")
        sheet.image(painter.label(str(score), 16, color, face), row, "midright")
    sheet.skip(GAP)


def add_chart(sheet: Sheet, page: Page) -> None:
    painter, theme, (won, lost) = sheet.painter, sheet.painter.theme, page.chart_key
    sheet.skip(GAP / 2)
    head, swatch = sheet.row(26), pygame.Surface((painter.px(12), painter.px(12)))
    swatch.fill(theme.accent)
    words = [painter.label(text, SMALL, theme.muted) for text in (f"{won}  ", lost)]
    key = in_a_row([swatch, words[0], _cross(painter, 16), words[1]], painter.px(4))
    sheet.image(key, head, "midright")
    width = head.width - key.get_width() - painter.px(GAP)
    sheet.image(painter.label(page.chart_caption, 16, face="bold", width=width), head, "midleft")
    sheet.parts.append(Part(sheet.row(160), partial(_draw_chart, painter, page)))


def scale_marks(scores: list[int]) -> range:
    """A few round numbers that take in zero and every score."""
    low, high = min(0, *scores), max(1, *scores)
    power = 10 ** max(0, len(str((high - low) // 5)) - 1)
    step = next(power * each for each in (1, 2, 5, 10) if power * each * 5 >= high - low)
    return range(low // step * step, math.ceil(high / step) * step + 1, step)


def _draw_chart(painter: Painter, page: Page, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """A lost game's bar is hollow, and has a cross under it."""
    theme, marks = painter.theme, scale_marks(page.chart)
    labels = [painter.label(str(mark), SMALL, theme.muted) for mark in marks]
    indent = max(label.get_width() for label in labels) + painter.px(GAP)
    plot = pygame.Rect(rect.left + indent, rect.top + painter.px(12), rect.width - indent, rect.height - painter.px(32))

    def level(score: int) -> int:
        return plot.bottom - round(plot.height * (score - marks[0]) / (marks[-1] - marks[0]))

    for mark, label in zip(marks, labels, strict=True):
        surface.fill(mix(theme.panel, theme.muted, 0.25 if mark else 0.7), (plot.left, level(mark), plot.width, 1))
        put(surface, label, midright=(plot.left - painter.px(GAP), level(mark)))
    step = min(plot.width / len(page.chart), painter.px(48))
    for number, score in enumerate(page.chart):
        top, bottom = sorted((level(score), level(0)))
        bar = pygame.Rect(plot.left + (number + 0.15) * step, top, max(1, step * 0.7), max(2, bottom - top))
        if number in page.chart_losses:
            surface.fill(theme.panel, bar)
            pygame.draw.rect(surface, theme.muted, bar, max(1, painter.px(1.4)))
            cross = _cross(painter, max(8, min(16, step * 1.3 / painter.unit)))
            put(surface, cross, center=(bar.centerx, plot.bottom + painter.px(11)))
        else:
            surface.fill(theme.accent, bar)


def _cross(painter: Painter, units: float) -> pygame.Surface:
    return sign("cross", painter.px(units), painter.theme.danger, painter.theme.panel)
