"""Building by rank and suit: foundations, columns and cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from cardcore import (
    BuildModel,
    Card,
    Deck,
    Layout,
    Move,
    PileNames,
    Position,
    ReadsModel,
    hookimpl,
    option,
    plural,
    say,
)
from cardcore.rules.card_names import BASE_RANK, is_named, mistakes_in, spoken, unknown
from cardcore.rules.order import Followers, Order, Rank, Suit, followers_in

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
    runs_from: PileNames | None = None

    def __post_init__(self) -> None:
        if len(self.suits) not in (0, len(self.to)):
            raise ValueError(f"suits needs one suit for each of the {len(self.to)} piles")

    @property
    def ordered_options(self) -> tuple[str, ...]:
        return ("to",) if len(set(self.suits)) > 1 else ()

    @cached_property
    def _order(self) -> Order:
        return Order(self.rank, self.suit, self.wrap, self.step)

    @cached_property
    def _run_piles(self) -> frozenset[str]:
        return frozenset(() if self.runs == "none" else self.runs_from or self.to)

    def _followers(self, deck: Deck) -> Followers:
        return followers_in(self._order, deck)

    @lru_cache(maxsize=64)  # noqa: B019 (it keeps only the last few rules alive)
    def _starters(self, deck: Deck, base: int | None) -> dict[str, frozenset[str]]:
        """For each pile, the cards that fill it when it is empty."""
        named = [card for card in deck.cards if is_named(card, self.spaces, deck, base)]
        suits = {"", *self.suits}
        of_suit = {suit: frozenset(card.text for card in named if suit in ("", card.suit)) for suit in suits}
        return {pile: of_suit[self.suits[place] if self.suits else ""] for place, pile in enumerate(self.to)}

    def _holds(self, card: Card, beneath: Card, followers: Followers) -> bool:
        """Whether a card moves along with the one beneath it."""
        if self.runs == "same-suit" and card.suit != beneath.suit:
            return False
        return self.runs == "any" or card.text in followers[beneath.text]

    def _runs(
        self, position: Position, pile: str, card: Card, followers: Followers, wanted: set[str]
    ) -> list[tuple[Card, ...]]:
        """The runs that may leave a pile, start with a wanted card and end with `card`, the shortest first.
        A card from the middle of an open pile goes alone."""
        cards = position.cards(pile)
        start = len(cards) - 1
        runs: list[tuple[Card, ...]] = [(card,)] if card.text in wanted else []
        if pile not in self._run_piles or card.id != cards[-1].id:
            return runs
        is_plain = self.runs == "built"  # the usual kind is tested in line, since this is the hottest loop
        while start:
            start -= 1
            beneath = cards[start]
            if not (card.text in followers[beneath.text] if is_plain else self._holds(card, beneath, followers)):
                break
            card = beneath
            if card.text in wanted and (self.runs != "whole" or start == 0):
                if not all(map(position.is_face_up, cards[start:-1])):
                    break
                runs.append(cards[start:])
        return runs

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        deck, limit = position.layout.deck, self.limit
        followers, tops = self._followers(deck), position.tops(self.to)
        takers = []  # each pile with the cards that it takes
        wanted: set[str] = set()
        for pile, top in tops:
            if limit is None or self._has_room(position, pile, 1):
                takers.append((pile, texts := followers[top.text]))
                wanted |= texts
        if len(tops) < len(self.to):
            for pile, texts in self._starters(deck, position.recall(BASE_RANK)).items():
                if not (position.cards(pile) or position.is_covered(pile)):
                    takers.append((pile, texts))
                    wanted |= texts
        moves, run_piles = [], self._run_piles
        for source, card in position.playable(self.from_):
            if card.text not in wanted and source not in run_piles:
                continue
            for run in self._runs(position, source, card, followers, wanted):
                text = run[0].text
                for target, texts in takers:
                    if text in texts and target != source:
                        moves.append(Move("move", run, source, target))
        if limit is None or not run_piles:  # Each taker has room for one card.
            return moves
        return [move for move in moves if self._has_room(position, move.target or "", len(move.cards))]

    def _has_room(self, position: Position, target: str, cards: int) -> bool:
        return self.limit is None or len(position.cards(target)) + cards <= self.limit

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or not move.source or not move.target:
            return None
        if move.source not in self.from_ or move.target not in self.to:
            return None
        card, top = move.cards[0], position.top(move.target)
        followers = self._followers(position.layout.deck)
        last = card if position.layout[move.source].open and len(move.cards) == 1 else position.top(move.source)
        if last is None or move.cards not in self._runs(position, move.source, last, followers, {card.text}):
            return say("{card} cannot move with the cards on top of it", card=card)
        if not self._has_room(position, move.target, len(move.cards)):
            return say("there is no room there")
        if top is None:
            if self.suits and self.suits[self.to.index(move.target)] != card.suit:
                return say("{card} cannot fill that space: it is kept for another suit", card=card)
            return say("{card} cannot fill that space", card=card)
        ranks = self._order.span(position.layout.deck, top)
        return self._order.why_not(card, top, ranks) if position.is_face_up(top) else None

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        if self.limit == 1:
            yield say("Each {piles} holds one card.", piles=layout.describe(self.to))
            if "any" not in self.spaces or self.suits:
                yield from self._about_spaces(layout.deck)
            return
        yield from self._order.describe(layout, self.to)
        if not _are_foundations(layout, self.to):
            yield from self._about_columns(layout)
        elif "none" not in self.spaces and "any" not in self.spaces:
            yield say("Start with {cards}.", cards=spoken(self.spaces, layout.deck))
        if self.limit and self.limit != layout.deck.top_rank:
            yield plural("A pile holds at most {n} card.", "A pile holds at most {n} cards.", self.limit)

    def _about_spaces(self, deck: Deck) -> Iterator[str]:
        if len(set(self.suits)) > 1:
            yield say("Each pile is kept for one suit.")
        elif self.suits and (design := deck.suit_designs.get(self.suits[0])):
            yield say("Only cards of {suit} go there.", suit=design.name or deck.sign_of(self.suits[0]))
        if "none" in self.spaces or not self.spaces:
            yield say("A space stays empty.")
        elif "any" not in self.spaces:
            yield say("Only {cards} fills a space.", cards=spoken(self.spaces, deck))
        elif not self.suits:
            yield say("Any card fills a space.")

    def _about_columns(self, layout: Layout) -> Iterator[str]:
        yield from self._about_spaces(layout.deck)
        if set(self.from_).isdisjoint(self.to):
            yield say("Cards go there from the {piles}.", piles=layout.describe(self.from_))
            if not self.runs_from:
                return
        yield _RUNS[self.runs]
        if any(_are_foundations(layout, (pile,)) for pile in self.from_):
            yield say("A card may come back from a foundation.")

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        deck, mistakes = position.layout.deck, mistakes_in("spaces", self.spaces, position)
        if wrong := [suit for suit in self.suits if suit not in deck.suits]:
            mistakes["suits"] = unknown("suit", wrong[0], list(deck.suits))
        return mistakes

    @hookimpl
    def routine_move(self, position: Position) -> Move | None:
        moves = self.offer_moves(position) if self.routine else []
        return min((m for m in moves if m.source not in self.to), key=lambda m: m.cards[0].rank, default=None)

    @hookimpl
    def search_model(self, position: Position) -> BuildModel | ReadsModel:
        if self.runs_from:
            return ReadsModel((*self.from_, *self.to))
        return self._model(position.layout.deck, position.recall(BASE_RANK))

    @lru_cache(maxsize=64)  # noqa: B019 (a solver keeps its tables for as long as it is given the same model)
    def _model(self, deck: Deck, base: int | None) -> BuildModel:
        followers, starters = self._followers(deck), self._starters(deck, base)
        return BuildModel(
            self.from_,
            self.to,
            fits=followers.follows,
            starts=lambda card, pile: card.text in starters[pile],
            holds=None if self.runs == "none" else lambda card, beneath: self._holds(card, beneath, followers),
            whole_piles=self.runs == "whole",
            limit=self.limit,
            routine=self.routine,
        )

    @hookimpl
    def rate_position(self, position: Position) -> float | None:
        """Filled cells lower the rating. So do cards out of order in a column, and high cards over lower ones."""
        if self.limit == 1:
            return -3.0 * position.count(self.to)
        if self.rank != "down" or _are_foundations(position.layout, self.to):
            return None
        followers, faults = self._followers(position.layout.deck), 0.0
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
                if card.text not in followers[under.text]:
                    faults += 2
                elif self.runs == "same-suit" and card.suit != under.suit:
                    faults += 1
        return -faults


def _are_foundations(layout: Layout, piles: tuple[str, ...]) -> bool:
    return layout[piles[0]].role == "foundation"
