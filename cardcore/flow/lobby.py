"""The whole application without its drawing. It joins the flow's parts, and passes a frontend's input to them."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Ruleset
from cardcore.files import PathLike
from cardcore.flow.actions import Actions
from cardcore.flow.backups import Backups
from cardcore.flow.duels import Duels
from cardcore.flow.games import Games
from cardcore.flow.jobs import Executor
from cardcore.flow.launch import Launch
from cardcore.flow.menus import Menus
from cardcore.flow.modes.challenges import MEDAL_BACK, Challenges
from cardcore.flow.modes.free_play import FreePlay
from cardcore.flow.modes.journeys import Journeys
from cardcore.flow.modes.runs import Runs
from cardcore.flow.parts import Parts
from cardcore.flow.play.keys import plain_key
from cardcore.flow.play.session import Session
from cardcore.flow.play.taps import Spot, Taps
from cardcore.flow.players import Players
from cardcore.flow.preferences import Preferences
from cardcore.flow.replays import Replays
from cardcore.flow.reports import Reports
from cardcore.flow.seat import Seat
from cardcore.flow.wall_clock import WallClock
from cardcore.journeys.level import Level
from cardcore.journeys.run import Run
from cardcore.present.page import Page
from cardcore.present.theme import Theme
from cardcore.present.words import SpokenTranslator
from cardcore.records.looks import is_own_back
from cardcore.records.settings import Settings
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.store import Store

_SAME_SPOT = 16  # pixels
_KEYS = {"escape": "menu", "m": "menu", "n": "new", "r": "restart", "?": "help", "f1": "help", "q": "quit"}


def open_store(folder: PathLike | None = None) -> "Store":
    """Settings, unfinished games and scores in a folder, to give to a Lobby. The default is the data folder."""
    from cardcore.records.store import Store  # a host that wants only a Session never loads SQLite

    return Store(None if folder is None else Path(folder))


class Lobby:
    """A frontend draws `page` if there is one and else `session`, passes on input, and calls `tick`.

    `features` names the settings that it honours, beyond the common ones. Three more are "card_back",
    "downloads", for `take_download`, and "ranking_warning": the first undo, hint or restart of a ranked game against
    the clock then only warns.
    With "own_looks", the player's own themes, backs and faces are offered; `can_draw` says if a picture can be decoded.
    With "duels", a result offers to challenge a friend, and the frontend sends `duel_to_send` as a link.
    With `scripted`, as on a pipe, games are unranked, and a person's options, unfinished games, journeys and streak
    are left alone. Searches go to `executor`, or each to a thread of its own. `clock` stands in for `time.time`.
    The menu has only the `games` and journeys that are named, or else all.
    """

    def __init__(
        self,
        launch: Launch,
        features: tuple[str, ...] = (),
        scripted: bool = False,
        *,
        store: "Store | None" = None,
        executor: Executor | None = None,
        clock: Callable[[], float] | None = None,
        games: Collection[str] | None = None,
        can_draw: Callable[[str], bool] | None = None,
    ) -> None:
        self._store, self._clock = store or open_store(), WallClock(clock)
        self._store.now = self._clock.now
        self._preferences = Preferences(self._store, launch, features, scripted)
        self._seat = Seat(self._store, executor, reviews_games=not scripted, watch=launch.watch)
        self._parts = parts = Parts(self._store, self._preferences, self._seat, self._clock, executor, can_draw)
        self._navigator = parts.navigator
        self._menus = menus = Menus(parts, games)
        self._games = Games(parts, menus)
        self._replays = Replays(parts, menus, self._games)
        self._free_play = FreePlay(parts, menus, self._games)
        self._journeys = Journeys(parts, menus, self._games, executor)
        self._challenges = Challenges(parts, menus, self._games, self._replays)
        self._runs = Runs(parts, menus, self._games, executor)
        self._games.modes = self._free_play, self._runs, self._journeys, self._challenges
        self._duels = Duels(parts, self._games, self._replays, self._free_play)
        parts.actions = Actions(
            menus,
            Reports(parts),
            Players(parts, menus),
            Backups(parts, menus),
            self._games,
            self._replays,
            self._free_play,
            self._journeys,
            self._duels,
            self._challenges,
            self._runs,
        )
        self._card_back: tuple[object, str | None] = (None, None)
        self._theme: str | None = None
        self._taps = Taps(_SAME_SPOT)
        self._launch(launch)
        if scripted:
            self.wait()
        self._after_input()

    @property
    def page(self) -> Page | None:
        """The page to draw, or None at the table."""
        return self._navigator.page

    @property
    def session(self) -> Session | None:
        return self._seat.session

    @property
    def level(self) -> Level | None:
        """The level of a journey that is on the table."""
        stage = self._seat.current.recorder.tally.stage if self._seat.current else None
        return stage[1] if stage else None

    @property
    def way_back(self) -> Launch | None:
        """What leads back to the run, the challenge or the calendar of challenges that is in view."""
        current, page = self._seat.current, self.page
        if run := self._runs.in_view:
            return Launch(journey=run[0], seed=run[1] or None, resume=current is not None)
        if ticket := current and current.recorder.ticket.challenge:
            return Launch(challenges=ticket.day, challenge=self._challenges.place_of(ticket), resume=True)
        return Launch(challenges=self._challenges.chosen) if page and page.id == "challenges" else None

    @property
    def duel_to_send(self) -> Launch | None:
        """While the page "send-duel" is open: what the link must ask for, when its item of that id is chosen."""
        return self._duels.to_send

    @property
    def duel_code(self) -> str | None:
        """The `beat` that, with the rules and deal on the table, leads back to its duel."""
        return self._duels.code

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def player(self) -> str:
        """The player's name."""
        return self._preferences.player.name

    @property
    def tr(self) -> SpokenTranslator:
        return self._preferences.tr

    @property
    def running(self) -> bool:
        return self._menus.running

    @running.setter
    def running(self, running: bool) -> None:
        self._menus.running = running

    @property
    def notice(self) -> str:
        """Something to tell the player, until their next action."""
        return self._navigator.notice

    @notice.setter
    def notice(self, notice: str) -> None:
        self._navigator.notice = notice

    @property
    def notice_is_trouble(self) -> bool:
        """Whether the notice tells of something that went wrong, and not of something done."""
        return self._navigator.is_trouble

    @property
    def revision(self) -> int:
        """Grows whenever the page may look different."""
        return self._navigator.revision

    @revision.setter
    def revision(self, revision: int) -> None:
        self._navigator.revision = revision

    @property
    def letters_search(self) -> bool:
        """Set it, and in the menu every letter but a small Q begins a search, and Tab goes to the next family.
        Otherwise the items keep their keys, and only the other letters and "/" begin one."""
        return self._navigator.letters_search

    @letters_search.setter
    def letters_search(self, letters_search: bool) -> None:
        self._navigator.letters_search = letters_search

    @property
    def busy(self) -> bool:
        """Whether a search is under way, so that `tick` should come soon."""
        current = self._seat.current
        is_thinking = current is not None and (current.reviewing.is_running or current.session.busy)
        return is_thinking or self._parts.dealing.is_running

    @property
    def card_back(self) -> str | None:
        """The picture of the back that the player has chosen: SVG text, or a bitmap as a data URI."""
        setting = self.settings.card_back
        if is_own_back(setting):
            return self._parts.own_looks.back
        key = setting, self._preferences.player, self._card_back[1] or self.revision  # one that is locked may be earned
        if self._card_back[0] != key:
            mode = self._challenges if setting.startswith(MEDAL_BACK) else self._journeys
            self._card_back = key, mode.earned_back(setting) if setting else None
        return self._card_back[1]

    @property
    def theme(self) -> str | None:
        """For `theme_named`. It is the table's, unless the page is about something else, such as a chapter."""
        page, session = self.page, self.session
        ruleset = page.ruleset if page and (page.shows_table or not session) else session and session.game.ruleset
        if ruleset:  # a page about no game keeps the theme of the one before
            self._theme = (page and page.theme) or ruleset.theme
        return self._parts.own_looks.theme or self._theme

    def theme_for(self, ruleset: Ruleset) -> str | None:
        """That of a game's table, for `theme_named`."""
        return self._parts.own_looks.theme or ruleset.theme

    def with_faces(self, theme: Theme) -> Theme:
        """The theme with the card faces that the player has chosen."""
        return self._parts.own_looks.with_faces(theme)

    def take_clipboard(self) -> str | None:
        """Text that the player has asked to copy since the last call."""
        text, self._menus.clipboard = self._menus.clipboard, None
        return text

    def take_download(self) -> tuple[str, bytes] | None:
        """The name and content of a file that the player has asked for since the last call."""
        download, self._parts.download = self._parts.download, None
        return download

    def has_progress(self) -> bool:
        """Whether the player has finished a game or a level."""
        return self._store.scores.games_of(self._preferences.player.id) > 0

    def warn_of_erasure(self) -> None:
        """Say that the store may be erased, as a browser's may. The first screen then offers advice, once."""
        self._parts.may_be_erased = True
        self._navigator.refresh()

    def change_settings(self, **values: Any) -> None:
        self._preferences.change(**values)
        self._navigator.refresh()
        self._hide_score()

    def speak(self, language: str | None) -> None:
        """Go on in another language, as if launched with it. None is the language of the settings."""
        self._preferences.speak(language)
        self._navigator.refresh()

    def change_rules(self, options: Mapping[str, object]) -> None:
        """Go on with this game under other options, and play later ones so. Its moves, points and spent time
        stand. That leaves it unranked, unless it would have stood the same under these options."""
        self._games.change_rules(options)
        self._after_input()

    def open(self, launch: Launch) -> None:
        """Leave the table, keeping its game, and go on as if started with this launch. The first `watch` stays."""
        self.notice = ""
        self._parts.leave_table()
        self._preferences.adopt(launch)
        try:
            self._launch(launch)
        finally:
            self._after_input()

    def discard_game(self) -> None:
        """Leave the table, and keep no save of an unfinished game, as after trying out a level."""
        current = self._seat.current
        self._parts.leave_table()
        if current and not current.game.outcome:
            current.recorder.forget()
        self._after_input()

    def import_game(self, path: PathLike) -> None:
        """Add an exported game to the scores, go on with an unfinished one, or restore a backup.
        With "own_looks", a picture becomes the card back, and a ZIP archive of faces the faces.
        A bad file raises CardcoreError."""
        from cardcore.records.backups.archive import is_archive  # a host with only a Session loads no SQLite

        self.notice = ""
        wants_backup = self.page and self.page.id == "backup"
        if not wants_backup and (words := self._parts.own_looks.add(Path(path))):
            self._navigator.tell(words)
            self._navigator.refresh()
        elif is_archive(path) or wants_backup:
            self._parts.actions.backups.restore(path)
        else:
            self._replays.open_file(path)
        self._after_input()

    def focus(self, index: int) -> None:
        self._navigator.focus(index)

    def choose(self, index: int, step: int = 0) -> None:
        """Activate an item, or with a step of 1 or -1 change its value."""
        self._navigator.choose(index, step)
        self._after_input()

    def enter(self, index: int, text: str) -> None:
        """Give text to an item that takes it."""
        if self.page and self.page.typed is not None:
            self.press("escape")
        self.choose(index)
        for key in (*text.strip(), "enter"):
            self.press(key)

    def back(self) -> None:
        """Close the page. At the table this does nothing."""
        self._menus.back()

    def search(self, text: str | None) -> None:
        """Show only the games of the menu that match, or with None all of it again."""
        self._navigator.search(text)

    def is_second_tap(self, point: Spot, now: float) -> bool:
        """Ask at each tap or click, with its place in pixels and its time in seconds, and ignore it if True.
        It is then the second half of a double tap, whose first half has changed what lies there."""
        page, session = self.page, self.session
        return self._taps.is_second(point, now, (page and page.id, session, session and session.scene))

    def press(self, key: str) -> None:
        """A typed character, or a key's name: enter, escape, space, tab, backspace, f1 or an arrow."""
        self.notice = ""
        if self._navigator.search_with(key) or self._navigator.answer_with(key):
            self._collect_notices()
            return
        if page := self.page:
            if page.typed is None and plain_key(key) == "q":
                self._menus.quit()
            elif page.typed is None and plain_key(key) in ("escape", "backspace"):
                self.back()
            else:
                self._navigator.press(key)
        elif self.session and not self.session.press(key) and plain_key(key) in _KEYS:
            self.command(_KEYS[plain_key(key)])
        self._after_input()

    def command(self, name: str) -> None:
        """One of menu, new, restart, help and quit, or a command of the session."""
        menus, games, session = self._menus, self._games, self.session
        if name == "quit":
            menus.quit()
        elif session and name not in _KEYS.values():
            session.command(name)
        elif self._seat.replay:
            self._replays.leave()
        elif session:
            if self._parts.dealing.is_running:
                menus.back()
            actions: dict[str, Callable[[], None]] = {
                "menu": games.show_menu,
                "help": games.show_help,
                "new": games.next_deal,
                "restart": games.restart,
            }
            actions[name]()
        self._after_input()

    def elapsed(self) -> float:
        """Seconds since the last call. After a sleep it is 0, and the game is paused."""
        seconds = self._clock.elapsed()
        if seconds is None:
            self.pause()
        return seconds or 0

    def tick(self, seconds: float = 0) -> None:
        """Let time pass at the table, take in finished searches, and save what has changed."""
        self._take_answers(wait=False)
        if self.session and not self._navigator.is_open:
            self.session.tick(seconds)
        self._after_input()

    def wait(self) -> None:
        """Block until every search has answered."""
        self._take_answers(wait=True)

    def pause(self) -> None:
        """Stop the clock and hide the cards, as when the window loses focus."""
        if self._seat.replay:
            self._seat.replay.running = False
        elif self._seat.current:
            self._seat.current.pause()

    def close(self) -> None:
        """Call on every way out. It saves the game, and stops the searches that Python would wait for."""
        self._parts.leave_table()
        self._journeys.close()
        self._runs.close()
        self._store.catch_up()
        self._collect_notices()

    def _launch(self, launch: Launch) -> None:
        if launch.replay:
            self._replays.watch(launch.replay, running=not launch.step)
        elif launch.beat is not None:
            self._duels.launch(launch, launch.beat)
        elif launch.challenges:
            self._challenges.launch(launch.challenges, launch.challenge, launch.resume)
        elif isinstance(launch.journey, Run):
            self._runs.launch(launch.journey, launch.resume, launch.seed)
        elif launch.journey:
            self._journeys.launch(launch.journey, launch.resume)
        elif launch.ruleset:
            self._free_play.launch(launch, launch.ruleset)
        elif launch.resume and not self._games.resume_first(self._parts.saved_games()):
            self._navigator.tell(say("There is no unfinished game."))

    def _take_answers(self, wait: bool) -> None:
        self._games.take_deal(wait)
        if current := self._seat.current:
            if current.reviewing.has_answer or (wait and current.reviewing.is_running):
                self._navigator.attempt(current.reviewing.deliver, wait)
            if wait:
                current.session.wait()
            else:
                current.session.tick(0)

    def _after_input(self) -> None:
        self._games.follow()
        self._menus.stay_somewhere()
        self._hide_score()
        self._collect_notices()

    def _hide_score(self) -> None:
        if session := self.session:
            session.hides_score = "hide_score" in self._preferences.features and self.settings.hide_score

    def _collect_notices(self) -> None:
        _ = self.page  # building a page reads files, and may find damage
        self._parts.own_looks.read()
        for message in self._store.notices.take():
            self._navigator.tell(message, is_trouble=True)
