"""Hints for any game, from a short search and its rules' `rate_position`."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Budget
from cardcore.search.general.solving import find_win
from cardcore.search.plans import MOST_MOVES, PATIENCE, Hint, Idea, Situation, winning_plan
from cardcore.table.position import Position, count_freed, face_up_mask
from cardcore.wording import plural, say

_LOOK_AHEAD = 1200  # positions
_MOST_WEIGHED = 100  # legal moves
_LARGE_TABLE = 24  # piles: with more, each position costs more, so a hint looks at fewer
_MOST_STALLED = 12  # moves without a new best position, after which only a new best is worth a hint
_SACRIFICE = 55  # a move that loses this much rating is a last resort
_SOLVING_BUDGET = Budget(seconds=None, positions=1500)
_SOLVE_EVERY = 4  # moves; a search that has failed mostly fails again a move later, and takes most of a hint's time


def general_ideas(referee: Referee, position: Position, situation: Situation) -> Iterator[Idea]:
    """A win if every card is known and one is soon found, and then a step towards a better position."""
    legal, since_news = situation.legal, situation.since_news
    if not situation.unknown and len(legal) <= MOST_MOVES and since_news % _SOLVE_EVERY == 0:
        yield winning_plan(partial(find_win, referee, position), _SOLVING_BUDGET)
    if since_news < PATIENCE:
        unseen = sum(1 << card.id for card in situation.unseen)
        yield _rated_hint(referee, [*situation.recent, position], legal, unseen)


def _rated_hint(referee: Referee, line: list[Position], legal: list[Move], unseen: int) -> Hint | None:
    """`line` is the game's recent positions, and `unseen` a mask of cards."""
    thrifty = _without_sacrifices(referee, line[-1], legal)
    if thrifty != legal and (advice := _towards_better(referee, line, thrifty, unseen)):
        return advice
    return _towards_better(referee, line, legal, unseen)


def _without_sacrifices(referee: Referee, position: Position, legal: list[Move]) -> list[Move]:
    """Leaves out the moves that give up much, such as playing a wild card."""
    if len(legal) > _MOST_WEIGHED:
        return legal
    least = referee.rating(position) - _SACRIFICE
    return [move for move in legal if not move.cards or referee.rating(referee.after(position, move)) > least]


def _towards_better(referee: Referee, line: list[Position], legal: list[Move], unseen: int) -> Hint | None:
    """The first step of the shortest way to a better position than any recent one.

    Following these ends: no position is entered a third time, and without a new best or a new card
    the coach soon gives up.
    """
    position, visits = line[-1], Counter(line)
    ratings = [referee.rating(earlier) for earlier in line]
    record = max(ratings)
    look_ahead = _LOOK_AHEAD * _LARGE_TABLE // max(_LARGE_TABLE, len(position.layout.piles))
    widest = 4 * max(look_ahead, _LOOK_AHEAD // 10)
    if len(legal) > widest:  # a draw must not be among those left out
        legal = sorted(legal, key=lambda move: bool(move.cards))[:widest]
    frontier = [(move, position, move) for move in legal]
    reached = {position}
    fallbacks: list[tuple[bool, int, float, Move, str]] = []
    depth, tried = 0, 0
    while frontier:
        depth, tried = depth + 1, tried + len(frontier)
        gains, onward = [], []
        for first, before, move in frontier:
            after = referee.after(before, move)
            if after in reached or visits[after] > 1 or (verdict := referee.verdict(after)) == "lost":
                continue
            reached.add(after)
            if verdict == "won":
                return Hint(first, say("wins the game") if depth == 1 else say("leads to a win"))
            rating, is_news = referee.rating(after), bool(face_up_mask(after) & unseen)
            if rating > record:
                gains.append((rating, Hint(first, _gain(before, after, move) if depth == 1 else _prepares(move))))
            elif is_news:
                fallbacks.append((False, depth, -rating, first, say("shows a new card")))
            else:
                is_fresh = not visits[after] and len(line) - ratings.index(record) < _MOST_STALLED
                if is_fresh and (rating > ratings[-1] or not referee.rulebook.has("rate_position")):
                    fallbacks.append((True, depth, -rating, first, say("improves the position")))
                onward.append((first, after))
        if gains:
            return max(gains, key=lambda gain: gain[0])[1]
        if len(reached) >= look_ahead or tried >= 10 * widest:
            break
        steps = ((first, after, move) for first, after in onward for move in referee.legal(after))
        frontier = list(islice(steps, widest))
    return Hint(*min(fallbacks, key=lambda fallback: fallback[:3])[3:]) if fallbacks else None


def _gain(before: Position, after: Position, move: Move) -> str:
    if turned := (face_up_mask(after) & ~face_up_mask(before)).bit_count():
        return plural("turns up {n} card", "turns up {n} cards", turned)
    if freed := count_freed(before, after):
        return plural("frees {n} card", "frees {n} cards", freed)
    top = after.top(move.source) if move.source and move.cards else None
    if top and move.source and after.is_face_up(top) and (move.source, top) not in before.playable(move.source):
        return say("frees {card}", card=top)
    return say("improves the position")


def _prepares(move: Move) -> str:
    return say("makes way for {card}", card=move.cards[0]) if move.cards else say("improves the position")
