"""What the command line asks a frontend to do."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.game import Game, new_game
from cardcore.journeys.journey import Journey
from cardcore.search.budget import Budget
from cardcore.search.deals import daily_deal, winnable_deal
from cardcore.wording import say

UNPROVEN = say("No winnable deal turned up in time, so this one is unproven.")


class FrontendUnavailable(CardcoreError):
    """A frontend cannot run here. Its message says, in one line, how to get it."""


@dataclass(frozen=True)
class Launch:
    """A frontend is a module with `run(launch) -> int`. With no ruleset and no replay it shows its menu."""

    ruleset: Ruleset | None = None  # with `options` applied
    options: Mapping[str, object] = field(default_factory=dict)
    deal: int | None = None
    deck: str | None = None
    daily: datetime.date | None = None
    winnable: bool = False
    resume: bool = False
    replay: Game | None = None
    step: bool = False
    player: str | None = None
    language: str | None = None
    ascii: bool = False
    lines: bool = False
    watch: Callable[[Game], object] | None = None  # called with each game as it begins
    journey: Journey | None = None  # in place of a ruleset

    def new_game(self, cancelled: Callable[[], bool] | None = None) -> tuple[Game, str | None]:
        """Deal as asked, which may take a search. Also gives a notice for the player, or None."""
        if self.journey:
            raise CardcoreError("this frontend plays one game at a time, and a journey needs menus")
        if self.ruleset is None:
            raise CardcoreError("name a game to play; `cardcore list` shows them")
        deal, notice = self.deal, None
        if self.daily:
            deal = daily_deal(self.ruleset, self.daily)
        elif self.winnable and deal is None and self.deck is None:
            deal = winnable_deal(self.ruleset, Budget(seconds=8, cancelled=cancelled))
            notice = None if deal else UNPROVEN
        return new_game(self.ruleset, deal=deal, deck=self.deck), notice
