"""Watching games: one's own, a record, a friend's file, or a line that the review has found."""

import copy
import os

from cardcore.errors import printable
from cardcore.files import PathLike
from cardcore.flow.games import Games
from cardcore.flow.menus import Menus
from cardcore.flow.parts import Parts
from cardcore.flow.play.lessons import LessonPlayback, lesson_of
from cardcore.flow.play.playback import Playback
from cardcore.game import Game, playthrough_of
from cardcore.records.tickets import for_practice, ticket_for
from cardcore.saves.reading import read_save, restore
from cardcore.wording import say


class Replays:
    def __init__(self, parts: Parts, menus: Menus, games: Games) -> None:
        self._parts, self._menus, self._games, self._seat = parts, menus, games, parts.seat

    def watch_this_game(self) -> None:
        if current := self._seat.current:
            self._show(Playback(current.game))

    def watch_best_line(self) -> None:
        if (current := self._seat.current) and (review := current.review):
            replay = Playback(current.game, review.best.moves)
            if not review.is_graded or review.par is not None:
                replay.title = say("A winning line")
            elif review.best.verdict == "winnable":
                replay.title = say("Best line: {score}", score=review.best.score)
            else:
                replay.title = say("Best line found: {score}", score=review.best.score)
            replay.tick(0)
            self._show(replay)

    def watch_mistake(self) -> None:
        """Or the turning point of a game that had none."""
        if (
            (current := self._seat.current)
            and (review := current.review)
            and (lesson := lesson_of(current.game, review))
        ):
            was_lost = review.best.verdict == "unwinnable" or (review.mistake and review.turning_point)
            play_on = None if current.recorder.is_final or was_lost else self.play_on_from_mistake
            self._show(LessonPlayback(current.game, lesson, play_on))

    def play_on_from_mistake(self) -> None:
        """From where a win was still left. As a game of its own, unranked, so that the earned result stands."""
        if (current := self._seat.current) is None or (review := current.review) is None:
            return
        if turning := review.turning_point:
            step, move = turning.step, turning.winning
        elif review.mistake:
            step, move = review.mistake.step, review.mistake.better
        else:
            return
        playthrough = copy.copy(playthrough_of(current.game))
        for _ in playthrough.states()[step + 1 :]:
            playthrough.undo()
        game = Game(playthrough)
        recorder = self._parts.store.begin(game, for_practice(current.recorder.ticket, game))
        self._games.sit_down(recorder).session.hinted = move

    def watch_record(self, number: int) -> None:
        self.watch(Game(restore(self._parts.store.scores.stored_save(number), "the stored game")))

    def watch(self, game: Game, running: bool = True, title: str | None = None, is_brisk: bool = False) -> None:
        """Whoever played it, the player knows its deal afterwards."""
        self._parts.store.results.note_watched(playthrough_of(game), self._parts.preferences.player.id)
        if current := self._seat.current:
            current.recorder.recheck_deal()
            self._games.update_notes()
        replay = Playback(game, running=running)
        replay.title, replay.is_brisk = title or replay.title, is_brisk
        replay.tick(0)
        self._show(replay)

    def leave(self) -> None:
        navigator = self._parts.navigator
        self._seat.replay = None
        navigator.show()
        if not navigator.is_open and not self._seat.session:  # the program was started to show it
            self._menus.quit()

    def open_file(self, path: PathLike) -> None:
        """A finished game goes into the scores, and an unfinished one onto the table."""
        from cardcore.records.sharing import import_game, verified  # a host with only a Session loads no SQLite

        parts, save = self._parts, read_save(path)
        if not save.last.outcome:
            game = verified(save, printable(os.fspath(path)))
            ticket = ticket_for(game, parts.preferences.player.id, parts.preferences.scripted, unranked="file")
            self._games.sit_down(parts.store.begin(game, ticket), paused=True)
            return
        game, ticket, standing = import_game(parts.store, path)
        if parts.dealing.is_running:
            self._menus.back()
        parts.actions.reports.show_replays(game.ruleset)
        if standing:
            parts.navigator.tell(say("Added: {player} scored {score}.", player=ticket.player, score=game.score))
        else:
            parts.navigator.tell(say("This game is here already."))

    def _show(self, replay: Playback) -> None:
        self._seat.replay = replay
        self._parts.navigator.hide()
