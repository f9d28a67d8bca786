"""The application in its worker: a message comes in, and a frame goes out."""

import json
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from cardcore import CardcoreError, Event, Game, say
from cardcore.flow import Launch, Lobby, Playback, WallClock, first_mistake, open_store
from cardcore.present import as_notice
from cardcore_json.encoding import event_data
from cardcore_web.bridge import files, links
from cardcore_web.bridge.address import Address
from cardcore_web.bridge.drawings import Data
from cardcore_web.bridge.duels import DuelSide
from cardcore_web.bridge.link_keys import read_link
from cardcore_web.bridge.looks import Looks
from cardcore_web.bridge.page_data import PageSide
from cardcore_web.bridge.searches import RemoteExecutor, Searcher
from cardcore_web.bridge.table_data import TableSide

if TYPE_CHECKING:
    from cardcore_web.bridge.editor.side import EditorSide

_FEATURES = (
    "theme",
    "sound",
    "volume",
    "large_print",
    "reduced_motion",
    "card_back",
    "own_looks",
    "ranking_warning",
    "left_handed",
    "hide_score",
    "downloads",
    "duels",
)
_COPIED = say("The link is copied.")
_NOT_COPIED = say("This browser does not let the link be copied. Take it from the address bar.")
_NO_EDITOR = say("The editor needs one more download. Go online and try again.")
_NO_STORAGE = say("This browser lets nothing be stored, so games and scores last only until you leave. Play goes on.")


class App:
    """Its first message is `{"link": fragment}`. It touches no stored file before that."""

    lobby: Lobby

    def __init__(self, searcher: Searcher, games: Collection[str] | None = None) -> None:
        self._searches, self._games = RemoteExecutor(searcher), games
        self._clock = WallClock()
        self._is_open = self._is_hidden = False
        self._trouble = ""  # the notice, if we have added bad news to it
        self._events: list[Data] = []
        self._shown: Data = {}
        self._asked: tuple[str, Launch] = ("", Launch())  # the last link that could be opened
        self._refusal = ""  # why the last link could not be
        self._language: str | None = None  # that a link has asked for
        self._editor: EditorSide | None = None
        self._folder = Path()

    @property
    def seconds_to_next_tick(self) -> float:
        lobby = self.lobby
        is_playing = lobby.page is None and lobby.session is not None and not lobby.session.paused
        return 0.1 if is_playing or lobby.busy else 1

    def leads_to_editor(self, link: str) -> bool:
        """The worker asks before it passes a link on, since the editor's Python is a download of its own."""
        try:
            return "edit" in read_link(link).given
        except CardcoreError:  # opening the link says what is wrong with it
            return False

    def exchange(self, message: str, content: Any = None) -> str:
        """`handle`, for JavaScript. `content` is a Uint8Array."""
        data = content.to_bytes() if content is not None else b""
        return json.dumps(self.handle(json.loads(message), data))

    def handle(self, message: Data, content: bytes = b"") -> Data:
        """`content` is the bytes of a chosen file, or of a search's answer."""
        was_at = self._table_in_play()
        if self._is_open:
            self._attempt(self._pass_time)
        self._attempt(lambda: self._obey(message, content))
        if message and "search" not in message:
            self._attempt(self._keep_to_the_table)
        self.lobby.running = True  # a page has no way out
        self._attempt(self.lobby.tick)
        if self._editor:
            self._attempt(self._editor.tick)
        if self._is_hidden:
            self.lobby.pause()
        download = files.take_download(self.lobby)
        frame = self._frame() | ({"download": download} if download else {})
        if was_at is None or was_at is not self._table_in_play():
            self._clock.elapsed()  # The time that a phone takes to open a game is not the player's.
        return frame

    def _table_in_play(self) -> Game | None:
        session = self.lobby.session if self._is_open and self.lobby.page is None else None
        return session.game if session else None

    def _pass_time(self) -> None:
        seconds = self._clock.elapsed()
        if seconds is None and self.lobby.page is None:
            self.lobby.pause()
        self.lobby.tick(seconds or 0)

    def _obey(self, message: Data, content: bytes) -> None:
        match message:
            case {"tap": [x, y, seconds]} if self.lobby.is_second_tap((x, y), seconds):
                pass
            case {"to": "editor"} if self._editor:
                self._editor.handle(message, content)
            case {"to": "page", "item": "editor"}:
                self._edit({})
            case {"to": "page", "leave": True} if self._editor and self._editor.takes_back:
                self._editor.go_back()
            case {"to": "table"}:
                self._table.handle(message)
            case {"to": "page"}:
                self._page.handle(message)
            case {"key": str(key)}:
                self.lobby.press(key)
            case {"command": str(name)}:
                self.lobby.command(name)
            case {"hidden": bool(is_hidden)}:
                self._is_hidden = is_hidden
            case {"blurred": True} if self.lobby.page is None:
                self.lobby.pause()
            case {"link": str(link)}:
                self._open(link)
            case {"language": str(code)}:
                self._speak(read_link(urlencode({"lang": code})).language)
            case {"again": True}:
                self._deal_again()
            case {"name": str(name)}:
                files.open_file(self.lobby, name, content)
            case {"search": int(number), "failure": str(reason)}:
                self._searches.fail(number, reason)
            case {"search": int(number)}:
                self._searches.answer(number, content)
            case {"copied": True, "text": str(text)}:
                self.lobby.notice = self.lobby.tr(say("Copied: {text}", text=text))
            case {"copied": False, "text": str(text)}:
                self._tell(say("This browser does not allow copying. Select it by hand: {text}", text=text))
            case {"copied": bool(is_copied)}:
                self.lobby.notice = self.lobby.tr(_COPIED if is_copied else _NOT_COPIED)
            case {"may_be_erased": True}:
                self.lobby.warn_of_erasure()
            case {"storage_refused": True}:
                self._tell(_NO_STORAGE)

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except CardcoreError as error:
            self._tell(first_mistake(error))

    def _tell(self, trouble: str) -> None:
        lobby, words = self.lobby, self.lobby.tr(trouble)
        if words not in lobby.notice:
            lobby.notice = self._trouble = f"{lobby.notice} {words}".strip()

    def _open(self, link: str) -> None:
        """A first link that cannot be played leads to the menu, in the language that it asks for."""
        language = None
        try:
            asked = read_link(link)
            language = asked.language
            if self._editor:
                self._editor.close()
            if "edit" in asked.given:
                self._launch("", Launch(language=language))
                self._edit(asked.given)
            else:
                self._launch(link, links.launch_of(link, self._games))
        except CardcoreError as error:
            if not self._is_open:
                self._start(Launch(language=language))
                self._language = language
            self.lobby.notice, self._refusal = "", first_mistake(error)
            self._events.append({"type": "error", "error": self.lobby.tr(self._refusal)})
            raise

    def _edit(self, asked: dict[str, str]) -> None:
        try:
            from cardcore_web.bridge.editor.side import EditorSide  # only now, since most visitors only play
        except ModuleNotFoundError:
            raise CardcoreError(_NO_EDITOR) from None

        if self._editor is None:
            self._editor = EditorSide(self.lobby, self._searches, self._folder / "drafts", lambda: self._language)
        self._editor.open(asked)

    def _launch(self, link: str, launch: Launch) -> None:
        if not self._is_open:
            self._start(launch)
        elif self._page.is_embedded and links.differ_in_language(link, self._asked[0]):
            self._speak(launch.language)
        else:
            self.lobby.open(launch)
        self._asked, self._refusal, self._language = (link, launch), "", launch.language
        if unread := links.unread_in(link, launch):
            self._tell(unread)

    def _speak(self, language: str | None) -> None:
        self._language = language
        self.lobby.speak(language)

    def _deal_again(self) -> None:
        """For a host. A journey has its own rules for that, and may ask the player first."""
        lobby = self.lobby
        if (
            lobby.level
            or lobby.way_back
            or isinstance(lobby.session, Playback)
            or not (lobby.session and lobby.session.game.deal)
        ):
            lobby.command("restart")
            return
        game = lobby.session.game
        options = links.offered_options(game.ruleset)
        modifiers = game.ruleset.modified_by
        lobby.open(Launch(game.ruleset, options, deal=game.deal, language=self._language, modifiers=modifiers))

    def _keep_to_the_table(self) -> None:
        """An embedded table has no menu. What would lead there leads to its game, or to why it has none."""
        lobby, (_, launch) = self.lobby, self._asked
        if not (self._page.is_embedded and lobby.page and lobby.page.kind == "gallery"):
            return
        if launch.ruleset or launch.journey or launch.challenges:
            notice = lobby.notice
            lobby.open(replace(launch, fresh=False, resume=launch.deal is not None, language=self._language))
            lobby.notice = notice or lobby.notice
        else:
            lobby.notice = ""
            self._tell(self._refusal or links.NO_GAME)
            if not self._refusal:
                self._refusal = links.NO_GAME
                self._events.append({"type": "error", "error": lobby.tr(links.NO_GAME)})

    def _start(self, launch: Launch) -> None:
        launch, store = replace(launch, watch=self._follow), open_store()
        lobby = Lobby(launch, _FEATURES, store=store, executor=self._searches, games=self._games)
        lobby.letters_search, self._folder = True, store.folder
        self.lobby, self._is_open = lobby, True
        self._table, self._page, self._looks = TableSide(lobby), PageSide(lobby), Looks(lobby)
        self._duel, self._address = DuelSide(lobby), Address(lobby)

    def _follow(self, game: Game) -> None:
        def hear(event: Event) -> None:
            self._events.append(event_data(event, game.ruleset.layout, self.lobby.tr))

        game.listen(hear)

    def _frame(self) -> Data:
        lobby = self.lobby
        link = self._address.fragment()
        page = self._page.frame(has_link=bool(link))
        if self._language != lobby.tr.language:  # the player has chosen another in the settings
            self._language = None
        link = links.in_language(link, self._language)
        theme = self._editor.theme if self._editor else None
        if theme:  # The editor has the screen.
            page = None
        parts: Data = {"table": self._table.frame(), "page": page, "looks": self._looks.frame(theme), "link": link}
        if self._editor:
            parts["editor"] = self._editor.frame()
        parts["duel"] = self._duel.frame()
        is_trouble = lobby.notice_is_trouble or lobby.notice == self._trouble
        parts["notice"] = {"text": as_notice(lobby.notice), "is_trouble": is_trouble} if lobby.notice else None
        is_new_page = page is not None and page is not self._shown.get("page")
        parts["has_progress"] = self._shown.get("has_progress") or (is_new_page and lobby.has_progress())
        frame = {key: part for key, part in parts.items() if key not in self._shown or self._shown[key] != part}
        self._shown = parts
        if drawn := self._table.album.take_news():
            frame["album"] = drawn
        if self._editor:
            frame |= self._editor.take_news()
        if self._events:
            frame["events"], self._events = self._events, []
        return frame
