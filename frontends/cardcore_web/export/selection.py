"""What a site is to hold."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Selection:
    games: Sequence[str] | None = None  # for the menu; None is all
    journeys: Sequence[str] | None = None
    packages: Collection[str] | None = None  # the plugin packages that they need; None is all
    ruleset_files: Mapping[str, bytes] = field(default_factory=dict)  # for games from no package, by path
    journey_files: Mapping[str, bytes] = field(default_factory=dict)
    rule_modules: Mapping[str, bytes] = field(default_factory=dict)  # the source of each `--rules` file
    rules: Mapping[str, str] = field(default_factory=dict)  # "module:Class" by the rule's name
    title: str = "cardcore"

    @property
    def menu(self) -> list[str] | None:
        return None if self.games is None else [*self.games, *(self.journeys or ())]
