"""The actions that only look things up or change a setting: each gathers a page's data and opens it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import CardcoreError, printable
from cardcore.flow.actions import Actions
from cardcore.flow.navigator import Navigator
from cardcore.flow.pages import choices, menus, reports
from cardcore.flow.pages.page import Page
from cardcore.flow.preferences import Preferences
from cardcore.flow.seat import Seat
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.saves.writing import encode_save, write_save
from cardcore.wording import say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave
    from cardcore.records.store import Store

_REPLAYS_LISTED = 30


class Browsing(Actions):
    """`Director` adds the actions that change what is on the table."""

    def __init__(self, navigator: Navigator, preferences: Preferences, store: "Store", seat: Seat) -> None:
        self.navigator, self.preferences, self.store, self.seat = navigator, preferences, store, seat

    def open(self, page: Callable[..., Page], data: Callable[[], tuple[Any, ...]]) -> None:
        """`data` is asked again after each action, so that the page never shows a stale value."""
        self.navigator.open(lambda: page(self.preferences.tr, self, *data()))

    def saved_games(self, ruleset: Ruleset | None = None) -> list["Autosave"]:
        """The player's own, the latest first."""
        store, player = self.store, self.preferences.player
        own = [autosave for autosave in store.unfinished() if store.label_of(autosave).player == player]
        return [autosave for autosave in own if ruleset is None or autosave.save.ruleset == ruleset.name]

    def show_home(self) -> None:
        self.open(menus.home, lambda: (self._tiles(), self.saved_games()))

    def show_game(self, ruleset: Ruleset) -> None:
        self.open(menus.game, lambda: (ruleset, self.preferences.with_options(ruleset), self.saved_games(ruleset)))

    def show_help(self, ruleset: Ruleset) -> None:
        self.open(menus.how_to_play, lambda: (ruleset,))

    def show_options(self, ruleset: Ruleset) -> None:
        self.open(choices.options, lambda: (ruleset, self.preferences.with_options(ruleset)))

    def show_settings(self) -> None:
        preferences, session = self.preferences, self.seat.session
        looks = session.game.ruleset if session else None
        self.open(choices.settings, lambda: (preferences.settings, preferences.player, preferences.features, looks))

    def show_scores(self, ruleset: Ruleset) -> None:
        self.open(reports.high_scores, lambda: (ruleset, self.store.scores.best(ruleset.fingerprint)))

    def show_statistics(self, ruleset: Ruleset) -> None:
        scores, player = self.store.scores, self.preferences.player
        self.open(reports.statistics, lambda: (ruleset, scores.statistics(ruleset.fingerprint, player)))

    def show_replays(self, ruleset: Ruleset) -> None:
        scores = self.store.scores
        self.open(reports.replays, lambda: (ruleset, scores.latest(ruleset.fingerprint, limit=_REPLAYS_LISTED)))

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

    def _tiles(self) -> list[menus.Tile]:
        tiles = []
        for name in ruleset_names():
            try:
                ruleset = load_ruleset(name)
            except CardcoreError as error:
                self.store.notices.add(str(error).split("\n")[0])
                continue
            fingerprint = self.preferences.with_options(ruleset).fingerprint
            tiles.append(menus.Tile(ruleset, self.store.scores.personal_best(fingerprint, self.preferences.player)))
        return sorted(tiles, key=lambda tile: (recipe_of(tile.ruleset).menu_order, tile.ruleset.name))
