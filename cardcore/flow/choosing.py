"""Which move a player means by pointing at a card."""

from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.game import Game, playthrough_of
from cardcore.search.coach import as_seen
from cardcore.table.position import face_up_mask

_ALIKE = ("cell", "foundation")
_LONGEST_FINISH = 2000
_MOST_LISTED = 200_000  # legal moves, over all the positions of a finish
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

    return sorted(moves[:_MOST_RATED], key=merit, reverse=True) + moves[_MOST_RATED:]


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


def finishing_moves(game: Game) -> list[Move]:
    """The routine moves that win from here with every card in view, or none if it takes thought."""
    referee, position = playthrough_of(game).referee, game.position
    if game.outcome or face_up_mask(position).bit_count() < len(position.layout.deck):
        return []
    moves: list[Move] = []
    listed = 0
    while len(moves) < _LONGEST_FINISH and (move := referee.rulebook.first("routine_move", Move, position=position)):
        legal = referee.legal(position)
        listed += len(legal)
        if move not in legal or listed > _MOST_LISTED:
            break
        moves.append(move)
        position = referee.after(position, move)
        if outcome := referee.verdict(position):
            return moves if outcome == "won" else []
    return []
