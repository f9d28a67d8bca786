"""The menu, and the pages that only explain a game or change a setting."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from cardcore.engine.modifier import Modifier
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.flow.catalog import Catalog, Shelf
from cardcore.flow.pages import menus
from cardcore.flow.pages.daily import calendar_page
from cardcore.flow.pages.help import full_rules, game_briefing
from cardcore.flow.pages.home import History, home
from cardcore.flow.pages.options import options_page
from cardcore.flow.pages.players import shown_name
from cardcore.flow.pages.settings import more_settings_page, settings_page
from cardcore.flow.parts import Parts
from cardcore.loading.help import marks_in_play
from cardcore.loading.identity import usual_rules
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.records.settings import DealKind
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave

_MONTHS_KEPT = 1200
_RECENT_GAMES = 4


class Menus:
    """The menu has only the games and journeys that are `offered`, or else all."""

    def __init__(self, parts: Parts, offered: Collection[str] | None) -> None:
        self.running = True
        self.clipboard: str | None = None
        self._parts, self._offered = parts, offered
        self.catalog = self._new_catalog()
        self._months_back = 0

    def back(self) -> None:
        self._parts.dealing.cancel()
        self._parts.navigator.close()
        self.stay_somewhere()

    def stay_somewhere(self) -> None:
        """With no page and no table, the menu opens."""
        if self.running and not self._parts.navigator.is_open and not self._parts.seat.session:
            self._show_home()

    def quit(self) -> None:
        self.running = False

    def go_home(self) -> None:
        self._parts.leave_table()
        self._show_home()

    def front(self) -> menus.Front:
        parts, catalog = self._parts, self.catalog
        journey, ruleset = catalog.journeys.first(catalog.journey_listings), self._first_ruleset()
        return menus.Front(
            parts.journey_status(journey) if journey else None, parts.daily(ruleset) if ruleset else None
        )

    def copy(self, text: str) -> None:
        self.clipboard = text
        self._parts.navigator.tell(say("Copied: {text}", text=text))

    def show_game_named(self, name: str) -> None:
        """Its file is read again, since its author may have mended it."""
        parts = self._parts
        ruleset = load_ruleset(name)
        parts.open(menus.game, lambda: (ruleset, parts.preferences.with_options(ruleset), parts.saved_games(ruleset)))

    def show_help(self, ruleset: Ruleset) -> None:
        """Special cards come first, with the full rules behind them. A script is given the whole."""
        if marks_in_play(recipe_of(ruleset)) and not self._parts.preferences.scripted:
            self._parts.open(game_briefing, lambda: (ruleset,))
        else:
            self.show_rules(ruleset)

    def show_rules(self, ruleset: Ruleset, disabled: Collection[str] = ()) -> None:
        """The keys of the `disabled` commands are left out."""
        self._parts.open(full_rules, lambda: (ruleset, disabled))

    def show_options(self, ruleset: Ruleset) -> None:
        parts, usual = self._parts, usual_rules(ruleset)  # at the table it has the player's options already
        is_under_way = bool(parts.seat.current or parts.saved_games(usual))
        house_rules = parts.preferences.house_rules_offered(usual)

        def data() -> tuple[object, ...]:
            chosen = parts.preferences.with_options(usual)
            return usual, chosen, house_rules, parts.preferences.kind_of_deal(chosen), is_under_way

        parts.open(options_page, data)

    def show_settings(self) -> None:
        preferences, looks = self._parts.preferences, self.looks()
        self._parts.own_looks.forget()  # the player may have changed the files

        def data() -> tuple[object, ...]:
            return (
                preferences.settings,
                shown_name(preferences.tr, preferences.player.name),
                preferences.features,
                looks,
                self._parts.own_looks.offered(),
            )

        self._parts.open(settings_page, data)

    def show_more_settings(self) -> None:
        preferences, looks = self._parts.preferences, self.looks()
        offered = self._parts.own_looks.offered
        self._parts.open(more_settings_page, lambda: (preferences.settings, preferences.features, looks, offered()))

    def show_calendar(self, ruleset: Ruleset) -> None:
        self._months_back = 0
        self._parts.open(calendar_page, lambda: (self._parts.daily(ruleset), self._months_back))

    def turn_calendar(self, step: int) -> None:
        self._months_back = max(0, min(self._months_back - step, _MONTHS_KEPT))

    def change_setting(self, key: str, value: Any) -> None:
        self._parts.preferences.change(**{key: value})

    def set_options(self, ruleset: Ruleset, options: Mapping[str, object]) -> None:
        self._parts.preferences.set_options(ruleset, options)

    def set_house_rules(self, ruleset: Ruleset, modifiers: Sequence[Modifier]) -> None:
        self._parts.preferences.set_house_rules(ruleset, modifiers)

    def set_kind_of_deal(self, ruleset: Ruleset, kind: DealKind) -> None:
        self._parts.preferences.set_kind_of_deal(ruleset, kind)

    def reset_options(self, ruleset: Ruleset) -> None:
        self._parts.preferences.reset_options(ruleset)

    def _show_home(self) -> None:
        self.catalog = self._new_catalog()

        def data() -> tuple[Any, ...]:
            saved = self._parts.saved_games()  # first, since it records the games that have ended
            if self.catalog.is_stale:
                self.catalog = self._new_catalog()
            return self.front(), self.catalog, self._history(saved)

        self._parts.open(home, data)

    def _new_catalog(self) -> Catalog:
        return Catalog(self._parts.store, ruleset_names, self._offered)

    def looks(self) -> Ruleset | None:
        session = self._parts.seat.session
        return session.game.ruleset if session else self._first_ruleset()

    def _first_ruleset(self) -> Ruleset | None:
        return self.catalog.rulesets.first(self.catalog.games.values())

    def _history(self, saved: list["Autosave"]) -> History:
        from cardcore.records.scores import latest_names  # a host with only a Session loads no SQLite

        parts, catalog = self._parts, self.catalog
        played = parts.store.scores.played(parts.preferences.player.id)
        bests, names = {each.fingerprint: each.best_score for each in played}, {each.name for each in played}

        @cache
        def best_of(ruleset: Ruleset) -> int | None:
            return bests.get(parts.preferences.with_options(ruleset).fingerprint)

        def best_score(name: str) -> int | None:
            """A game that was never played is not built for this."""
            ruleset = catalog.rulesets.get(name) if name in names or catalog.rulesets.was_tried(name) else None
            return best_of(ruleset) if ruleset else None

        statuses = Shelf(lambda name: parts.playable_status(catalog.load_journey(name)), catalog.report)
        journeys = statuses.sifted(catalog.journey_listings)
        recent = [catalog.games[name] for name in latest_names(played, saved) if name in catalog.games]
        is_at_risk = parts.may_be_erased and not parts.preferences.settings.erasure_told
        return History(saved, recent[:_RECENT_GAMES], best_score, journeys, statuses.get, is_at_risk)
