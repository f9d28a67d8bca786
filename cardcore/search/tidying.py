"""Takes the pointless moves out of a line."""

from collections.abc import Sequence

from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee
from cardcore.search.budget import Meter
from cardcore.table.position import Position


def tidied(referee: Referee, start: Position, line: Sequence[Move], meter: Meter) -> list[Move]:
    """The line without each move whose cards could as well have waited where they lay, until they next move."""
    moves = list(line)
    if not any(_next_move_of(moves, place) for place in range(len(moves))):
        return moves
    positions = [start]
    for move in moves:
        positions.append(referee.after(positions[-1], move))
    place = len(moves)
    while (place := place - 1) >= 0:
        meter.check_time()
        if not (end := _next_move_of(moves, place)):
            continue
        shorter = moves[place + 1 : end]
        if moves[place].source != moves[end].target:
            shorter.append(Move("move", moves[place].cards, moves[place].source, moves[end].target))
        between = _played(referee, positions[place], shorter)
        if between and between[-1] == positions[end + 1]:
            moves[place : end + 1], positions[place : end + 2] = shorter, between
            place += len(shorter)  # those in between may be needless now
    return moves


def _next_move_of(moves: list[Move], place: int) -> int | None:
    """Where this move's cards move on, if neither of its piles is used before then."""
    move = moves[place]
    if move.action != "move":
        return None
    piles = (move.source, move.target)
    for later in range(place + 1, len(moves)):
        other = moves[later]
        if other.action == "move" and other.source == move.target and other.cards == move.cards:
            return later
        if other.target in piles or other.source in piles:
            break
    return None


def _played(referee: Referee, position: Position, moves: list[Move]) -> list[Position] | None:
    """The position before each move, and the last. None if one is not legal."""
    positions = [position]
    for move in moves:
        if move not in referee.legal(positions[-1]):
            return None
        positions.append(referee.after(positions[-1], move))
    return positions
