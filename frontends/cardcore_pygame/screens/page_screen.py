"""A page on the screen: its panel, its scrolling, and the mouse and the arrow keys on it."""

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter, mix
from cardcore_pygame.art.typeset import GAP, scale_for
from cardcore_pygame.screens import contents, gallery, journey_map, result_layout
from cardcore_pygame.screens.ceremony import Ceremony
from cardcore_pygame.screens.sheet import Part, Sheet, fitted
from cardcore_pygame.screens.steering import neighbour
from cardcore_pygame.screens.table_picture import TablePicture

_PADDING = 3 * GAP
_GALLERY = (1150, 540)  # the greatest widths of its tiles and of its buttons
_KEYPAD = 190  # its greatest height


class PageScreen:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.ceremony = Ceremony()
        self._gallery, self._table = gallery.Gallery(), TablePicture()
        self._targets: list[Part] = []  # in screen pixels
        self._places: dict[int, pygame.Rect] = {}  # of all the items, as if nothing were scrolled
        self._drawn: Page | None = None
        self._track: pygame.Rect | None = None
        self._scroll = self._hidden = 0
        self._followed: tuple[object, ...] = ()

    @property
    def is_sketch(self) -> bool:
        """Whether what was drawn lacks something, and should be drawn again at once."""
        return self._drawn is not None and self._drawn.kind == "gallery" and self._gallery.is_sketch

    def draw(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        self._drawn, self._targets, self._places = page, [], {}
        painter.unit = scale_for(surface.get_rect())
        kinds = {"map": self._draw_map, "result": self._draw_result, "gallery": self._draw_gallery}
        kinds.get(page.kind, self._draw_list)(surface, area, page, painter)

    def _draw_list(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        theme, padding = painter.theme, painter.px(_PADDING)
        room, is_landscape = area.inflate(-3 * padding, -3 * padding), area.width > area.height
        width = min(room.width, painter.px(contents.wanted_width(page)))
        sheet = fitted(
            painter, width, room.height, lambda each: contents.fill(each, page, self._lobby, self._table, is_landscape)
        )
        window = pygame.Rect(0, 0, sheet.width, max(1, min(sheet.height, room.height)))
        window.center = area.center
        frame = window.inflate(2 * padding, 2 * padding)
        painter.box(surface, frame, theme.panel, 0.95, mix(theme.panel, theme.accent, 0.5), radius=2 * padding / 3)
        self._show_scrolled(surface, sheet, window, page)

    def _draw_gallery(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        """The small buttons stay in view, however many games there are."""
        room = area.inflate(-2 * painter.px(_PADDING), -2 * painter.px(GAP))
        sheet, foot = (Sheet(painter, max(60, min(room.width, painter.px(most)))) for most in _GALLERY)
        self._gallery.fill(sheet, page, self._lobby)
        gallery.fill_foot(foot, page, self._lobby)
        window = pygame.Rect(0, 0, sheet.width, max(1, min(sheet.height, room.height - foot.height)))
        window.center = area.centerx, area.centery - foot.height // 2
        self._show_scrolled(surface, sheet, window, page)
        under = pygame.Rect(area.centerx - foot.width // 2, window.bottom, foot.width, foot.height)
        self._show(surface, foot, under, self._hidden)

    def _draw_result(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        unit, theme = painter.unit, painter.theme
        frame, body, window, foot = result_layout.lay_out(area, painter, page, self._lobby, self.ceremony)
        painter.box(surface, frame, theme.panel, 0.96, mix(theme.panel, theme.accent, 0.6), radius=2 * GAP * unit)
        self._show_scrolled(surface, body, window, page)
        painter.unit = unit
        self._show(surface, foot, pygame.Rect(window.bottomleft, (foot.width, foot.height)), self._hidden)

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
        self._show(surface, head, pygame.Rect(area.left + margin, area.top, head.width, head.height))
        self._show(surface, foot, pygame.Rect(area.left + margin, window.bottom, foot.width, foot.height), self._hidden)

    def _show_scrolled(self, surface: pygame.Surface, sheet: Sheet, window: pygame.Rect, page: Page) -> None:
        self._follow_focus(sheet, page, window)
        self._show(surface, sheet, window, scroll=self._scroll)
        self._track = None
        if self._hidden:
            width, part = sheet.painter.px(2 * GAP), window.height / sheet.height
            self._track = pygame.Rect(window.right, window.top, width, window.height).clamp(surface.get_rect())
            top = window.top + self._scroll * part
            thumb = pygame.Rect(self._track.left + width / 3, top, width / 2, max(2, window.height * part))
            sheet.painter.box(surface, thumb, sheet.painter.theme.muted)

    def _follow_focus(self, sheet: Sheet, page: Page, window: pygame.Rect) -> None:
        self._hidden = max(0, sheet.height - window.height)
        if self._followed != (followed := (page.title, page.focus, page.typed)):
            is_new, self._followed = self._followed[:1] != followed[:1], followed
            rects = {part.item: part.rect for part in reversed(sheet.parts)}
            upcoming = next((rects[index] for index, item in enumerate(page.items) if item.is_next), None)
            if (rect := rects.get(page.focus)) and (page.focus or not is_new):
                below = sheet.painter.px(_KEYPAD) * (page.typed is not None)
                above = sheet.painter.px(70) if page.kind != "list" else 0  # for a title
                if not page.focus and page.kind == "list":
                    self._scroll = 0
                self._scroll = min(max(self._scroll, rect.bottom + below - window.height), rect.top - above)
            elif is_new:
                self._scroll = upcoming.centery - window.height // 2 if upcoming else 0
        self._scroll = max(0, min(self._scroll, self._hidden))

    def _show(
        self, surface: pygame.Surface, sheet: Sheet, window: pygame.Rect, below: int = 0, scroll: int = 0
    ) -> None:
        """`below` is how much further down the sheet would be, if what is above it were shown whole."""
        surface.set_clip(window)
        for part in sheet.parts:
            rect = part.rect.move(window.left, window.top - scroll)
            if part.draw and rect.colliderect(window):
                part.draw(surface, rect)
            if part.act:
                self._targets.append(part._replace(rect=rect.clip(window)))
            if part.item is not None:
                self._places.setdefault(part.item, rect.move(0, scroll + below))
        surface.set_clip(None)

    def item_rect(self, index: int) -> pygame.Rect | None:
        return next((part.rect for part in self._targets if part.item == index and part.rect), None)

    def scroll(self, pixels: int) -> None:
        self._scroll += pixels

    def steer(self, key: str) -> None:
        """An arrow key. Left and right change a value, unless other items share its row."""
        page = self._lobby.page
        if page is None or page is not self._drawn or (here := self._places.get(page.focus)) is None:
            self._lobby.press(key)
            return
        is_alone = sum(rect.top == here.top for rect in self._places.values()) == 1
        if key in ("left", "right") and page.items[page.focus].adjust and is_alone:
            self._lobby.press(key)
            return
        is_stop = page.items[page.focus].number is not None
        target = neighbour(self._places, page.focus, key, is_stop)
        if not is_stop and key in ("up", "down") and page.items[target].number is not None:
            # A map is entered where the player stands.
            target = next((index for index, item in enumerate(page.items) if item.is_next), target)
        self._lobby.notice = ""
        self._lobby.focus(target)

    def handle_mouse(self, event: pygame.event.Event) -> None:
        if self._lobby.page is not self._drawn:  # other input in this frame has changed it
            return
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if self._track and self._track.collidepoint(event.pos) and (is_click or any(getattr(event, "buttons", ()))):
            self._scroll = self._hidden * (event.pos[1] - self._track.top) // self._track.height
            self._lobby.revision += 1
        target = next((part for part in reversed(self._targets) if part.rect.collidepoint(event.pos)), None)
        if target and target.act and is_click:
            self.forget()
            target.act()
            self._lobby.revision += 1  # a locked item changes nothing, and the targets must still come back
        elif target and target.item is not None and self._drawn and self._drawn.typed is None:
            self._lobby.focus(target.item)
            self._followed = self._drawn.title, target.item, None  # what is pointed at must not scroll away

    def forget(self) -> None:
        self._targets = []
