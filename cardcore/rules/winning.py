"""How a game is won."""

from dataclasses import dataclass

from cardcore import GoalModel, Outcome, PileNames, Position, hookimpl


@dataclass(frozen=True, eq=False)
class WinWhenEmpty:
    """The game is won when these piles hold no cards."""

    piles: PileNames = PileNames(("tableau",))

    @hookimpl
    def outcome(self, position: Position) -> Outcome | None:
        return "won" if position.is_empty(self.piles) else None

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Each card left counts, and one on the table more than one that waits in the stock or waste."""
        reserve = sum(len(position.cards(pile)) for pile in ("stock", "waste") if pile in self.piles)
        return -10.0 * position.count(self.piles) + reserve

    @hookimpl
    def search_model(self) -> GoalModel:
        return GoalModel(self.piles)
