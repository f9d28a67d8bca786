"""A journey that a seed decides, with lives, a purse, and offers between its levels."""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, islice

from msgspec.structs import replace

from cardcore import registry
from cardcore.engine.effects import Effect, Remember
from cardcore.engine.modifier import Modifier
from cardcore.engine.playthrough import Playthrough
from cardcore.engine.ruleset import Ruleset, order_of
from cardcore.errors import CardcoreError, InputError, quote, warn_once
from cardcore.game import Game, new_game, playthrough_of
from cardcore.journeys.definition import CharmKeys, PurseKeys
from cardcore.journeys.journey import Journey, hand_of
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress, with_stars_of
from cardcore.journeys.shop import Ending, Offer, charms_left, earnings, offer_of
from cardcore.loading.clocks import with_clock
from cardcore.loading.modifiers import modifiers_for
from cardcore.loading.modifying import conflict
from cardcore.loading.rulesets import load_ruleset
from cardcore.search.budget import Budget
from cardcore.search.solver import solve
from cardcore.table.shuffle import Deal, check_deal, random_deal
from cardcore.wording import message_of, say

_TURN = "turn of the run"  # what a table remembers, so that it counts only where it was dealt
_DEALS_TRIED, _POSITIONS = 100, 1500


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Run(Journey):
    """All that seems chance follows from the seed in the `Progress`, and from how many tables it has played."""

    lives: int | None  # None if a miss costs nothing
    purse: PurseKeys
    slots: int
    offer_count: int
    pools: Mapping[str, tuple[object, ...]] = field(repr=False)
    charms: Mapping[str, CharmKeys]
    ending: Ending

    @property
    def keeps_score(self) -> bool:
        return True

    @cached_property
    def wares(self) -> Mapping[str, Offer]:
        """All that can be offered, by name: its own modifiers that have a price, other packages', and its charms."""
        modifiers = [each for each in self._all_modifiers.values() if each.price is not None]
        return {each.name: offer_of(each.name, each) for each in modifiers} | {
            name: offer_of(name, charm) for name, charm in self.charms.items()
        }

    @cached_property
    def _all_modifiers(self) -> dict[str, Modifier]:
        others = modifiers_for(self.name, lambda error: warn_once(str(error)))
        taken = {*self.modifiers, *self.charms}
        return {**self.modifiers, **{each.name: each for each in others if each.name not in taken and self._fits(each)}}

    def fitted(self, progress: Progress) -> Progress:
        """It also fills in what a new run starts with, and the offers that are due."""
        if progress.purse is None:
            extras = tuple(name for name in self.wares if name not in self.modifiers and name not in self.charms)
            progress = replace(progress, purse=self.purse.start, lives=self.lives, extras=extras)
        progress = super().fitted(progress)
        return replace(progress, shop=self._draw_offers(progress)) if progress.shop is None else progress

    def again(self, progress: Progress, seed: int | None = None) -> Progress:
        """A new run, with any stars kept."""
        return with_stars_of(Progress(seed=random_deal() if seed is None else seed), progress)

    def shown(self, progress: Progress) -> list[Offer]:
        """The offers before the next table, whether or not they can be taken."""
        progress = self.fitted(progress)
        return [self.wares[name] for name in progress.shop or () if name in self.wares and not progress.is_over]

    def offers(self, progress: Progress) -> list[Offer]:
        return [offer for offer in self.shown(progress) if self.why_not(progress, offer) is None]

    def why_not(self, progress: Progress, offer: Offer) -> str | None:
        """A message that says why an offer cannot be taken now, or None."""
        progress = self.fitted(progress)
        if offer not in self.shown(progress):
            return say("That is not on offer.")
        if modifier := self._all_modifiers.get(offer.name):
            worn = self.worn(progress)
            if rival := next((each for each in worn if conflict(each, modifier)), None):
                return say("It does not go with {name}. Sell that first.", name=message_of(rival.title))
            if len(worn) >= self.slots:
                return say("You can wear only {n}. Sell one first.", n=self.slots)
        return say("You have too little gold.") if offer.price > (progress.purse or 0) else None

    def take(self, progress: Progress, offer: Offer) -> Progress:
        if reason := self.why_not(progress, offer):
            raise InputError(reason)
        progress, charm = self.fitted(progress), self.charms.get(offer.name)
        shop = tuple(name for name in progress.shop or () if name != offer.name)
        progress = replace(progress, purse=(progress.purse or 0) - offer.price, shop=shop)
        if charm is None:
            return replace(progress, worn=(*progress.worn, offer.name))
        if charm.wilds:
            return replace(progress, wilds=progress.wilds + charm.wilds)
        return replace(progress, charms=(*progress.charms, offer.name))

    def worn(self, progress: Progress) -> list[Modifier]:
        """In the order in which they act. One whose package has gone is left out."""
        return [self._all_modifiers[name] for name in progress.worn if name in self._all_modifiers]

    def sale_price(self, modifier: Modifier) -> int:
        return (modifier.price or 0) // 2

    def sell(self, progress: Progress, name: str) -> Progress:
        progress, modifier = self.fitted(progress), self._worn_one(progress, name)
        others = tuple(each for each in progress.worn if each != name)
        return replace(progress, worn=others, purse=(progress.purse or 0) + self.sale_price(modifier))

    def reorder(self, progress: Progress, name: str, place: int) -> Progress:
        """Put a worn modifier at another place in the order, from 0."""
        others = [each for each in progress.worn if each != self._worn_one(progress, name).name]
        if not 0 <= place <= len(others):
            raise InputError(f"the place must be from 0 to {len(others)}, not {place}")
        others.insert(place, name)
        return replace(progress, worn=tuple(others))

    def curse(self, progress: Progress, level: Level) -> Modifier | None:
        """That of any level, be it far ahead."""
        if not level.curses:
            return None
        earlier = sum(each.curses == level.curses for each in self.levels[: level.number - 1])
        names = _in_drawing_order(progress.seed, level.curses, map(str, self.pools[level.curses]))
        return self.modifiers[names[earlier % len(names)]]

    def ruleset_for(self, progress: Progress) -> Ruleset:
        """The rules of the next table."""
        ruleset, held = self._without_charms(progress), [self.charms[n] for n in progress.charms if n in self.charms]
        if not held:
            return ruleset
        options = {"cards": [each.cards for each in held if each.cards], "undos": sum(each.undos for each in held)}
        options["use"] = f"{registry.OURS}charms"
        return load_ruleset(ruleset, {f"charms.{name}": value for name, value in options.items()})

    def find_deal(self, level: Level, budget: Budget | None = None, progress: Progress | None = None) -> int | None:
        """The first of the seed's deals that is won under the modifiers held, with no charm. Only positions are
        counted, so that it is the same on every machine. None if none is won."""
        progress = self.fitted(progress or Progress())
        ruleset, cancelled = self._without_charms(progress), budget.cancelled if budget else None
        for deal in islice(self._deals(progress), _DEALS_TRIED):
            if not self.winnable or solve(new_game(ruleset, deal=deal), Budget(None, _POSITIONS, cancelled)).moves:
                return deal
            if cancelled and cancelled():
                break
        return None

    def new_game(
        self,
        progress: Progress,
        level: Level | None = None,
        *,
        deal: Deal | None = None,
        clock: float = 1,
        plugins: Iterable[object] = (),
    ) -> Game:
        progress = self.fitted(progress)
        level = self._next(progress, level)
        deal = check_deal(deal or self.find_deal(level, progress=progress) or next(iter(self._deals(progress))))
        ruleset = with_clock(self.ruleset_for(progress), clock)
        opening: tuple[Effect, ...] = (Remember(_TURN, _turn(progress)), *self._wilds_in(progress, ruleset, deal))
        return Game(Playthrough(ruleset, order_of(ruleset, deal), deal, plugins, opening))

    def is_due(self, progress: Progress, game: Game) -> bool:
        return bool(playthrough_of(game).start.position.recall(_TURN) == _turn(progress))

    def after(self, progress: Progress, game: Game, level: Level | None = None) -> Progress:
        """A miss costs a life, and the level is dealt again. A game that is not the one that is due changes nothing."""
        if game.outcome is None:
            raise InputError("the game has not ended yet")
        progress = self.fitted(progress)
        if progress.is_over or not self.is_due(progress, game):
            return progress
        level, played = self._next(progress, None), playthrough_of(game)
        hand, is_passed = hand_of(game.ruleset), level.is_passed_by(game)
        lives = None if progress.lives is None else progress.lives - (not is_passed)
        after = replace(
            self._with_stars(progress, game, level),
            reached=progress.reached + is_passed,
            score=progress.score + game.score,
            tables=(*progress.tables, (level.number, game.score)),
            lives=lives,
            is_over=lives == 0,
            purse=(progress.purse or 0) + sum(gold for _, gold in self.earnings(game, level)),
            wilds=game.position.count(hand) if hand else progress.wilds,
            charms=charms_left(progress.charms, self.charms, game),
            shop=None,
            assisted=progress.assisted or game.assisted or bool(played.rule_changes or game.notice),
        )
        return self.fitted(after)

    def earnings(self, game: Game, level: Level) -> list[tuple[str, int]]:
        """The gold that a finished table earns, by a message for each reason."""
        return earnings(self.purse, game) if level.is_passed_by(game) else []

    def _next(self, progress: Progress, wanted: Level | None) -> Level:
        level = self.next_level(progress)
        if level is None or wanted not in (None, level):
            raise InputError(say("the journey is over") if level is None else say("that level is not open yet"))
        return level

    def _without_charms(self, progress: Progress) -> Ruleset:
        """The curse acts last, and a worn modifier that does not fit the table or the curse rests for this level."""
        level = self._next(progress, None)
        earlier = sum(each.pool == level.pool for each in self.levels[: level.number - 1])
        choices = _in_drawing_order(progress.seed, level.pool, map(str, range(len(self.pools.get(level.pool, "-")))))
        usual, curse = level.drawn(int(choices[earlier % len(choices)])), self.curse(progress, level)
        worn, last = self.worn(progress), [curse] if curse else []
        with contextlib.suppress(CardcoreError):
            return load_ruleset(usual, modifiers=worn + last)
        acting: list[Modifier] = []
        for modifier in worn:
            with contextlib.suppress(CardcoreError):
                load_ruleset(usual, modifiers=[*acting, modifier, *last])
                acting.append(modifier)
        return load_ruleset(usual, modifiers=acting + last)

    def _deals(self, progress: Progress) -> Iterable[int]:
        return (_chance(f"{_turn(progress)}/{number}") % (10**9 - 1) + 1 for number in count())

    def _draw_offers(self, progress: Progress) -> tuple[str, ...]:
        """Every other time, the last is a charm. A new run is offered only what it can pay for."""
        known = {*self.modifiers, *self.charms, *progress.extras} - {*progress.worn, *progress.charms}
        names = [name for name in _in_drawing_order(progress.seed, _turn(progress), self.wares) if name in known]
        if not progress.tables:
            names = [name for name in names if self.wares[name].price <= (progress.purse or 0)]
        charms = [name for name in names if name in self.charms]
        modifiers = [name for name in names if name not in charms]
        room = self.offer_count - bool(charms and len(progress.tables) % 2)
        return tuple([*modifiers[:room], *charms][: self.offer_count])

    def _worn_one(self, progress: Progress, name: str) -> Modifier:
        if modifier := next((each for each in self.worn(progress) if each.name == name), None):
            return modifier
        raise InputError(say("{name} is not worn.", name=quote(name)))

    def _fits(self, modifier: Modifier) -> bool:
        """A stranger's mistake must not end a run."""
        try:
            load_ruleset(self.levels[0].ruleset, modifiers=[modifier])
        except CardcoreError as error:
            warn_once(str(error))
            return False
        return True


def _turn(progress: Progress) -> str:
    return f"{progress.seed}/{len(progress.tables)}"


def _chance(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


def _in_drawing_order(seed: int, purpose: str, names: Iterable[str]) -> list[str]:
    """Each name has its own lot, so adding one moves no other."""
    return sorted(names, key=lambda name: _chance(f"{seed}/{purpose}/{name}"))
