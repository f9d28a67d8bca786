"""A condition on piles, which a rule waits for."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Layout, PileNames, Position, option, plural, say


@dataclass(frozen=True, eq=False, kw_only=True)
class Waiting:
    """Each pile of `empty` is empty, each of `filled` holds a card, and those of `count` hold so many in all."""

    empty: PileNames | None = None
    filled: PileNames | None = None
    count: PileNames | None = None
    at_least: int | None = option(None, minimum=0)
    at_most: int | None = option(None, minimum=0)

    def __post_init__(self) -> None:
        if bool(self.count) == (self.at_least is None and self.at_most is None):
            raise ValueError("count names the piles, and goes with at_least or at_most")
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("at_least is more than at_most")

    @property
    def piles_waited_for(self) -> tuple[str, ...]:
        return (*(self.empty or ()), *(self.filled or ()), *(self.count or ()))

    def why_it_waits(self, position: Position) -> str | None:
        describe = position.layout.describe
        if self.empty and not position.is_empty(self.empty):
            return say("the {piles} must be empty first", piles=describe(self.empty))
        if self.filled and not all(map(position.cards, self.filled)):
            return say("fill every space in the {piles} first", piles=describe(self.filled))
        if self.count is None:
            return None
        cards = position.count(self.count)
        if (self.at_least or 0) <= cards and (self.at_most is None or cards <= self.at_most):
            return None
        return say("wait until the {piles} holds {amount}", piles=describe(self.count), amount=self._amount())

    def conditions_in_words(self, allowed: str, layout: Layout) -> Iterator[str]:
        """Each sentence begins with what is `allowed`."""
        if self.empty:
            piles = layout.describe(self.empty)
            yield say("{allowed} only when no card is in the {piles}.", allowed=allowed, piles=piles)
        if self.filled:
            piles = layout.describe(self.filled)
            yield say("{allowed} only when no pile of the {piles} is empty.", allowed=allowed, piles=piles)
        if self.count:
            piles, amount = layout.describe(self.count), self._amount()
            yield say("{allowed} only when the {piles} holds {amount}.", allowed=allowed, piles=piles, amount=amount)

    def _amount(self) -> str:
        if self.at_most is None:
            return plural("at least {n} card", "at least {n} cards", self.at_least or 0)
        if not self.at_least:
            return plural("at most {n} card", "at most {n} cards", self.at_most)
        if self.at_least == self.at_most:
            return plural("exactly {n} card", "exactly {n} cards", self.at_most)
        return plural("from {least} to {n} card", "from {least} to {n} cards", self.at_most, least=self.at_least)
