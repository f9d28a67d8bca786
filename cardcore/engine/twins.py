"""Tells apart the moves of cards that have one face and lie in one open pile."""

from msgspec.structs import replace

from cardcore.engine.moves import Move
from cardcore.engine.notation import full_text
from cardcore.table.position import Position


def with_twins_numbered(position: Position, moves: list[Move]) -> list[Move]:
    """The moves, with `twin` set on those that would read like a move of a card nearer the top."""
    piles = [position.cards(pile) for pile in position.layout.open_piles]
    if all(len({card.text for card in cards}) == len(cards) for cards in piles):
        return moves
    depths = {card: depth for cards in piles for depth, card in enumerate(reversed(cards))}
    alike: dict[str, list[Move]] = {}
    for move in sorted(dict.fromkeys(moves), key=lambda move: [depths.get(card, 0) for card in move.cards]):
        alike.setdefault(full_text(move), []).append(move)
    numbers = {move: number for group in alike.values() for number, move in enumerate(group[1:], 2)}
    return [replace(move, twin=numbers[move]) if move in numbers else move for move in moves]
