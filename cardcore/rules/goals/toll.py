"""A score that is as good as a win."""

from dataclasses import dataclass

from cardcore import Ended, Outcome, TollModel, hookimpl, option, say


@dataclass(frozen=True, eq=False)
class Toll:
    """A game that would be lost with at least `points` is won instead. Hints play for those points."""

    points: int = option(minimum=1)

    @hookimpl
    def judge_end(self, outcome: Outcome, score: int) -> Ended | None:
        return Ended("won", say("The toll is paid")) if outcome == "lost" and score >= self.points else None

    @hookimpl
    def describe(self) -> str:
        return say("The toll is {n} points.", n=self.points)

    @hookimpl
    def search_model(self) -> TollModel:
        return TollModel(self.points)
