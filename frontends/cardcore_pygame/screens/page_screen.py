"""A page on the screen: its panel, its scrolling and the mouse on it."""

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter, mix
from cardcore_pygame.art.typeset import GAP, scale_for
from cardcore_pygame.screens.contents import fill
from cardcore_pygame.screens.gallery import Gallery
from cardcore_pygame.screens.sheet import Part, Sheet

_SHRINKING = (1, 0.92, 0.84, 0.76)  # tried in turn before a page has to scroll
_PADDING = 3 * GAP


class PageScreen:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._gallery = Gallery()
        self._targets: list[Part] = []  # in screen pixels
        self._drawn: Page | None = None
        self._track: pygame.Rect | None = None
        self._scroll = self._hidden = 0
        self._followed: object = None

    def draw(self, surface: pygame.Surface, area: pygame.Rect, page: Page, painter: Painter) -> None:
        self._drawn = page
        unit, theme = scale_for(surface.get_rect()), painter.theme
        is_wide = page.heading or any(item.adjust for item in page.items) or len(page.paragraphs) > 1
        wanted = {"gallery": 1150, "result": 2000}.get(page.kind, 660 if is_wide else 480)
        for shrink in _SHRINKING:
            painter.unit = unit * shrink
            padding = painter.px(_PADDING)
            room = (
                area.inflate(-2 * padding, -2 * padding)
                if page.kind != "list"
                else area.inflate(-3 * padding, -3 * padding)
            )
            sheet = Sheet(painter, max(60, min(room.width, round(wanted * unit))))
            fill(sheet, page, self._lobby, self._gallery)
            if sheet.height <= room.height:
                break
        window = pygame.Rect(0, 0, sheet.width, max(1, min(sheet.height, room.height)))
        window.center = area.center
        if page.kind == "result":
            window.top = room.top
            surface.fill(theme.panel, area)
        elif page.kind == "list":
            frame = window.inflate(2 * padding, 2 * padding)
            painter.box(surface, frame, theme.panel, 0.95, mix(theme.panel, theme.accent, 0.5), radius=2 * padding / 3)
        self._follow_focus(sheet, page, window)
        self._draw_parts(surface, sheet, window)
        self._track = pygame.Rect(window.right, window.top, padding, window.height) if self._hidden else None
        if self._track:
            part = window.height / sheet.height
            thumb = pygame.Rect(
                window.right + padding / 3, window.top + self._scroll * part, padding / 3, window.height * part
            )
            painter.box(surface, thumb, theme.muted)

    def _follow_focus(self, sheet: Sheet, page: Page, window: pygame.Rect) -> None:
        self._hidden = sheet.height - window.height
        if self._followed != (page.title, page.focus, page.typed):
            self._followed = page.title, page.focus, page.typed
            rect = next(part.rect for part in sheet.parts if part.item == page.focus)
            bottom = rect.bottom + sheet.painter.px(190) * (page.typed is not None)
            self._scroll = min(max(self._scroll, bottom - window.height), rect.top) if page.focus else 0
        self._scroll = max(0, min(self._scroll, self._hidden))

    def _draw_parts(self, surface: pygame.Surface, sheet: Sheet, window: pygame.Rect) -> None:
        self._targets = []
        surface.set_clip(window)
        for part in sheet.parts:
            rect = part.rect.move(window.left, window.top - self._scroll)
            if part.draw and rect.colliderect(window):
                part.draw(surface, rect)
            if part.act:
                self._targets.append(part._replace(rect=rect.clip(window)))
        surface.set_clip(None)

    def scroll(self, pixels: int) -> None:
        self._scroll += pixels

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
        elif target and target.item is not None:
            self._lobby.focus(target.item)

    def forget(self) -> None:
        self._targets = []
