"""Filling a gap in a row with the card that follows its neighbour."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from cardcore import Card, Layout, Move, PileNames, Position, ReadsModel, hookimpl, say
from cardcore.rules.card_names import spoken
from cardcore.rules.order import followers_in
from cardcore.rules.sequences import Sequences


@dataclass(frozen=True, eq=False)
class FillGaps:
    """A gap in a row of `piles` takes the card that follows its left neighbour in the `order`, from `from`."""

    order: Sequences
    piles: PileNames = PileNames(("tableau",))
    from_: PileNames | None = None

    ordered_options = ("piles",)

    def __post_init__(self) -> None:
        if not self.order.row:
            raise ValueError("the order needs a row: how many piles lie side by side")

    def _gaps(self, position: Position) -> Iterator[tuple[str, Card | None]]:
        """Each gap that can be filled, with the card to its left."""
        for row in self.order.rows(self.piles):
            for place, pile in enumerate(row):
                if not position.cards(pile):
                    left = position.top(row[place - 1]) if place else None
                    if not place or (left and position.is_face_up(left)):
                        yield pile, left

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        tops, moves = position.playable(self.from_ or self.piles), []
        followers = followers_in(self.order.order, position.layout.deck)
        for gap, left in self._gaps(position):
            if left:
                fitting = [(pile, card) for pile, card in tops if card.text in followers[left.text] and card != left]
            else:
                fitting = [(pile, card) for pile, card in tops if self.order.continues(position, card, None)]
            moves += [Move("move", (card,), pile, gap) for pile, card in fitting]
        return moves

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Neighbours in order raise the rating wherever they lie, so that hints use up the gaps before a redeal."""
        followers = followers_in(self.order.order, position.layout.deck)
        rows = ([position.top(pile) for pile in row] for row in self.order.rows(self.piles))
        return sum(
            bool(left and card and card.text in followers[left.text]) for row in rows for left, card in pairwise(row)
        )

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or not move.target or move.target not in self.piles:
            return None
        if position.cards(move.target):
            return say("cards go only into gaps")
        return say("{card} cannot fill that space", card=move.cards[0])

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        yield from self.order.order.describe(layout, self.piles)
        yield say("Rows are built from left to right: a gap takes the card that follows its left neighbour.")
        yield say("A row starts with {cards}.", cards=spoken(self.order.starts))

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str] | None:
        return self.order.mistakes(position, "order")

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel((*self.piles, *(self.from_ or ())))
