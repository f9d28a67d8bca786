"""Hints. They never peek: unseen cards are replaced by stand-ins before any rule is asked."""

import contextlib
import random
from collections import Counter
from dataclasses import dataclass

from cardcore.engine.game import Game
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.puzzle import DRAW, Puzzle, puzzle_of
from cardcore.search.solver import solve_puzzle
from cardcore.table.cards import Card
from cardcore.table.layout import set_bits
from cardcore.table.position import Position
from cardcore.wording import plural, say

_LOOK_AHEAD = 1200  # positions
_PATIENCE = 12  # moves without a new best position, after which only a new best is worth a hint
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
    game._mark_assisted()
    return advice


def advise(game: Game) -> Hint | None:
    referee, legal = game._referee, game.legal_moves()
    line, unseen = as_seen(game)
    puzzle = puzzle_of(referee.rulebook, line[-1])
    if puzzle and puzzle.fits_in_arrays:
        return _puzzle_hint(puzzle, legal, unseen)
    return _general_hint(referee, line, legal, sum(1 << card.id for card in unseen))


def as_seen(game: Game) -> tuple[list[Position], set[Card]]:
    """The game's positions so far, with stand-ins for the cards that were never face up, and those cards."""
    line = [state.position for state in game._states()]
    shown = 0
    for position in line:
        shown |= position._face_up
    cards = game.ruleset.layout.deck.cards
    unseen = {card for card in cards if not shown >> card.id & 1}
    disguise = _stand_ins(game.position, unseen)
    return [_disguised(position, disguise) for position in line], unseen


def _stand_ins(position: Position, unseen: set[Card]) -> dict[Card, Card]:
    """Fills the unseen places in an order that depends only on which cards are unseen."""
    pool = sorted(unseen, key=lambda card: (card.text, card.id))
    random.Random(0).shuffle(pool)
    hidden = [card for pile in position.layout.names for card in position.cards(pile) if card in unseen]
    return dict(zip(hidden, pool, strict=True))


def _disguised(position: Position, stand_ins: dict[Card, Card]) -> Position:
    if not stand_ins:
        return position
    twin = position._copy()
    twin._piles = tuple(tuple([stand_ins.get(card, card) for card in cards]) for cards in position._piles)
    return twin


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
    """The first step of the shortest way to a better position than any so far.

    Following these ends: no position is entered a third time, and without a new best or a new card
    the coach soon gives up.
    """
    position, visits = line[-1], Counter(line)
    ratings = [referee.rating(earlier) for earlier in line]
    record = max(ratings)
    frontier = [(move, position, move) for move in legal]
    reached = {position}
    fallbacks: list[tuple[bool, int, float, Move, str]] = []
    depth = 0
    while frontier and len(reached) < _LOOK_AHEAD:
        depth += 1
        gains, onward = [], []
        for first, before, move in frontier[: 4 * _LOOK_AHEAD]:
            after = referee.after(before, move)
            if after in reached or visits[after] > 1 or (verdict := referee.verdict(after)) == "lost":
                continue
            reached.add(after)
            if verdict == "won":
                return Hint(first, say("wins the game") if depth == 1 else say("leads to a win"))
            rating, is_news = referee.rating(after), bool(after._face_up & unseen)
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
        frontier = [(first, after, move) for first, after in onward for move in referee.legal(after)]
    return Hint(*min(fallbacks, key=lambda fallback: fallback[:3])[3:]) if fallbacks else None


def _gain(before: Position, after: Position, move: Move) -> str:
    if turned := (after._face_up & ~before._face_up).bit_count():
        return plural("turns up {n} card", "turns up {n} cards", turned)
    if freed := (after._free & ~before._free & before._filled).bit_count():
        return plural("frees {n} card", "frees {n} cards", freed)
    if move.source and move.cards and (top := after.top(move.source)) and after.is_face_up(top):
        return say("frees {card}", card=top)
    return say("improves the position")


def _prepares(move: Move) -> str:
    return say("makes way for {card}", card=move.cards[0]) if move.cards else say("improves the position")
