"""Which card follows which, for every rule that builds."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from cardcore import Card, Deck, Layout, say

Rank = Literal["up", "down", "up-or-down", "same", "higher", "lower", "any", "none"]
Suit = Literal["any", "same", "same-color", "alternate", "other"]

_BY_STEPS = {"up": (1,), "down": (-1,), "up-or-down": (1, -1), "same": (0,), "none": ()}


class Order(NamedTuple):
    """A joker follows any card, and any card follows a joker, wherever cards are built at all."""

    rank: Rank
    suit: Suit
    wrap: bool = False
    step: int = 1

    def span(self, deck: Deck, top: Card) -> int:
        """How many ranks there are to follow a card. Ranks wrap round at the end of its own suit's."""
        wraps = self.wrap and top.rank and self.rank in _BY_STEPS
        return len(deck.ranks_of(top.suit)) if wraps else deck.top_rank

    def ranks_on(self, top: Card, ranks: int) -> tuple[int, ...]:
        """The ranks that may follow a card, in a deck of so many. A joker's is 0."""
        return _ranks_on(self.rank, self.wrap, self.step, top.rank, ranks)

    def suits_agree(self, card: Card, top: Card) -> bool:
        if self.suit == "any" or not card.rank or not top.rank:
            return True
        if self.suit in ("same", "other"):
            return (card.suit == top.suit) == (self.suit == "same")
        return (card.color == top.color) == (self.suit == "same-color")

    def follows(self, card: Card, top: Card, ranks: int) -> bool:
        return card.rank in self.ranks_on(top, ranks) and self.suits_agree(card, top)

    def why_not(self, card: Card, top: Card, ranks: int) -> str | None:
        if card.rank not in self.ranks_on(top, ranks):
            return self._wrong_rank(card, top)
        if self.suits_agree(card, top):
            return None
        return {
            "same": say("{card} cannot go on {top}: it must be of the same suit", card=card, top=top),
            "same-color": say("{card} cannot go on {top}: it must be of the same colour", card=card, top=top),
            "alternate": say("{card} cannot go on {top}: it must be of the other colour", card=card, top=top),
            "other": say("{card} cannot go on {top}: it must be of another suit", card=card, top=top),
        }[self.suit]

    def _wrong_rank(self, card: Card, top: Card) -> str:
        if self.step > 1 and self.rank in ("up", "down", "up-or-down"):
            return say("{card} cannot go on {top}: the ranks go in steps of {step}", card=card, top=top, step=self.step)
        return {
            "up": say("{card} cannot go on {top}: it must be one rank higher", card=card, top=top),
            "down": say("{card} cannot go on {top}: it must be one rank lower", card=card, top=top),
            "up-or-down": say("{card} cannot go on {top}: it must be one rank higher or lower", card=card, top=top),
            "same": say("{card} cannot go on {top}: it must be of the same rank", card=card, top=top),
            "higher": say("{card} cannot go on {top}: it must be of a higher rank", card=card, top=top),
            "lower": say("{card} cannot go on {top}: it must be of a lower rank", card=card, top=top),
        }.get(self.rank, say("no card goes on another there"))

    def describe(self, layout: Layout, piles: tuple[str, ...]) -> Iterator[str]:
        names = layout.describe(piles)
        if self.rank == "none":
            yield say("{piles}: no card goes on another.", piles=names)
            return
        building = {
            "up": say("{piles}: build up", piles=names),
            "down": say("{piles}: build down", piles=names),
            "up-or-down": say("{piles}: build up or down", piles=names),
            "same": say("{piles}: build with cards of one rank", piles=names),
            "higher": say("{piles}: build up by any number of ranks", piles=names),
            "lower": say("{piles}: build down by any number of ranks", piles=names),
            "any": say("{piles}: build in any order of ranks", piles=names),
        }[self.rank]
        is_stepwise = self.rank in ("up", "down", "up-or-down")
        if is_stepwise and self.step > 1:
            building = say("{building} in steps of {step}", building=building, step=self.step)
        yield {
            "any": say("{building}, in any suit.", building=building),
            "same": say("{building}, following the suit.", building=building),
            "same-color": say("{building}, in one colour.", building=building),
            "alternate": say("{building}, in alternating colours.", building=building),
            "other": say("{building}, changing the suit each time.", building=building),
        }[self.suit]
        if is_stepwise and self.wrap:
            yield wrapping(layout)


class Followers(dict[str, frozenset[str]]):
    """For each card's text, the texts of those that follow it."""

    def __init__(self, fits: Callable[[Card, Card], bool], deck: Deck) -> None:
        self._fits = fits
        self._faces = {card.text: card for card in deck.cards}

    def __missing__(self, text: str) -> frozenset[str]:
        top, cards = self._faces[text], self._faces.values()
        self[text] = frozenset(card.text for card in cards if self._fits(card, top))
        return self[text]

    def follows(self, card: Card, top: Card) -> bool:
        return card.text in self[top.text]


@lru_cache(maxsize=64)
def followers_in(order: Order, deck: Deck) -> Followers:
    return Followers(lambda card, top: order.follows(card, top, order.span(deck, top)), deck)


def wrapping(layout: Layout) -> str:
    ranks = layout.deck.ranks
    if (ranks[0], ranks[-1]) == ("A", "K") and layout.deck.has_one_ladder:
        return say("King and ace are neighbours.")
    return say("The highest and the lowest rank are neighbours.")


@cache
def _ranks_on(rank: Rank, wrap: bool, step: int, top: int, ranks: int) -> tuple[int, ...]:
    if rank == "none":
        return ()
    if rank == "any" or not top:
        return tuple(range(ranks + 1))
    if rank == "higher":
        return (0, *range(top + 1, ranks + 1))
    if rank == "lower":
        return tuple(range(top))
    reached = [top + direction * step for direction in _BY_STEPS[rank]]
    if wrap:
        reached = [(each - 1) % ranks + 1 for each in reached]
    return (0, *{each for each in reached if 1 <= each <= ranks})
