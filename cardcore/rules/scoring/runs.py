"""Runs that outlast a draw."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Move, Position, Remember, RunModel, hookimpl, option, plural, say

_KEPT = "runs kept"


@dataclass(frozen=True, eq=False)
class KeepRun:
    """The first `draws` that would end a run of `least` cards or more keep it. With `halve`, the rest halve it."""

    draws: int = option(0, minimum=0, maximum=1000)
    least: int = option(1, minimum=1, maximum=1000)
    halve: bool = False

    def _left(self, position: Position) -> int:
        return self.draws - int(position.recall(_KEPT, 0))

    @hookimpl
    def after_move(self, position: Position, move: Move) -> Iterator[Remember]:
        if move.action != "draw" or not (run := position.recall("run", 0)):
            return
        if run >= self.least and self._left(position) > 0:
            yield from (Remember("run", run), Remember(_KEPT, position.recall(_KEPT, 0) + 1))
        elif self.halve:
            yield Remember("run", run // 2 or None)

    @hookimpl
    def status(self, position: Position) -> dict[str, int] | None:
        return {say("saves"): self._left(position)} if self.draws else None

    @hookimpl
    def describe(self) -> Iterator[str]:
        if self.draws:
            yield plural(
                "{n} draw keeps a run of {least} or more.",
                "{n} draws keep a run of {least} or more.",
                self.draws,
                least=self.least,
            )
        if self.halve:
            yield say("A draw only halves the run.")

    @hookimpl
    def search_model(self, position: Position) -> RunModel:
        return RunModel(self._left(position), self.least, self.halve)
