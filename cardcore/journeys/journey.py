"""A journey, and going through it a level at a time."""

import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.effects import Award, Effect, Transfer
from cardcore.engine.playthrough import Playthrough
from cardcore.engine.ruleset import Ruleset, order_of, recipe_of
from cardcore.errors import InputError, quote
from cardcore.game import Game, new_game
from cardcore.journeys.definition import OnLoss
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.loading.rulesets import load_ruleset
from cardcore.search.budget import Budget
from cardcore.search.deals import quickly_won_deal
from cardcore.table.shuffle import Deal, check_deal, random_deal
from cardcore.wording import say

_TIMERS = ("move_timer", "game_timer")


class Back(NamedTuple):
    """A card back that stars unlock."""

    name: str
    title: Mapping[str, str]
    stars: int
    picture: str


@dataclass(frozen=True, eq=False, repr=False)
class Journey:
    """It stores nothing: keep the `Progress` wherever you like."""

    name: str
    title: Mapping[str, str]
    help: Mapping[str, str]
    levels: tuple[Level, ...]
    carry: tuple[str, ...]
    on_loss: OnLoss
    endless: bool
    winnable: bool
    map: str  # a picture, or empty
    backs: tuple[Back, ...]
    menu_order: int
    source: str = field(default="")  # what `load_journey` finds it by again; empty for text or a dict

    @property
    def keeps_score(self) -> bool:
        """Whether the score runs on from level to level, and so has a rank at the end."""
        return "score" in self.carry

    @property
    def most_stars(self) -> int:
        return sum(len(level.goals) for level in self.levels)

    def next_level(self, progress: Progress) -> Level | None:
        """None once the journey is over."""
        if progress.is_over or (progress.reached >= len(self.levels) and not self.endless):
            return None
        return self.levels[min(progress.reached, len(self.levels) - 1)]

    def is_open(self, progress: Progress, level: Level) -> bool:
        """Where a loss costs nothing, a level that lies behind can be played again for its stars."""
        return level is self.next_level(progress) or (self.on_loss == "retry" and level.number <= progress.reached)

    def find_deal(self, level: Level, budget: Budget | None = None) -> int | None:
        """A deal that is proven winnable with nothing carried over, or None if none turns up in time.
        A journey that does not promise that gets any deal."""
        return quickly_won_deal(level.ruleset, budget) if self.winnable else random_deal()

    def new_game(
        self,
        progress: Progress,
        level: Level | None = None,
        *,
        deal: Deal | None = None,
        clock: float = 1,
        plugins: Iterable[object] = (),
    ) -> Game:
        """Deal the next level, with what carries over, or one that is open. `clock` multiplies its time
        limits, and 0 turns them off."""
        if not isinstance(level, Level | None):
            raise InputError(f"a level is one of the journey's levels, not {quote(level)}")
        level = level or self.next_level(progress)
        if level is None or not self.is_open(progress, level):
            raise InputError(say("the journey is over") if level is None else say("that level is not open yet"))
        ruleset = _with_clock(level.ruleset, clock)
        if deal is None:
            deal = self.find_deal(level) or random_deal()
        deal = check_deal(deal)
        opening = self._carried_in(progress, ruleset, deal) if level is self.next_level(progress) else ()
        return Game(Playthrough(ruleset, order_of(ruleset, deal), deal, plugins, opening))

    def after(self, progress: Progress, game: Game, level: Level | None = None) -> Progress:
        """The progress once a game has ended. Its level is known by its ruleset's name, unless one is given."""
        level = level or self._level_of(game)
        if game.outcome is None:
            raise InputError("the game has not ended yet")
        is_won = game.outcome == "won"
        if is_won:
            met = {number for number, goal in enumerate(level.goals) if goal.holds(game)}
            met.update(progress.goals.get(level.name, ()))
            progress = replace(progress, goals={**progress.goals, level.name: tuple(sorted(met))})
        if level is not self.next_level(progress) or (not is_won and self.on_loss == "retry"):
            return progress
        progress = self._carried_out(progress, game, level)
        if not is_won and self.on_loss == "end":
            return replace(progress, is_over=True)
        reached = progress.reached + 1
        return replace(progress, reached=reached, is_over=reached >= len(self.levels) and not self.endless)

    def again(self, progress: Progress) -> Progress:
        """Back at the first level, with the stars kept."""
        return Progress(goals=progress.goals)

    def _level_of(self, game: Game) -> Level:
        for level in self.levels:
            if game.ruleset.name == f"{self.name}:{level.number}":
                return level
        raise InputError(f"a game of {quote(game.ruleset.name)} is no level of the journey {quote(self.name)}")

    def _carried_in(self, progress: Progress, ruleset: Ruleset, deal: Deal) -> tuple[Effect, ...]:
        effects: list[Effect] = [Award(progress.score, say("carried over"))] if progress.score else []
        hand, supply = _hand_of(ruleset), next((pile.name for pile in ruleset.layout.piles if pile.hidden), None)
        if progress.wilds and hand and supply:
            jokers = new_game(ruleset, deal=deal).position.cards(supply)
            if all(card.is_joker for card in jokers):
                effects.append(Transfer(supply, hand, min(progress.wilds, len(jokers)), face_up=True))
        return tuple(effects)

    def _carried_out(self, progress: Progress, game: Game, level: Level) -> Progress:
        """A level with no hand leaves the wild cards as they were."""
        if self.keeps_score:
            progress = replace(progress, score=game.score)
        if "wilds" in self.carry and (hand := _hand_of(game.ruleset)):
            progress = replace(progress, wilds=game.position.count(hand))
        is_as_meant = not game.assisted and not game.notice and game.ruleset.fingerprint == level.ruleset.fingerprint
        return replace(progress, assisted=progress.assisted or not is_as_meant)

    def __repr__(self) -> str:
        return f"<Journey {self.name}>"


def timer_options(ruleset: Ruleset) -> dict[str, float]:
    """The seconds of each clock that runs, by option."""
    rules = recipe_of(ruleset).definition["rules"].items()
    keys = [f"{label}.seconds" for label, given in rules if str(given.get("use", label)) in _TIMERS]
    return {key: ruleset.options[key].value for key in keys if key in ruleset.options and ruleset.options[key].value}


def _with_clock(ruleset: Ruleset, clock: float) -> Ruleset:
    if not isinstance(clock, numbers.Real | float) or not 0 <= clock <= 100:
        raise InputError(f"clock multiplies the time limits, by 0 to 100, not {quote(clock)}")
    if clock == 1:
        return ruleset
    return load_ruleset(ruleset, {key: seconds * clock for key, seconds in timer_options(ruleset).items()})


def _hand_of(ruleset: Ruleset) -> str | None:
    return next((pile.name for pile in ruleset.layout.piles if pile.role == "hand"), None)
