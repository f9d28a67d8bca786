"""Hints. They never peek: unseen cards are replaced by stand-ins before any rule is asked."""

import contextlib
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
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.puzzle import DRAW, Puzzle, puzzle_of
from cardcore.search.solver import solve_puzzle
from cardcore.table.cards import Card
from cardcore.table.layout import set_bits
from cardcore.table.position import Position, face_up_mask, filled_mask, free_mask, with_stand_ins
from cardcore.wording import plural, say

_LOOK_AHEAD = 1200  # positions
_LARGE_TABLE = 100  # piles: with more, each position costs more, so a hint looks at fewer
_PATIENCE = 12  # moves without a new best position, after which only a new best is worth a hint
_MEMORY = 200  # earlier positions that a hint looks back on, so that its cost does not grow with the game
_OPEN_BUDGET = Budget(seconds=None, positions=20_000)


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(game: Game) -> Hint | None:
    """A good move and why, or None when no move is useful. Asking marks the game as assisted."""
    if game.outcome:
        return None
    advice = advise(game)
    playthrough_of(game).mark_assisted()
    return advice


def advise(game: Game) -> Hint | None:
    legal = playthrough_of(game).state.moves
    advice = _choose(game, legal)
    if advice is None:
        return None
    return Hint(labelled(legal, game.ruleset.layout, only=[advice.move])[0], advice.reason)


def _choose(game: Game, offered: Sequence[Move]) -> Hint | None:
    playthrough, legal = playthrough_of(game), list(dict.fromkeys(offered))
    referee, unseen = playthrough.referee, unseen_cards(game)
    stand_ins = _stand_ins(game.position, unseen)
    position = with_stand_ins(game.position, stand_ins)
    puzzle = puzzle_of(referee.rulebook, position)
    if puzzle and puzzle.fits_in_arrays:
        return _puzzle_hint(puzzle, legal, unseen)
    recent = [state.position for state, _ in islice(newest_first(playthrough.timeline.past), _MEMORY)]
    line = [*(with_stand_ins(earlier, stand_ins) for earlier in reversed(recent)), position]
    return _general_hint(referee, line, legal, sum(1 << card.id for card in unseen))


def as_seen(game: Game) -> Position:
    """The game's position, with stand-ins for the cards that were never face up."""
    return with_stand_ins(game.position, _stand_ins(game.position, unseen_cards(game)))


def unseen_cards(game: Game) -> set[Card]:
    seen = playthrough_of(game).state.seen
    return {card for card in game.ruleset.layout.deck.cards if not seen >> card.id & 1}


def _stand_ins(position: Position, unseen: set[Card]) -> dict[Card, Card]:
    """Fills the unseen places in an order that depends only on which cards are unseen."""
    pool = sorted(unseen, key=lambda card: (card.text, card.id))
    random.Random(0).shuffle(pool)
    hidden = [card for pile in position.layout.names for card in position.cards(pile) if card in unseen]
    return dict(zip(hidden, pool, strict=True))


def _puzzle_hint(puzzle: Puzzle, legal: list[Move], unseen: set[Card]) -> Hint:
    moves = {DRAW if move.action == "draw" else puzzle.cards.index(move.cards[0]): move for move in legal}
    steps = list(moves)
    if len(steps) > 1 and len(unseen) < 2:
        with contextlib.suppress(Spent):
            if line := solve_puzzle(puzzle, Meter(_OPEN_BUDGET)):
                return Hint(moves[line[0]], say("leads to a win"))
    step = steps[0]
    if len(steps) > 1:
        from cardcore.search.rollouts import rate_moves

        ratings = rate_moves(puzzle, steps, unseen)
        step = steps[ratings.index(max(ratings))]
    if step == DRAW:
        return Hint(moves[step], say("nothing can be played") if len(steps) == 1 else say("saves a play for later"))
    left = puzzle.everything ^ 1 << step
    freed = sum(not puzzle.covers[under] & left for under in puzzle.beneath[step])
    seen = sum(1 << number for number, card in enumerate(puzzle.cards) if card not in unseen)
    run = 1 + _visible_run(puzzle, left, seen, puzzle.ranks[step], [300])
    if not left:
        return Hint(moves[step], say("wins the game"))
    if run > max(1, freed) and not puzzle.run:
        return Hint(moves[step], plural("starts a run of {n} card", "starts a run of {n} cards", run))
    if freed:
        return Hint(moves[step], plural("frees {n} card", "frees {n} cards", freed))
    return Hint(moves[step], say("keeps the run going") if puzzle.run else say("spares the stock"))


def _visible_run(puzzle: Puzzle, left: int, seen: int, top: int, effort: list[int]) -> int:
    longest = 0
    for card in set_bits(left & seen & puzzle.fitting[top]):
        if not puzzle.covers[card] & left and effort[0] > 0:
            effort[0] -= 1
            longest = max(longest, 1 + _visible_run(puzzle, left ^ 1 << card, seen, puzzle.ranks[card], effort))
    return longest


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
