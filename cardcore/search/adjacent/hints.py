"""The hint in an adjacent-rank game: which step, and why. The game's unseen cards must be stand-ins."""

import contextlib
from collections.abc import Sequence

from cardcore.engine.moves import Move
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame, step_of
from cardcore.search.adjacent.solving import winning_line
from cardcore.search.budget import Budget, Meter, Spent
from cardcore.search.plans import Hint
from cardcore.table.cards import Card
from cardcore.table.layout import set_bits
from cardcore.wording import plural, say

_OPEN_BUDGET = Budget(seconds=None, positions=20_000)
_OPEN_BUDGET_WITH_SPECIALS = Budget(seconds=None, positions=4000)
_RUN_EFFORT = 300  # positions, in looking for the longest run that can be seen


def adjacent_hint(game: AdjacentGame, legal: Sequence[Move], unseen: set[Card], score: int) -> Hint | None:
    """None if the table is too large for the playouts, or a rule's model is wrong about the legal moves."""
    if not game.fits_in_arrays:
        return None
    moves = {step: move for move in legal if (step := step_of(game, move)) is not None}
    resorts = [move for action in game.last_resorts for move in legal if move.action == action]
    if len(moves) + len(resorts) < len(legal):
        return None
    if not moves:
        is_paid = game.points.toll is not None and score >= game.points.toll
        return Hint(resorts[-1], say("the toll is paid")) if is_paid else Hint(resorts[0], say("nothing can be played"))
    step, reason = _best_step(game, list(moves), unseen, score)
    return Hint(moves[step], reason) if step in moves else None


def _best_step(game: AdjacentGame, steps: list[int], unseen: set[Card], score: int) -> tuple[int, str]:
    if len(steps) == 1:
        return steps[0], _reason(game, steps[0], steps, unseen)
    if game.points.toll:
        from cardcore.search.adjacent.toll_rollouts import best_for_the_toll

        step = best_for_the_toll(game, steps, unseen, score, game.points.toll)
        return step, _reason(game, step, steps, unseen)
    if len(unseen) < 2:
        with contextlib.suppress(Spent):
            if line := winning_line(game, Meter(_OPEN_BUDGET_WITH_SPECIALS if game.specials else _OPEN_BUDGET)):
                return line[0], say("leads to a win")
    from cardcore.search.adjacent.rollouts import best_by_rollouts

    step = best_by_rollouts(game, steps, unseen)
    return step, _reason(game, step, steps, unseen)


def _reason(game: AdjacentGame, step: int, steps: list[int], unseen: set[Card]) -> str:
    if step == DRAW:
        if max(steps) >= 0:
            return say("saves a play for later")
        return say("keeps a wild card for later") if WILD in steps else say("nothing can be played")
    if step == WILD:
        return say("a wild card does more now than later")
    left = game.everything ^ 1 << step
    if not left:
        return say("wins the game")
    if reason := _special_reason(game, step):
        return reason
    freed = sum(not game.covers[under] & left for under in game.beneath[step])
    run = run_from(game, step, unseen)
    if run > max(1, freed) and not game.run:
        return plural("starts a run of {n} card", "starts a run of {n} cards", run)
    if freed:
        return plural("frees {n} card", "frees {n} cards", freed)
    return say("keeps the run going") if game.run else say("spares the stock")


def run_from(game: AdjacentGame, card: int, unseen: set[Card]) -> int:
    """The length of the longest run of seen cards that is found to start with this one."""
    usable = sum(1 << number for number, each in enumerate(game.cards) if each not in unseen) & ~_held(game)
    return 1 + _visible_run(game, game.everything ^ 1 << card, usable, game.ranks[card], [_RUN_EFFORT])


def _special_reason(game: AdjacentGame, card: int) -> str | None:
    if (specials := game.specials) is None:
        return None
    if card in specials.fuses:
        return say("stops the countdown")
    if specials.keys >> card & 1:
        return say("it is a key")
    if specials.blasts.get(card, 0) & game.free:
        return say("takes the cards beside it")
    return say("brings a gift") if sum(specials.gifts.values()) >> card & 1 else None


def _held(game: AdjacentGame) -> int:
    """The cards that are frozen or locked."""
    if game.specials is None:
        return 0
    return sum(1 << card for card in game.specials.ice) | sum(locks for locks, _ in game.specials.locks)


def _visible_run(game: AdjacentGame, left: int, usable: int, top: int, effort: list[int]) -> int:
    longest = 0
    for card in set_bits(left & usable & game.fitting[top]):
        if not game.covers[card] & left and effort[0] > 0:
            effort[0] -= 1
            longest = max(longest, 1 + _visible_run(game, left ^ 1 << card, usable, game.ranks[card], effort))
    return longest
