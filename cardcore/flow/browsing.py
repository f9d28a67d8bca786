"""The actions that only look things up or change a setting: each gathers a page's data and opens it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, printable
from cardcore.flow.actions import Actions
from cardcore.flow.catalog import Catalog, Shelf
from cardcore.flow.navigator import Navigator
from cardcore.flow.pages import choices, menus, reports
from cardcore.flow.pages.daily import Daily, calendar_page
from cardcore.flow.pages.home import History, home
from cardcore.flow.pages.journeys import Way
from cardcore.flow.pages.page import Page
from cardcore.flow.preferences import Preferences
from cardcore.flow.seat import Seat
from cardcore.flow.wall_clock import WallClock
from cardcore.journeys.journey import Journey
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.saves.writing import encode_save, write_save
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.store import Store

_REPLAYS_LISTED = 30
_CHART_GAMES = 60
_MONTHS_KEPT = 1200
_RECENT_GAMES = 4


class Browsing(Actions):
    """`Director` adds the actions that change what is on the table."""

    def __init__(
        self, navigator: Navigator, preferences: Preferences, store: "Store", seat: Seat, clock: WallClock
    ) -> None:
        self.clock = clock
        self.clipboard: str | None = None
        self._months_back = 0
        self._offered: Collection[str] | None = None
        self._catalog = Catalog(store, ruleset_names)
        self.navigator, self.preferences, self.store, self.seat = navigator, preferences, store, seat

    def offer_only(self, names: Collection[str]) -> None:
        self._offered, self._catalog = names, Catalog(self.store, ruleset_names, names)

    def open(self, page: Callable[..., Page], data: Callable[[], tuple[Any, ...]]) -> None:
        """`data` is asked again after each action, so that the page never shows a stale value."""
        self.navigator.open(lambda: page(self.preferences.tr, self, *data()))

    def saved_games(self, ruleset: Ruleset | None = None) -> list["Autosave"]:
        """The player's own, the latest first."""
        store, player = self.store, self.preferences.player
        own = [autosave for autosave in store.unfinished() if store.label_of(autosave).player == player]
        return [autosave for autosave in own if ruleset is None or autosave.save.ruleset == ruleset.name]

    def show_home(self) -> None:
        self._catalog = Catalog(self.store, ruleset_names, self._offered)

        def data() -> tuple[Any, ...]:
            saved = self.saved_games()  # first, since it records the games that have ended
            if self._catalog.is_stale:
                self._catalog = Catalog(self.store, ruleset_names, self._offered)
            return self.front(), self._catalog, self._history(saved)

        self.open(home, data)

    def front(self) -> menus.Front:
        journey, ruleset = self._catalog.journeys.first(self._catalog.journey_listings), self._first_ruleset()
        return menus.Front(self.way_through(journey) if journey else None, self.daily(ruleset) if ruleset else None)

    def daily(self, ruleset: Ruleset) -> Daily:
        return Daily(ruleset, self.clock.today(), self.store.dailies.of(self.preferences.player, ruleset.fingerprint))

    def way_through(self, journey: Journey) -> Way:
        player, journeys = self.preferences.player, self.store.journeys
        best = journeys.best(journey.name, player, 1) if journey.keeps_score else []
        clock = self.preferences.journey_clock(journey)
        return Way(journey, journeys.progress(player, journey), clock, best[0].score if best else None)

    def playable_way(self, journey: Journey) -> Way:
        """Raises the mistakes of its next level, which show only once that is built."""
        way = self.way_through(journey)
        _ = way.looks.ruleset
        return way

    def show_calendar(self, ruleset: Ruleset) -> None:
        self._months_back = 0
        self.open(calendar_page, lambda: (self.daily(ruleset), self._months_back))

    def turn_calendar(self, step: int) -> None:
        self._months_back = max(0, min(self._months_back - step, _MONTHS_KEPT))

    def copy(self, text: str) -> None:
        self.clipboard = text
        self.navigator.tell(say("Copied: {text}", text=text))

    def show_game(self, ruleset: Ruleset) -> None:
        self.open(menus.game, lambda: (ruleset, self.preferences.with_options(ruleset), self.saved_games(ruleset)))

    def show_game_named(self, name: str) -> None:
        """Its file is read again, since its author may have mended it."""
        with _first_line_only():
            self.show_game(load_ruleset(name))

    def show_journey_named(self, name: str) -> None:
        with _first_line_only():
            self.show_journey(self.playable_way(self._catalog.load_journey(name)).journey)

    def show_help(self, ruleset: Ruleset) -> None:
        self.open(menus.how_to_play, lambda: (ruleset,))

    def show_options(self, ruleset: Ruleset) -> None:
        if ruleset.name in ruleset_names():  # at the table it has the player's options already
            ruleset = load_ruleset(ruleset.name)
        self.open(choices.options, lambda: (ruleset, self.preferences.with_options(ruleset)))

    def show_settings(self) -> None:
        preferences, session = self.preferences, self.seat.session
        looks = session.game.ruleset if session else self._first_ruleset()
        self.open(choices.settings, lambda: (preferences.settings, preferences.player, preferences.features, looks))

    def show_scores(self, ruleset: Ruleset) -> None:
        self.open(reports.high_scores, lambda: (ruleset, self.store.scores.best(ruleset.fingerprint)))

    def show_statistics(self, ruleset: Ruleset) -> None:
        scores, player = self.store.scores, self.preferences.player

        def data() -> tuple[Any, ...]:
            rules = ruleset.fingerprint
            games = scores.own_games(rules, player)
            figures = scores.statistics_of(games, rules, player)
            return ruleset, figures, games[-_CHART_GAMES:], scores.undos(rules, player)

        self.open(reports.statistics, data)

    def show_replays(self, ruleset: Ruleset) -> None:
        scores, rules = self.store.scores, ruleset.fingerprint
        self.open(reports.replays, lambda: (ruleset, scores.latest(rules, limit=_REPLAYS_LISTED), scores.undos(rules)))

    def export(self, number: int) -> None:
        path = self.store.folder / f"game-{number}.json"
        write_save(path, encode_save(self.store.scores.save_of(number)))
        self.navigator.tell(
            say("Written to {file}. A friend adds it with: cardcore import FILE", file=printable(str(path)))
        )

    def change_setting(self, key: str, value: Any) -> None:
        self.preferences.change(**{key: value})

    def set_options(self, ruleset: Ruleset, options: Mapping[str, object]) -> None:
        self.preferences.set_options(ruleset, options)

    def reset_options(self, ruleset: Ruleset) -> None:
        self.preferences.reset_options(ruleset)

    def _first_ruleset(self) -> Ruleset | None:
        return self._catalog.rulesets.first(self._catalog.games.values())

    def _history(self, saved: list["Autosave"]) -> History:
        from cardcore.records.played import latest_names  # a host with only a Session loads no SQLite

        catalog, played = self._catalog, self.store.played.of(self.preferences.player)
        bests, names = {each.fingerprint: each.best_score for each in played}, {each.name for each in played}

        @cache
        def best_of(ruleset: Ruleset) -> int | None:
            return bests.get(self.preferences.with_options(ruleset).fingerprint)

        def best_score(name: str) -> int | None:
            """A game that was never played is not built for this."""
            ruleset = catalog.rulesets.get(name) if name in names or catalog.rulesets.was_tried(name) else None
            return best_of(ruleset) if ruleset else None

        ways = Shelf(lambda name: self.playable_way(catalog.load_journey(name)), catalog.report)
        journeys = ways.sifted(catalog.journey_listings)
        recent = [catalog.games[name] for name in latest_names(played, saved) if name in catalog.games]
        return History(saved, recent[:_RECENT_GAMES], best_score, journeys, ways.get)


@contextmanager
def _first_line_only() -> Iterator[None]:
    """A file may have many mistakes, and a notice has room for one."""
    try:
        yield
    except CardcoreError as error:
        raise CardcoreError(str(error).split("\n")[0]) from None
