"""Redeals of the table itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import (
    Effect,
    Layout,
    Move,
    PileNames,
    Position,
    ReadsModel,
    Shuffle,
    Transfer,
    hookimpl,
    option,
    plural,
    say,
)
from cardcore.rules.sequences import Sequences
from cardcore.rules.stock.counting import CountedRedeals


class _Redeals(CountedRedeals):
    """A redeal that is allowed at any time."""

    def _redealing(self, position: Position) -> Iterator[Effect]:
        raise NotImplementedError

    def _how_often(self) -> str:
        if self.times is None:
            return say("Redeal as often as you like.")
        return plural("There is {n} redeal.", "There are {n} redeals.", self.times)

    @hookimpl
    def offer_moves(self, position: Position) -> Move | None:
        return None if self._left(position) == 0 else Move("redeal")

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> list[Effect] | None:
        if (move.action, move.source, move.target) != ("redeal", None, None):
            return None
        return [*self._redealing(position), *self._counting(position)]

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        return say("no redeals are left") if move.action == "redeal" and self._left(position) == 0 else None

    @hookimpl
    def rate_position(self, position: Position) -> float:
        """Where redeals are limited, each is rated as high as many cards, so that hints use them last."""
        return 150.0 * (self._left(position) or 0)


@dataclass(frozen=True, eq=False)
class Rotate(_Redeals):
    """A redeal that brings the bottom card of each of `piles` to its top."""

    piles: PileNames = PileNames(("tableau",))
    times: int | None = option(None, minimum=0)

    def _key(self) -> str:
        return f"rotations of {self.piles[0]}"

    def _redealing(self, position: Position) -> Iterator[Effect]:
        for pile in self.piles:
            if cards := position.cards(pile):
                yield Transfer(pile, pile, face_up=True, depth=len(cards) - 1)

    @hookimpl
    def describe(self, layout: Layout) -> list[str]:
        piles = layout.describe(self.piles)
        return [
            say("A redeal brings the bottom card of each pile of the {piles} to its top.", piles=piles),
            self._how_often(),
        ]

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.piles)


@dataclass(frozen=True, eq=False)
class Gather(_Redeals):
    """A redeal. The piles of `from` are stacked up with the first on top, and cut into packets of `cards`
    for the piles of `to`. The last takes what is left. Cards that are in the order of `keep` stay."""

    cards: int = option(minimum=1)
    from_: PileNames = PileNames(("tableau",))
    to: PileNames | None = None
    shuffle: bool = False
    times: int | None = option(None, minimum=0)
    keep: Sequences | None = None

    ordered_options = ("from", "to")

    def __post_init__(self) -> None:
        if self.keep and (not self.keep.row or self.to):
            raise ValueError("keep needs a row, and goes without `to`")

    def _key(self) -> str:
        return f"gatherings of {self.from_[0]}"

    def _piles(self, position: Position) -> tuple[list[str], list[str]]:
        """Returns the piles to pick up, and the piles to deal to. A gap is left after each sequence that is kept."""
        if self.keep is None:
            return list(self.from_), list(self.to or self.from_)
        rests = [row[self.keep.length_in(position, row) :] for row in self.keep.rows(self.from_)]
        return [pile for rest in rests for pile in rest], [pile for rest in rests for pile in rest[1:]]

    def _redealing(self, position: Position) -> Iterator[Effect]:
        sources, targets = self._piles(position)
        if not targets:
            return
        heap = targets[-1]  # the cards are gathered on the pile that keeps the rest of them
        is_stock = position.layout[heap].role == "stock"
        left = len(position.cards(heap))
        for pile in reversed(sources):
            if pile != heap:
                yield Transfer(pile, heap, len(position.cards(pile)), face_up=not is_stock)
                left += len(position.cards(pile))
        if self.shuffle:
            yield Shuffle(heap)
        for pile in targets[:-1]:
            yield Transfer(heap, pile, min(self.cards, left), face_up=True)
            left -= min(self.cards, left)
        if not is_stock:
            yield Transfer(heap, heap, left, face_up=True)

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        piles = layout.describe(self.from_)
        if self.shuffle:
            yield say("A redeal shuffles the {piles} and lays it out again.", piles=piles)
        else:
            yield say("A redeal gathers the {piles} in order, and lays it out again unshuffled.", piles=piles)
        if self.keep:
            yield say("Cards that are already in order stay.")
        elif self.cards > 1:
            yield plural("Each pile gets {n} card.", "Each pile gets {n} cards.", self.cards)
        yield self._how_often()

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str] | None:
        return self.keep.mistakes(position, "keep") if self.keep else None

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel((*self.from_, *(self.to or ())), fewer_is_safe=self.shuffle and not self.keep)
