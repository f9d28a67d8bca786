"""A move a line. On a pipe the clock runs only on `wait`; at a terminal it runs by itself."""

import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from cardcore import CardcoreError, Ended, InputError, Translator, say
from cardcore.flow import Lobby, Playback, Session, describe_event, printable
from cardcore_text.news import worth_telling
from cardcore_text.timers import timer_options
from cardcore_text.words import TableWords, page_lines, sentence

_MAX_LINE = 4096
_POLL = 0.1
_HELP = say(
    "Type a card to play it (7H), with a pile where it has a choice (7H tableau3), a pair (3C+TS), draw or redeal. "
    "Also: look, moves, hint, undo, redo, finish, pause, wait SECONDS, clock SECONDS, clock off, new, restart, "
    "resign, rules, menu, quit."
)
# Each may also be typed in the player's language.
_COMMANDS = (
    say("draw"), say("redeal"), say("look"), say("moves"), say("hint"), say("undo"), say("redo"), say("finish"),
    say("pause"), say("wait"), say("clock"), say("new"), say("restart"), say("resign"), say("rules"), say("menu"),
    say("help"), say("quit"),
)  # fmt: skip


class LineMode:
    def __init__(self, lobby: Lobby, is_typed: bool) -> None:
        self._lobby, self._is_typed = lobby, is_typed
        self._lines: queue.Queue[str] = queue.Queue()
        self._session: Session | None = None
        self._page: list[str] = []
        self._marks_ahead = ""

    @property
    def _tr(self) -> Translator:
        return self._lobby.tr

    def run(self) -> None:
        if self._is_typed:
            threading.Thread(target=self._listen, daemon=True).start()
        self._report()
        while self._lobby.running and (line := self._next_line()):
            try:
                self._obey(line.strip().lstrip("\ufeff"))
            except CardcoreError as error:
                self._say(sentence(self._tr(error.reason)))
            self._lobby.tick()
            self._report()
        self._run_out_replay()
        if self._lobby.session:
            self._say(self._tr("Score: {score}", score=self._lobby.session.game.score))

    def _listen(self) -> None:
        # Unbuffered, so that Python can exit while this thread still waits.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as terminal:
            try:
                while line := terminal.readline(_MAX_LINE):
                    self._lines.put(line.decode(sys.stdin.encoding, "replace"))
            except OSError:
                pass  # the terminal hung up
            finally:
                self._lines.put("")

    def _next_line(self) -> str:
        if not self._is_typed:
            line = rest = sys.stdin.readline(_MAX_LINE) if sys.stdin else ""
            while len(rest) == _MAX_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_MAX_LINE)
            return line
        while True:
            try:
                line = self._lines.get(timeout=_POLL)
            except queue.Empty:
                line = None
            self._lobby.tick(self._lobby.elapsed())
            self._report()
            if line is not None:
                return line

    def _run_out_replay(self) -> None:
        session = self._lobby.session
        while self._lobby.running and isinstance(session, Playback) and not session.done:
            session.step()
            self._report()

    def _say(self, text: str) -> None:
        print(printable(text), flush=True)

    def _obey(self, line: str) -> None:
        lobby, tr = self._lobby, self._tr
        word, _, rest = line.partition(" ")
        word = {tr(command): command for command in _COMMANDS}.get(word.lower(), word.lower())
        if word in ("quit", "exit", "q"):
            lobby.command("quit")
        elif lobby.page and lobby.page.typed is not None:
            for key in (*line, "enter"):
                lobby.press(key)
        elif lobby.page and word.isdecimal() and 0 < int(word[:9]) <= len(lobby.page.items):
            lobby.choose(int(word[:9]) - 1)
        elif lobby.page and (lobby.page.kind != "result" or not word):
            self._page = []  # say the choices again
            if not word:
                lobby.back()
        elif lobby.session:
            if lobby.page:
                lobby.back()
            self._at_table(lobby.session, word, rest.strip(), line)

    def _at_table(self, session: Session, word: str, rest: str, line: str) -> None:
        lobby, game = self._lobby, session.game
        actions: dict[str, Callable[[], object]] = {
            **{name: partial(lobby.command, name) for name in ("new", "restart", "menu")},
            "rules": partial(lobby.command, "help"),
            "help": lambda: self._say(self._tr(_HELP)),
            "look": partial(self._look, session),
            "moves": lambda: self._say(", ".join(map(str, game.legal_moves())) or sentence(self._tr("nothing"))),
        }
        if not isinstance(session, Playback):
            actions |= {name: partial(session.command, name) for name in ("undo", "redo", "hint", "finish")}
            actions |= {"resign": game.resign, "pause": partial(self._pause, session)}
            actions |= {"wait": lambda: game.tick(_seconds(rest)), "clock": partial(self._set_clock, session, rest)}
        if session.paused and word != "pause":
            session.paused = False
            self._summarise(session)
        if word in actions:
            actions[word]()
        elif isinstance(session, Playback):
            session.command("step")
            if session.done:
                self._report()
                lobby.command("menu")
        elif line and not line.startswith("#"):
            session.play(_move_text(session, word, rest) if word in _COMMANDS else line)
        session.wait()

    def _pause(self, session: Session) -> None:
        self._lobby.pause()
        if session.paused:
            self._say(self._tr("Paused. Press Enter to go on."))

    def _look(self, session: Session) -> None:
        for line in self._words(session).every_pile():
            self._say(line)

    def _words(self, session: Session) -> TableWords:
        return TableWords(self._tr, session.view, session.game.ruleset.layout)

    def _summarise(self, session: Session) -> None:
        """The marks on cards out of reach make a long list, so it is repeated only once it has changed."""
        words = self._words(session)
        self._say(words.summary())
        ahead = words.marks_ahead()
        if ahead and ahead != self._marks_ahead:
            self._say(ahead)
        self._marks_ahead = ahead

    def _set_clock(self, session: Session, setting: str) -> None:
        keys = timer_options(session.game.ruleset)
        if not keys:
            raise InputError(say("this game has no clock"))
        is_off = setting.lower() in ("off", self._tr("off"))
        self._lobby.change_rules(dict.fromkeys(keys, 0) if is_off else {keys[0]: _seconds(setting)})

    def _report(self) -> None:
        lobby, tr, session = self._lobby, self._tr, self._lobby.session
        if not self._is_typed or (lobby.page and lobby.page.kind == "result" and not self._page):
            deadline = time.monotonic() + 1  # one reading of the result is kinder than two
            while lobby.busy and time.monotonic() < deadline:
                time.sleep(0.01)
                lobby.tick()
        if lobby.notice:
            print(printable(lobby.notice), file=sys.stdout if self._is_typed else sys.stderr, flush=True)
            lobby.notice = ""
        if session and session is not self._session and not lobby.page:
            self._session, self._marks_ahead = session, ""
            self._introduce(session)
        if session:
            self._announce(session)
        page = lobby.page
        is_asking = self._is_typed or not session or (page is not None and page.kind != "result")
        lines = list(page_lines(tr, page, is_asking)) if page else []
        if page and page.typed is not None:
            lines = [tr("{item}: type it, then press Enter.", item=page.items[page.focus].label)]
        if lines != self._page:
            for line in lines:
                self._say(line)
        self._page = lines

    def _introduce(self, session: Session) -> None:
        tr, game = self._tr, session.game
        parts = [tr(game.ruleset.title)]
        if game.deal:
            parts.append(tr("Deal {deal}", deal=game.deal))
        parts.append(tr("Enter: one move") if isinstance(session, Playback) else tr("Type help for the commands"))
        if session.view.time_left is not None and self._is_typed and not isinstance(session, Playback):
            parts.append(tr("The clock runs; type clock 60 for more time, or clock off"))
        self._say(" ".join(map(sentence, parts)))
        if session.paused:
            self._say(tr("Paused. Press Enter to go on."))
        else:
            self._summarise(session)

    def _announce(self, session: Session) -> None:
        tr, events = self._tr, worth_telling(session.take_events())
        if self._lobby.page:  # the result says how it ended
            events = [event for event in events if not isinstance(event, Ended)]
        worded = (describe_event(event, session.game) for event in events)
        if said := [sentence(tr(words)) for words in worded if words]:
            self._say(" ".join(said))
            if not session.game.outcome:
                self._summarise(session)
        if session.message and not isinstance(session, Playback):
            move = f" {tr('Type: {move}', move=str(session.hinted))}" if session.hinted else ""
            self._say(sentence(tr(session.message)) + move)
            session.message, session.hinted = "", None


def _move_text(session: Session, word: str, rest: str) -> str:
    """What follows a command's word matters only where the word alone could mean several moves."""
    namesakes = [move for move in session.game.legal_moves() if str(move).partition(" ")[0] == word]
    return f"{word} {rest}".strip() if len(namesakes) > 1 else word


def _seconds(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(say("give a number of seconds, such as 5")) from None
