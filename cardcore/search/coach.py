"""Hints. They never peek: unseen cards are replaced by stand-ins before any rule is asked."""

from collections.abc import Hashable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from cardcore.engine.chain import newest_first
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.game import Game, playthrough_of
from cardcore.search.adjacent.hints import adjacent_hint
from cardcore.search.budget import Budget
from cardcore.search.dead_ends import prospect
from cardcore.search.families import Family, family_of
from cardcore.search.plans import (
    MOST_MOVES,
    PATIENCE,
    PLANS,
    Aim,
    Hint,
    Idea,
    Plan,
    Plans,
    Situation,
    checked,
    winning_plan,
)
from cardcore.search.plugin_solvers import plugin_search
from cardcore.search.unseen import stand_ins_for, unseen_cards
from cardcore.table.position import with_stand_ins

_PLUGIN_BUDGET = Budget(seconds=0.8)
_LAST_RESORT_BUDGET = Budget(seconds=None, positions=2500)
_AIMS: dict[str | None, Aim] = {"win": "win", "new card": "new card", "shuffle": "best odds", "points": "points"}


def hint(game: Game) -> Hint | None:
    """A good move and why, or None once the game is over or no useful move was found. That proves nothing:
    `solve` does. Asking marks the game as assisted, unless only one move is legal."""
    if playthrough_of(game).state.outcome:
        return None
    advice = advise(game)
    note_hint(game)
    return advice.hint


def note_hint(game: Game) -> None:
    playthrough = playthrough_of(game)
    if len(set(playthrough.state.moves)) > 1:
        playthrough.mark_assisted()


class Advice(NamedTuple):
    hint: Hint | None
    is_dead_end: bool  # it is proven that no line of moves wins, shows a new card or gains anything


def advise(game: Game, plans: Plans = PLANS) -> Advice:
    legal, coach = playthrough_of(game).state.moves, _Coach(game, plans)
    found = coach.choose(list(dict.fromkeys(legal)))
    if found is None:
        return Advice(None, coach.is_dead_end)
    (move,) = labelled(legal, game.ruleset.layout, only=[found.move])
    return Advice(Hint(move, found.reason), False)


class _Coach:
    def __init__(self, game: Game, plans: Plans) -> None:
        playthrough = playthrough_of(game)
        self._game, self._referee, self._plans = game, playthrough.referee, plans
        self.is_dead_end = False
        self._unseen = unseen_cards(game)
        self._stand_ins = stand_ins_for(game.position, self._unseen)
        self._position = with_stand_ins(game.position, self._stand_ins)
        self._unknown = self._unseen if len(self._unseen) > 1 else set()  # the last one can be worked out
        self._mask = sum(1 << card.id for card in self._unknown)
        self._rules: Hashable = self._referee.rulebook if playthrough.extra_plugins else game.ruleset.fingerprint
        self._past = [state for state, _ in islice(newest_first(playthrough.timeline.past), PATIENCE)]
        self._since_news = len(list(takewhile(lambda state: state.seen == playthrough.state.seen, self._past)))

    def choose(self, legal: list[Move]) -> Hint | None:
        family = family_of(self._referee, self._position)
        if family.adjacent and (advice := adjacent_hint(family.adjacent, legal, self._unseen, self._game.score)):
            return advice
        advice = self._plans.recall(self._rules, self._position, self._mask)
        if advice and advice.move in legal:
            return Hint(legal[legal.index(advice.move)], advice.reason)
        for found in self._ideas(family, legal):
            if isinstance(found, Hint):
                return found
            if found and self._is_worth_a_hint(found):
                links = checked(self._referee, self._position, found, self._mask)
                if links and links[0].move in legal:
                    reason = self._plans.keep(self._rules, links, found.aim, self._mask).reason
                    return Hint(legal[legal.index(links[0].move)], reason)
        return None

    def _is_worth_a_hint(self, plan: Plan) -> bool:
        """After many moves with no new card, only a win or a new card counts. This keeps hints from circling."""
        return plan.aim in ("win", "new card") or self._since_news < PATIENCE

    def _ideas(self, family: Family, legal: list[Move]) -> Iterator[Idea]:
        """A plugin's solver comes first, then the game's family, and last a search for any line that gains."""
        if not self._unknown and (search := plugin_search(self._referee, self._position)):
            yield winning_plan(search, _PLUGIN_BUDGET)
        recent = [with_stand_ins(state.position, self._stand_ins) for state in reversed(self._past)]
        yield from family.ideas(Situation(legal, self._unseen, self._unknown, recent, self._since_news))
        if len(legal) <= MOST_MOVES:
            found = prospect(self._game, _LAST_RESORT_BUDGET)
            self.is_dead_end = found.verdict == "dead end"
            yield Plan(found.line, _AIMS.get(found.gain, "card home"))
