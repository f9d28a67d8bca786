"""Help that the player has earned, and may use once."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import (
    Effect,
    Ended,
    LastResortModel,
    Move,
    PileName,
    Position,
    Remember,
    Transfer,
    hookimpl,
    option,
    plural,
    say,
)

_USED, _STOPPED = "charms used", "stopped"


@dataclass(frozen=True, eq=False)
class Charms:
    """Each number of `cards` refills an empty stock once, from the bottom of the waste. So many `undos` are free.
    While one of them might help, the game waits for the player to stop it."""

    cards: tuple[int, ...] = option((), minimum=1, maximum=100)
    undos: int = option(0, minimum=0, maximum=100)
    waste: PileName = PileName("waste")
    stock: PileName = PileName("stock")

    def _cards_to_give(self, position: Position) -> int:
        unused = self.cards[position.recall(_USED, 0) :]
        return min(unused[0], max(0, len(position.cards(self.waste)) - 1)) if unused else 0

    @hookimpl
    def offer_moves(self, position: Position) -> Iterator[Move]:
        if position.cards(self.stock):
            return
        if count := self._cards_to_give(position):
            yield Move("charm", label=plural("take {n} more card", "take {n} more cards", count))
        if count or self.undos:
            yield Move("stop", label=say("stop here"))

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> Iterator[Effect]:
        if move.action == "charm":
            count, waste = self._cards_to_give(position), len(position.cards(self.waste))
            yield Transfer(self.waste, self.stock, count, face_up=False, singly=True, depth=waste - count)
            yield Remember(_USED, position.recall(_USED, 0) + 1)
        elif move.action == "stop":
            yield Remember(_STOPPED, True)

    @hookimpl
    def outcome(self, position: Position) -> Ended | None:
        return Ended("lost", say("You stopped")) if position.recall(_STOPPED) else None

    @hookimpl
    def free_undos(self) -> int:
        return self.undos

    @hookimpl
    def describe(self) -> Iterator[str]:
        if self.cards:
            yield say("Once the stock is empty, a charm can put cards back in it.")
        if self.undos:
            yield plural("You may undo {n} move.", "You may undo {n} moves.", self.undos)

    @hookimpl
    def search_model(self) -> LastResortModel:
        return LastResortModel(("charm", "stop"), (self.waste, self.stock))
