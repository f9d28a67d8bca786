"""Turning cards up."""

from dataclasses import dataclass

from cardcore import Layout, PileNames, Position, ReadsModel, RevealModel, TurnUp, hookimpl, say
from cardcore.rules.waiting import Waiting


@dataclass(frozen=True, eq=False)
class RevealUncovered(Waiting):
    """A face-down card turns up once nothing covers it. It may also wait for a condition on piles."""

    piles: PileNames = PileNames(("tableau",))

    @hookimpl
    def settle(self, position: Position) -> list[TurnUp] | None:
        tops = position.tops(self.piles, face_up=False)
        return [TurnUp(pile) for pile, _ in tops] if tops and not self.why_it_waits(position) else None

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Each face-down card lowers the rating, except in a stock."""
        piles = (pile for pile in self.piles if position.layout[pile].role != "stock")
        return -6.0 * sum(not position.is_face_up(card) for pile in piles for card in position.cards(pile))

    @hookimpl
    def describe(self, layout: Layout) -> list[str]:
        allowed = say("An uncovered card of the {piles} turns up", piles=layout.describe(self.piles))
        return [*self.conditions_in_words(allowed, layout)] or [
            say("A face-down card turns up once nothing covers it.")
        ]

    @hookimpl
    def search_model(self) -> RevealModel | ReadsModel:
        return ReadsModel((*self.piles, *self.piles_waited_for)) if self.piles_waited_for else RevealModel(self.piles)
