"""The full-screen game: prompt_toolkit's loop round the lobby."""

import asyncio
import base64
import contextlib
import time
from collections.abc import Callable
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from cardcore.flow import Lobby, Page, Playback, Session, printable
from cardcore.present import without_scores
from cardcore_text.news import News, news_of
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.cards import Pick
from cardcore_text.screen.glyphs import Glyphs, GlyphTranslator
from cardcore_text.screen.held_keys import HeldKeys
from cardcore_text.screen.page_keys import ROWS, focus_after
from cardcore_text.screen.page_screen import draw_page
from cardcore_text.screen.replay_controls import press_in_replay
from cardcore_text.screen.table_screen import draw_table, least_size

_TICK = 0.1
_RESULT_DELAY = 1.0  # seconds for which the last table stays in view
_STEERING = (*ROWS, "left", "right", "tab")
_NAMED_KEYS = (*_STEERING, "enter", "backspace", "f1", "escape")
_CELL = 8, 16  # pixels, as a rule


class FullScreen(UIControl):
    def __init__(self, lobby: Lobby, wants_ascii: bool = False) -> None:
        self._lobby, self._wants_ascii = lobby, wants_ascii
        lobby.letters_search = True
        self._canvas = Canvas(0, 0)
        self._drawn: tuple[Page | None, Session | None] = (None, None)
        self._news: tuple[Session | None, int, News] = (None, 0, News())
        self._asked: Session | None = None  # whose result has put its question
        self._scroll = self._menu_scroll = 0  # the menu keeps its place for the player's return
        self._ended_for = 0.0
        self._is_too_small = False
        self._by_mouse = False  # how the last input came
        self._held = HeldKeys()
        self._error: Exception | None = None
        self._application: Application[None] = Application(
            Layout(Window(self, always_hide_cursor=True)),
            key_bindings=self._bindings(),
            full_screen=True,
            mouse_support=True,
            color_depth=None if self._glyphs().has_color else ColorDepth.MONOCHROME,
        )
        self._application.ttimeoutlen = 0.05  # how long a lone Esc waits for more

    def run(self) -> None:
        with contextlib.suppress(EOFError):  # the terminal went away
            self._application.run(self._start_clock, set_exception_handler=False)
        if self._error:
            raise self._error  # only now, with the terminal restored

    def _start_clock(self) -> None:
        self._application.create_background_task(self._keep_time())

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            before = self._look()
            self._safely(lambda: None)
            if self._look() != before:
                self._application.invalidate()

    def _look(self) -> object:
        lobby, session = self._lobby, self._lobby.session
        table = session and (session.view.time_left, session.game.position, session.message, session.paused)
        beside = session and (session.notes, session.time_and_moves)
        return lobby.revision, table, beside, self._ended_for < _RESULT_DELAY

    def _safely(self, action: Callable[[], object]) -> None:
        lobby = self._lobby
        try:
            seconds = lobby.elapsed()
            lobby.tick(seconds)
            action()
            lobby.tick()
            if not isinstance(lobby.session, Playback):  # or the result would be late again after a replay
                self._ended_for = self._ended_for + seconds if lobby.session and lobby.session.game.outcome else 0
            self._put_question()
            self._copy(lobby.take_clipboard())
        except Exception as error:
            self._fail(error)
        if not lobby.running and self._application.is_running and not self._application.is_done:
            self._application.exit()

    def _put_question(self) -> None:
        """A result's question would be lost among its items, so it opens for typing, once."""
        lobby, page = self._lobby, self._lobby.page
        if page and page.kind == "result" and self._ended_for >= _RESULT_DELAY and self._asked is not lobby.session:
            for question in page.items_within("question")[:1]:
                self._asked = lobby.session
                lobby.choose(page.index[question])

    def _copy(self, text: str | None) -> None:
        if text:
            self._application.output.write_raw(f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\a")
            self._application.output.flush()

    def _fail(self, error: Exception) -> None:
        self._error, self._lobby.running = self._error or error, False

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        def press(name: str | None, event: KeyPressEvent) -> None:
            if name or (len(event.data) == 1 and printable(event.data) == event.data):
                self._take_key(name or event.data)

        def suspend(event: KeyPressEvent) -> None:
            self._safely(self._lobby.pause)
            event.app.suspend_to_background()

        for name in _NAMED_KEYS:
            bindings.add(name, eager=True)(partial(press, name))
        bindings.add(Keys.Any)(partial(press, None))
        for stop in ("c-c", "c-d", Keys.SIGINT):
            bindings.add(stop)(lambda _: self._safely(partial(self._lobby.command, "quit")))
        bindings.add("c-z")(suspend)
        bindings.add("c-l")(lambda event: event.app.renderer.clear())
        return bindings

    def _take_key(self, key: str) -> None:
        """A held key acts once, unless it steers or types."""
        page, act = self._lobby.page, partial(self._safely, partial(self._press, key))
        is_typing = page is not None and (page.typed is not None or page.kind == "gallery")
        if key in _STEERING or (is_typing and key not in ("enter", "escape")):
            self._held.release()
            act()
        else:
            self._held.press(key, act)

    def _press(self, key: str) -> None:
        lobby, page, session = self._lobby, self._lobby.page, self._lobby.session
        self._by_mouse = False
        if page is not self._drawn[0]:
            self._canvas.beside = {}
        if page and len(page.items) == 1 and key in ROWS:
            self._scroll += ROWS[key]
        elif page and (index := focus_after(key, page, self._canvas, self._glyphs())) is not None:
            lobby.focus(index)
        elif not page and isinstance(session, Playback) and press_in_replay(session, key):
            lobby.notice = ""
        elif not self._is_too_small or key in "qй":
            self._scroll = self._scroll if key in ("up", "down", "left", "right") else 0
            was_answering = page and page.kind == "result" and page.typed is not None
            lobby.press(key)
            if was_answering and lobby.page and lobby.page.typed is None:
                lobby.focus(next(index for index, item in enumerate(lobby.page.items) if item.is_main))

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        kind, (x, y) = mouse_event.event_type, mouse_event.position
        if kind == MouseEventType.MOUSE_DOWN:
            self._held.release()
            if self._lobby.is_second_tap((x * _CELL[0], y * _CELL[1]), time.monotonic()):
                return
        if kind == MouseEventType.MOUSE_DOWN and (action := self._canvas.actions.get((x, y))):
            self._lobby.notice, self._by_mouse = "", True
            self._safely(partial(self._click, partial(action, (x, y)) if isinstance(action, Pick) else action))
        elif kind in (MouseEventType.SCROLL_UP, MouseEventType.SCROLL_DOWN) and self._lobby.page:
            way = "up" if kind == MouseEventType.SCROLL_UP else "down"
            self._safely(partial(self._press, f"wheel{way}" if self._lobby.page.kind == "gallery" else way))

    def _click(self, action: Callable[[], object]) -> None:
        """Input can come faster than drawing, and a target means nothing once its page or table has gone."""
        page, session = self._drawn
        if self._lobby.page is page and self._lobby.session is session:
            action()

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        self._canvas = canvas = Canvas(width, height)
        try:
            self._draw(canvas)
        except Exception as error:
            self._fail(error)
        return UIContent(canvas.line, height, show_cursor=False)

    def _glyphs(self) -> Glyphs:
        settings = self._lobby.settings
        return Glyphs.detect(self._wants_ascii or settings.ascii, settings.deck_style == "four-color")

    def _draw(self, canvas: Canvas) -> None:
        lobby, glyphs = self._lobby, self._glyphs()
        page, session, tr = lobby.page, lobby.session, GlyphTranslator(lobby.tr.language, glyphs)
        self._is_too_small, self._drawn = False, (None, session)
        if page and page.kind == "gallery":
            self._drawn = page, session
            self._menu_scroll = draw_page(canvas, lobby, page, glyphs, self._menu_scroll)
        elif page and (page.kind != "result" or self._ended_for >= _RESULT_DELAY):
            self._drawn = page, session
            self._scroll = draw_page(canvas, lobby, page, glyphs, self._scroll)
        elif session:
            columns, rows = least_size(session)
            self._is_too_small = canvas.columns < columns or canvas.rows < rows
            if self._is_too_small:
                lobby.pause()
                canvas.centre(canvas.rows // 2 - 1, tr("Paused: too small"), "bold")
                canvas.centre(canvas.rows // 2, glyphs.plain(tr("Needs {columns}×{rows}", columns=columns, rows=rows)))
            else:
                draw_table(canvas, lobby, session, glyphs, tr, self._latest_news(session, tr), self._by_mouse)

    def _latest_news(self, session: Session, tr: GlyphTranslator) -> News:
        events = session.take_events()
        before, was_at, _ = self._news
        place = session.position if isinstance(session, Playback) else 0
        if before is session and place < was_at:  # a replay tells a step back as an undo
            events = []
        if events or before is not session or place != was_at:
            told = without_scores(events) if session.hides_score else events
            self._news = session, place, news_of(told, session.game, tr, self._canvas.columns)
        return self._news[2]
