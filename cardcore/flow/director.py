"""The actions that change what is on the table: starting, resuming, ending and watching games."""

import copy
import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, printable
from cardcore.files import PathLike
from cardcore.flow.actions import Wish
from cardcore.flow.browsing import Browsing
from cardcore.flow.current_game import CurrentGame
from cardcore.flow.guide import can_guide, teaching_deal
from cardcore.flow.jobs import Executor, Job
from cardcore.flow.launch import Launch
from cardcore.flow.narration import breakdown
from cardcore.flow.navigator import Navigator
from cardcore.flow.pages import menus
from cardcore.flow.pages.daily import date_of
from cardcore.flow.pages.result import Ending, result
from cardcore.flow.playback import MistakePlayback, Playback
from cardcore.flow.preferences import Preferences
from cardcore.flow.seat import Seat
from cardcore.flow.seated_session import WARNING
from cardcore.flow.session import TOO_FAST
from cardcore.flow.wall_clock import WallClock
from cardcore.game import Game, new_game, playthrough_of
from cardcore.loading.help import marks_in_play
from cardcore.records.settings import player_name
from cardcore.saves.reading import read_save, restore
from cardcore.table.shuffle import check_deal
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder
    from cardcore.records.store import Store

_LEADERS = 5


class Director(Browsing):
    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        store: "Store",
        seat: Seat,
        clock: WallClock,
        executor: Executor | None,
    ) -> None:
        super().__init__(navigator, preferences, store, seat, clock)
        self.running = True
        self.dealing = Job(executor)  # a deal that the player waits for
        self.preparing = Job(executor, can_wait=True)  # one that they may ask for soon
        self.prepared: tuple[object, int] | None = None
        self._asked_to_sign: CurrentGame | None = None

    def launch(self, launch: Launch) -> None:
        if launch.replay:
            self._watch(Playback(launch.replay, running=not launch.step))
            return
        if launch.ruleset is None:
            if launch.resume:
                self._resume_any()
            self.stay_somewhere()
            return
        ruleset = launch.ruleset if launch.daily else self.preferences.with_options(launch.ruleset)
        wish = Wish(ruleset, launch.deal, launch.deck, launch.daily, launch.board)
        wants_new_deal = wish.names_the_cards or launch.daily or launch.winnable
        if launch.resume and launch.deal is not None:
            deal = check_deal(launch.deal)
            if not self._resume_latest(ruleset, lambda recorder: recorder.game.deal == deal):
                self.start(wish)
            return
        if (launch.resume or not (wants_new_deal or self.preferences.scripted)) and self._resume_latest(ruleset):
            return
        if launch.resume:
            raise CardcoreError(f"there is no unfinished game of {ruleset.name} under these options")
        self.start(wish)

    def follow_game(self) -> None:
        """Save after every step, and show the result while the game is over."""
        current = self.seat.current
        if current is None or self.seat.replay:
            return
        current.session.auto_home = self.preferences.wants_auto_home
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
        if current.game.outcome:
            self.show_result(current)
            return
        game, stage = current.game, current.recorder.stage
        self.open(menus.paused, lambda: (game.ruleset, game.deal, self.front(), stage and self.way_through(stage[0])))

    def show_result(self, current: CurrentGame) -> None:
        standing, day = current.recorder.standing, current.recorder.label.daily
        if standing and standing.rank:
            self.ask_for_a_name(current)
        ruleset = playthrough_of(current.game).first_ruleset
        if current.game.outcome == "won" and not self.preferences.scripted:
            self.preferences.take_first_play(ruleset)  # a winner needs no lesson

        def data() -> tuple[object, ...]:
            best = self.store.scores.best(current.game.ruleset.fingerprint, limit=_LEADERS)
            return self.ending(current), day, self.daily(ruleset) if day else None, best

        self.open(result, data)

    def ask_for_a_name(self, current: CurrentGame) -> None:
        if self.preferences.take_name_question():
            self._asked_to_sign = current

    def play(self, ruleset: Ruleset) -> None:
        self.start(Wish(self.preferences.with_options(ruleset)))

    def start(self, wish: Wish) -> None:
        current, preferences = self.seat.current, self.preferences
        if self.dealing.is_running:
            self.back()
        if current and wish.daily and current.recorder.label.daily == wish.daily.isoformat():
            is_this_game = current.game.ruleset.fingerprint == wish.ruleset.fingerprint and wish.deal is None
            if is_this_game and not current.game.outcome:
                self.go_on()
                return
        if current and current.is_under_way:
            self.open(menus.leaving, lambda: (current.game.ruleset, partial(self._leave_and_start, wish), True))
            return
        if wish.daily and wish.deal is None and not preferences.scripted:
            day = wish.daily.isoformat()
            if self._resume_latest(wish.ruleset, lambda recorder: recorder.label.daily == day):
                return
        is_any_deal = not wish.names_the_cards
        deal = wish.deal
        if is_any_deal and not wish.daily and preferences.is_newcomer and can_guide(new_game(wish.ruleset)):
            deal = teaching_deal(wish.ruleset)
        daily = None if deal else wish.daily
        order = Launch(wish.ruleset, {}, deal, wish.deck, daily, preferences.wants_winnable, board=wish.board)
        needs_search = is_any_deal and deal is None and (wish.daily or order.winnable)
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
            self.navigator.tell(error.reason, is_trouble=True)

    def start_daily(self, ruleset: Ruleset) -> None:
        self.start(Wish(ruleset, daily=self.clock.today()))

    def _leave_and_start(self, wish: Wish, give_up: bool) -> None:
        self.leave_table(give_up)
        self.start(wish)

    def resume(self, autosave: "Autosave") -> None:
        # The page may be old: another copy of the program may have gone on with the game, or finished it.
        latest = next((each for each in self.saved_games() if each.path == autosave.path), None)
        if latest and (recorder := self.store.resume(latest)):
            self.sit_down(recorder, paused=True)

    def import_game(self, path: PathLike) -> None:
        from cardcore.records.sharing import import_game, verified  # a host with only a Session loads no SQLite

        save = read_save(path)
        if not save.last.outcome:
            game = verified(save, printable(os.fspath(path)))
            self.sit_down(self.store.begin(game, self.preferences.player), paused=True)
            return
        game, label, standing = import_game(self.store, path)
        if self.dealing.is_running:
            self.back()
        self.show_replays(game.ruleset)
        if standing:
            self.navigator.tell(say("Added: {player} scored {score}.", player=label.player, score=game.score))
        else:
            self.navigator.tell(say("This game is here already."))

    def next_deal(self) -> None:
        if current := self.seat.current:
            self.play(current.game.ruleset)

    def restart(self) -> None:
        if (current := self.seat.current) is None:
            return
        game, day = current.game, current.recorder.label.daily
        if not game.outcome and current.should_warn():
            tell = self.navigator.tell if self.navigator.is_open or current.session.paused else current.session.announce
            tell(WARNING)
            return
        played = playthrough_of(game)
        deck = None if game.deal or played.board else " ".join(map(str, played.order))
        self.start(Wish(game.ruleset, game.deal, deck, date_of(day), played.board))

    def go_on(self) -> None:
        self._close_pages()
        if current := self.seat.current:
            current.session.paused = False

    def give_up(self) -> None:
        self.go_on()
        if current := self.seat.current:
            current.game.resign()

    def undo_the_end(self) -> None:
        if (current := self.seat.current) and current.should_warn():
            self.navigator.tell(WARNING)
        elif current:
            self.go_on()
            current.session.command("undo")

    def sign(self, name: str) -> None:
        """The first name that a player gives also goes on what they have played so far."""
        old, new = self.preferences.player, player_name(name)
        self.store.rename_player(old, new)
        self.preferences.change(player=new)
        if current := self.seat.current:
            current.recorder.label = replace(current.recorder.label, player=new)

    def watch_this_game(self) -> None:
        if current := self.seat.current:
            self._watch(Playback(current.game))

    def watch_best_line(self) -> None:
        if (current := self.seat.current) and (review := current.review):
            replay = Playback(current.game, review.best.moves)
            if not review.is_graded:
                replay.title = say("A winning line")
            elif review.best.verdict == "winnable":
                replay.title = say("Best line: {score}", score=review.best.score)
            else:
                replay.title = say("Best line found: {score}", score=review.best.score)
            replay.tick(0)
            self._watch(replay)

    def watch_mistake(self) -> None:
        if (current := self.seat.current) and current.review and (slip := current.review.slip):
            play_on = None if current.recorder.is_final else self.play_on_from_mistake
            self._watch(MistakePlayback(current.game, slip.step, slip.move, slip.better, play_on))

    def play_on_from_mistake(self) -> None:
        """As a game of its own, unranked, so that the result which was earned stands."""
        if (current := self.seat.current) is None or current.review is None or (slip := current.review.slip) is None:
            return
        playthrough = copy.copy(playthrough_of(current.game))
        for _ in playthrough.states()[slip.step + 1 :]:
            playthrough.undo()
        label = current.recorder.label
        self.sit_down(self.store.begin(Game(playthrough), label.player, label.unranked, label.daily, label.journey))
        if self.seat.current:
            self.seat.current.session.hinted = slip.better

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

    def _resume_any(self) -> None:
        if (saved := self.saved_games()) and (recorder := self.store.resume(saved[0])):
            self.sit_down(recorder, paused=not self.preferences.scripted)
        else:
            self.navigator.tell(say("There is no unfinished game."))

    def _resume_latest(self, ruleset: Ruleset, is_wanted: Callable[["Recorder"], bool] = lambda _: True) -> bool:
        for autosave in self.saved_games(ruleset):
            recorder = self.store.resume(autosave)
            if recorder and recorder.game.ruleset.fingerprint == ruleset.fingerprint and is_wanted(recorder):
                self.sit_down(recorder, paused=not self.preferences.scripted)
                return True
        return False

    def _begin(self, wish: Wish, dealt: tuple[Game, str | None]) -> None:
        (game, notice), preferences = dealt, self.preferences
        unranked, day = "pipe" if preferences.scripted else None, wish.daily.isoformat() if wish.daily else None
        self.sit_down(self.store.begin(game, preferences.player, unranked, day))
        self.navigator.tell(notice or "")
        knows_the_game = wish.names_the_cards or preferences.scripted
        is_guided = preferences.is_newcomer and can_guide(game)
        if knows_the_game or not preferences.tr(wish.ruleset.help) or not preferences.take_first_play(wish.ruleset):
            return
        if is_guided and self.seat.current:
            self.seat.current.session.guide()
        if not is_guided or marks_in_play(recipe_of(wish.ruleset)):  # the guide does not teach special cards
            self.show_help(wish.ruleset)

    def sit_down(self, recorder: "Recorder", paused: bool = False) -> None:
        self._close_pages()
        current = self.seat.sit_down(recorder, self.preferences.take_ranking_warning, paused)
        if recorder.stage:
            current.best_score = self.way_through(recorder.stage[0]).best_score
        else:
            current.best_score = self.store.scores.personal_best(
                recorder.game.ruleset.fingerprint, recorder.label.player
            )
        self.navigator.tell(recorder.game.notice or "", is_trouble=True)

    def _close_pages(self) -> None:
        self.dealing.cancel()
        self.navigator.close_all()

    def ending(self, current: CurrentGame) -> Ending:
        game = current.game
        return Ending(
            ruleset=game.ruleset,
            is_won=game.outcome == "won",
            reason=playthrough_of(game).state.ending,
            score=game.score,
            points=breakdown(game),
            can_undo=game.can_undo and not current.recorder.is_final,
            standing=current.recorder.standing,
            review=current.review,
            is_being_reviewed=current.reviewing.is_running,
            signed_as=self.preferences.player if current is self._asked_to_sign else None,
            has_time_bonuses=current.has_time_bonuses,
            undos=sum(kind == "undo" for kind, _ in playthrough_of(game).journal()),
            seconds=game.view().elapsed,
            moves=playthrough_of(game).timeline.moves,
        )
