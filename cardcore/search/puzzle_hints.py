"""The hint in an adjacent-rank game: which step, and why. The puzzle's unseen cards must be stand-ins."""

import contextlib

from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.puzzle import DRAW, WILD, Puzzle
from cardcore.search.solvers import solve_puzzle
from cardcore.table.cards import Card
from cardcore.table.layout import set_bits
from cardcore.wording import plural, say

_OPEN_BUDGET = Budget(seconds=None, positions=20_000)
_OPEN_BUDGET_WITH_SPECIALS = Budget(seconds=None, positions=4000)
_RUN_EFFORT = 300  # positions, in looking for the longest run that can be seen


def best_step(puzzle: Puzzle, steps: list[int], unseen: set[Card]) -> tuple[int, str]:
    if len(steps) == 1:
        return steps[0], _reason(puzzle, steps[0], steps, unseen)
    if len(unseen) < 2:
        with contextlib.suppress(Spent):
            if line := solve_puzzle(puzzle, Meter(_OPEN_BUDGET_WITH_SPECIALS if puzzle.specials else _OPEN_BUDGET)):
                return line[0], say("leads to a win")
    from cardcore.search.rollouts import best_by_rollouts

    step = best_by_rollouts(puzzle, steps, unseen)
    return step, _reason(puzzle, step, steps, unseen)


def _reason(puzzle: Puzzle, step: int, steps: list[int], unseen: set[Card]) -> str:
    if step == DRAW:
        if max(steps) >= 0:
            return say("saves a play for later")
        return say("keeps a wild card for later") if WILD in steps else say("nothing can be played")
    if step == WILD:
        return say("a wild card does more now than later")
    left = puzzle.everything ^ 1 << step
    if not left:
        return say("wins the game")
    if reason := _special_reason(puzzle, step):
        return reason
    freed = sum(not puzzle.covers[under] & left for under in puzzle.beneath[step])
    usable = sum(1 << number for number, card in enumerate(puzzle.cards) if card not in unseen) & ~_held(puzzle)
    run = 1 + _visible_run(puzzle, left, usable, puzzle.ranks[step], [_RUN_EFFORT])
    if run > max(1, freed) and not puzzle.run:
        return plural("starts a run of {n} card", "starts a run of {n} cards", run)
    if freed:
        return plural("frees {n} card", "frees {n} cards", freed)
    return say("keeps the run going") if puzzle.run else say("spares the stock")


def _special_reason(puzzle: Puzzle, card: int) -> str | None:
    if (specials := puzzle.specials) is None:
        return None
    if card in specials.fuses:
        return say("stops the countdown")
    if specials.keys >> card & 1:
        return say("it is a key")
    if specials.blasts.get(card, 0) & puzzle.free:
        return say("takes the cards beside it")
    return say("brings a gift") if sum(specials.gifts.values()) >> card & 1 else None


def _held(puzzle: Puzzle) -> int:
    """The cards that are frozen or locked."""
    if puzzle.specials is None:
        return 0
    return sum(1 << card for card in puzzle.specials.ice) | sum(locks for locks, _ in puzzle.specials.locks)


def _visible_run(puzzle: Puzzle, left: int, usable: int, top: int, effort: list[int]) -> int:
    longest = 0
    for card in set_bits(left & usable & puzzle.fitting[top]):
        if not puzzle.covers[card] & left and effort[0] > 0:
            effort[0] -= 1
            longest = max(longest, 1 + _visible_run(puzzle, left ^ 1 << card, usable, puzzle.ranks[card], effort))
    return longest
