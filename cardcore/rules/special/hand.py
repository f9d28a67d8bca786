"""Wild cards that wait to be played."""

from dataclasses import dataclass

from cardcore import Layout, Move, PileName, Position, SpecialModel, hookimpl, say


@dataclass(frozen=True, eq=False)
class Hand:
    """The top card of `from` goes on `to` whenever the player likes, without ending the run."""

    from_: PileName = PileName("hand")
    to: PileName = PileName("waste")

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        return [Move("move", (card,), pile, self.to) for pile, card in position.playable(self.from_)]

    @hookimpl
    def describe(self, layout: Layout) -> str:
        return say(
            "A wild card from your hand goes on the {pile} at any time, and the run goes on.",
            pile=layout.describe(self.to),
        )

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Wild cards in hand raise the rating, so that a hint spends one only for a good run."""
        return 60.0 * position.count(self.from_)

    @hookimpl
    def search_model(self) -> SpecialModel:
        return SpecialModel("hand", wilds=(self.from_, self.to))
