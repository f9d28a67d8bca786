"""What is on the table: the player's game, or a replay in front of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardcore.flow.current_game import CurrentGame
from cardcore.flow.jobs import Executor
from cardcore.flow.playback import Playback
from cardcore.flow.session import Session
from cardcore.game import Game

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder


class Seat:
    def __init__(self, executor: Executor | None, reviews_games: bool, watch: Callable[[Game], object] | None) -> None:
        self.current: CurrentGame | None = None
        self.replay: Playback | None = None
        self._executor, self._reviews_games, self._watch = executor, reviews_games, watch

    @property
    def session(self) -> Session | None:
        return self.replay or (self.current.session if self.current else None)

    def sit_down(self, recorder: "Recorder", warn: Callable[[], bool], paused: bool) -> CurrentGame:
        self.stand_up()
        self.current = CurrentGame(recorder, self._executor, self._reviews_games, warn)
        self.current.session.paused = paused
        self.announce(recorder.game)
        return self.current

    def announce(self, game: Game) -> None:
        if self._watch:
            self._watch(game)

    def stand_up(self, give_up: bool = False) -> None:
        current, self.current, self.replay = self.current, None, None
        if current:
            current.leave(give_up)
