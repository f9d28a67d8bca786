"""A move a line. On a pipe the clock runs only on `wait`; at a terminal it runs by itself."""

import queue
import re
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from cardcore import CardcoreError, Ended, InputError, Translator, say
from cardcore.flow import Lobby, Page, Playback, Session, printable
from cardcore.present import Bars, Prompt, narrate, tokens_of, without_scores
from cardcore_text.lines import replay as line_replay
from cardcore_text.lines.page_words import numbered, page_lines, typing_prompt
from cardcore_text.lines.spoken_notes import SpokenNotes
from cardcore_text.lines.timers import timer_options
from cardcore_text.words import TableWords, sentence

_MAX_LINE = 4096
_POLL = 0.1
_HELP = say(
    "Type a card to play it (7H), with a pile where it has a choice (7H tableau3), a pair (3C+TS), draw or redeal. "
    "Also: look, moves, hint, undo, redo, finish, pause, wait SECONDS, clock SECONDS, clock off, new, restart, "
    "resign, rules, menu, quit."
)
_CLOCK = say("The clock runs; type clock 60 for more time, or clock off")
_LEVEL_CLOCK = say(
    "The clock runs; clock 60 or clock off changes this deal, and Clock on the journey's page all of them"
)
# Each may also be typed in the player's language.
_COMMANDS = (
    say("draw"), say("redeal"), say("look"), say("moves"), say("hint"), say("undo"), say("redo"), say("finish"),
    say("pause"), say("wait"), say("clock"), say("new"), say("restart"), say("resign"), say("rules"), say("menu"),
    say("help"), say("quit"),
)  # fmt: skip
_WORDS = (say("level"), *line_replay.WORDS, *_COMMANDS)
_NO_SEARCH = ("help", "look", "menu")  # in the menu these say the choices again


class LineMode:
    """A script that starts `by_menus` is told the choices after a game too, as a person is."""

    def __init__(self, lobby: Lobby, is_typed: bool, by_menus: bool = False) -> None:
        self._lobby, self._is_typed, self._by_menus = lobby, is_typed, by_menus
        self._notes = SpokenNotes(is_typed)
        self._is_aside = False  # whether the open page was asked for by `rules`
        self._offered: list[str] = []
        self._lines: queue.Queue[str] = queue.Queue()
        self._session: Session | None = None
        self._page: list[str] = []
        self._marks_ahead = ""
        self._asked: Prompt | None = None

    @property
    def _tr(self) -> Translator:
        return self._lobby.tr

    def run(self) -> None:
        if self._is_typed:
            threading.Thread(target=self._listen, daemon=True).start()
        self._report()
        while self._lobby.running and (line := self._next_line()):
            try:
                self._obey(line.strip())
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
        word, _, rest = ("undo" if line.lower() == tr("Undo").lower() else line).partition(" ")
        word = {tr(command): command for command in _WORDS}.get(word.lower(), word.lower())
        page, self._is_aside = lobby.page, False
        if word in ("quit", "exit", "q"):
            lobby.command("quit")
        elif page and page.typed is not None:
            for key in (*line, "enter"):
                lobby.press(key)
        elif page and word.isdecimal() and 0 < int(word[:9]) <= len(numbered(page)):
            index = numbered(page)[int(word[:9]) - 1]
            lobby.choose(index, -1 if rest.strip() == "-" and page.items[index].adjust else 0)
        elif page and page.kind == "map" and word == "level":
            self._choose_level(page, rest.strip())
        elif page and page.kind == "gallery" and not (word in _NO_SEARCH or line.startswith("#")):
            self._find(page, line)
        elif (
            page and word and page.id in ("help", "briefing")
        ):  # it asks nothing, so the line is for what lies behind it
            lobby.back()
            self._obey(line)
        elif page and (page.kind != "result" or not word or (word.isdecimal() and self._is_typed)):
            self._page = []  # say the choices again
            if not word:
                lobby.back()
        elif lobby.session:
            if page and word == "menu":  # that opens the result anew; any other line leaves its numbers working
                lobby.back()
                self._page = []
            self._at_table(lobby.session, word, rest.strip(), line)

    def _find(self, page: Page, line: str) -> None:
        """A line that finds nothing leaves the numbers as they were."""
        lobby, before, self._page = self._lobby, page.search, []
        if line.isdecimal():  # a wrong number
            return
        lobby.search(line.removeprefix("/") if line else None)
        if lobby.page and not lobby.page.families:
            self._say(" ".join(lobby.page.paragraphs))
            lobby.search(before)

    def _choose_level(self, page: Page, number: str) -> None:
        levels = {str(item.number): index for index, item in enumerate(page.items) if item.number is not None}
        if number not in levels:
            raise InputError(say("give a level's number, such as level 1"))
        if not page.items[levels[number]].act:
            raise InputError(say("that level is not open yet"))
        self._lobby.choose(levels[number])

    def _at_table(self, session: Session, word: str, rest: str, line: str) -> None:
        lobby, game = self._lobby, session.game
        actions: dict[str, Callable[[], object]] = {
            **{name: partial(lobby.command, name) for name in ("new", "restart", "menu")},
            "rules": self._open_rules,
            "help": lambda: self._say(self._tr(line_replay.HELP if isinstance(session, Playback) else _HELP)),
            "look": partial(self._look, session),
            "moves": partial(self._list_moves, session),
        }
        if not isinstance(session, Playback):
            actions |= {name: partial(session.command, name) for name in ("undo", "redo", "hint", "finish")}
            actions |= {"resign": game.resign, "pause": partial(self._pause, session)}
            actions |= {"wait": lambda: game.tick(_seconds(rest)), "clock": partial(self._set_clock, session, rest)}
        if session.paused and word != "pause":
            session.paused = False
            self._summarise(session)
        if (number := self._answer_in(session, line)) is not None and word not in actions:
            session.answer(number)
        elif word in actions:
            actions[word]()
        elif isinstance(session, Playback):
            self._in_replay(session, line_replay.command_for(self._tr, session, word, line), rest)
        elif line and not line.startswith("#"):
            text = _move_text(session, word, rest) if word in _COMMANDS else self._move_called(session, line) or line
            if word in _COMMANDS or not session.ask_about(text):
                session.play(text)
            self._asked = None
        session.wait()

    def _answer_in(self, session: Session, line: str) -> int | None:
        """The answer that a line gives, by its number, its words, or first words that only it has."""
        prompt, typed = Bars(session, self._tr).prompt(), _plain_words(line)
        answers = [_plain_words(answer) for answer in prompt.answers] if prompt and typed else []
        whole = [number for number, words in enumerate(answers) if line == str(number + 1) or words == typed]
        begun = [number for number, words in enumerate(answers) if words[: len(typed)] == typed]
        return whole[0] if whole else begun[0] if len(begun) == 1 else None

    def _move_called(self, session: Session, line: str) -> str | None:
        """The text of the one move whose label a line gives."""
        moves = [move for move in session.game.legal_moves() if move.label]
        found = [move for move in moves if _plain_words(self._tr(move.label)) == _plain_words(line)]
        return str(found[0]) if len(found) == 1 else None

    def _ask(self, session: Session) -> None:
        prompt = Bars(session, self._tr).prompt()
        if prompt and prompt != self._asked and not self._lobby.page:
            self._say(sentence(prompt.title))
            for number, answer in enumerate(prompt.answers, 1):
                self._say(f"{number}. {answer}")
        self._asked = prompt

    def _open_rules(self) -> None:
        self._lobby.command("help")
        self._is_aside = True

    def _in_replay(self, replay: Playback, command: str | None, rest: str) -> None:
        """Any other line steps, and leaves at the end."""
        line_replay.obey(replay, command or "step", rest)
        if command in ("back", "first", "last", "seek"):
            replay.take_events()
            self._say(line_replay.place(self._tr, replay))
            self._summarise(replay)
        elif command == "stop":
            self._say(line_replay.place(self._tr, replay))
        elif command == "speed":
            self._say(sentence(self._tr(replay.label_of(command) or command)))
        elif command is None and replay.done:
            self._report()
            self._lobby.command("menu")

    def _pause(self, session: Session) -> None:
        self._lobby.pause()
        if session.paused:
            self._say(self._tr("Paused. Press Enter to go on."))

    def _look(self, session: Session) -> None:
        for line in self._words(session).every_pile():
            self._say(line)
        self._list_tokens(session)
        self._asked = None
        if notes := self._notes.every(self._tr, session):
            self._say(notes)

    def _list_tokens(self, session: Session) -> None:
        for token in tokens_of(session.game.ruleset, self._tr):
            self._say(sentence(token.words))

    def _list_moves(self, session: Session) -> None:
        """The first line is the bare list, which scripts read."""
        moves = session.game.legal_moves()
        self._say(", ".join(map(str, moves)) or sentence(self._tr("nothing")))
        for line in self._words(session).uncoverings(moves):
            self._say(line)

    def _words(self, session: Session) -> TableWords:
        return TableWords(self._tr, session.view, session.game.ruleset.layout)

    def _summarise(self, session: Session) -> None:
        """The marks on cards out of reach make a long list, so it is repeated only once it has changed."""
        words = self._words(session)
        self._say(words.summary(with_score=not session.hides_score))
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
        lobby = self._lobby
        if not self._is_typed:
            lobby.wait()  # a script's next line is for the deal that is being sought
            lobby.tick()
        elif lobby.page and self._page[:1] != [sentence(lobby.page.title)]:
            deadline = time.monotonic() + 1  # one reading of a page is kinder than two
            while lobby.busy and time.monotonic() < deadline:
                time.sleep(0.01)
                lobby.tick()
        if copied := lobby.take_clipboard():  # there is no clipboard here, so it gets a line of its own
            lobby.notice = ""
            self._say(copied)
        if lobby.notice:
            print(printable(lobby.notice), file=sys.stdout if self._is_typed else sys.stderr, flush=True)
            lobby.notice = ""
        session, page = lobby.session, lobby.page
        if session and session is not self._session and not page:
            self._session, self._marks_ahead, self._offered = session, "", []
            self._introduce(session)
        if session:
            self._announce(session)
            self._ask(session)
        self._read_page(page)

    def _read_page(self, page: Page | None) -> None:
        lines = []
        if page and page.typed is not None:
            lines = [typing_prompt(self._tr, page.focused)]
        elif page:
            is_report = self._is_aside or (page.kind == "result" and not (self._by_menus or self._lobby.level))
            lines = list(page_lines(self._tr, page, self._is_typed or not is_report, self._is_typed))
        is_same_page = page and lines[:1] == self._page[:1] and (page.kind in ("map", "result") or page.calendar)
        if lines != self._page:
            for line in lines:
                if not (is_same_page and line in self._page):
                    self._say(line)
        self._page = lines

    def _introduce(self, session: Session) -> None:
        tr, game = self._tr, session.game
        parts = [tr(game.ruleset.title)]
        if game.deal:
            parts.append(tr("Deal {deal}", deal=game.deal))
        if isinstance(session, Playback):
            if self._page:  # chosen from a page, it would run on while this is still being read out
                session.command("stop")
            parts += [line_replay.place(tr, session)] * self._is_typed + [tr("Enter: one move")]
            parts += [tr("Type help for the commands")] * self._is_typed
        else:
            parts.append(tr("Type help for the commands"))
            if session.view.time_left is not None and self._is_typed:
                parts.append(tr(_LEVEL_CLOCK if self._lobby.level else _CLOCK))
        self._say(" ".join(map(sentence, parts)))
        self._list_tokens(session)
        if not isinstance(session, Playback) and (notes := self._notes.every(tr, session)):
            self._say(notes)
        if session.paused:
            self._say(tr("Paused. Press Enter to go on."))
        else:
            self._summarise(session)
        if session.hinted and not session.message:
            self._say(tr("Type: {move}", move=str(session.hinted)))

    def _announce(self, session: Session) -> None:
        tr, events = self._tr, session.take_events()
        told = narrate(without_scores(events) if session.hides_score else events, session.game)
        if self._lobby.page:  # the result says how it ended
            told = [(event, words) for event, words in told if not isinstance(event, Ended)]
        if events:
            self._asked = None  # the same question may come twice running
        if said := [sentence(tr(words)) for _, words in told]:
            self._say(" ".join(said))
            if not session.game.outcome:
                self._summarise(session)
        if isinstance(session, Playback):
            self._offer(session)
            return
        if not session.game.outcome and (notes := self._notes.changed(tr, session)):
            self._say(notes)
        if session.message:
            move = f" {tr('Type: {move}', move=str(session.hinted))}" if session.hinted else ""
            self._say(sentence(tr(session.message)) + move)
            session.message, session.hinted = "", None

    def _offer(self, replay: Playback) -> None:
        """What a replay has to say at this place, once for each visit."""
        lines = [sentence(self._tr(replay.message))] * bool(replay.hinted) + line_replay.offers(self._tr, replay)
        if lines != self._offered:
            for line in lines:
                self._say(line)
        self._offered = lines


def _move_text(session: Session, word: str, rest: str) -> str:
    """What follows a command's word matters only where the word alone could mean several moves."""
    namesakes = [move for move in session.game.legal_moves() if str(move).partition(" ")[0] == word]
    return f"{word} {rest}".strip() if len(namesakes) > 1 else word


def _seconds(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(say("give a number of seconds, such as 5")) from None


def _plain_words(text: str) -> list[str]:
    """Without case or signs, since a label may have some that no keyboard has."""
    return re.findall(r"\w+", text.lower())
