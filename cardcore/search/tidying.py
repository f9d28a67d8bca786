"""Takes the pointless moves out of a line."""

from cardcore.engine.moves import Move
from cardcore.search.replaying import Link, Replayer


def tidy(replayer: Replayer, links: list[Link]) -> None:
    """Drop each move whose cards could as well have waited where they lay, until they next move."""
    place = len(links)
    while (place := place - 1) >= 0:
        if (end := _next_move_of(links, place)) is None:
            continue
        first, last = links[place], links[end]
        moves = [link.move for link in links[place + 1 : end]]
        if first.move.source != last.move.target:
            moves.append(Move("move", first.move.cards, first.move.source, last.move.target))
        shorter = replayer.links(first.before, moves)
        if len(shorter) == len(moves) and (shorter[-1].after if shorter else first.before) == last.after:
            links[place : end + 1] = shorter
            place += len(shorter)  # those in between may be needless now


def _next_move_of(links: list[Link], place: int) -> int | None:
    """Where this move's cards move on, if neither of its piles is used before then."""
    move = links[place].move
    if move.action != "move":
        return None
    piles = (move.source, move.target)
    for later in range(place + 1, len(links)):
        other = links[later].move
        if other.source in piles or other.target in piles:
            moves_on = other.action == "move" and other.source == move.target and other.cards == move.cards
            return later if moves_on else None
    return None
