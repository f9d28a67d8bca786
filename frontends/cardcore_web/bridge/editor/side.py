"""Opens the editor beside the lobby, keeps its draft, and lends the table to its level."""

from collections.abc import Callable
from pathlib import Path

from cardcore import CardcoreError, say
from cardcore.editing import Draft, Drafts, Editor, blank_draft, draft_of_game, draft_of_text
from cardcore.flow import Launch, Lobby, lone_ruleset
from cardcore_web.bridge import files, links
from cardcore_web.bridge.drawings import Album, Data
from cardcore_web.bridge.editor import dialogs
from cardcore_web.bridge.editor.controls import Controls, button
from cardcore_web.bridge.editor.stage import Stage
from cardcore_web.bridge.editor.tools import Tools
from cardcore_web.bridge.packing import unpack
from cardcore_web.bridge.searches import RemoteExecutor

_FORKED = say("This draft was changed in another tab, so your work here goes on in a copy of it.")


class EditorSide:
    """`language` gives the one that the link has asked for, if any."""

    def __init__(
        self, lobby: Lobby, searches: RemoteExecutor, folder: Path, language: Callable[[], str | None]
    ) -> None:
        self._lobby, self._searches, self._language = lobby, searches, language
        self._drafts, self._album = Drafts(folder), Album()
        self._tools: Tools | None = None
        self._is_playing = False
        self._name: str | None = None  # of the draft, once it is stored
        self._saved: Draft | None = None
        self._discarded: Draft | None = None
        self._dialog: Data | None = None
        self._news: Data = {}
        self._stage: tuple[object, Stage] | None = None
        self._shown: Data | None = None  # None once it is out of date

    @property
    def theme(self) -> str | None:
        """The level's, while the editor has the screen."""
        return self._tools.editor.theme if self._tools and not self._is_playing else None

    @property
    def takes_back(self) -> bool:
        """Whether the browser's Back is for the editor, and not for a page over the level in play."""
        page = self._lobby.page
        return self._tools is not None and (not self._is_playing or page is None or page.kind == "result")

    def open(self, asked: dict[str, str]) -> None:
        """What a link's keys ask for. If that cannot be edited, the editor still opens, and says why."""
        self._lobby.notice = ""
        try:
            if "rules" in asked:
                self._begin(draft_of_text(unpack(asked["rules"]), asked.get("file") or self._lobby.tr("The level")))
            elif installed := links.installed_in(asked):
                self._begin(draft_of_game(self._lobby.tr, *installed))
            elif name := asked.get("edit") or next(filter(self._drafts.peek, self._drafts.names()), None):
                self._begin(self._drafts.open(name), name)
            else:
                self._begin(blank_draft(self._lobby.tr))
        except CardcoreError:
            self._begin(blank_draft(self._lobby.tr))
            raise

    def close(self) -> None:
        if self._tools:
            self._tools.editor.history.rating.forget()
        self._tools, self._is_playing, self._dialog, self._shown = None, False, None, None

    def go_back(self) -> None:
        if self._is_playing:
            self._lobby.discard_game()
            self._lobby.open(Launch(language=self._language()))
            self._is_playing, self._shown = False, None
        else:
            self.close()

    def handle(self, message: Data, content: bytes) -> None:
        if self._tools is None:
            return
        lobby, editor = self._lobby, self._tools.editor
        lobby.notice, self._shown = "", None
        match message:
            case {"do": "leave"}:
                self.go_back()
            case {"do": "play"}:
                ruleset = lone_ruleset(editor.history.yaml())
                lobby.open(
                    Launch(ruleset, links.offered_options(ruleset), fresh=True, language=self._language(), modifiers=())
                )
                self._is_playing = True
            case {"do": "rename", "value": str(title)}:
                editor.rename(title, lobby.tr.language)
            case {"do": "dialog", "name": "start"}:
                self._show_starts()
            case {"do": "dialog", "name": name}:
                self._dialog = dialogs.share_dialog(lobby.tr, editor) if name else None
            case {"do": "download"}:
                name, text = dialogs.file_name(lobby.tr, editor), editor.history.yaml()
                self._news["download"] = files.as_download(name, text.encode())
            case {"do": "start" | "file"}:
                self._dialog = None
                self._start(message, content)
            case {"do": "discard", "draft": str(name)}:
                self._discarded = self._drafts.peek(name)
                self._drafts.delete(name)
                self._show_starts()
            case {"do": "restore"} if self._discarded:
                self._drafts.save(None, self._discarded)
                self._discarded = None
                self._show_starts()
            case _:
                self._tools.handle(message)

    def tick(self) -> None:
        """Takes in a search's answer, and stores what has changed."""
        if self._tools is None:
            return
        editor, page = self._tools.editor, self._lobby.page
        if self._is_playing and page and page.kind == "gallery":  # The way to all games leads back to the editor.
            self.go_back()
        if editor.history.rating.deliver():
            self._shown = None
        if editor.notice:
            self._lobby.notice, editor.notice = self._lobby.tr(editor.notice), ""
        if self._saved is None or editor.level is not self._saved.level:
            self._saved, before = editor.history.draft, self._name
            self._name, self._shown = self._drafts.save(before, self._saved), None
            if before not in (None, self._name):
                self._lobby.notice = self._lobby.tr(_FORKED)

    def frame(self) -> Data | None:
        if self._tools and self._shown is None:
            link = links.in_language(f"edit={self._name}" if self._name else "edit", self._language())
            self._shown = {"link": link} | self._screen(self._tools)
        return self._shown

    def take_news(self) -> Data:
        news, self._news = self._news, {}
        return news | ({"editor_album": drawn} if (drawn := self._album.take_news()) else {})

    def _screen(self, tools: Tools) -> Data:
        tr = self._lobby.tr
        if self._is_playing:
            return {"back": button(tr("Back to the editor"), {"do": "leave"}, icon="back")}
        key = tools, tools.editor.theme, tr.language
        if self._stage is None or self._stage[0] != key:
            self._stage = key, Stage(tools.editor, self._album, tr)
        return Controls(tools, self._album, tr).data() | {"stage": self._stage[1].data(tools), "dialog": self._dialog}

    def _show_starts(self) -> None:
        self._dialog = dialogs.start_dialog(self._lobby.tr, self._drafts, self._name, self._discarded is not None)

    def _start(self, message: Data, content: bytes) -> None:
        match message:
            case {"draft": str(name)}:
                self._begin(self._drafts.open(name), name)
            case {"game": str(name), "level": level}:
                self._begin(draft_of_game(self._lobby.tr, name, level))
            case {"name": str(name)}:
                self._begin(draft_of_text(files.text_of(content, name), name))
            case _:
                self._begin(blank_draft(self._lobby.tr))

    def _begin(self, draft: Draft, name: str | None = None) -> None:
        """An empty table is stored only once something is on it."""
        tools = Tools(Editor(draft, self._searches))
        self.close()
        self._tools, self._name = tools, name
        self._saved = draft if name or not draft.level.table else None
        if not draft.level.table:
            tools.tool = "card"
