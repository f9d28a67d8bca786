"""A plan is a line of moves with an aim. Hints follow one to its end, so that they neither waver nor search again."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardcore.engine.events import Shuffled
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Budget, Meter, Search, Spent
from cardcore.search.replaying import Link, Replayer, tidy
from cardcore.table.cards import Card
from cardcore.table.position import Position, face_up_mask
from cardcore.wording import plural, say

PATIENCE = 200  # moves with no new card, after which only a win or a new card is worth a hint
MOST_MOVES = 200  # with more legal moves than this, a search through the hooks cannot get far in a hint's time
_MOST_REMEMBERED = 4000  # moves, over all games

Aim = Literal["win", "new card", "card home", "points", "better table", "best odds"]


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


class Plan(NamedTuple):
    moves: Sequence[Move]
    aim: Aim


Idea = Plan | Hint | None


class Situation(NamedTuple):
    """What a hint is based on, besides the position. Every position here has stand-ins for its unseen cards."""

    legal: list[Move]
    unseen: set[Card]
    unknown: set[Card]  # the same cards, or none where only one is unseen, since that one can be worked out
    recent: list[Position]  # the positions before this one, oldest first
    since_news: int  # how many moves have been made since a new card was seen


def winning_plan(search: Search, budget: Budget) -> Plan | None:
    try:
        line = search(Meter(budget))
    except Spent:
        return None
    return Plan(line, "win") if line else None


class Plans:
    """Remembers hints by the position that they are for, as the player sees it."""

    def __init__(self) -> None:
        self._hints: OrderedDict[Hashable, Hint] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, rules: Hashable, position: Position, unseen: int) -> Hint | None:
        with self._lock:
            return self._hints.get((rules, position, unseen))

    def keep(self, rules: Hashable, links: Sequence[Link], aim: Aim, unseen: int) -> Hint:
        """Remembers a hint for each move of a line, and returns the first."""
        hints = [Hint(link.move, _reason(link, aim, link is links[-1], unseen)) for link in links]
        with self._lock:
            for link, hint in zip(links, hints, strict=True):
                self._hints[rules, link.before, unseen] = hint
                self._hints.move_to_end((rules, link.before, unseen))
            while len(self._hints) > _MOST_REMEMBERED:
                self._hints.popitem(last=False)
        return hints[0]

    def forget(self) -> None:
        with self._lock:
            self._hints.clear()


PLANS = Plans()


def checked(referee: Referee, position: Position, plan: Plan, unseen: int) -> list[Link]:
    """Replays a plan under the real rules, up to the first new card. The result is empty if the plan misses its aim."""
    replayer = Replayer(referee, Meter(Budget(seconds=None)))
    links = replayer.links(position, plan.moves)
    if any(isinstance(event, Shuffled) for link in links[: None if plan.aim == "win" else -1] for event in link.events):
        return []  # what follows a shuffle cannot be known
    news = next((place for place, link in enumerate(links) if face_up_mask(link.after) & unseen), None)
    if news is not None:
        links = links[: news + 1]
    elif len(links) < len(plan.moves) or (plan.aim == "win" and not replayer.wins(links)):
        return []
    tidy(replayer, links)
    return links


def _reason(link: Link, aim: Aim, is_last: bool, unseen: int) -> str:
    if aim == "win":
        return say("wins the game") if is_last else say("leads to a win")
    if shown := (face_up_mask(link.after) & unseen).bit_count():
        return plural("turns up {n} card", "turns up {n} cards", shown) if link.move.cards else say("shows a new card")
    if aim == "new card":
        return say("leads to a new card")
    if aim in ("card home", "points"):
        gain = say("gains a card") if aim == "card home" else say("gains points")
        return gain if is_last else say("leads to a gain")
    if aim == "best odds":
        return say("gives the best odds")
    return say("improves the position") if unseen else say("the best try, as no win was found")
