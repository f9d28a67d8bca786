"""One daily challenge, dealt and proven.

A date has a fixed list of deals, and only positions are counted, never time, so every machine chooses the same one.
A change to a number here, or to a search's order or cost, can change challenges.
"""

import datetime
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardcore import registry
from cardcore.challenging.definition import Grade
from cardcore.challenging.series import Plan, Series, Slot, all_series, series_named
from cardcore.engine.modifier import Modifier
from cardcore.engine.moves import Move
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, InputError, RulesetError, quote, unknown, warn_once
from cardcore.game import Game, new_game
from cardcore.goals.goal import Goal
from cardcore.goals.pursuit import best_try, up_to, without_clock
from cardcore.journeys.level import Level
from cardcore.journeys.loading import load_journey
from cardcore.loading.document import failure
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import shortest_name
from cardcore.search.budget import Budget, Meter
from cardcore.search.casual.player import played_casually
from cardcore.search.daily import Cancelled
from cardcore.wording import say

_POSITIONS = 2500  # for one deal: another deal is quicker than a longer search
_FEWEST_MOVES = 15  # a shorter challenge is over before it has begun
_DEALS_FOR_THE_GRADE = 10  # after so many, any proven deal will do
_MOST_DEALS = 80
_ROUND_SCORE = 50


@dataclass(frozen=True, repr=False)
class Challenge:
    """`line` has the moves that meet the `goal`, in a game from `new_game`."""

    date: datetime.date
    grade: Grade
    ruleset: Ruleset
    twist: Modifier | None
    deal: int
    goal: Goal
    line: tuple[Move, ...]

    def new_game(self) -> Game:
        return new_game(self.ruleset, deal=self.deal)

    def __repr__(self) -> str:
        return f"<Challenge {self.date} {self.grade}: {self.ruleset.name}, {self.goal.text}>"


class Proof(NamedTuple):
    """What the search adds to a plan."""

    deal: int
    goal: Goal
    line: tuple[Move, ...]


def challenges(date: datetime.date) -> list[Challenge]:
    """Our three of a date, from easy to hard, and then any that plugins add. A broken plugin gets a warning."""
    if not isinstance(date, datetime.date):
        raise InputError(f"challenges takes a date, such as datetime.date.today(), not {quote(date)}")
    found = []
    for slot, _ in slots_on(datetime.date.fromordinal(date.toordinal()), _warn):
        try:
            found.append(challenge_of(slot, find_proof(slot)))
        except CardcoreError as error:
            _warn(error)
    return found


def slots_on(date: datetime.date, report: Callable[[CardcoreError], None]) -> Iterator[tuple[Slot, Plan]]:
    for series in all_series(report):
        yield from ((Slot(date, series.name, place), plan) for place, plan in enumerate(series.plans_on(date), 1))


def challenge_of(slot: Slot, proof: Proof) -> Challenge:
    series, plan = _plan_of(slot)
    ruleset = ruleset_of(series, plan)
    return Challenge(slot.date, plan.grade, ruleset, ruleset.modified_by[-1] if plan.twist else None, *proof)


def find_proof(slot: Slot, cancelled: Callable[[], bool] | None = None) -> Proof:
    """It raises Cancelled soon after `cancelled()` turns true."""
    return proof_for(*_plan_of(slot), f"{slot.date}/{slot.series}/{slot.place}", cancelled)


def proof_for(series: Series, plan: Plan, seed: str, cancelled: Callable[[], bool] | None = None) -> Proof:
    ruleset, spare = ruleset_of(series, plan), None
    for number in range(_MOST_DEALS):
        if spare and number >= _DEALS_FOR_THE_GRADE:
            break
        deal = int.from_bytes(hashlib.sha256(f"{seed}/{number}".encode()).digest()[:8]) % (10**9 - 1) + 1
        proof = _proof_on(new_game(ruleset, deal=deal), deal, plan, Meter(Budget(None, _POSITIONS, cancelled)))
        if cancelled and cancelled():
            raise Cancelled("the search for the challenge was stopped")
        if proof and _suits(proof, ruleset, plan.grade):
            return proof
        spare = spare or proof
    if spare is None:
        cause = f"no line meets this goal in {plan.game} on any of {_MOST_DEALS} deals: {plan.goal.text}"
        raise failure(series.document.place(plan.key), cause)
    return spare


def ruleset_of(series: Series, plan: Plan) -> Ruleset:
    """A goal of seconds brings its own clock."""
    names = [*plan.always, *filter(None, [plan.twist])]
    clock = {"game_timer.seconds": plan.goal.target} if plan.goal.kind == "seconds" else {}
    try:
        usual = level.ruleset if (level := _level(series, plan)) else load_ruleset(_name(series, plan.game, "rulesets"))
        return load_ruleset(usual, clock, [series.modifiers.get(name, name) for name in names])
    except RulesetError as error:
        place = series.document.place(plan.key)
        raise RulesetError([problem._replace(place=problem.place or place) for problem in error.problems]) from None
    except InputError as error:
        raise failure(series.document.place(plan.key), str(error)) from None


def title_of(slot: Slot, plan: Plan, listed: Callable[[str], Mapping[str, str] | None]) -> Mapping[str, str]:
    """Of its game. That is built only if the menu has not `listed` its title."""
    series = series_named(slot.series)
    if level := _level(series, plan):
        return level.title
    name = _name(series, plan.game, "rulesets")
    return listed(name) or load_ruleset(name).title


def _proof_on(game: Game, deal: int, plan: Plan, meter: Meter) -> Proof | None:
    goal = plan.goal
    if game.outcome or goal.is_met(game):
        return None
    line = best_try(goal, game, meter)
    if line and plan.is_relative:
        goal = replace(goal, target=_share_of(goal, game, line))
    moves = up_to(goal, game, line)
    return Proof(deal, goal, moves) if moves else None


def _share_of(goal: Goal, game: Game, line: Sequence[Move]) -> int:
    trial = without_clock(game)
    for move in line:
        trial.play(move)
    target = goal.measure(trial) * goal.target // 100
    return target - target % _ROUND_SCORE if goal.kind == "score" and target > 10 * _ROUND_SCORE else max(1, target)


def _suits(proof: Proof, ruleset: Ruleset, grade: Grade) -> bool:
    """The casual player meets the goal of an easy challenge, and misses that of a hard one."""
    if len(proof.line) < _FEWEST_MOVES or grade == "medium":
        return len(proof.line) >= _FEWEST_MOVES
    return proof.goal.is_met(played_casually(ruleset, proof.deal, until=proof.goal.is_met)) == (grade == "easy")


def _plan_of(slot: Slot) -> tuple[Series, Plan]:
    series = series_named(slot.series)
    plans = series.plans_on(slot.date)
    if not 1 <= slot.place <= len(plans):
        raise InputError(say("That day has no such challenge."))
    return series, plans[slot.place - 1]


def _level(series: Series, plan: Plan) -> Level | None:
    journey, _, name = plan.game.partition(":")
    if not name:
        return None
    levels = {level.name: level for level in load_journey(_name(series, journey, "journeys")).levels}
    if name not in levels:
        raise InputError(unknown("level", name, levels))
    return levels[name]


def _name(series: Series, name: str, kind: str) -> str:
    """Our challenges mean our games, even where a user has one of the same name."""
    return shortest_name(registry.our_name(kind, name), kind) if series.is_ours else name


def _warn(error: CardcoreError) -> None:
    warn_once(str(error))
