"""The parts of a lobby that all of its actions work with."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.jobs import Executor, Job
from cardcore.flow.navigator import Navigator
from cardcore.flow.own_looks import OwnLooks
from cardcore.flow.pages.daily import Daily
from cardcore.flow.pages.journeys import JourneyStatus
from cardcore.flow.pages.result_pages import Result, details, summary, whole_result
from cardcore.flow.preferences import Preferences
from cardcore.flow.seat import Seat
from cardcore.flow.wall_clock import WallClock
from cardcore.journeys.journey import Journey
from cardcore.loading.identity import game_name
from cardcore.present.page import Page

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.store import Store


class Parts:
    actions: Actions  # the lobby sets them, since they are made from these parts

    def __init__(
        self,
        store: "Store",
        preferences: Preferences,
        seat: Seat,
        clock: WallClock,
        executor: Executor | None,
        can_draw: Callable[[str], bool] | None,
    ) -> None:
        self.store, self.preferences, self.seat, self.clock = store, preferences, seat, clock
        self.navigator = Navigator(lambda message: preferences.tr(message))
        self.dealing = Job(executor)  # a deal that the player waits for
        self.journeys = store.piped_journeys if preferences.scripted else store.journeys
        self.has_downloads = "downloads" in preferences.features  # then no file is written for the player to find
        self.download: tuple[str, bytes] | None = None
        self.may_be_erased = False
        self.own_looks = OwnLooks(store, preferences, can_draw)

    def open(self, page: Callable[..., Page], data: Callable[[], tuple[Any, ...]]) -> None:
        """`data` is asked again after each action, so that the page never shows a stale value."""

        def build() -> Page:
            self.preferences.refresh_player()
            return page(self.preferences.tr, self.actions, *data())

        self.navigator.open(build)

    def open_result(self, result: Callable[..., Result], data: Callable[[], tuple[Any, ...]]) -> None:
        """A person sees a summary, with the rest one step away. A script is given the whole."""

        def whole() -> tuple[Result]:
            return (result(self.preferences.tr, self.actions, *data()),)

        if self.preferences.scripted:
            self.open(whole_result, whole)
        else:
            self.open(summary, lambda: (*whole(), lambda: self.open(details, whole)))

    def close_pages(self) -> None:
        self.dealing.cancel()
        self.navigator.close_all()

    def leave_table(self, give_up: bool = False) -> None:
        self.close_pages()
        self.seat.stand_up(give_up)

    def saved_games(self, ruleset: Ruleset | None = None) -> list["Autosave"]:
        """The player's own, the latest first. A pipe has only those that pipes have left."""
        saved, player = self.store.unfinished(), self.preferences.player
        own = (each for each in saved if each.is_of(player.ids, self.preferences.scripted))
        if ruleset is None:
            return list(own)
        name = game_name(ruleset)
        return [each for each in own if each.game in (name, ruleset.name)]

    def daily(self, ruleset: Ruleset) -> Daily:
        return Daily(ruleset, self.clock.today(), *self.store.dailies.of(self.preferences.player.id, ruleset))

    def journey_status(self, journey: Journey) -> JourneyStatus:
        player = self.preferences.player
        progress = self.journeys.progress(player.id, journey)
        best = self.journeys.best(journey.name, player.name, 1, progress.extras) if journey.keeps_score else []
        best_score = best[0].score if best and not best[0].helped else None
        return JourneyStatus(journey, progress, self.preferences.journey_clock(journey), best_score)

    def playable_status(self, journey: Journey) -> JourneyStatus:
        """Raises the mistakes of its next level, which show only once that is built."""
        status = self.journey_status(journey)
        _ = status.looks.ruleset
        return status
