"""The whole application without its drawing: menus, the game in play, and keeping it safe."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cardcore.engine.game import Game
from cardcore.engine.moves import Move
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.flow import menus, reports
from cardcore.flow.keys import plain_key
from cardcore.flow.launch import Launch
from cardcore.flow.narration import SpokenTranslator
from cardcore.flow.navigator import Navigator
from cardcore.flow.playback import Playback
from cardcore.flow.session import Session
from cardcore.flow.task import Task
from cardcore.loading.rulesets import load_ruleset
from cardcore.records.settings import Settings, player_name
from cardcore.search.budget import Budget
from cardcore.search.review import Review, review

if TYPE_CHECKING:
    from cardcore.records.store import Keeper, Unfinished

_SLEEP = 2.0  # seconds; a longer gap between ticks means that the machine or the program slept
_KEYS = {"escape": "menu", "m": "menu", "n": "new", "r": "restart", "?": "help", "f1": "help", "q": "quit"}


class Lobby(Navigator):
    """A frontend draws `page` if there is one and else `session`, passes on input, and calls `tick`.

    `features` names the settings that it honours, beyond the common ones. With `scripted`, as on a pipe,
    games are unranked, and stored options and unfinished games are left alone.
    """

    def __init__(self, launch: Launch, features: tuple[str, ...] = (), scripted: bool = False) -> None:
        from cardcore.records.store import Store  # a host that wants only a Session never loads SQLite

        super().__init__()
        self.session: Session | None = None
        self.running = True
        self._launch, self._features, self._scripted = launch, features, scripted
        self._store = Store()
        self._keeper: Keeper | None = None
        self._kept: object = None
        self._task: Task[Any] | None = None
        self._is_dealing = False
        self._review: Review | None = None
        self._behind_replay: tuple[Session | None, list[Any]] | None = None
        self._last_tick: tuple[float, float] | None = None
        self._change_language()
        self._open_launch(launch)
        self._after_input()

    @property
    def settings(self) -> Settings:
        return self._store.settings.current

    @property
    def player(self) -> str:
        return player_name(self._launch.player or self.settings.player)

    @property
    def busy(self) -> bool:
        """Whether a search is under way, so that `tick` should come soon."""
        return self._task is not None or bool(self.session and self.session.busy)

    def change_settings(self, **values: Any) -> None:
        self._store.settings.change(**values)
        overridden = {key: None for key in ("player", "language") if key in values}
        self._launch = replace(self._launch, **overridden)  # type: ignore[arg-type]
        self._change_language()
        self._refresh()

    def press(self, key: str) -> None:
        """A typed character, or a key's name: enter, escape, space, tab, backspace, f1 or an arrow."""
        self.notice = ""
        if page := self.page:
            if page.typed is None and plain_key(key) == "q":
                self.running = False
            self._press_on_page(page, key)
        elif self.session and not self.session.press(key) and plain_key(key) in _KEYS:
            self.command(_KEYS[plain_key(key)])
        self._after_input()

    def command(self, name: str) -> None:
        """One of menu, new, restart, help and quit, or a command of the session."""
        session = self.session
        if name == "quit" or session is None:
            self.running = name != "quit"
        elif isinstance(session, Playback) and name in _KEYS.values():
            self._leave_replay()
        elif name == "menu":
            self._open(partial(reports.result if session.game.outcome else menus.paused, self))
        elif name == "help":
            self._open(partial(menus.how_to_play, self, session.game.ruleset))
        elif name == "new":
            self._start(self._with_stored_options(session.game.ruleset))
        elif name == "restart":
            game = session.game
            self._start(game.ruleset, deal=game.deal, deck=None if game.deal else " ".join(map(str, game._order)))
        else:
            session.command(name)
        self._after_input()

    def elapsed(self) -> float:
        """Seconds since the last call. After a sleep it is 0, and the game is paused."""
        now = time.monotonic(), time.time()  # only the second counts a suspended machine's time
        before, self._last_tick = self._last_tick or now, now
        if max(now[0] - before[0], now[1] - before[1]) > _SLEEP:
            self.pause()
            return 0
        return now[0] - before[0]

    def tick(self, seconds: float = 0) -> None:
        """Let time pass at the table, take in finished searches, and save what has changed."""
        if self._task and self._task.is_done():
            self.wait()
        if self.session and not self._stack:
            self.session.tick(seconds)
        self._after_input()

    def wait(self) -> None:
        """Block until every search has answered."""
        task, self._task = self._task, None
        if task and task.is_done(wait=True):
            self._do(task.deliver)
        if self.session:
            self.session.wait()

    def pause(self) -> None:
        """Stop the clock and hide the cards, as when the window loses focus."""
        if isinstance(self.session, Playback):
            self.session.running = False
        elif self.session and self._keeper and not self.session.game.outcome and not self.session.paused:
            self.session.paused = True
            self._keeper.keep()

    def change_rules(self, options: Mapping[str, object]) -> None:
        """Go on with this game under other options. After the first move, that leaves it unranked."""
        if not self._keeper:
            return
        keeper = self._keeper
        game = Game(load_ruleset(keeper.game.ruleset, options), keeper.game._order, keeper.game.deal)
        for move in keeper.game.history:
            game.play(move)
        keeper.carry_over(game)
        self._launch = replace(self._launch, options={**self._launch.options, **options})
        if not self._scripted:
            self._store_options(game.ruleset, {**self.settings.options.get(game.ruleset.name, {}), **options})
        self._sit_down(keeper)

    def close(self) -> None:
        """Call on every way out."""
        self._cancel_search()
        self._stack.clear()
        self._stand_up()
        self._collect_notices()

    def back(self) -> None:
        if self._is_dealing:
            self._cancel_search()
        super().back()
        if not self._stack and not self.session:
            self._open(partial(menus.home, self))

    def _open_launch(self, launch: Launch) -> None:
        if launch.replay:
            self._watch(launch.replay, running=not launch.step)
        elif launch.ruleset is None:
            self._open(partial(menus.home, self))
        else:
            ruleset = launch.ruleset if launch.daily else self._with_stored_options(launch.ruleset)
            is_chosen = launch.deal or launch.deck is not None or launch.daily or launch.winnable
            if launch.resume or not (is_chosen or self._scripted):
                if self._resume_where(lambda keeper: keeper.game.ruleset.fingerprint == ruleset.fingerprint, ruleset):
                    return
                if launch.resume:
                    raise CardcoreError(f"there is no unfinished game of {ruleset.name} under these options")
            self._start(ruleset, launch.deal, launch.deck, launch.daily)
        if self._scripted:
            self.wait()

    def _unfinished(self, ruleset: Ruleset | None = None) -> list["Unfinished"]:
        own = [entry for entry in self._store.unfinished() if entry.label.player == self.player]
        return [entry for entry in own if ruleset is None or entry.save.ruleset == ruleset.name]

    def _resume_where(self, is_wanted: Callable[["Keeper"], bool], ruleset: Ruleset) -> bool:
        for keeper in filter(None, map(self._store.resume, self._unfinished(ruleset))):
            if is_wanted(keeper):
                self._sit_down(keeper, paused=not self._scripted)
                return True
        return False

    def _resume(self, entry: "Unfinished") -> None:
        if keeper := self._store.resume(entry):
            self._sit_down(keeper, paused=True)

    def _with_stored_options(self, ruleset: Ruleset) -> Ruleset:
        stored = {} if self._scripted else self.settings.options.get(ruleset.name, {})
        is_launched = self._launch.ruleset is not None and self._launch.ruleset.name == ruleset.name
        try:
            return load_ruleset(ruleset, {**stored, **(self._launch.options if is_launched else {})})
        except CardcoreError as error:
            self._store.notices.add(f"settings.yaml: {error}")
            return ruleset

    def _store_options(self, ruleset: Ruleset, options: Mapping[str, object]) -> None:
        load_ruleset(ruleset, options)  # refuses bad values
        texts = {key: str(value) for key, value in options.items()}
        stored = {**self.settings.options, ruleset.name: texts}
        self.change_settings(options={name: each for name, each in stored.items() if each})

    def _start(self, ruleset: Ruleset, deal: int | None = None, deck: str | None = None, daily: Any = None) -> None:
        keeper = self._keeper
        if keeper and keeper.is_begun and not keeper.game.outcome:
            self._open(partial(menus.leaving, self, partial(self._start, ruleset, deal, deck, daily)))
            return
        day = daily and daily.isoformat()
        if day and not self._scripted:
            fingerprint = ruleset.fingerprint
            if self._resume_where(lambda k: (k.label.daily, k.game.ruleset.fingerprint) == (day, fingerprint), ruleset):
                return
        winnable = self._launch.winnable or (self.settings.winnable and not self._scripted)
        order = Launch(ruleset, deal=deal, deck=deck, daily=daily, winnable=winnable)

        def begin(dealt: tuple[Game, str | None]) -> None:
            self._sit_down(self._store.begin(dealt[0], self.player, "pipe" if self._scripted else None, day))
            self._tell(dealt[1] or "")
            is_chosen = deal or deck is not None or self._scripted
            if not is_chosen and self.tr(ruleset.help) and self._is_first(ruleset):
                self._open(partial(menus.how_to_play, self, ruleset))

        if daily or (winnable and deal is None and deck is None):
            self._cancel_search()
            self._open(partial(menus.searching, self, ruleset))
            self._task, self._is_dealing = Task(order.new_game, begin), True
        else:
            begin(order.new_game())

    def _is_first(self, ruleset: Ruleset) -> bool:
        is_first = ruleset.name not in self.settings.help_seen
        if is_first:
            self.change_settings(help_seen=(*self.settings.help_seen, ruleset.name))
        return is_first

    def _sit_down(self, keeper: "Keeper", paused: bool = False) -> None:
        self._cancel_search()
        if keeper is not self._keeper:
            self._stand_up()
        self._keeper, self.session = keeper, Session(keeper.game)
        self.session.paused = paused
        self._stack.clear()
        self._refresh()
        self._tell(keeper.game.notice or "")
        if self._launch.watch:
            self._launch.watch(keeper.game)

    def _stand_up(self, give_up: bool = False) -> None:
        """Leave the game: kept for later, or lost, or dropped if it was never begun."""
        keeper, self._keeper, self.session = self._keeper, None, None
        if keeper and (keeper.is_begun or keeper.label.daily or keeper.game.outcome):
            if give_up and not keeper.game.outcome:
                keeper.game.resign()
            keeper.keep()
        elif keeper:
            keeper.forget()

    def _go_home(self) -> None:
        self._cancel_search()
        self._stand_up()
        self._stack.clear()
        self._open(partial(menus.home, self))

    def _watch(self, game: Game, moves: tuple[Move, ...] | None = None, running: bool = True) -> None:
        self._behind_replay = self.session, self._stack
        self.session, self._stack = Playback(game, moves, running), []
        self._refresh()

    def _leave_replay(self) -> None:
        self.session, self._stack = self._behind_replay or (None, [])
        self.running = bool(self.session or self._stack)
        self._refresh()

    def _cancel_search(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._is_dealing = None, False

    def _after_input(self) -> None:
        """Save after every step, and turn to the result when the game has ended."""
        if keeper := self._keeper:
            game = keeper.game
            mark = game, game.position, game.outcome, game.assisted, id(game._timeline.past)
            if mark != self._kept:
                self._kept, self._review = mark, None
                keeper.keep()
                if game.outcome:
                    self._show_result(game.copy())
        self._collect_notices()

    def _show_result(self, game: Game) -> None:
        self._open(partial(reports.result, self))
        self._cancel_search()
        if not self._scripted:
            self._task = Task(lambda stop: review(game, Budget(cancelled=stop)), partial(setattr, self, "_review"))

    def _collect_notices(self) -> None:
        _ = self.page  # building a page reads files, and may find damage
        for message in self._store.notices.take():
            self._tell(message)

    def _tell(self, message: str) -> None:
        self.notice = f"{self.notice} {self.tr(message)}".strip()
        self.revision += 1

    def _change_language(self) -> None:
        language = self._launch.language or self.settings.language
        self.tr = SpokenTranslator(None if language == "auto" else language)
