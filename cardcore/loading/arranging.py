"""Reads the steps of `arrange`."""

from collections.abc import Sequence

from cardcore.errors import unknown
from cardcore.loading.definition import ArrangeKeys
from cardcore.loading.document import Document
from cardcore.table.arranging import FIRST, Rearrangement, answers_to
from cardcore.table.cards import Deck

_MOST_STEPS = 20


def rearrangements(steps: Sequence[ArrangeKeys], deck: Deck, document: Document) -> tuple[Rearrangement, ...]:
    if len(steps) > _MOST_STEPS:
        document.report(("arrange",), f"over the limit of {_MOST_STEPS} steps")
        return ()
    found = tuple(_rearrangement(step, deck) for step in steps)
    for number, step in enumerate(found):
        for name in dict.fromkeys(step.cards):
            key = ("arrange", number, step.kind)
            if name == FIRST and step.kind != "sink":
                continue
            held = sum(answers_to(card, name) for card in deck.cards)
            if not held:
                document.report(key, unknown("rank or card", name, [*deck.ranks, FIRST]))
            elif held < step.copies * step.cards.count(name):
                document.report(key, f"the deck holds {name} only {held} times")
    return found


def _rearrangement(step: ArrangeKeys, deck: Deck) -> Rearrangement:
    def spelt(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(deck.spell(name) or name for name in names)

    if step.reverse:
        return Rearrangement("reverse")
    if step.sink:
        return Rearrangement("sink", spelt(step.sink))
    return Rearrangement("front" if step.front else "back", spelt(step.front or step.back), step.copies, step.last)
