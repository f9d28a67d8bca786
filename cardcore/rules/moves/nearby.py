"""Rules in which it matters how far apart two piles are."""

from dataclasses import dataclass

from cardcore import Layout, Move, PileNames, Position, ReadsModel, hookimpl, option, say
from cardcore.rules.order import Order, Rank, Suit, followers_in


@dataclass(frozen=True, eq=False)
class BuildNearby:
    """The piles form a line, and a top card goes on one that is so many places `back` or `forward` in it."""

    piles: PileNames = PileNames(("tableau",))
    back: tuple[int, ...] = option((), minimum=1)
    forward: tuple[int, ...] = option((), minimum=1)
    rank: Rank = "any"
    suit: Suit = "any"
    wrap: bool = False

    ordered_options = ("piles",)

    def __post_init__(self) -> None:
        if not self.back and not self.forward:
            raise ValueError("say how far a card goes: back or forward")

    def _distances(self) -> tuple[int, ...]:
        return (*(-distance for distance in self.back), *self.forward)

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        follows = followers_in(Order(self.rank, self.suit, self.wrap), position.layout.deck).follows
        free = dict(position.tops(self.piles))
        tops = {place: free[pile] for place, pile in enumerate(self.piles) if pile in free}
        places, distances = {pile: place for place, pile in enumerate(self.piles)}, self._distances()
        movers = sorted((places[pile], n, card) for n, (pile, card) in enumerate(position.playable(self.piles)))
        return [
            Move("move", (card,), self.piles[place], self.piles[place + distance])
            for place, _, card in movers
            for distance in distances
            if place + distance in tops and follows(card, tops[place + distance])
        ]

    @hookimpl
    def explain_move(self, move: Move) -> str | None:
        if move.action != "move" or move.source not in self.piles or move.target not in self.piles:
            return None
        if self.piles.index(move.target) - self.piles.index(move.source) in self._distances():
            return None  # another rule may take other cards at this distance
        return say("{card} cannot reach that place", card=move.cards[0])

    @hookimpl
    def describe(self, layout: Layout) -> list[str]:
        lines = list(Order(self.rank, self.suit, self.wrap).describe(layout, self.piles))
        if self.back:
            lines.append(say("The card must go {n} places back in the line.", n=_either(self.back)))
        if self.forward:
            n = _either(self.forward)
            lines.append(say("Or {n} places on.", n=n) if self.back else say("The card must go {n} places on.", n=n))
        return lines

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.piles)


def _either(numbers: tuple[int, ...]) -> str:
    *first, last = map(str, numbers)
    return say("{first} or {last}", first=", ".join(first), last=last) if first else last


@dataclass(frozen=True, eq=False)
class OnlyTouching:
    """The piles form a grid, with `row` in each row. A pair or a move between two of them needs them to touch."""

    row: int = option(minimum=1)
    piles: PileNames = PileNames(("tableau",))
    corners: bool = True

    ordered_options = ("piles",)

    @hookimpl
    def veto_move(self, move: Move) -> str | None:
        ends = move.sources or (move.source, move.target)
        if not move.carries or len(ends) != 2 or ends[0] not in self.piles or ends[1] not in self.piles:
            return None
        (row, column), (other_row, other_column) = (divmod(self.piles.index(pile), self.row) for pile in ends)
        down, across = abs(row - other_row), abs(column - other_column)
        distance = max(down, across) if self.corners else down + across
        return None if distance == 1 else say("those cards do not touch")

    @hookimpl
    def describe(self) -> str:
        if self.corners:
            return say("The two cards must touch, by a side or a corner.")
        return say("The two cards must touch by a side.")

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.piles)
