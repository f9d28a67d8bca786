"""The actions that change what is on the table: starting, resuming, ending and watching games."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.flow.actions import Wish
from cardcore.flow.browsing import Browsing
from cardcore.flow.current_game import CurrentGame
from cardcore.flow.jobs import Job
from cardcore.flow.launch import Launch
from cardcore.flow.narration import breakdown
from cardcore.flow.navigator import Navigator
from cardcore.flow.pages import menus
from cardcore.flow.pages.result import Ending, result
from cardcore.flow.playback import Playback
from cardcore.flow.preferences import Preferences
from cardcore.flow.seat import Seat
from cardcore.flow.session import TOO_FAST
from cardcore.flow.wall_clock import WallClock
from cardcore.game import Game, playthrough_of
from cardcore.records.settings import player_name
from cardcore.saves.reading import restore

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder
    from cardcore.records.store import Store


class Director(Browsing):
    def __init__(
        self, navigator: Navigator, preferences: Preferences, store: "Store", seat: Seat, clock: WallClock, dealing: Job
    ) -> None:
        super().__init__(navigator, preferences, store, seat)
        self.running = True
        self.dealing = dealing
        self._clock = clock
        self._asked_to_sign: CurrentGame | None = None

    def launch(self, launch: Launch) -> None:
        if launch.replay:
            self._watch(Playback(launch.replay, running=not launch.step))
            return
        if launch.ruleset is None:
            self.show_home()
            return
        ruleset = launch.ruleset if launch.daily else self.preferences.with_options(launch.ruleset)
        wants_new_deal = launch.deal or launch.deck is not None or launch.daily or launch.winnable
        if (launch.resume or not (wants_new_deal or self.preferences.scripted)) and self._resume_latest(ruleset):
            return
        if launch.resume:
            raise CardcoreError(f"there is no unfinished game of {ruleset.name} under these options")
        self.start(Wish(ruleset, launch.deal, launch.deck, launch.daily))

    def follow_game(self) -> None:
        """Save after every step, and show the result while the game is over."""
        current = self.seat.current
        if current is None or self.seat.replay:
            return
        was_over = current.was_over
        if current.follow() and (was_over or current.game.outcome):
            self._close_pages()
            if current.game.outcome:
                self.show_menu()
        if current.session.paused and current.session.message == TOO_FAST:  # a paused table shows no message
            current.session.message = ""
            self.navigator.tell(TOO_FAST)

    def back(self) -> None:
        self.dealing.cancel()
        self.navigator.close()
        self.stay_somewhere()

    def stay_somewhere(self) -> None:
        """With no page and no table, the menu opens."""
        if self.running and not self.navigator.is_open and not self.seat.session:
            self.show_home()

    def quit(self) -> None:
        self.running = False

    def go_home(self) -> None:
        self.leave_table()
        self.show_home()

    def leave_table(self, give_up: bool = False) -> None:
        self._close_pages()
        self.seat.stand_up(give_up)

    def show_menu(self) -> None:
        if (current := self.seat.current) is None:
            return
        if not current.game.outcome:
            self.open(menus.paused, lambda: (current.game.ruleset, current.game.deal))
            return
        standing = current.recorder.standing
        if standing and standing.rank and self.preferences.take_name_question():
            self._asked_to_sign = current
        self.open(result, lambda: (self._ending(current),))

    def start(self, wish: Wish) -> None:
        current, preferences = self.seat.current, self.preferences
        if self.dealing.is_running:
            self.back()
        if current and current.is_under_way:
            self.open(menus.leaving, lambda: (current.game.ruleset, wish))
            return
        if wish.daily and not preferences.scripted:
            day = wish.daily.isoformat()
            if self._resume_latest(wish.ruleset, lambda recorder: recorder.label.daily == day):
                return
        order = Launch(wish.ruleset, {}, wish.deal, wish.deck, wish.daily, preferences.wants_winnable)
        needs_search = wish.daily or (order.winnable and wish.deal is None and wish.deck is None)
        if needs_search:
            self.open(menus.searching, lambda: (wish.ruleset,))
            self.dealing.start(order.new_game, partial(self._begin, wish))
        else:
            self._begin(wish, order.new_game())

    def take_deal(self, wait: bool) -> None:
        try:
            self.dealing.deliver(wait)
        except CardcoreError as error:
            self.back()
            self.navigator.tell(error.reason)

    def start_daily(self, ruleset: Ruleset) -> None:
        self.start(Wish(ruleset, daily=self._clock.today()))

    def leave_and_start(self, wish: Wish, give_up: bool) -> None:
        self.leave_table(give_up)
        self.start(wish)

    def resume(self, autosave: "Autosave") -> None:
        # The page may be old: another copy of the program may have gone on with the game, or finished it.
        latest = next((each for each in self.saved_games() if each.path == autosave.path), None)
        if latest and (recorder := self.store.resume(latest)):
            self._sit_down(recorder, paused=True)

    def next_deal(self) -> None:
        if current := self.seat.current:
            self.start(Wish(self.preferences.with_options(current.game.ruleset)))

    def restart(self) -> None:
        if current := self.seat.current:
            game = current.game
            deck = None if game.deal else " ".join(map(str, playthrough_of(game).order))
            self.start(Wish(game.ruleset, game.deal, deck))

    def go_on(self) -> None:
        self._close_pages()
        if current := self.seat.current:
            current.session.paused = False

    def give_up(self) -> None:
        self.go_on()
        if current := self.seat.current:
            current.game.resign()

    def undo_the_end(self) -> None:
        self.go_on()
        if current := self.seat.current:
            current.session.command("undo")

    def sign(self, name: str) -> None:
        """The first name that a player gives also goes on what they have played so far."""
        old, new = self.preferences.player, player_name(name)
        self.store.rename_player(old, new)
        self.preferences.change(player=new)
        if current := self.seat.current:
            current.recorder.label = replace(current.recorder.label, player=new)

    def watch_this_game(self, best_line: bool = False) -> None:
        if current := self.seat.current:
            self._watch(Playback(current.game, current.review.best.moves if best_line and current.review else None))

    def watch_record(self, number: int) -> None:
        self._watch(Playback(Game(restore(self.store.scores.save_of(number), "the stored game"))))

    def leave_replay(self) -> None:
        self.seat.replay = None
        self.navigator.show()
        if not self.navigator.is_open and not self.seat.session:  # the program was started to show it
            self.quit()

    def _watch(self, replay: Playback) -> None:
        self.seat.replay = replay
        self.navigator.hide()

    def _resume_latest(self, ruleset: Ruleset, is_wanted: Callable[["Recorder"], bool] = lambda _: True) -> bool:
        for autosave in self.saved_games(ruleset):
            recorder = self.store.resume(autosave)
            if recorder and recorder.game.ruleset.fingerprint == ruleset.fingerprint and is_wanted(recorder):
                self._sit_down(recorder, paused=not self.preferences.scripted)
                return True
        return False

    def _begin(self, wish: Wish, dealt: tuple[Game, str | None]) -> None:
        (game, notice), preferences = dealt, self.preferences
        unranked, day = "pipe" if preferences.scripted else None, wish.daily.isoformat() if wish.daily else None
        self._sit_down(self.store.begin(game, preferences.player, unranked, day))
        self.navigator.tell(notice or "")
        knows_the_game = wish.deal or wish.deck is not None or preferences.scripted
        if not knows_the_game and preferences.tr(wish.ruleset.help) and preferences.take_first_play(wish.ruleset):
            self.show_help(wish.ruleset)

    def _sit_down(self, recorder: "Recorder", paused: bool = False) -> None:
        self._close_pages()
        self.seat.sit_down(recorder, paused)
        self.navigator.tell(recorder.game.notice or "")

    def _close_pages(self) -> None:
        self.dealing.cancel()
        self.navigator.close_all()

    def _ending(self, current: CurrentGame) -> Ending:
        game = current.game
        return Ending(
            ruleset=game.ruleset,
            reason=playthrough_of(game).state.ending,
            score=game.score,
            points=breakdown(game),
            can_undo=game.can_undo,
            standing=current.recorder.standing,
            review=current.review,
            is_being_reviewed=current.reviewing.is_running,
            signed_as=self.preferences.player if current is self._asked_to_sign else None,
        )
