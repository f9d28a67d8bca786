"""A page on the screen: its panel, its scrolling, and the mouse and the arrow keys on it."""

from dataclasses import replace
from functools import partial

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter, mix
from cardcore_pygame.art.typeset import GAP, scale_for
from cardcore_pygame.screens import contents, journey_map, result_layout
from cardcore_pygame.screens.buttons import add_buttons
from cardcore_pygame.screens.ceremony import Ceremony
from cardcore_pygame.screens.gallery_screen import GalleryScreen
from cardcore_pygame.screens.scrolling import Scrolling
from cardcore_pygame.screens.sheet import Sheet, fitted
from cardcore_pygame.screens.stage import Stage
from cardcore_pygame.screens.steering import neighbour
from cardcore_pygame.screens.table_picture import TablePicture

_PADDING = 3 * GAP
_WAY_BACK = 320  # the width of its button, under a list that scrolls


class PageScreen:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.ceremony = Ceremony()
        self._gallery, self._table = GalleryScreen(lobby), TablePicture()
        self._stage, self._scrolling = Stage(), Scrolling()
        self._drawn: Page | None = None

    @property
    def is_sketch(self) -> bool:
        """Whether what was drawn lacks something, and should be drawn again at once."""
        return self._drawn is not None and self._drawn.kind == "gallery" and self._gallery.thumbnails.are_missing

    def draw(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        if page.kind == "gallery":  # it keeps its own place, for the player's return
            self._scrolling = self._gallery.scrolling
        elif self._scrolling is self._gallery.scrolling:
            self._scrolling = Scrolling()
        self._drawn, self._stage = page, Stage()
        painter.unit = scale_for(surface.get_rect())
        kinds = {"map": self._draw_map, "result": self._draw_result, "gallery": self._draw_gallery}
        kinds.get(page.kind, self._draw_list)(surface, area, page, painter)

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

    def _draw_gallery(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        self._gallery.draw(surface, area, page, painter, self._stage)

    def _draw_result(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        unit, theme = painter.unit, painter.theme
        frame, body, window, foot = result_layout.lay_out(area, painter, page, self._lobby, self.ceremony)
        painter.box(surface, frame, theme.panel, 0.96, mix(theme.panel, theme.accent, 0.6), radius=2 * GAP * unit)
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

    def item_rect(self, index: int) -> pygame.Rect | None:
        return self._stage.item_rect(index)

    def scroll(self, pixels: int) -> None:
        if self._drawn and self._drawn.kind == "gallery":
            self._gallery.scroll(2 * pixels, pygame.mouse.get_pos())  # about a row of tiles
        else:
            self._scrolling.offset += pixels

    def leap(self, key: str) -> None:
        """In the menu: pageup, pagedown, home or end."""
        if self._drawn and self._drawn is self._lobby.page and self._drawn.kind == "gallery":
            self._gallery.leap(self._drawn, key)

    def steer(self, key: str) -> None:
        """An arrow key. Left and right change a value, unless other items share its row."""
        page = self._lobby.page
        if page is None or page is not self._drawn or (here := self._stage.places.get(page.focus)) is None:
            self._lobby.press(key)
            return
        if page.kind == "gallery" and self._gallery.bring_focus_back(page):
            return
        is_alone = sum(rect.top == here.top for rect in self._stage.places.values()) == 1
        if key in ("left", "right") and page.items[page.focus].adjust and is_alone:
            self._lobby.press(key)
            return
        is_stop = page.items[page.focus].number is not None
        target = neighbour(self._stage.places, page.focus, key, is_stop)
        if not is_stop and key in ("up", "down") and page.items[target].number is not None:
            # A map is entered where the player stands.
            target = next((index for index, item in enumerate(page.items) if item.is_next), target)
        self._lobby.notice = ""
        self._lobby.focus(target)

    def handle_mouse(self, event: pygame.event.Event) -> None:
        if self._lobby.page is not self._drawn:  # other input in this frame has changed it
            return
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if self._scrolling.drag(event.pos, is_click, any(getattr(event, "buttons", ()))):
            self._lobby.revision += 1
            return
        target = next((part for part in reversed(self._stage.targets) if part.rect.collidepoint(event.pos)), None)
        if target and target.act and is_click:
            self.forget()
            target.act()
            self._lobby.revision += 1  # a locked item changes nothing, and the targets must still come back
        elif target and target.item is not None and self._drawn and self._drawn.typed is None:
            self._lobby.focus(target.item)
            self._scrolling.stay_for(self._drawn, target.item)  # what is pointed at must not scroll away

    def forget(self) -> None:
        self._stage.targets = []
