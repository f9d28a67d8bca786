"""Reordering a shuffled deck before it is dealt."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardcore.table.cards import Card

#: In place of a rank, that of the deck's first card.
FIRST = "first"


class Rearrangement(NamedTuple):
    """`cards` are ranks or cards. To the front or the back go the first, or `last`, `copies` of each."""

    kind: Literal["front", "back", "sink", "reverse"]
    cards: tuple[str, ...] = ()
    copies: int = 1
    last: bool = False


def rearranged(order: Sequence[Card], steps: Sequence[Rearrangement], piles: Sequence[str]) -> list[Card]:
    """`piles` are those that the cards will be dealt to, in turn."""
    cards = list(order)
    for step in steps:
        if step.kind == "reverse":
            cards.reverse()
        elif step.kind == "sink":
            _sink(cards, step.cards, piles)
        else:
            picked = _picked(cards, step)
            others = [card for card in cards if card not in picked]
            cards = picked + others if step.kind == "front" else others + picked
    return cards


def answers_to(card: Card, name: str) -> bool:
    return name in (card.text, card.label, card.text[:-1])


def _picked(cards: list[Card], step: Rearrangement) -> list[Card]:
    picked: list[Card] = []
    for name in step.cards:
        wanted = cards[0].label if name == FIRST else name
        found = [card for card in cards if answers_to(card, wanted) and card not in picked]
        picked += found[-step.copies :] if step.last else found[: step.copies]
    return picked


def _sink(cards: list[Card], names: Sequence[str], piles: Sequence[str]) -> None:
    """Each named card changes places with the lowest card of its pile that is not one."""

    def sinks(place: int) -> bool:
        return any(answers_to(cards[place], name) for name in names)

    for place in filter(sinks, range(len(piles))):
        lower = (below for below in range(place) if piles[below] == piles[place] and not sinks(below))
        if (below := next(lower, None)) is not None:
            cards[place], cards[below] = cards[below], cards[place]
