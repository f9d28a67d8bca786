"""Drawing from the stock, and turning the waste back into it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cardcore import (
    DrawModel,
    Effect,
    Layout,
    Move,
    PileName,
    PileNames,
    Position,
    ReadsModel,
    RedealModel,
    RowModel,
    Shuffle,
    Transfer,
    hookimpl,
    option,
    plural,
    say,
)
from cardcore.rules.stock.counting import CountedRedeals


@dataclass(frozen=True, eq=False)
class Draw:
    """Turns `count` cards face up, one by one, onto each pile of `to`."""

    from_: PileName = PileName("stock")
    to: PileNames = PileNames(("waste",))
    count: int = option(1, minimum=1, maximum=1000)

    ordered_options = ("to",)

    @hookimpl
    def offer_moves(self, position: Position) -> Move | None:
        if not position.cards(self.from_) or position.is_covered(self.from_):
            return None
        return self._move

    @cached_property
    def _move(self) -> Move:
        label = plural("draw {n} card", "draw {n} cards", self.count) if self.count > 1 else ""
        return Move("draw", (), self.from_, self.to[0] if len(self.to) == 1 else None, label=label)

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> list[Effect] | None:
        if move.action != "draw" or move.source != self.from_ or move.target not in (None, self.to[0]):
            return None
        left = len(position.cards(self.from_))
        return self._transfers(left) if left < self.count * len(self.to) else self._whole_draw.copy()

    @cached_property
    def _whole_draw(self) -> list[Effect]:
        return self._transfers(self.count * len(self.to))

    def _transfers(self, left: int) -> list[Effect]:
        effects: list[Effect] = []
        for pile in self.to:
            count = min(self.count, left)
            effects.append(Transfer(self.from_, pile, count, face_up=True, singly=True))
            left -= count
        return effects

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        return say("the stock is empty") if move.action == "draw" and not position.cards(self.from_) else None

    @hookimpl
    def describe(self, layout: Layout) -> str:
        names = {"source": layout.describe(self.from_), "target": layout.describe(self.to)}
        if len(self.to) > 1:
            return plural(
                "Drawing deals {n} card from the {source} to each pile of the {target}.",
                "Drawing deals {n} cards from the {source} to each pile of the {target}.",
                self.count,
                **names,
            )
        return plural(
            "Drawing turns {n} card from the {source} onto the {target}.",
            "Drawing turns {n} cards from the {source} onto the {target}.",
            self.count,
            **names,
        )

    @hookimpl
    def find_mistakes(self) -> dict[str, str] | None:
        return {"to": f"{self.from_} would be drawn onto itself; name another pile"} if self.from_ in self.to else None

    @hookimpl
    def search_model(self) -> DrawModel | RowModel:
        if len(self.to) == 1:
            return DrawModel(self.from_, self.to[0], self.count)
        return RowModel(self.from_, self.to, self.count)


@dataclass(frozen=True, eq=False)
class Redeal(CountedRedeals):
    """Once the stock is empty, the waste is turned over to make a new one, `times` times or for ever."""

    from_: PileName = PileName("waste")
    to: PileName = PileName("stock")
    times: int | None = option(None, minimum=0)
    shuffle: bool = False

    def _key(self) -> str:
        return f"redeals of {self.to}"

    @hookimpl
    def offer_moves(self, position: Position) -> Move | None:
        if position.cards(self.to) or not position.cards(self.from_) or self._left(position) == 0:
            return None
        return Move("redeal", (), self.from_, self.to)

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> list[Effect] | None:
        if move.action != "redeal" or (move.source, move.target) != (self.from_, self.to) or self._left(position) == 0:
            return None
        effects: list[Effect] = [Transfer(self.from_, self.to, len(position.cards(self.from_)), False, True)]
        if self.shuffle:
            effects.append(Shuffle(self.to))
        return effects + self._counting(position)

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "redeal":
            return None
        if self._left(position) == 0:
            return say("no redeals are left")
        return say("the stock is not empty yet") if position.cards(self.to) else say("the waste is empty")

    @hookimpl
    def find_mistakes(self) -> dict[str, str] | None:
        return {"to": f"{self.to} would be turned onto itself; name another pile"} if self.from_ == self.to else None

    @hookimpl
    def describe(self) -> Iterator[str]:
        if self.times is None:
            yield say("Go through the stock as often as you like.")
        elif self.times:
            yield plural("There is {n} redeal.", "There are {n} redeals.", self.times)
        if self.shuffle:
            yield say("The cards are shuffled for each new pass.")

    @hookimpl
    def search_model(self, position: Position) -> RedealModel | ReadsModel:
        if self.shuffle:
            return ReadsModel((self.from_, self.to), fewer_is_safe=True)
        return RedealModel(self.from_, self.to, self._left(position))

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Redeals and cards in the stock raise the rating, but only where the redeals are limited."""
        left = self._left(position)
        return 0 if left is None else 20 * left + 0.8 * len(position.cards(self.to))
