"""The window and its loop: a thin shell round the lobby and the table widget."""

import math
import time
from functools import partial

import pygame

from cardcore.flow import Launch, Lobby, Page, Playback
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.typeset import Typeset, scale_for
from cardcore_pygame.art.vector import render, shapes_in
from cardcore_pygame.clipboard import copy_text
from cardcore_pygame.keyboard import key_name
from cardcore_pygame.screens.celebration import Celebration
from cardcore_pygame.screens.page_screen import PageScreen
from cardcore_pygame.screens.steering import ARROWS
from cardcore_pygame.sound import start_mixer
from cardcore_pygame.table.bars import draw_message
from cardcore_pygame.table.widget import TableWidget
from cardcore_pygame.theme import Theme, theme_named
from cardcore_pygame.window_size import opening_size, usable_desktop

_FEATURES = ("theme", "sound", "reduced_motion", "fullscreen", "card_back", "ranking_warning")
_FRAME_RATE = 60
# Each event that pauses the game, with the one that takes it back.
_LEAVING = {
    pygame.WINDOWFOCUSLOST: pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED: pygame.WINDOWRESTORED,
    pygame.WINDOWHIDDEN: pygame.WINDOWSHOWN,
}
_RESULT_DELAY = 1.2  # seconds in which the last move and the celebration have the whole window


class Application:
    def __init__(self, launch: Launch) -> None:
        self.lobby = Lobby(launch, _FEATURES)
        self.table: TableWidget | None = None
        self._pages, self._typeset = PageScreen(self.lobby), Typeset()
        self.celebration = Celebration()
        self._painter: Painter | None = None
        self._table_key: object = None
        self._drawn: object = None
        self._ended_for = 0.0
        self._opening_size = opening_size(self.lobby.settings.window, usable_desktop())
        self._window_size = self._opening_size
        self._is_full: bool | None = None
        self._tried_mixer = False
        self._apply_settings()

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self.frame([], 0)
            while self.lobby.running:
                # Sleeping between polls is several times cheaper than pygame.event.wait.
                deadline = time.monotonic() + self._patience()
                clock.tick(_FRAME_RATE)
                while not (events := pygame.event.get()) and time.monotonic() < deadline:
                    clock.tick(_FRAME_RATE)
                self.frame(events, self.lobby.elapsed())
        finally:
            if self._window_size != self._opening_size:  # only a size that the player chose is stored
                self.lobby.change_settings(window=self._window_size)
            self.lobby.close()
            pygame.quit()

    def frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        """One turn of the loop. Time passes first, since the input came at the end of it."""
        session = self.lobby.session
        if self.table and (self.lobby.page is None or self._is_over()):
            self.table.update(seconds)
        self._ended_for = self._ended_for + seconds if session and session.game.outcome else 0
        self.lobby.tick()
        for index, event in enumerate(events):
            # SDL hides and shows a window while it sets it up, which is no reason to pause.
            if event.type in _LEAVING and not any(later.type == _LEAVING[event.type] for later in events[index:]):
                self.lobby.pause()
            elif event.type not in _LEAVING:
                self._handle(event)
            self.lobby.tick()
            self._apply_settings()
        self._apply_settings()
        if text := self.lobby.take_clipboard():
            copy_text(text)
        self._celebrate(seconds)
        self._draw()
        self._start_mixer()

    def item_rect(self, index: int) -> pygame.Rect | None:
        """Where an item of the page can be clicked, if it is in view."""
        return self._pages.item_rect(index)

    def _celebrate(self, seconds: float) -> None:
        page, session = self.lobby.page, self.lobby.session
        if self.celebration.is_running:
            self.celebration.update(seconds if self._is_over() else math.inf)
            self._drawn = None
        if page and page.celebrates and not self._is_ending() and not self.lobby.settings.reduced_motion:
            self.celebration.start_once()
        elif session and not session.game.outcome and not isinstance(session, Playback):
            self.celebration.rearm()

    def _patience(self) -> float:
        """Seconds that the loop may go without a frame."""
        if self.celebration.is_running:
            return 0
        if self.table and self.table.animating and (self.lobby.page is None or self._is_over()):
            return 0
        session = self.lobby.session
        is_running = session and not session.paused and not self.lobby.page
        is_moving = is_running and session and (session.view.time_left is not None or isinstance(session, Playback))
        return 0.045 if is_moving or self.lobby.busy or self._is_ending() else 0.5

    def _is_over(self) -> bool:
        return bool(self.lobby.page and self.lobby.page.kind == "result")

    def _is_ending(self) -> bool:
        return self._is_over() and self._ended_for < _RESULT_DELAY and not self.lobby.settings.reduced_motion

    def _handle(self, event: pygame.event.Event) -> None:
        lobby, page = self.lobby, self.lobby.page
        is_typing = page is not None and page.typed is not None
        if event.type == pygame.QUIT:
            lobby.running = False
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            lobby.change_settings(fullscreen=not lobby.settings.fullscreen)
        elif event.type == pygame.TEXTINPUT and is_typing:
            for character in event.text:
                lobby.press(character)
        elif page is None and self.table and self.table.handle_event(event):
            lobby.notice = ""
        elif event.type == pygame.KEYDOWN and (key := key_name(event)):
            if page and not is_typing and key in ARROWS:
                self._draw()  # arrows follow what is drawn, and earlier input in this frame may have changed that
                self._pages.steer(key)
            elif not is_typing or (len(key) > 1 and key != "space"):  # typed text comes as TEXTINPUT
                lobby.press(key)
        elif page and event.type == pygame.MOUSEWHEEL:
            self._pages.scroll(-event.y * self._window_size[1] // 12)
            self._drawn = None
        elif page and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pages.handle_mouse(event)

    def _theme(self, page: Page | None) -> Theme:
        """The table's, unless the page is about something else, such as a level in the next chapter."""
        session, chosen = self.lobby.session, self.lobby.settings.theme
        ruleset = (
            page.ruleset if page and (page.shows_table or not session) else session.game.ruleset if session else None
        )
        if chosen != "auto":
            return theme_named(chosen)
        return theme_named(ruleset.theme) if ruleset else self._painter.theme if self._painter else Theme()

    def _apply_settings(self) -> None:
        lobby, settings = self.lobby, self.lobby.settings
        if self._is_full != settings.fullscreen:
            self._open_window(settings.fullscreen)
        key = (
            lobby.session,
            settings.theme,
            settings.deck_style,
            settings.sound,
            settings.reduced_motion,
            lobby.tr.language,
            lobby.card_back,
        )
        if key == self._table_key:
            return
        self._table_key, self._drawn, self.table, tr = key, None, None, lobby.tr
        pygame.display.set_caption(tr(lobby.session.game.ruleset.title) if lobby.session else "cardcore")
        if lobby.session is None:
            return
        commands = {tr("Menu"): "menu", tr("New game"): "new", tr("Restart"): "restart"}
        commands = {tr("Back"): "menu"} if isinstance(lobby.session, Playback) else commands
        self.table = TableWidget(
            lobby.session,
            theme=self._theme(None),
            language=tr.language,
            four_color=settings.deck_style == "four-color",
            sound=settings.sound,
            reduced_motion=settings.reduced_motion,
            buttons={label: partial(lobby.command, name) for label, name in commands.items()},
        )
        self.table.card_back = lobby.card_back

    def _open_window(self, is_full: bool) -> None:
        if self._is_full is None:
            back = self._theme(self.lobby.page).back
            icon = render(f'<g transform="translate(20 0)">{shapes_in(back)}</g>', (64, 64), (140, 140))
            pygame.display.set_icon(icon)
        if is_full:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        self._is_full, self._drawn = is_full, None

    def _start_mixer(self) -> None:
        """After the first frame, since opening a sound device can be slow."""
        if self.lobby.settings.sound and not self._tried_mixer:
            self._tried_mixer = True
            start_mixer()

    def _draw(self) -> None:
        surface = pygame.display.get_surface()
        assert surface
        whole, table = surface.get_rect(), self.table
        if not self._is_full:
            self._window_size = max(200, whole.width), max(200, whole.height)
        page = None if self._is_ending() else self.lobby.page
        state = self.lobby.revision, self.lobby.notice, whole.size, page is None
        is_table_shown = table is not None and (page is None or page.kind == "result")
        changed = whole if state != self._drawn else table.changed_area() if table and is_table_shown else None
        if changed is None:
            return
        table_area, page_area = _split(whole) if page and page.kind == "result" else (whole, whole)
        if table and is_table_shown:
            table.show_buttons = not self._is_over()  # the result has its own
            surface.set_clip(changed)
            table.draw(surface, table_area)
            surface.set_clip(None)
        if page is None:
            self._pages.forget()
            if self.lobby.notice and changed == whole:
                painter = self._painter_for(whole)
                draw_message(surface, whole.move(0, -painter.px(46)), painter, self.lobby.notice)
        elif state != self._drawn:
            self._draw_page(surface, page_area, page)
            self.celebration.draw(surface, self._painter_for(whole))
        self._drawn = state
        if changed == whole:
            pygame.display.flip()
        else:
            pygame.display.update(changed)

    def _draw_page(self, surface: pygame.Surface, area: pygame.Rect, page: Page) -> None:
        painter = self._painter_for(area)
        if page.kind in ("list", "gallery"):
            painter.backdrop(surface, area)
        self._pages.draw(surface, area, page, painter)

    def _painter_for(self, area: pygame.Rect) -> Painter:
        theme = self._theme(self.lobby.page)
        if self._painter is None or self._painter.theme != theme:
            self._painter = Painter(theme, self._typeset)
        self._painter.unit = scale_for(area)
        return self._painter


def _split(whole: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect]:
    """The result goes beside the table, or under it in a tall window, and never over the cards."""
    if whole.width >= whole.height:
        cut = whole.width - min(round(400 * scale_for(whole)), whole.width * 2 // 3)
        return pygame.Rect(0, 0, cut, whole.height), pygame.Rect(cut, 0, whole.width - cut, whole.height)
    cut = whole.height * 2 // 5
    return pygame.Rect(0, 0, whole.width, cut), pygame.Rect(0, cut, whole.width, whole.height - cut)
