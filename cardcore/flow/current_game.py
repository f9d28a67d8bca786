"""One game's life: it is begun, saved at each step, finished and reviewed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from cardcore.engine.applying import SECOND
from cardcore.engine.playthrough import Playthrough
from cardcore.engine.ruleset import Ruleset
from cardcore.flow.jobs import Cancelled, Executor, Job
from cardcore.flow.play.seated_session import SeatedSession
from cardcore.game import Game, playthrough_of, repeat, rewound
from cardcore.records.duels import showing_of
from cardcore.records.ranking import is_help_free
from cardcore.saves.format import Showing
from cardcore.search.budget import Budget
from cardcore.search.review.reviewing import Review, review

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder

#: Which games are reviewed. With "all", a win is graded against the best that its deal allowed.
Reviewed = Literal["all", "losses", "nothing"]

_STOPWATCH_GRAIN = 5 * SECOND


class CurrentGame:
    """`warn` is asked, once the game's rank is at stake, whether the player should be told first."""

    def __init__(
        self,
        recorder: "Recorder",
        executor: Executor | None,
        reviewed: Reviewed,
        warn: Callable[[], bool],
    ) -> None:
        self.recorder, self._warn = recorder, warn
        self.best_score: int | None = None  # the player's own, to beat
        self.session = SeatedSession(recorder.game, executor, self.should_warn)
        self.review: Review | None = None
        self.was_over = False  # at the last `follow`
        self.reviewing = Job(executor)
        self._executor, self._reviewed = executor, reviewed
        self._last_step: tuple[object, ...] | None = None
        self._time_kept = 0

    @property
    def game(self) -> Game:
        return self.recorder.game

    @property
    def is_under_way(self) -> bool:
        return self.recorder.is_begun and not self.game.outcome

    @property
    def has_time_bonuses(self) -> bool:
        """Whether the rules pay for speed, however slow this player was: the best line is tried with no time spent."""
        quickest = rewound(self.game)
        for move in self.review.best.moves if self.review else ():
            if move not in quickest.legal_moves():  # a rule may read the clock, which the search had stopped
                break
            quickest.play(move)
        return any(award.timed for award in (*quickest.ledger, *self.game.ledger))

    @property
    def showing(self) -> Showing:
        """For a duel. The record says whether the deal was known, since a replay watched afterwards is no help."""
        played, duel, standing = playthrough_of(self.game), self.recorder.ticket.duel, self.recorder.tally.standing
        knew_the_deal = (standing.unranked if standing else self.recorder.unranked) == "repeat"
        return showing_of(played, duel.rules if duel else played.first_ruleset.fingerprint, knew_the_deal)

    def should_warn(self) -> bool:
        recorder = self.recorder
        has_rank_to_lose = recorder.tally.has_a_rank and not recorder.unranked
        return has_rank_to_lose and not is_help_free(recorder.ticket, playthrough_of(self.game)) and self._warn()

    def follow(self) -> bool:
        """Save a step that was made, and review a game that it ended. False if only time has passed."""
        timeline = playthrough_of(self.game).timeline
        step = (timeline.past, timeline.state.position, timeline.state.outcome, timeline.assisted)
        if self._last_step and all(now is before for now, before in zip(step, self._last_step, strict=True)):
            self._keep_time()
            return False
        self._last_step, self.review, self.was_over = step, None, bool(self.game.outcome)
        self.reviewing.cancel()
        self.recorder.keep()
        self._time_kept = self._time_shown()
        if self.recorder.is_final:
            self.session.disabled |= {"undo"}
        is_graded = self._reviewed == "all"
        if (self.game.outcome and is_graded) or (self.game.outcome == "lost" and self._reviewed == "losses"):
            self.reviewing.start(partial(_review, self.game.copy(), is_graded), self._take_review)
        return True

    def pause(self) -> None:
        if not self.game.outcome and not self.session.paused:
            self.session.paused = True
            self.recorder.keep()

    def change_rules(self, ruleset: Ruleset) -> None:
        """The game stays ranked only if it would have stood the same under these options from the start."""
        if ruleset.fingerprint == self.game.ruleset.fingerprint:
            return
        if same := self._as_if_from_the_start(ruleset):
            self.recorder.game = same
        else:
            repeat(self.game, ("rules", ruleset))
        was_paused = self.session.paused
        self.session.close()
        self.session, self._last_step = SeatedSession(self.game, self._executor, self.should_warn), None
        self.session.paused = was_paused

    def close(self, give_up: bool = False) -> None:
        self.reviewing.cancel()
        self.session.close()
        if give_up and self.is_under_way:
            self.game.resign()

    def _keep_time(self) -> None:
        """Time is saved as it passes, so that a kill or a reload gives none back."""
        if (shown := self._time_shown()) != self._time_kept:
            self._time_kept = shown
            self.recorder.keep()

    def _time_shown(self) -> int:
        """It changes with each second of a clock. A stopwatch only breaks ties, so that is saved less often."""
        state = playthrough_of(self.game).state
        return state.elapsed // _STOPWATCH_GRAIN if state.left is None else (state.left - 1) // SECOND

    def _as_if_from_the_start(self, ruleset: Ruleset) -> Game | None:
        played = playthrough_of(self.game)
        if self.recorder.is_begun or played.rule_changes:
            return None
        fresh = Playthrough(ruleset, played.order, played.deal, (), played.opening, played.board)
        spent = played.state.elapsed
        if fresh.state.left is not None and fresh.state.left <= spent:
            return None
        if spent:
            fresh.pass_time(spent)
        return Game(fresh)

    def _take_review(self, found: Review) -> None:
        self.review = found


def _review(game: Game, is_graded: bool, cancelled: Cancelled) -> Review:
    return review(game, Budget(seconds=None, cancelled=cancelled), is_graded=is_graded)
