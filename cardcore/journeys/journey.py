"""A journey, and going through it a level at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.effects import Award, Effect, Transfer
from cardcore.engine.modifier import Modifier
from cardcore.engine.playthrough import Playthrough
from cardcore.engine.ruleset import Ruleset, order_of
from cardcore.errors import InputError, quote
from cardcore.game import Game, new_game, playthrough_of
from cardcore.goals.goal import Goal
from cardcore.journeys.deals import deal_with_a_star, goals_allowed
from cardcore.journeys.definition import OnLoss
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress, with_stars_of
from cardcore.journeys.shop import Offer
from cardcore.loading.clocks import has_clock, time_options, with_clock
from cardcore.search.budget import Budget
from cardcore.table.shuffle import Deal, check_deal, random_deal
from cardcore.wording import say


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
    modifiers: Mapping[str, Modifier]  # those that it declares, by name
    menu_order: int
    source: str = field(default="")  # what `load_journey` finds it by again; empty for text or a dict

    @property
    def keeps_score(self) -> bool:
        """Whether the score runs on from level to level, and so has a rank at the end."""
        return "score" in self.carry

    @property
    def most_stars(self) -> int:
        return sum(len(level.goals) for level in self.levels)

    @cached_property
    def has_clock(self) -> bool:
        """Whether any level has one."""
        return any(has_clock(level.ruleset) for level in self.levels)

    def next_level(self, progress: Progress) -> Level | None:
        """None once the journey is over."""
        progress = self.fitted(progress)
        return None if progress.is_over else self.levels[min(progress.reached, len(self.levels) - 1)]

    def is_open(self, progress: Progress, level: Level) -> bool:
        """Where a loss costs nothing, a level that lies behind can be played again for its stars."""
        progress = self.fitted(progress)
        return level is self.next_level(progress) or (self.on_loss == "retry" and level.number <= progress.reached)

    def fitted(self, progress: Progress) -> Progress:
        """The same progress on the journey as it is now: its author may have added, moved or named levels."""
        names, goals = [level.name for level in self.levels], dict(progress.goals)
        for number, name in enumerate(names, 1):
            if name not in goals and str(number) in goals and str(number) not in names:
                goals[name] = goals.pop(str(number))
        reached, won = progress.reached, [number for number, name in enumerate(names, 1) if name in goals]
        if self.on_loss == "retry" and len(won) <= reached:  # with more, the player has started again
            reached = max([min(reached, len(names)), *won])
        has_ended = progress.is_over and self.on_loss == "end"
        is_over = has_ended or (reached >= len(names) and not self.endless)
        return replace(progress, reached=reached, is_over=is_over, goals=goals)

    def level_like(self, game: Game, number: int) -> Level | None:
        """The level that has a game's title and rules, but for the clock. The nearest to `number` comes first."""
        dealt = playthrough_of(game).first_ruleset
        nearest_first = sorted(self.levels, key=lambda level: abs(level.number - number - 0.25))
        alike = (level for level in nearest_first if _outline(level.ruleset) == _outline(dealt))
        return next(alike, None)

    def find_deal(self, level: Level, budget: Budget | None = None, progress: Progress | None = None) -> int | None:
        """A deal that is proven winnable with nothing carried over, or None if none turns up in time. It allows a star
        that the `progress` lacks, if one such is found. A journey that promises no win gets any deal."""
        if not self.winnable:
            return random_deal()
        met = self.fitted(progress).met(level.name) if progress else range(len(level.goals))
        return deal_with_a_star(level, [n for n in range(len(level.goals)) if n not in met], budget or Budget())

    def goals_allowed(self, level: Level, deal: Deal) -> list[Goal]:
        """Those that a line is found to meet on this deal, each alone. The others may still be possible."""
        return [level.goals[number] for number in goals_allowed(level, deal, range(len(level.goals)))]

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
        ruleset = with_clock(level.ruleset, clock)
        if deal is None:
            deal = self.find_deal(level, progress=progress) or random_deal()
        deal = check_deal(deal)
        opening = self._carried_in(progress, ruleset, deal) if level is self.next_level(progress) else ()
        return Game(Playthrough(ruleset, order_of(ruleset, deal), deal, plugins, opening))

    def after(self, progress: Progress, game: Game, level: Level | None = None) -> Progress:
        """The progress once a game has ended. Its level is known by its ruleset, unless one is given."""
        level, progress = level or self._level_of(game), self.fitted(progress)
        if game.outcome is None:
            raise InputError("the game has not ended yet")
        is_passed, can_retry = level.is_passed_by(game), self.on_loss == "retry"
        # On a map, a level may have been put in before the one that the player had begun.
        is_next = level is self.next_level(progress) or (can_retry and level.number > progress.reached)
        progress = self._with_stars(progress, game, level)
        if not is_next or (can_retry and not is_passed):
            return progress
        progress = self._carried_out(progress, game, level)
        if not is_passed and self.on_loss == "end":
            return replace(progress, is_over=True)
        return self.fitted(replace(progress, reached=level.number if can_retry else progress.reached + 1))

    def again(self, progress: Progress) -> Progress:
        """Back at the first level, with the stars kept."""
        return with_stars_of(Progress(), progress)

    def offers(self, progress: Progress) -> list[Offer]:
        """What the player can take now. Only a run has any."""
        return []

    def is_due(self, progress: Progress, game: Game) -> bool:
        """A game that another tab has overtaken, or that was dealt before starting again, carries in another score."""
        carried = sum(effect.points for effect in playthrough_of(game).opening if isinstance(effect, Award))
        return not self.keeps_score or carried == progress.score

    def _with_stars(self, progress: Progress, game: Game, level: Level) -> Progress:
        met = {level.name: tuple(number for number, goal in enumerate(level.goals) if goal.is_met(game))}
        if level.is_passed_by(game):
            return with_stars_of(progress, Progress(goals=met))
        return with_stars_of(progress, Progress(early_goals=met)) if met[level.name] else progress

    def _level_of(self, game: Game) -> Level:
        journey, _, number = game.ruleset.name.rpartition(":")
        if journey == self.name and number.isdecimal():
            numbered = (level for level in self.levels if str(level.number) == number)
            if level := self.level_like(game, int(number)) or next(numbered, None):
                return level
        raise InputError(f"a game of {quote(game.ruleset.name)} is no level of the journey {quote(self.name)}")

    def _carried_in(self, progress: Progress, ruleset: Ruleset, deal: Deal) -> tuple[Effect, ...]:
        score = [Award(progress.score, say("carried over"))] if progress.score else []
        return (*score, *self._wilds_in(progress, ruleset, deal))

    def _wilds_in(self, progress: Progress, ruleset: Ruleset, deal: Deal) -> list[Effect]:
        hand, supply = hand_of(ruleset), next((pile.name for pile in ruleset.layout.piles if pile.hidden), None)
        if progress.wilds and hand and supply:
            jokers = new_game(ruleset, deal=deal).position.cards(supply)
            if all(card.is_joker for card in jokers):
                return [Transfer(supply, hand, min(progress.wilds, len(jokers)), face_up=True)]
        return []

    def _carried_out(self, progress: Progress, game: Game, level: Level) -> Progress:
        """A level with no hand leaves the wild cards as they were."""
        if self.keeps_score:
            progress = replace(progress, score=game.score)
        if "wilds" in self.carry and (hand := hand_of(game.ruleset)):
            progress = replace(progress, wilds=game.position.count(hand))
        has_own_rules = game.ruleset.fingerprint == level.ruleset.fingerprint and not playthrough_of(game).rule_changes
        is_as_meant = has_own_rules and not game.assisted and not game.notice
        return replace(progress, assisted=progress.assisted or not is_as_meant)

    def __repr__(self) -> str:
        return f"<Journey {self.name}>"


def _outline(ruleset: Ruleset) -> object:
    """What tells one level from another, whatever was done to its clock. A level with no title goes by its number."""
    title = None if ruleset.title.get("en") == ruleset.name else ruleset.title
    timed = time_options(ruleset)
    options = {key: each.value for key, each in with_clock(ruleset, 1).options.items() if key not in timed}
    return title, [(pile.name, pile.x, pile.y) for pile in ruleset.layout.piles], options


def hand_of(ruleset: Ruleset) -> str | None:
    return next((pile.name for pile in ruleset.layout.piles if pile.role == "hand"), None)
