"""Says why one move was better than another. Each statement is checked on the table as the player saw it."""

from cardcore.engine.moves import Move, is_plain_draw
from cardcore.search.adjacent.hints import run_from
from cardcore.search.adjacent.matching import DRAW, WILD
from cardcore.search.review.effort import Effort
from cardcore.search.review.odds import Odds, as_adjacent
from cardcore.search.review.turns import Guess, Turn
from cardcore.table.position import Position, count_freed
from cardcore.wording import plural, say


def reason_for(turn: Turn, odds: Odds, effort: Effort) -> str:
    referee, before = effort.referee, Guess(turn, 0).before(turn)
    made, better = (referee.after(before, move) for move in (turn.move, odds.better))
    is_known = turn.is_open or not made.turned_up_since(before)  # otherwise what follows would be a guess
    if is_known and (referee.verdict(made) == "lost" or not referee.legal(made)):
        return say("Your move ended the game.")
    if odds.is_proven:
        return say("Every card was known, and no way of playing wins after your move.")
    if reason := _of_runs(turn, odds.better, effort):
        return reason
    if (freed := count_freed(before, better)) > count_freed(before, made):
        return plural("The better move frees {n} card.", "The better move frees {n} cards.", freed)
    if (shown := _turned_up(before, better, odds.better)) > _turned_up(before, made, turn.move):
        return plural("The better move turns up {n} card.", "The better move turns up {n} cards.", shown)
    if is_plain_draw(turn.move) and odds.better.cards:
        return say("You drew while {card} could be played.", card=odds.better.cards[0])
    if is_known and (closed := _closed(turn, odds.better, made, effort)):
        return closed
    return say(
        "Of {total} ways that the unseen cards could lie, {count} were won only with the better move.",
        total=odds.tries,
        count=odds.only_better,
    )


def _of_runs(turn: Turn, better: Move, effort: Effort) -> str | None:
    if (adjacent := as_adjacent(turn, effort)) is None:
        return None
    game, steps = adjacent
    if steps[turn.move] == WILD:
        return say("Your move spent a wild card.")
    own, run = (
        0 if steps[move] in (DRAW, WILD) else run_from(game, steps[move], turn.unseen) for move in (turn.move, better)
    )
    if run > max(1, own):
        return plural("A run of {n} card was in view.", "A run of {n} cards was in view.", run)
    return None


def _turned_up(before: Position, after: Position, move: Move) -> int:
    return len(after.turned_up_since(before)) if move.cards else 0


def _closed(turn: Turn, better: Move, made: Position, effort: Effort) -> str | None:
    """Where the move left the better one's card with nowhere to go."""
    if not better.cards or (card := better.cards[0]) in turn.move.cards:
        return None
    if any(card in move.cards for move in effort.referee.legal(made)):
        return None
    return say("After your move, {card} could not be played.", card=card)
