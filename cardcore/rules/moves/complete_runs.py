"""Finished runs leave the table whole."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from cardcore import CompleteRunModel, Deck, Layout, Move, PileNames, Position, ReadsModel, hookimpl, option, say
from cardcore.rules.order import Followers, Order, Rank, Suit, followers_in


@dataclass(frozen=True, eq=False)
class CompleteRuns:
    """A run of `length` cards in order, by default one of each rank, moves whole to an empty pile of `to`."""

    from_: PileNames = PileNames(("tableau",))
    to: PileNames = PileNames(("foundation",))
    rank: Rank = "down"
    suit: Suit = "same"
    wrap: bool = False
    length: int | None = option(None, minimum=2)

    @lru_cache(maxsize=64)  # noqa: B019 (it keeps only the last few rules alive)
    def _lengths(self, deck: Deck) -> dict[int, frozenset[str]]:
        """The suits whose finished runs have each length. A joker's suit is empty, and fits any."""
        if self.length or deck.is_regular:
            return {self.length or len(deck.ranks): frozenset(("", *deck.suits))}
        cards = [card for card in deck.cards if not card.is_joker]
        sizes = {
            suit: len({card.rank for card in cards if card.suit == suit or self.suit != "same"}) for suit in deck.suits
        }
        return {size: frozenset(("", *(s for s in sizes if sizes[s] == size))) for size in sizes.values() if size}

    def _followers(self, deck: Deck) -> Followers:
        return followers_in(Order(self.rank, self.suit, self.wrap), deck)

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        follows = self._followers(position.layout.deck).follows
        moves = []
        for length, suits in self._lengths(position.layout.deck).items():
            for pile, _ in position.tops(self.from_):
                run = position.cards(pile)[-length:]
                if len(run) < length or not all(position.is_face_up(card) and card.suit in suits for card in run):
                    continue
                if all(follows(card, beneath) for beneath, card in pairwise(run)):
                    moves += [Move("move", run, pile, target) for target in self.to if not position.cards(target)]
        return moves

    @hookimpl
    def routine_move(self, position: Position) -> Move | None:
        return next(iter(self.offer_moves(position)), None)

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or move.source not in self.from_ or move.target not in self.to:
            return None
        length, *others = self._lengths(position.layout.deck)
        if others:
            return say("only a whole suit in order goes there")
        return say("only a finished run of {n} cards goes there", n=length)

    @hookimpl
    def describe(self, layout: Layout) -> str:
        piles, (length, *others) = layout.describe(self.to), self._lengths(layout.deck)
        if self.rank == "same":
            return say("A set of {n} cards of one rank goes to an empty {piles}.", n=length, piles=piles)
        if others or (self.suit == "same" and length == len(layout.deck.ranks)):
            return say("A whole suit in order goes to an empty {piles}.", piles=piles)
        return say("A finished run of {n} cards goes whole to an empty {piles}.", n=length, piles=piles)

    @hookimpl
    def search_model(self, position: Position) -> CompleteRunModel | ReadsModel:
        layout = position.layout
        length, *others = self._lengths(layout.deck)
        if others:  # The model knows one length.
            return ReadsModel((*self.from_, *self.to))
        return CompleteRunModel(self.from_, self.to, self._followers(layout.deck).follows, length)
