"""Hints. They never peek: unseen cards are replaced by stand-ins before any rule is asked."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from cardcore.engine.chain import newest_first
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee
from cardcore.game import Game, playthrough_of
from cardcore.search.puzzle import puzzle_of, step_of
from cardcore.search.puzzle_hints import best_step
from cardcore.table.cards import Card
from cardcore.table.position import Position, face_up_mask, filled_mask, free_mask, with_stand_ins
from cardcore.wording import plural, say

_LOOK_AHEAD = 1200  # positions
_LARGE_TABLE = 100  # piles: with more, each position costs more, so a hint looks at fewer
_PATIENCE = 12  # moves without a new best position, after which only a new best is worth a hint
_SACRIFICE = 55  # of rating
_MEMORY = 200  # earlier positions that a hint looks back on, so that its cost does not grow with the game


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(game: Game) -> Hint | None:
    """A good move and why, or None when no move is useful. Asking marks the game as assisted, unless only
    one move is legal."""
    if game.outcome:
        return None
    advice = advise(game)
    note_hint(game)
    return advice


def note_hint(game: Game) -> None:
    playthrough = playthrough_of(game)
    if len(set(playthrough.state.moves)) > 1:
        playthrough.mark_assisted()


def advise(game: Game) -> Hint | None:
    legal = playthrough_of(game).state.moves
    advice = _choose(game, legal)
    if advice is None:
        return None
    return Hint(labelled(legal, game.ruleset.layout, only=[advice.move])[0], advice.reason)


def _choose(game: Game, offered: Sequence[Move]) -> Hint | None:
    playthrough, legal = playthrough_of(game), list(dict.fromkeys(offered))
    referee, unseen = playthrough.referee, unseen_cards(game)
    stand_ins = stand_ins_for(game.position, unseen)
    position = with_stand_ins(game.position, stand_ins)
    puzzle = puzzle_of(referee.rulebook, position)
    if puzzle and puzzle.fits_in_arrays:
        moves = {step: move for move in legal if (step := step_of(puzzle, move)) is not None}
        if len(moves) == len(legal):  # or else a rule's model is wrong
            step, reason = best_step(puzzle, list(moves), unseen)
            if step in moves:
                return Hint(moves[step], reason)
    recent = [state.position for state, _ in islice(newest_first(playthrough.timeline.past), _MEMORY)]
    line = [*(with_stand_ins(earlier, stand_ins) for earlier in reversed(recent)), position]
    unseen_mask = sum(1 << card.id for card in unseen)
    thrifty = _without_sacrifices(referee, position, legal)
    if thrifty != legal and (advice := _general_hint(referee, line, thrifty, unseen_mask)):
        return advice
    return _general_hint(referee, line, legal, unseen_mask)


def _without_sacrifices(referee: Referee, position: Position, legal: list[Move]) -> list[Move]:
    """A move that gives up much, such as a wild card, is a last resort."""
    if len(legal) > _LARGE_TABLE:
        return legal
    least = referee.rating(position) - _SACRIFICE
    return [move for move in legal if not move.cards or referee.rating(referee.after(position, move)) > least]


def as_seen(game: Game) -> Position:
    """The game's position, with stand-ins for the cards that were never face up."""
    return with_stand_ins(game.position, stand_ins_for(game.position, unseen_cards(game)))


def unseen_cards(game: Game) -> set[Card]:
    seen = playthrough_of(game).state.seen
    return {card for card in game.ruleset.layout.deck.cards if not seen >> card.id & 1}


def stand_ins_for(position: Position, unseen: set[Card], seed: int = 0) -> dict[Card, Card]:
    """Fills the unseen places in an order that depends only on which cards are unseen."""
    pool = sorted(unseen, key=lambda card: (card.text, card.id))
    random.Random(seed).shuffle(pool)
    hidden = [card for pile in position.layout.names for card in position.cards(pile) if card in unseen]
    return dict(zip(hidden, pool, strict=True))


def _general_hint(referee: Referee, line: list[Position], legal: list[Move], unseen: int) -> Hint | None:
    """The first step of the shortest way to a better position than any recent one.

    Following these ends: no position is entered a third time, and without a new best or a new card
    the coach soon gives up.
    """
    position, visits = line[-1], Counter(line)
    ratings = [referee.rating(earlier) for earlier in line]
    record = max(ratings)
    look_ahead = _LOOK_AHEAD * _LARGE_TABLE // max(_LARGE_TABLE, len(position.layout.piles))
    widest = 4 * look_ahead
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
                is_fresh = not visits[after] and len(line) - ratings.index(record) < _PATIENCE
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
    if freed := (free_mask(after) & ~free_mask(before) & filled_mask(before)).bit_count():
        return plural("frees {n} card", "frees {n} cards", freed)
    if move.source and move.cards and (top := after.top(move.source)) and after.is_face_up(top):
        return say("frees {card}", card=top)
    return say("improves the position")


def _prepares(move: Move) -> str:
    return say("makes way for {card}", card=move.cards[0]) if move.cards else say("improves the position")
