"""A month: a tick for each day won or a dot for each task, and a ring round today."""

from functools import partial

import pygame

from cardcore.present import Calendar, Day
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import sign
from cardcore_pygame.art.typeset import BODY, GAP, LARGE, SMALL
from cardcore_pygame.screens.sheet import Part, Sheet

_MOST_WEEKS = 6
_WEEK, _SPACING = 42, 4


def add_month(sheet: Sheet, month: Calendar) -> None:
    painter = sheet.painter
    sheet.heading(month.title, LARGE, painter.theme.text)
    for rect, name in zip(sheet.cells(22, len(month.weekdays), _SPACING), month.weekdays, strict=True):
        sheet.image(painter.label(name, SMALL, painter.theme.muted, "bold"), rect)
    # Every month takes the same room, so that the arrows stay under the pointer.
    bottom = sheet.height + _MOST_WEEKS * (painter.px(_WEEK) + painter.px(_SPACING)) + painter.px(GAP / 2)
    height = (_WEEK + _SPACING) * _MOST_WEEKS / len(month.weeks) - _SPACING
    for week in month.weeks:
        for rect, day in zip(sheet.cells(height, len(week), _SPACING), week, strict=True):
            if day:
                index = sheet.page.find(month.day_item) if day.tasks else None
                choose = None if index is None else partial(sheet.lobby.enter, index, str(day.number))
                sheet.parts.append(Part(rect, partial(_draw_day, painter, day), act=choose))
    sheet.height = bottom


def _draw_day(painter: Painter, day: Day, surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme, (number, outcome, is_today, tasks, is_chosen) = painter.theme, day
    fill = theme.accent if outcome == "won" else mix(theme.panel, theme.muted, 0.32 if outcome else 0.1)
    ink = theme.panel if outcome == "won" else theme.text
    ring = theme.text if is_chosen else theme.highlight if is_today else None
    painter.box(surface, rect, fill, 1, ring, max(2, painter.px(3)))
    label = painter.label(str(number), BODY, ink, "bold" if outcome or is_today else "text")
    if tasks:
        put(surface, label, center=rect.move(0, -painter.px(6)).center)
        for place in range(tasks[1]):
            spot = rect.move(painter.px(11 * place - 5.5 * (tasks[1] - 1)), painter.px(11)).center
            pygame.draw.circle(surface, ink if place < tasks[0] else mix(fill, ink, 0.25), spot, painter.px(4))
        return
    put(surface, label, center=rect.move(-painter.px(10) * bool(outcome), 0).center)
    if outcome:
        mark = sign("tick" if outcome == "won" else "cross", painter.px(19), ink, fill)
        put(surface, mark, center=rect.move(painter.px(14), 0).center)
