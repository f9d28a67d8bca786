"""The window and its loop: a thin shell round the lobby and the table widget."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from cardcore import CardcoreError, say
from cardcore.flow import Launch, Lobby, Page, Playback, Session, printable
from cardcore.present import CARD, Theme, as_notice, drawable, theme_named, theme_picture
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.pictures import can_draw, rasterised
from cardcore_pygame.art.typeset import BODY, GAP, Typeset, scale_for
from cardcore_pygame.desktop import copy_text, opening_size, usable_desktop
from cardcore_pygame.gamepad import DIRECTIONS, PAD_EVENTS, Devices, Gamepad
from cardcore_pygame.keyboard import LEAPS, HeldKey, key_name
from cardcore_pygame.lettering import plaque, wrapped
from cardcore_pygame.screens.celebration import draw_shower
from cardcore_pygame.screens.ceremony import Ceremony
from cardcore_pygame.screens.pad_keys import key_event, spell
from cardcore_pygame.screens.page_screen import PageScreen
from cardcore_pygame.screens.peek import Peek
from cardcore_pygame.screens.steering import ARROWS
from cardcore_pygame.sound import Sounds, start_mixer

if TYPE_CHECKING:
    from cardcore_pygame.table.widget import TableWidget

_LEAVE = say("Leave")  # a replay
_FEATURES = (
    "theme",
    "sound",
    "volume",
    "large_print",
    "reduced_motion",
    "fullscreen",
    "card_back",
    "own_looks",
    "ranking_warning",
    "left_handed",
    "hide_score",
)
_FRAME_RATE = 60
_WIDEST_NOTICE, _TABLE_FOOT, _MENU_FOOT = 900, 46, 60  # in units
# Each event that pauses the game, with the one that takes it back.
_LEAVING = {
    pygame.WINDOWFOCUSLOST: pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED: pygame.WINDOWRESTORED,
    pygame.WINDOWHIDDEN: pygame.WINDOWSHOWN,
}
_AT_ONCE = ("enter", "q")  # keys that act even while a result waits for the table


class Application:
    def __init__(self, launch: Launch) -> None:
        self.lobby = Lobby(launch, _FEATURES, can_draw=can_draw)
        self.lobby.letters_search = True
        self.table: TableWidget | None = None
        self._pages, self._typeset = PageScreen(self.lobby), Typeset()
        self.ceremony = Ceremony()
        self._painter: Painter | None = None
        self._table_key: object = None
        self._drawn: object = None
        self._ended: Session | None = None  # whose ending the ceremony is for
        self._peek = Peek()
        self._echo = ""  # the key that began an answer, which comes once more as text
        self._fading: pygame.Surface | None = None
        self._sounds, self._held = Sounds(volume=self.lobby.settings.volume), HeldKey()
        self._gamepad, self._devices = Gamepad(), Devices()
        self._opening_size = opening_size(self.lobby.settings.window, usable_desktop())
        self._window_size = self._opening_size
        self._is_full: bool | None = None
        self._tried_mixer = False
        self._now = 0.0  # seconds
        self._apply_settings()

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self.frame([], 0)
            self._devices.start()  # only now, since looking for them can be slow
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
        self._now += seconds
        if self.table and (self.lobby.page is None or self._is_over()):
            self.table.update(seconds)
        page, repeats = self.lobby.page, self._held.repeats(events, seconds)
        if page and page.kind == "gallery":
            events = [*repeats, *events]
        if (direction := self._gamepad.repeated(seconds)) and page:
            self._press_pad(direction)
        self.lobby.tick()
        self._follow_ending(seconds)
        if events and self._is_over() and page is not self.lobby.page and not self._is_ending() and self.item_rect(0):
            self._draw()  # the review has made the page anew, and a click on the old one must still count
        for index, event in enumerate(events):
            self._devices.follow(event)
            pressed = self._gamepad.pressed(event)
            # SDL hides and shows a window while it sets it up, which is no reason to pause.
            if event.type in _LEAVING and not any(later.type == _LEAVING[event.type] for later in events[index:]):
                self.lobby.pause()
            elif pressed and (self.lobby.page or pressed == "start"):
                self._press_pad(pressed)
            elif event.type in PAD_EVENTS and self.table:  # also under a page, so that it hears of a release
                if self.table.handle_event(event):
                    self.lobby.notice = ""
            elif event.type not in _LEAVING:
                self._handle(event)
            self.lobby.tick()
            self._apply_settings()
            self._follow_ending(0)
        self._apply_settings()
        if text := self.lobby.take_clipboard():
            copy_text(text)
        self._draw()
        self._start_mixer()

    def item_rect(self, index: int) -> pygame.Rect | None:
        """Where an item of the page can be clicked, if it is in view."""
        return self._pages.stage.item_rect(index)

    def _follow_ending(self, seconds: float) -> None:
        page, session, settings = self.lobby.page, self.lobby.session, self.lobby.settings
        if not isinstance(session, Playback):  # a replay only stands in front of the ending
            ended = session if session and session.game.outcome else None
            if ended is not self._ended:
                self._ended, self.ceremony, self._peek, seconds = ended, Ceremony(), Peek(), 0
        ceremony, is_shown = self.ceremony, page is not None and page.kind == "result"
        if self._ended and (settings.reduced_motion or not is_shown):
            ceremony.finish()
        if page and is_shown and not ceremony.is_over(page):
            sound = ceremony.update(seconds, page, self._is_celebrating())
            if sound and settings.sound:
                self._sounds.play(*sound)
            if ceremony.is_open:
                self._drawn = None
        if ceremony.is_showering:
            self._drawn = None
        is_due = page and is_shown and page.celebrates and ceremony.is_over(page) and not settings.reduced_motion
        ceremony.shower(seconds, bool(is_due))

    def _patience(self) -> float:
        """Seconds that the loop may go without a frame."""
        page = self.lobby.page
        is_tallying = page is not None and self._is_over() and not self.ceremony.is_over(page)
        if self._drawn is None or self.ceremony.is_showering or is_tallying:
            return 0
        if self._gamepad.held or (page and page.kind == "gallery" and self._held.is_held):
            return 0
        if self.table and self.table.animating and (page is None or self._is_lost()):
            return 0
        session = self.lobby.session
        is_running = session and not session.paused and not self.lobby.page
        is_moving = is_running and session and (session.view.time_left is not None or isinstance(session, Playback))
        if is_moving or self.lobby.busy:
            return 0.06
        is_counting = is_running and session and session.time_and_moves
        return min(0.5, 1 - session.view.elapsed % 1) if session and is_counting else 0.5  # seconds turn on time

    def _is_over(self) -> bool:
        return bool(self.lobby.page and self.lobby.page.kind == "result")

    def _is_lost(self) -> bool:
        return self._is_over() and not (self.lobby.page and self.lobby.page.is_won)

    def _is_celebrating(self) -> bool:
        return self.table is not None and (self.table.is_celebrating or self.table.is_cascading)

    def _is_ending(self) -> bool:
        return self._is_over() and not self.ceremony.is_open

    def _skips_the_wait(self, event: pygame.event.Event) -> bool:
        """True if that was all that the event did: it must not press a button that was not yet there."""
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
        if not (self._is_ending() and (is_click or event.type == pygame.KEYDOWN)):
            return False
        self.ceremony.skip_the_wait()
        if self.table and self._is_celebrating():  # a click on nothing, since the key itself might undo the win
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.table.handle_event(pygame.event.Event(kind, pos=(0, 0), button=pygame.BUTTON_LEFT))
        return is_click or key_name(event) not in _AT_ONCE

    def _is_second_tap(self, event: pygame.event.Event) -> bool:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return is_click and self.lobby.is_second_tap(event.pos, self._now)

    def _peeks(self, event: pygame.event.Event) -> bool:
        return self._is_lost() and self._peek.follow(event, self._pages.panels.result_frame)

    def _press_pad(self, name: str) -> None:
        """On a page. At the table, Start opens the menu, and the rest is the widget's."""
        page = self.lobby.page
        if page is None:
            self.lobby.command("menu")
        elif page.typed is not None and name in DIRECTIONS:
            spell(self.lobby, page.typed, name)
        elif name in ("lb", "rb") and page.kind != "gallery":
            self._pages.scroll(self._window_size[1] // (3 if name == "rb" else -3))
            self._drawn = None
        elif event := key_event(name):
            self._handle(event)

    def _type(self, text: str) -> None:
        is_echo, self._echo = text.lower() == self._echo.lower(), ""
        if not is_echo:
            for character in text:
                self.lobby.press(character)

    def _handle(self, event: pygame.event.Event) -> None:
        lobby, page = self.lobby, self.lobby.page
        is_typing = page is not None and page.typed is not None
        if event.type == pygame.KEYDOWN:
            self._echo = ""
        if event.type == pygame.QUIT:
            lobby.running = False
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            lobby.change_settings(fullscreen=not lobby.settings.fullscreen)
        elif event.type == pygame.DROPFILE:
            self._open_file(event.file)
        elif self._is_second_tap(event):
            return
        elif self._skips_the_wait(event) or (not is_typing and self._peeks(event)):
            self._drawn = None
        elif event.type == pygame.TEXTINPUT and is_typing:
            self._type(event.text)
        elif page is None and self.table and self.table.handle_event(event):
            lobby.notice = ""
        elif page and event.type == pygame.KEYDOWN and event.key in LEAPS:
            self._draw()
            self._pages.leap(LEAPS[event.key])
        elif event.type == pygame.KEYDOWN and (key := key_name(event)):
            if page and not is_typing and key in ARROWS:
                self._draw()  # arrows follow what is drawn, and earlier input in this frame may have changed that
                self._pages.steer(key)
            elif page and page.kind == "gallery" and getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                lobby.notice = ""  # Ctrl+Z is named "u", which is no letter that was typed
            elif not is_typing or (len(key) > 1 and key != "space"):  # typed text comes as TEXTINPUT
                lobby.press(key)
                self._echo = key
        elif page and event.type == pygame.MOUSEWHEEL:
            self._pages.scroll(-event.y * self._window_size[1] // 12)
            self._drawn = None
        elif page and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pages.handle_mouse(event)

    def _open_file(self, path: str) -> None:
        try:
            self.lobby.import_game(path)
        except CardcoreError as error:
            self.lobby.notice = self.lobby.tr(error.reason)

    def _apply_settings(self) -> None:
        lobby, settings = self.lobby, self.lobby.settings
        if self._is_full != settings.fullscreen:
            self._open_window(settings.fullscreen)
        if self._sounds.volume != settings.volume:
            self._sounds.volume = settings.volume
            if settings.sound:  # The player hears what they chose.
                self._sounds.play("special")
        key = (
            lobby.session,
            self._table_theme(lobby.session) if lobby.session else None,
            settings.deck_style,
            settings.left_handed,
            settings.sound,
            settings.volume,
            settings.large_print,
            settings.reduced_motion,
            lobby.tr.language,
            lobby.card_back,
        )
        if key == self._table_key:
            return
        self._table_key, self._drawn, tr = key, None, lobby.tr
        self.table = None
        pygame.display.set_caption(tr(lobby.session.game.ruleset.title) if lobby.session else "cardcore")
        if lobby.session is None:
            return
        commands = {tr("Menu"): "menu", tr("New game"): "new", tr("Restart"): "restart"}
        commands = {label: name for label, name in commands.items() if name not in lobby.session.disabled}
        commands = {tr(_LEAVE): "menu"} if isinstance(lobby.session, Playback) else commands
        self.table = self._new_table(lobby.session, commands)

    def _table_theme(self, session: Session) -> Theme:
        return self.lobby.with_faces(theme_named(self.lobby.theme_for(session.game.ruleset)))

    def _new_table(self, session: Session, commands: dict[str, str]) -> "TableWidget":
        from cardcore_pygame.table.widget import TableWidget  # the menu opens sooner without it

        lobby, settings = self.lobby, self.lobby.settings
        table = TableWidget(
            session,
            theme=self._table_theme(session),
            language=lobby.tr.language,
            four_color=settings.deck_style == "four-color",
            sound=settings.sound,
            volume=settings.volume,
            large_print=settings.large_print,
            reduced_motion=settings.reduced_motion,
            left_handed=settings.left_handed,
            has_menu=True,
            buttons={label: partial(lobby.command, name) for label, name in commands.items()},
        )
        table.card_back = lobby.card_back
        for label in commands:
            table.enable_button(label, while_paused=True)
        return table

    def _open_window(self, is_full: bool) -> None:
        if self._is_full is None:
            icon = pygame.Surface((64, 64), pygame.SRCALPHA)
            theme = theme_named(self.lobby.theme)
            icon.blit(rasterised(theme_picture(theme.back, CARD, theme.accent), (46, 64)), (9, 0))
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
        page = None if self._is_ending() or (self._is_lost() and self._peek.is_on) else self.lobby.page
        state = self.lobby.revision, self.lobby.notice, whole.size, page is None
        shows_cards = page is None or self._is_lost()
        changed = whole if state != self._drawn else table.changed_area() if table and shows_cards else None
        if changed is None:
            return
        surface.set_clip(changed)
        if page:
            self._draw_page(surface, page)
            if self.ceremony.is_showering:
                draw_shower(surface, self._painter_for(whole), self.ceremony.showered)
        elif table:
            self._pages.stage.targets.clear()
            self._fading, table.show_buttons = None, not self._is_over()  # the result has its own
            table.draw(surface, whole)
        if self.lobby.notice:
            self._draw_notice(surface, page)
        surface.set_clip(None)
        self._drawn = None if page and self._pages.is_sketch else state
        if changed == whole:
            pygame.display.flip()
        else:
            pygame.display.update(changed)

    def _draw_page(self, surface: pygame.Surface, page: Page) -> None:
        whole = surface.get_rect()
        painter, opacity = self._painter_for(whole), self.ceremony.table_left * (page.kind == "result")
        self._fading = (self._fading or surface.copy()) if opacity else None  # the window still shows the table
        if self.table and self._is_lost():  # the cards stay where they lay
            self.table.show_buttons = False
            self.table.draw(surface, whole)
            self._peek.draw_veil(surface, painter, self.lobby.tr)
        elif page.kind != "map":
            painter.backdrop(surface, whole)
        self._pages.draw(surface, page, painter, self.ceremony)
        if self._fading:
            self._fading.set_alpha(round(255 * opacity))
            surface.blit(self._fading, whole)

    def _draw_notice(self, surface: pygame.Surface, page: Page | None) -> None:
        """It moves nothing. It lies above the buttons of a table or the menu, and at the top of any other page."""
        whole = surface.get_rect()
        painter = self._painter_for(whole)
        theme, px = painter.theme, painter.px
        ink, fill, rim = theme.text, theme.panel, theme.highlight
        if self.lobby.notice_is_trouble:
            ink, fill, rim = theme.panel, theme.danger, theme.panel
        room = min(whole.width, px(_WIDEST_NOTICE)) - px(8 * GAP)
        words = wrapped(painter, as_notice(printable(self.lobby.notice)), BODY, room, ink)
        notice = plaque(painter, words, (2 * GAP, 0.75 * GAP), fill, 1, rim, max(1, px(2)))
        if page and page.kind != "gallery":
            put(surface, notice, midtop=(whole.centerx, px(GAP / 2)))
        else:
            put(surface, notice, midbottom=(whole.centerx, whole.bottom - px(_MENU_FOOT if page else _TABLE_FOOT)))

    def _painter_for(self, area: pygame.Rect) -> Painter:
        lobby = self.lobby
        theme = lobby.with_faces(theme_named(lobby.theme))
        if lobby.page:  # Its pictures show the chosen back.
            theme = replace(theme, back=drawable(lobby.card_back or "", CARD, theme.accent) or theme.back)
        if self._painter is None or self._painter.theme != theme:
            self._painter = Painter(theme, self._typeset)
        self._painter.unit = scale_for(area)
        return self._painter
