"""Which move a player means by pointing at a card."""

from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee
from cardcore.game import Game, playthrough_of
from cardcore.search.coach import as_seen
from cardcore.search.safety import is_still_needed
from cardcore.table.position import Position

_ALIKE = ("cell", "foundation")
_MOST_RATED = 200  # moves from one pile


def moves_from(game: Game, pile: str, size: int | None = None) -> list[Move]:
    """The moves that begin at a pile, the most obvious first. `size` counts the cards taken from it."""
    legal = playthrough_of(game).state.moves
    moves = [move for move in legal if pile in move.handles]
    moves = [move for move in moves if size is None or not move.cards or size == taken(move)]
    moves = labelled(legal, game.ruleset.layout, only=moves)
    if len(moves) < 2:
        return moves
    referee, position = playthrough_of(game).referee, as_seen(game)  # hidden cards must not sway the order

    def merit(move: Move) -> tuple[bool, float, int]:
        return bool(move.cards), referee.rating(referee.after(position, move)) if move.cards else 0, len(move.cards)

    rated = sorted(moves[:_MOST_RATED], key=merit, reverse=True)
    return _column_first_if_needed(referee, position, rated) + moves[_MOST_RATED:]


def _column_first_if_needed(referee: Referee, position: Position, moves: list[Move]) -> list[Move]:
    """A card that others may still be built on goes to a column rather than home. One that is built on a column
    already would only hop to its twin and back, so that one goes home."""
    best, layout = moves[0], position.layout
    if best.action != "move" or not best.source or not best.target or layout[best.target].role != "foundation":
        return moves

    def builds_on_a_column(move: Move) -> bool:
        if move.action != "move" or move.cards != best.cards or move.target is None:
            return False
        return layout[move.target].role == "tableau" and bool(position.cards(move.target))

    column = next(filter(builds_on_a_column, moves), None)
    if column is None or not is_still_needed(referee, position, best):
        return moves
    way_back = Move("move", best.cards, column.target, best.source)
    after = referee.after(position, column)
    if after.cards(best.source) and way_back in referee.legal(after):
        return moves
    return [column, *(move for move in moves if move is not column)]


def taken(move: Move) -> int:
    return 1 if move.sources else len(move.cards)


def are_alike(game: Game, moves: list[Move]) -> bool:
    """Whether moves differ only in which empty cell or foundation they fill. Any other place is worth choosing."""
    position = game.position

    def likeness(move: Move) -> object:
        if move.target is None or position.cards(move.target) or position.layout[move.target].role not in _ALIKE:
            return move
        return move.cards, position.layout[move.target].group, position.layout[move.target].tags

    return len(set(map(likeness, moves))) == 1
