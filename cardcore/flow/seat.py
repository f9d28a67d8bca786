"""What is on the table: the player's game, or a replay in front of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.current_game import CurrentGame, Reviewed
from cardcore.flow.jobs import Executor
from cardcore.flow.play.playback import Playback
from cardcore.flow.play.session import Session
from cardcore.game import Game

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder
    from cardcore.records.store import Store


class Seat:
    def __init__(
        self, store: "Store", executor: Executor | None, reviews_games: bool, watch: Callable[[Game], object] | None
    ) -> None:
        self.current: CurrentGame | None = None
        self.replay: Playback | None = None
        self._store, self._executor, self._reviews_games, self._watch = store, executor, reviews_games, watch

    @property
    def session(self) -> Session | None:
        return self.replay or (self.current.session if self.current else None)

    def sit_down(self, recorder: "Recorder", warn: Callable[[], bool], paused: bool, reviewed: Reviewed) -> CurrentGame:
        self.stand_up()
        self.current = CurrentGame(recorder, self._executor, reviewed if self._reviews_games else "nothing", warn)
        self.current.session.paused = paused
        self._announce(recorder.game)
        return self.current

    def change_rules(self, ruleset: Ruleset) -> None:
        if current := self.current:
            game = current.game
            current.change_rules(ruleset)
            if current.game is not game:
                self._announce(current.game)

    def stand_up(self, give_up: bool = False) -> None:
        current, self.current, self.replay = self.current, None, None
        if current:
            current.close(give_up)
            self._store.leave(current.recorder)

    def _announce(self, game: Game) -> None:
        if self._watch:
            self._watch(game)
