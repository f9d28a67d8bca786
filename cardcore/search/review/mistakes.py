"""Finds the move that was most clearly worse than another. Nothing here sees a card before the player did."""

import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.game import Game
from cardcore.search.review.effort import Attempt, Effort
from cardcore.search.review.odds import (
    PROOF,
    SMALL_SEARCH,
    Odds,
    as_adjacent,
    attempt_after,
    by_playouts,
    by_proof,
    by_searches,
)
from cardcore.search.review.reasons import reason_for
from cardcore.search.review.turns import Guess, Turn, hint_at, is_hinted, stretches

_FOR_PROOFS, _FOR_SUSPECTS, _FOR_ODDS = 200_000, 50_000, 70_000  # positions
_FIRST_PLAYOUTS = 300
_MOST_ROUNDS = 8  # guesses for each stretch, in looking for suspects
_MOST_SUSPECTS = 6


@dataclass(frozen=True)
class Mistake:
    """A move that was clearly worse than `better`, given the cards seen until then. Odds are from 0 to 1."""

    number: int  # counted from 1
    move: Move
    better: Move
    odds: float  # of a win after `move`
    better_odds: float
    is_proven: bool  # every card was known, so the odds are no estimates
    reason: str
    step: int  # how many steps came before it, power-ups included


def worst_mistake(game: Game, turns: list[Turn], effort: Effort) -> Mistake | None:
    """The clear mistake that cost most. What the hints recommend is never one."""
    clear = [(turn, odds) for turn, odds in _weighed(game, turns, effort) if odds and odds.is_clear]
    for turn, odds in sorted(clear, key=lambda found: (-found[1].gap, found[0].number)):
        if not effort.is_spent and not is_hinted(game, turns, turn):
            (better,) = labelled(turn.state.moves, game.ruleset.layout, only=[odds.better])
            reason = reason_for(turn, odds, effort)
            return Mistake(
                turn.number, turn.move, better, odds.of_made, odds.of_better, odds.is_proven, reason, turn.step
            )
    return None


def losing_turn(turns: list[Turn], guess: Guess, effort: Effort, most: float) -> tuple[Turn, Attempt, Attempt] | None:
    """The turn of a stretch after which no win is found, with the attempts before and after it. A lost game stays
    lost, so a win at the stretch's end clears all of it."""

    @cache
    def after(count: int) -> Attempt:
        if count < len(turns):
            return effort.attempt(guess.before(turns[count]), most)
        return attempt_after(guess.before(turns[-1]), turns[-1].move, effort, most)

    if after(len(turns)).is_won or not after(0).is_won:
        return None
    count = bisect.bisect_left(range(len(turns)), True, lo=1, key=lambda count: not after(count).is_won)
    return turns[count - 1], after(count - 1), after(count)


def _weighed(game: Game, turns: list[Turn], effort: Effort) -> Iterator[tuple[Turn, Odds | None]]:
    """The turns that may be mistakes, with their odds."""
    to_play_out, to_search, proving = [], [], effort.part(_FOR_PROOFS)
    for stretch in stretches(turns):
        choices = [turn for turn in stretch if turn.is_choice]
        if not choices or effort.is_spent:
            continue
        if choices[0].is_open:
            found = losing_turn(stretch, Guess(stretch[0], 0), proving, PROOF)
            if found and found[0].is_choice and found[2].is_lost:
                odds = by_proof(found[0], found[1].line or (), proving)
                yield found[0], odds
                to_search += [] if odds else [stretch]
        elif as_adjacent(choices[0], effort):
            to_play_out += choices
        else:
            to_search.append(stretch)
    yield from _played_out(to_play_out, effort)
    yield from _searched(game, to_search, effort)


def _played_out(turns: list[Turn], effort: Effort) -> Iterator[tuple[Turn, Odds | None]]:
    """A few playouts for each turn, and many for those that look worst."""
    first = [(turn, by_playouts(turn, effort, _FIRST_PLAYOUTS)) for turn in turns if not effort.is_spent]
    gaps = [(odds.gap, turn) for turn, odds in first if odds and odds.gap > 0]
    for _, turn in sorted(gaps, key=lambda found: -found[0])[:_MOST_SUSPECTS]:
        yield turn, by_playouts(turn, effort)


def _searched(game: Game, searched: list[list[Turn]], effort: Effort) -> Iterator[tuple[Turn, Odds | None]]:
    """A turn is a suspect if it loses a guess that could be won. The likeliest are then tried on many more."""
    looking, weighing = effort.part(_FOR_SUSPECTS), effort.part(_FOR_ODDS)
    suspects: dict[int, Turn] = {}
    wins: dict[int, list[Move]] = {}  # by a suspect's number: the first move of each win that it lost
    evidence = Counter[int]()
    for seed in range(1, _MOST_ROUNDS + 1):
        for stretch in searched:
            guess = Guess(stretch[0], seed)
            found = None if looking.is_spent else losing_turn(stretch, guess, looking, SMALL_SEARCH)
            if found and found[0].is_choice and not looking.is_spent:
                turn, before, after = found
                links = effort.links(guess.before(turn), (before.line or ())[:1])
                if links and links[0].move != turn.move and links[0].move in turn.state.moves:
                    suspects[turn.number] = turn
                    wins.setdefault(turn.number, []).append(links[0].move)
                    evidence[turn.number] += 3 if after.is_lost else 1
    for number, _ in evidence.most_common(_MOST_SUSPECTS):
        turn = suspects[number]
        if not weighing.is_spent and (hinted := hint_at(game, turn)) != turn.move:
            yield turn, by_searches(turn, _likeliest(wins[number], hinted), weighing)


def _likeliest(wins: Sequence[Move], hinted: Move | None) -> Move:
    """The move that won most guesses. A tie goes to the hint."""
    return max(wins, key=lambda move: (wins.count(move), move == hinted))
