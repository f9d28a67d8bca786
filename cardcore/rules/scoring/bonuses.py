"""Points that are added or multiplied under conditions. These rules act one after another, in their order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from cardcore import Award, BonusModel, Card, Counts, Move, PileNames, Position, Words, hookimpl, option, say
from cardcore.rules.card_names import mistakes_in, unknown

_ANY_NUMBER = 10**6


@dataclass(frozen=True, eq=False)
class _Bonus:
    """Holds the conditions, all of which a play must meet. A play takes a card off the table."""

    rank: tuple[str, ...] = ()
    suit: tuple[str, ...] = ()
    color: tuple[str, ...] = ()
    after: Literal["same-suit", "same-color", "other-color"] | None = None
    mark: str | None = None
    from_: PileNames | None = None
    run: int = option(0, minimum=0)
    run_at_most: int = option(_ANY_NUMBER, minimum=0)
    every: int = option(1, minimum=1)
    left: int = option(_ANY_NUMBER, minimum=0)
    stock: int = option(_ANY_NUMBER, minimum=0)
    reason: Words = Words(say("bonus"))
    help: Words | None = None

    def _gain(self, counts: Counts, points: Any) -> Any:
        raise NotImplementedError

    def _takes(self, card: Card, beneath: Card | None) -> bool:
        if self.rank and card.label not in self.rank and card.text[:-1] not in self.rank:
            return False
        if (self.suit and card.suit not in self.suit) or (self.color and card.color not in self.color):
            return False
        if self.after is None:
            return True
        if beneath is None or beneath.is_joker or card.is_joker:
            return False
        if self.after == "same-suit":
            return card.suit == beneath.suit
        return (card.color == beneath.color) == (self.after == "same-color")

    def _pay(self, counts: Counts, points: Any) -> Any:
        """It is all arithmetic, so that the hints can ask it about arrays of games."""
        in_run = (counts.run >= self.run) & (counts.run <= self.run_at_most) & (counts.run % self.every == 0)
        return self._gain(counts, points) * (in_run & (counts.left <= self.left) & (counts.stock <= self.stock))

    @cached_property
    def _model(self) -> BonusModel:
        return BonusModel(self._takes, self._pay, self.mark, self.from_)

    @hookimpl
    def adjust_score(self, position: Position, move: Move, after: Position, awards: Sequence[Award]) -> Award | None:
        layout, source = position.layout, move.source or next(iter(move.sources), None)
        if not (move.carries and source and move.target and layout[source].is_table) or layout[move.target].is_table:
            return None
        card = move.cards[0]
        if (self.from_ and source not in self.from_) or (self.mark and self.mark not in position.marks(card)):
            return None
        if not self._takes(card, position.top(move.target)):
            return None
        stock = sum(len(after.cards(pile.name)) for pile in layout.piles if pile.role == "stock")
        counts = Counts(after.recall("run", 0), after.count(layout.table), stock, len(after.cards(move.target)))
        return Award(self._pay(counts, sum(award.points for award in awards if not award.timed)), self.reason)

    @hookimpl
    def describe(self) -> str | None:
        return self.help

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        deck, mistakes = position.layout.deck, mistakes_in("rank", self.rank, position)
        for name, given, known in (("suit", self.suit, deck.suits), ("color", self.color, deck.suits.values())):
            if wrong := [each for each in given if each not in known]:
                mistakes[name] = unknown(name, wrong[0], list(dict.fromkeys(known)))
        return mistakes


@dataclass(frozen=True, eq=False)
class AddPoints(_Bonus):
    """A play that meets the conditions earns `points` more, or so many `per` card of its run, the stock or its pile."""

    points: int = option(10, minimum=-_ANY_NUMBER, maximum=_ANY_NUMBER)
    per: Literal["play", "run", "stock", "pile"] = "play"

    def _gain(self, counts: Counts, points: Any) -> Any:
        return self.points * (1 if self.per == "play" else getattr(counts, self.per))

    @hookimpl
    def search_model(self) -> BonusModel:
        return self._model


@dataclass(frozen=True, eq=False)
class MultiplyPoints(_Bonus):
    """A play that meets the conditions earns `times` what the rules before this one have given it."""

    times: float = option(2, minimum=0, maximum=100)

    def _gain(self, counts: Counts, points: Any) -> Any:
        return points * round(100 * self.times) // 100 - points

    @hookimpl
    def search_model(self) -> BonusModel:
        return self._model
