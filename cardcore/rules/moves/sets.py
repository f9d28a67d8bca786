"""Removing several cards at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from cardcore import Card, Move, PileName, PileNames, Position, ReadsModel, hookimpl, option, say
from cardcore.rules.card_names import mistakes_in, spoken, texts_named

_MOST_PILES = 32  # the sets among more would be too many to list


@dataclass(frozen=True, eq=False)
class Sets:
    """`size` uncovered `cards` go to `to` together, if their ranks are all the same, or all different."""

    from_: PileNames
    to: PileName
    size: int = option(4, minimum=2, maximum=4)
    ranks: Literal["same", "different"] = "same"
    one_suit: bool = False
    cards: tuple[str, ...] = ("any",)

    def __post_init__(self) -> None:
        if len(self.from_) > _MOST_PILES:
            raise ValueError(f"sets are taken from at most {_MOST_PILES} piles")

    def _is_set(self, cards: tuple[Card, ...]) -> bool:
        if self.one_suit and len({card.suit for card in cards}) > 1:
            return False
        return len({card.rank for card in cards}) == (1 if self.ranks == "same" else self.size)

    @hookimpl
    def offer_moves(self, position: Position) -> Iterator[Move]:
        texts = texts_named(position, self.cards)
        tops = [(pile, card) for pile, card in position.playable(self.from_) if card.text in texts]
        for chosen in combinations(tops, self.size):
            piles, cards = zip(*chosen, strict=True)
            if self._is_set(cards):
                yield Move("pair", cards, piles[0], self.to, piles)

    @hookimpl
    def describe(self) -> Iterator[str]:
        if self.ranks == "same":
            yield say("Remove uncovered cards of one rank, {n} at a time.", n=self.size)
        else:
            yield say("Remove uncovered cards of different ranks, {n} at a time.", n=self.size)
        if self.one_suit:
            yield say("They must be of one suit.")
        if "any" not in self.cards:
            yield say("Each must be {cards}.", cards=spoken(self.cards))

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        return mistakes_in("cards", self.cards, position)

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.from_)
