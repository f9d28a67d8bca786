"""Building by rank and suit: foundations, columns and cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from cardcore import BuildModel, Card, Layout, Move, PileNames, Position, hookimpl, option, plural, say
from cardcore.rules.card_names import is_named, mistake_in, spoken, unknown
from cardcore.rules.order import Order, Rank, Suit

_RUNS = {
    "none": say("Cards move one at a time."),
    "built": say("Cards that lie in order move together."),
    "same-suit": say("Cards of one suit that lie in order move together."),
    "any": say("Any face-up card moves with those on top of it."),
    "whole": say("Move a pile's top card, or the whole pile."),
}


@dataclass(frozen=True, eq=False)
class Build:
    """Cards go on piles in order of rank and suit."""

    from_: PileNames
    to: PileNames
    rank: Rank = "down"
    suit: Suit = "any"
    wrap: bool = False
    spaces: tuple[str, ...] = ("any",)  # "any", "none", or the ranks or cards that fill an empty pile
    suits: tuple[str, ...] = ()  # the one suit that each pile of `to` takes
    runs: Literal["none", "built", "same-suit", "any", "whole"] = "none"
    limit: int | None = option(None, minimum=1)
    routine: bool = False
    step: int = option(1, minimum=1)

    def __post_init__(self) -> None:
        if len(self.suits) not in (0, len(self.to)):
            raise ValueError(f"suits needs one suit for each of the {len(self.to)} piles")

    @property
    def ordered_options(self) -> tuple[str, ...]:
        return ("to",) if len(set(self.suits)) > 1 else ()

    @cached_property
    def _order(self) -> Order:
        return Order(self.rank, self.suit, self.wrap, self.step)

    def _fills_space(self, position: Position, card: Card, pile: str) -> bool:
        if self.suits and self.suits[self.to.index(pile)] != card.suit:
            return False
        return is_named(card, self.spaces, position)

    def _holds(self, card: Card, beneath: Card, ranks: int) -> bool:
        """Whether a card moves along with the one beneath it."""
        if self.runs == "same-suit" and card.suit != beneath.suit:
            return False
        return self.runs == "any" or self._order.follows(card, beneath, ranks)

    def _movable(self, position: Position, pile: str) -> Iterator[tuple[Card, ...]]:
        """The top card, then each longer run that may move."""
        cards, ranks = position.cards(pile), len(position.layout.deck.ranks)
        yield cards[-1:]
        if self.runs == "none" or pile not in self.to:
            return
        for start in range(len(cards) - 2, -1, -1):
            if not position.is_face_up(cards[start]) or not self._holds(cards[start + 1], cards[start], ranks):
                return
            if self.runs != "whole" or start == 0:
                yield cards[start:]

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        order, ranks = self._order, len(position.layout.deck.ranks)
        # Targets by the ranks that they want, so that a run meets only those that could take it.
        by_rank: dict[int, list[tuple[str, Card]]] = {}
        for pile, top in position.tops(self.to):
            if self._has_room(position, pile, 1):
                for rank in order.ranks_on(top, ranks):
                    by_rank.setdefault(rank, []).append((pile, top))
        spaces = [pile for pile in self.to if not position.cards(pile) and not position.is_covered(pile)]
        moves = []
        for source, _ in position.tops(self.from_):
            for run in self._movable(position, source):
                card = run[0]
                targets = [pile for pile, top in by_rank.get(card.rank, ()) if order.suits_agree(card, top)]
                targets += [pile for pile in spaces if self._fills_space(position, card, pile)]
                for target in targets:
                    if target != source and self._has_room(position, target, len(run)):
                        moves.append(Move("move", run, source, target))
        return moves

    def _has_room(self, position: Position, target: str, cards: int) -> bool:
        return self.limit is None or len(position.cards(target)) + cards <= self.limit

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or not move.source or not move.target:
            return None
        if move.source not in self.from_ or move.target not in self.to:
            return None
        card, top = move.cards[0], position.top(move.target)
        if move.cards not in self._movable(position, move.source):
            return say("{card} cannot move with the cards on top of it", card=card)
        if not self._has_room(position, move.target, len(move.cards)):
            return say("there is no room there")
        if top is None:
            return say("{card} cannot fill that space", card=card)
        return self._order.why_not(card, top, len(position.layout.deck.ranks)) if position.is_face_up(top) else None

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        if self.limit == 1:
            yield say("Each {piles} holds one card.", piles=layout.describe(self.to))
            if "any" not in self.spaces:
                yield self._about_spaces()
            return
        yield from self._order.describe(layout, self.to)
        if not _are_foundations(layout, self.to):
            yield from self._about_columns(layout)
        elif "none" not in self.spaces:
            yield say("Start with {cards}.", cards=spoken(self.spaces))
        if self.limit and self.limit != len(layout.deck.ranks):
            yield plural("A pile holds at most {n} card.", "A pile holds at most {n} cards.", self.limit)

    def _about_spaces(self) -> str:
        if "any" in self.spaces:
            return say("Any card fills a space.")
        if "none" in self.spaces or not self.spaces:
            return say("A space stays empty.")
        return say("Only {cards} fills a space.", cards=spoken(self.spaces))

    def _about_columns(self, layout: Layout) -> Iterator[str]:
        yield self._about_spaces()
        if set(self.from_).isdisjoint(self.to):
            yield say("Only cards from the {piles} go there.", piles=layout.describe(self.from_))
            return
        yield _RUNS[self.runs]
        if any(_are_foundations(layout, (pile,)) for pile in self.from_):
            yield say("A card may come back from a foundation.")

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        deck, mistakes = position.layout.deck, {}
        if mistake := mistake_in(self.spaces, position):
            mistakes["spaces"] = mistake
        if wrong := [suit for suit in self.suits if suit not in deck.suits]:
            mistakes["suits"] = unknown("suit", wrong[0], list(deck.suits))
        return mistakes

    @hookimpl
    def routine_move(self, position: Position) -> Move | None:
        moves = self.offer_moves(position) if self.routine else []
        return min((m for m in moves if m.source not in self.to), key=lambda m: m.cards[0].rank, default=None)

    @hookimpl
    def search_model(self, position: Position) -> BuildModel:
        ranks = len(position.layout.deck.ranks)
        return BuildModel(
            self.from_,
            self.to,
            fits=lambda card, top: self._order.follows(card, top, ranks),
            starts=lambda card, pile: self._fills_space(position, card, pile),
            holds=None if self.runs == "none" else lambda card, beneath: self._holds(card, beneath, ranks),
            whole_piles=self.runs == "whole",
            limit=self.limit,
        )

    @hookimpl
    def rate_position(self, position: Position) -> float | None:
        """Cells are better free. Columns are better in order, with no high card over a lower one."""
        if self.limit == 1:
            return -3.0 * position.count(self.to)
        if self.rank != "down" or _are_foundations(position.layout, self.to):
            return None
        ranks, faults = len(position.layout.deck.ranks), 0.0
        for pile in self.to:
            cards = position.cards(pile)
            if not cards:
                faults -= 2
                continue
            lowest = cards[0].rank
            for under, card in pairwise(cards):
                if card.rank > lowest:
                    faults += 3
                else:
                    lowest = card.rank
                if not self._order.follows(card, under, ranks):
                    faults += 2
                elif self.runs == "same-suit" and card.suit != under.suit:
                    faults += 1
        return -faults


def _are_foundations(layout: Layout, piles: tuple[str, ...]) -> bool:
    return layout[piles[0]].role == "foundation"
