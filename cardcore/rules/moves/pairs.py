"""Removing cards two at a time."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from cardcore import Card, Layout, Move, PairModel, PileName, PileNames, Position, hookimpl, option, say


@dataclass(frozen=True, eq=False)
class Pairs:
    """Two uncovered cards whose ranks make `total` go together, and a card of that rank may go `alone`.
    Without a total, two cards of one rank do. With `covering`, a card also pairs with the one card that covers it."""

    from_: PileNames
    to: PileName
    total: int | None = option(None, minimum=2)
    alone: bool = True
    covering: bool = False

    def _match(self, first: Card, second: Card) -> bool:
        if first.is_joker or second.is_joker:
            return True
        return first.rank == second.rank if self.total is None else first.rank + second.rank == self.total

    def _kind(self, card: Card) -> Hashable:
        """Cards of one kind have the same partners."""
        return card.rank

    def _goes_alone(self, card: Card) -> bool:
        return self.alone and card.rank == self.total

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        tops = position.playable(self.from_)
        moves = [Move("move", (card,), pile, self.to) for pile, card in tops if self._goes_alone(card)]
        partners: dict[Hashable, list[int]] = {}  # for each kind, the places in `tops` of the cards that match it
        for place, (pile, first) in enumerate(tops):
            if (kind := self._kind(first)) not in partners:
                partners[kind] = [n for n, (_, card) in enumerate(tops) if self._match(first, card)]
            places = partners[kind]
            for later in places[bisect_right(places, place) :]:
                other, second = tops[later]
                moves.append(Move("pair", (first, second), pile, self.to, (pile, other)))
        return [*moves, *self._covering_pairs(position, dict(tops))] if self.covering else moves

    def _covering_pairs(self, position: Position, free: dict[str, Card]) -> Iterator[Move]:
        for pile in self.from_:
            card, covers = position.top(pile), position.layout.covered_by[pile]
            if card is None or not covers or position.count(covers) != 1 or not position.is_face_up(card):
                continue
            for cover in covers:
                if cover in free and self._match(free[cover], card):
                    yield Move("pair", (free[cover], card), cover, self.to, (cover, pile))

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        if self.total is None:
            yield say("Remove uncovered cards in pairs of one rank.")
        else:
            yield say("Remove uncovered cards in pairs that total {total}.", total=self.total)
            if "".join(layout.deck.ranks) == "A23456789TJQK":
                yield say("An ace is 1, a jack 11, a queen 12 and a king 13.")
            if self.alone and self.total <= len(layout.deck.ranks):
                yield say("A card that is worth {total} goes alone.", total=self.total)
        if self.covering:
            yield say("A card also pairs with the one card that covers it.")
        yield say("In play: the top cards of the {piles}.", piles=layout.describe(self.from_))
        if layout.deck.cards[-1].is_joker:
            yield say("A joker matches any card.")

    @hookimpl
    def search_model(self) -> PairModel:
        return PairModel(self.from_, self.to, self._match, self._goes_alone, self.covering)

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.source is None or move.source not in self.from_:
            return None
        for pile, card in zip(move.sources or (move.source,), move.cards, strict=False):
            if position.top(pile) != card and not position.layout[pile].open:
                return say("{card} is covered", card=card)
        if move.action == "move":
            return say("{card} needs a partner", card=move.cards[0])
        if len(move.cards) != 2 or self._match(*move.cards):
            return None
        first, second = move.cards
        if self.total is None:
            return say("{first} and {second} differ in rank", first=first, second=second)
        return say("{first} and {second} do not total {total}", first=first, second=second, total=self.total)
