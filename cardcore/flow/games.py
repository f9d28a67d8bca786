"""The game on the table, whatever it is for. Its mode says what comes before and after it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from cardcore.errors import CardcoreError
from cardcore.flow.current_game import CurrentGame
from cardcore.flow.menus import Menus
from cardcore.flow.modes.mode import Mode
from cardcore.flow.pages.players import shown_name
from cardcore.flow.pages.result import Ending
from cardcore.flow.parts import Parts
from cardcore.flow.play.seated_session import WARNING
from cardcore.game import playthrough_of
from cardcore.present.blocks import Note
from cardcore.present.words import breakdown, move_in_words
from cardcore.records.ranking import HELPED, UNRANKED
from cardcore.saves.duel_code import can_be_packed
from cardcore.wording import as_phrase, say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.recorder import Recorder


class Games:
    modes: Sequence[Mode] = ()  # the lobby sets them, since they are made from this

    def __init__(self, parts: Parts, menus: Menus) -> None:
        self._parts, self._menus, self._seat = parts, menus, parts.seat
        self._asked_for_name: CurrentGame | None = None

    def sit_down(self, recorder: "Recorder", paused: bool = False) -> CurrentGame:
        parts, mode = self._parts, self._mode_of(recorder)
        parts.close_pages()
        current = self._seat.sit_down(recorder, parts.preferences.take_ranking_warning, paused, mode.reviews(recorder))
        current.best_score = mode.score_to_beat(current)
        parts.navigator.tell(recorder.game.notice or "", is_trouble=True)
        return current

    def resume(self, autosave: "Autosave") -> None:
        # The page may be old: another copy of the program may have gone on with the game, or finished it.
        self.resume_first([each for each in self._parts.saved_games() if each.path == autosave.path])

    def resume_first(
        self, saved: Sequence["Autosave"], is_wanted: Callable[["Recorder"], bool] = lambda _: True
    ) -> bool:
        """False if none of them opens and is wanted."""
        for autosave in saved:
            if (recorder := self._parts.store.resume(autosave)) and is_wanted(recorder):
                self.sit_down(recorder, paused=not self._parts.preferences.scripted)
                return True
        return False

    def take_deal(self, wait: bool) -> None:
        try:
            self._parts.dealing.deliver(wait)
        except CardcoreError as error:
            self._menus.back()
            self._parts.navigator.tell(error.reason, is_trouble=True)

    def follow(self) -> None:
        """Save after every step, and show the result while the game is over."""
        parts, current = self._parts, self._seat.current
        if current is None or self._seat.replay:
            return
        if not current.game.outcome and not parts.navigator.is_open:
            self._mode_of(current.recorder).before_play(current)
        current.session.auto_home = parts.preferences.wants_auto_home
        was_over = current.was_over
        if current.follow():
            parts.store.catch_up()
            self.update_notes()
            if was_over or current.game.outcome:
                parts.close_pages()
            if current.game.outcome:
                self.show_menu()
        if current.session.paused and current.session.message_kind == "too_fast":  # a paused table shows no message
            parts.navigator.tell(current.session.message)
            current.session.message = ""

    def update_notes(self) -> None:
        if current := self._seat.current:
            current.session.notes = [*self._mode_of(current.recorder).notes(current), *_rank_notes(current)]

    def show_menu(self) -> None:
        if current := self._seat.current:
            mode = self._mode_of(current.recorder)
            (mode.show_result if current.game.outcome else mode.show_pause)(current)

    def show_help(self) -> None:
        if current := self._seat.current:
            self._mode_of(current.recorder).show_help(current)

    def next_deal(self) -> None:
        if current := self._seat.current:
            self._mode_of(current.recorder).next_deal(current)

    def restart(self) -> None:
        if current := self._seat.current:
            self._mode_of(current.recorder).restart(current)

    def change_rules(self, options: Mapping[str, object]) -> None:
        if current := self._seat.current:
            self._mode_of(current.recorder).change_rules(current, options)
            if not current.game.outcome:
                self.go_on()

    def go_on(self) -> None:
        self._parts.close_pages()
        if current := self._seat.current:
            current.session.paused = False

    def give_up(self) -> None:
        self.go_on()
        if current := self._seat.current:
            current.game.resign()

    def undo_the_end(self) -> None:
        if (current := self._seat.current) and current.should_warn():
            self._parts.navigator.tell(WARNING)
        elif current:
            self.go_on()
            current.session.command("undo")

    def ask_for_a_name(self, current: CurrentGame) -> None:
        if self._parts.preferences.take_name_question():
            self._asked_for_name = current

    def ending(self, current: CurrentGame) -> Ending:
        game, playthrough = current.game, playthrough_of(current.game)
        undos = playthrough.undos() - current.recorder.ticket.earlier_undos
        slip = current.review and (current.review.mistake or current.review.turning_point)
        name = shown_name(self._parts.preferences.tr, self._parts.preferences.player.name)
        return Ending(
            ruleset=game.ruleset,
            is_won=game.outcome == "won",
            reason=playthrough.state.ending,
            score=game.score,
            points=breakdown(game),
            can_undo=game.can_undo and not current.recorder.is_final,
            review=current.review,
            is_being_reviewed=current.reviewing.is_running,
            signed_as=name if current is self._asked_for_name else None,
            has_time_bonuses=current.has_time_bonuses,
            undos=max(0, undos),
            seconds=game.view().elapsed,
            moves=playthrough.timeline.moves,
            slip=move_in_words(slip.move, playthrough.states()[slip.step].position) if slip else "",
            can_be_sent="duels" in self._parts.preferences.features and can_be_packed(playthrough),
        )

    def _mode_of(self, recorder: "Recorder") -> Mode:
        return next(mode for mode in self.modes if mode.serves(recorder.ticket))


def _rank_notes(current: CurrentGame) -> list[Note]:
    unranked = current.recorder.unranked
    if unranked and unranked != HELPED:
        return [Note(say("Unranked: {reason}", reason=as_phrase(UNRANKED[unranked])), "warning")]
    return [] if current.best_score is None else [Note(say("Your best: {score}", score=current.best_score))]
