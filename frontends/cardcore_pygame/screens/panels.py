"""Puts a list, a result or a map on the screen."""

from dataclasses import replace
from functools import partial

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter, mix
from cardcore_pygame.art.typeset import GAP
from cardcore_pygame.screens import contents, journey_map, result_layout
from cardcore_pygame.screens.buttons import add_buttons
from cardcore_pygame.screens.ceremony import Ceremony
from cardcore_pygame.screens.scrolling import Scrolling
from cardcore_pygame.screens.sheet import Sheet, fitted
from cardcore_pygame.screens.stage import Stage
from cardcore_pygame.screens.table_picture import TablePicture

_PADDING = 3 * GAP
_WAY_BACK = 320  # the width of its button, under a list that scrolls


class Panels:
    def __init__(self, lobby: Lobby, stage: Stage, scrolling: Scrolling) -> None:
        self._lobby, self._stage, self._scrolling = lobby, stage, scrolling
        self._table = TablePicture()

    def draw(
        self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter, ceremony: Ceremony
    ) -> None:
        if page.kind == "result":
            self._draw_result(ceremony, surface, area, page, painter)
        elif page.kind == "map":
            self._draw_map(surface, area, page, painter)
        else:
            self._draw_list(surface, area, page, painter)

    def _draw_list(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        theme, padding, unit = painter.theme, painter.px(_PADDING), painter.unit
        room, is_landscape = area.inflate(-3 * padding, -3 * padding), area.width > area.height
        width = min(room.width, painter.px(contents.wanted_width(page)))
        fill = partial(contents.fill, lobby=self._lobby, table=self._table, is_landscape=is_landscape)
        sheet = fitted(painter, width, room.height, partial(fill, page=page))
        foot = Sheet(painter, min(sheet.width, painter.px(_WAY_BACK)))
        if sheet.height > room.height and len(page.items) > 1 and page.items[-1].is_main:  # it must stay in view
            painter.unit, sheet = unit, Sheet(painter, sheet.width)
            fill(sheet, replace(page, items=page.items[:-1]))
            foot.skip(GAP * 1.5)
            add_buttons(foot, [(len(page.items) - 1, page.items[-1])], page, self._lobby, 1)
        window = pygame.Rect(0, 0, sheet.width, max(1, min(sheet.height, room.height - foot.height)))
        window.center = area.centerx, area.centery - foot.height // 2
        under = pygame.Rect(window.centerx - foot.width // 2, window.bottom, foot.width, foot.height)
        frame = window.union(under).inflate(2 * padding, 2 * padding)
        painter.box(surface, frame, theme.panel, 0.95, mix(theme.panel, theme.accent, 0.5), radius=2 * padding / 3)
        self._show_scrolled(surface, sheet, window, page)
        self._stage.show(surface, foot, under, self._scrolling.hidden)

    def _draw_result(
        self, ceremony: Ceremony, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter
    ) -> None:
        unit, theme = painter.unit, painter.theme
        frame, body, window, foot = result_layout.lay_out(area, painter, page, self._lobby, ceremony)
        self._stage.result_frame = frame
        painter.box(surface, frame, theme.panel, 1, mix(theme.panel, theme.accent, 0.6), radius=2 * GAP * unit)
        self._show_scrolled(surface, body, window, page)
        painter.unit = unit
        self._stage.show(
            surface, foot, pygame.Rect(window.bottomleft, (foot.width, foot.height)), self._scrolling.hidden
        )

    def _draw_map(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        margin = painter.px(2 * GAP)
        head, foot = (Sheet(painter, max(60, area.width - 2 * margin)) for _ in range(2))
        journey_map.fill_head(head, page)
        journey_map.fill_foot(foot, page, self._lobby)
        window = pygame.Rect(
            area.left, area.top + head.height, area.width, max(1, area.height - head.height - foot.height)
        )
        surface.fill(painter.theme.panel, area)
        if not journey_map.has_own_ground(page):
            painter.backdrop(surface, window)
            if picture := journey_map.picture_of(page, window.size, painter):
                surface.blit(picture, window)
            painter.box(surface, window, painter.theme.panel, 0.35, radius=0)
        way = Sheet(painter, window.width)
        journey_map.fill_way(way, page, self._lobby, window.height)
        self._show_scrolled(surface, way, window, page)
        self._stage.show(surface, head, pygame.Rect(area.left + margin, area.top, head.width, head.height))
        self._stage.show(
            surface,
            foot,
            pygame.Rect(area.left + margin, window.bottom, foot.width, foot.height),
            self._scrolling.hidden,
        )

    def _show_scrolled(self, surface: pygame.Surface, sheet: Sheet, window: pygame.Rect, page: Page) -> None:
        self._scrolling.follow_focus(sheet, page, window)
        self._stage.show(surface, sheet, window, scroll=self._scrolling.offset)
        self._scrolling.draw_bar(surface, sheet, window)
