"""The menu's item for a game. What would take building the game is worked out only for a frontend that reads it."""

from collections.abc import Callable

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.pages.page import Item


class Tile(Item):
    find_ruleset: Callable[[], Ruleset | None]
    find_value: Callable[[], str]
    names: tuple[str, ...] = ()  # what a search finds it by: its titles and its name
    kin: tuple[str, ...] = ()  # likewise, its family's titles
    parent: str | None = None  # the game that it stands under

    @property
    def ruleset(self) -> Ruleset | None:
        return self.find_ruleset()

    @ruleset.setter
    def ruleset(self, ruleset: Ruleset | None) -> None:
        self.find_ruleset = lambda: ruleset

    @property
    def value(self) -> str:
        return self.find_value()

    @value.setter
    def value(self, value: str) -> None:
        self.find_value = lambda: value
