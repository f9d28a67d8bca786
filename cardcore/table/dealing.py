"""Laying a deck out on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.table.cards import Card
from cardcore.table.layout import Layout
from cardcore.table.position import Position


class Placement(NamedTuple):
    """One card of the deal: the next in order, or else the named `card`, which is taken out first."""

    pile: str
    face_up: bool
    card: str | None = None


class DealPlan(NamedTuple):
    placements: tuple[Placement, ...]
    rest: Placement | None  # takes what remains, with the next card in order on top


def lay_out(layout: Layout, plan: DealPlan, order: Sequence[Card]) -> Position:
    remaining = list(reversed(order))
    named = []
    for placement in plan.placements:
        if placement.card:
            named.append(next(card for card in reversed(remaining) if card.text == placement.card))
            remaining.remove(named[-1])
    piles: dict[str, list[Card]] = {name: [] for name in layout.names}
    face_up = []
    for pile, is_up, text in plan.placements:
        card = named.pop(0) if text else remaining.pop()
        piles[pile].append(card)
        if is_up:
            face_up.append(card)
    if plan.rest:
        piles[plan.rest.pile] += remaining
        face_up += remaining * plan.rest.face_up
    return Position(layout, piles, face_up)
