"""How a game is won."""

from dataclasses import dataclass

from cardcore import GoalModel, Layout, Outcome, PileNames, Position, hookimpl, say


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
        reserve = sum(len(position.cards(pile)) for pile in self.piles if _is_waiting(position.layout, pile))
        return -10.0 * position.count(self.piles) + reserve

    @hookimpl(tryfirst=True)
    def describe(self, layout: Layout) -> str:
        if set(layout.select(self.piles)) == set(layout.table) and not any(p.role == "cell" for p in layout.piles):
            return say("Clear the table to win.")
        return say("To win, leave no card in the {piles}.", piles=layout.describe(self.piles))

    @hookimpl
    def search_model(self) -> GoalModel:
        return GoalModel(self.piles)


def _is_waiting(layout: Layout, pile: str) -> bool:
    return pile in layout.covered_by and layout[pile].role in ("stock", "waste")
