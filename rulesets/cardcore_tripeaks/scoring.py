"""The score of Tri Peaks."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Award, Move, PileNames, Position, ScoreModel, hookimpl, option, say


@dataclass(frozen=True, eq=False)
class TriPeaksScoring:
    """Runs rise by `step`, peaks pay in the order cleared, and a draw never takes the total below 0."""

    first: int = 1
    step: int = 1
    draw: int = option(-5, label=say("Points for a draw"), minimum=-1000, maximum=0)
    peaks: tuple[int, ...] = (15, 15, 30)
    peak_piles: PileNames = PileNames(("peak",))

    def _card(self, run: int) -> int:
        return self.first + self.step * (run - 1)

    def _peak(self, nth: int) -> int:
        return self.peaks[min(nth, len(self.peaks)) - 1] if self.peaks else 0

    @hookimpl
    def score_move(self, position: Position, move: Move, after: Position, score: int) -> Iterator[Award]:
        if move.action == "draw":
            yield Award(max(self.draw, -max(score, 0)), say("card drawn"))
        elif move.action == "move" and move.source:
            yield Award(self._card(after.recall("run", 1)), say("run"))
            peaks = after.layout.select(self.peak_piles)
            before, now = (sum(not each.cards(pile) for pile in peaks) for each in (position, after))
            for nth in range(before + 1, now + 1):  # a blast may take several
                yield Award(self._peak(nth), say("peak"), special=True)

    @hookimpl
    def describe(self) -> Iterator[str]:
        steps = ", ".join(str(self._card(run)) for run in (1, 2, 3))
        yield say("Cards in a run score {steps} and so on. A draw ends the run.", steps=steps)
        if self.draw:
            yield say("It also costs {n}.", n=-self.draw)
        if self.peaks:
            yield say("The peaks pay {points}, in the order cleared.", points=", ".join(map(str, self.peaks)))

    @hookimpl
    def search_model(self) -> ScoreModel:
        return ScoreModel(card=self._card, prize_piles=self.peak_piles, prize=self._peak, draw=self.draw, floor=0)
