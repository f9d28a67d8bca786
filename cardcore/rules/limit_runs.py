"""How many cards may move at once when each must really pass through a cell."""

from dataclasses import dataclass

from cardcore import Move, PileNames, Position, hookimpl, plural, say


@dataclass(frozen=True, eq=False)
class LimitRuns:
    """A run may be (free cells + 1) cards long, doubled for each empty column other than its target."""

    cells: PileNames
    columns: PileNames

    @hookimpl
    def veto_move(self, position: Position, move: Move) -> str | None:
        if len(move.cards) < 2 or move.action != "move":
            return None
        cells = sum(not position.cards(pile) for pile in self.cells)
        columns = sum(not position.cards(pile) for pile in self.columns if pile != move.target)
        longest = (cells + 1) << columns
        if len(move.cards) <= longest:
            return None
        return plural("there is room to move only {n} card", "there is room to move only {n} cards", longest)

    @hookimpl
    def describe(self) -> str:
        return say("Several cards move together only if the free cells and empty columns would let them go one by one.")
