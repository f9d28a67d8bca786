"""The rule of Golf-like games."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardcore import (
    Card,
    Deck,
    Gauge,
    Layout,
    LeapModel,
    Move,
    PileName,
    PileNames,
    PlayModel,
    Position,
    Remember,
    hookimpl,
    option,
    say,
)
from cardcore.rules.card_names import mistakes_in, spoken

_END_OF_RUN = Remember("run", None)
_LEAPT = "leapt"


@dataclass(frozen=True, eq=False)
class PlayAdjacent:
    """An uncovered card goes on a card one rank higher or lower. Plays in a row make a run."""

    from_: PileNames
    to: PileName
    wrap: bool = option(True, label=say("King and ace are neighbours"))
    wild_jokers: bool = True
    on_highest: bool = option(True, label=say("Cards go on a king"))
    same_rank: bool = False
    wild: tuple[str, ...] = ()  # ranks that match any card, as a joker does
    leap: bool = False

    def _fitting(self, top: Card | None, deck: Deck) -> Collection[int]:
        """The ranks that go on a card."""
        neighbours = self._neighbours(top, deck.top_rank)
        if top is None or not (self.same_rank or self.wild):
            return neighbours
        wild = [rank for rank, name in enumerate(deck.ranks, 1) if {name, name.replace("T", "10")} & {*self.wild}]
        if top.rank in wild:
            return range(deck.top_rank + 1)
        return [*neighbours, *wild, *[top.rank] * self.same_rank]

    def _is_leap(self, card: Card, top: Card | None, deck: Deck) -> bool:
        """Whether the card goes there only by skipping a rank."""
        if top is None or not (card.rank and top.rank) or card.rank in self._fitting(top, deck):
            return False
        distance, is_closed = abs(card.rank - top.rank), top.rank == deck.top_rank and not self.on_highest
        return not is_closed and (distance == 2 or (self.wrap and distance == deck.top_rank - 2))

    def _neighbours(self, top: Card | None, ranks: int) -> Collection[int]:
        """A joker's rank is 0."""
        if top is None or (not top.rank and self.wild_jokers):
            return range(ranks + 1)
        if not top.rank:
            return ()
        if top.rank == ranks and not self.on_highest:
            return (0,) if self.wild_jokers else ()
        lower = top.rank - 1 or (ranks if self.wrap else -1)
        higher = 1 if self.wrap and top.rank == ranks else top.rank + 1
        return (lower, higher, 0) if self.wild_jokers else (lower, higher)

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        top, deck = position.top(self.to), position.layout.deck
        wanted, may_leap = self._fitting(top, deck), self.leap and not position.recall(_LEAPT)
        return [
            Move("move", (card,), pile, self.to)
            for pile, card in position.playable(self.from_)
            if (card.rank in wanted or (may_leap and self._is_leap(card, top, deck))) and pile != self.to
        ]

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> Remember | list[Remember] | None:
        if move.action != "move":
            return [_END_OF_RUN, Remember(_LEAPT, None)] if self.leap else _END_OF_RUN
        if move.target != self.to:
            return None
        longer = Remember("run", position.recall("run", 0) + 1)
        if self.leap and self._is_leap(move.cards[0], position.top(self.to), position.layout.deck):
            return [longer, Remember(_LEAPT, True)]
        return longer

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or move.source not in self.from_ or move.target not in (None, self.to):
            return None
        card, top = move.cards[0], position.top(self.to)
        if len(move.cards) > 1:
            return say("{card} is covered", card=card)
        if top is None or not position.is_face_up(top):
            return None
        if self.leap and self._is_leap(card, top, position.layout.deck):
            return say("a rank has been skipped already since the last draw")
        if top.rank == position.layout.deck.top_rank and not self.on_highest:
            return say("nothing goes on {top}", top=top)
        if card.rank and top.rank and abs(card.rank - top.rank) == position.layout.deck.top_rank - 1:
            return say("{card} cannot go on {top}: the ranks do not wrap round", card=card, top=top)
        return say("{card} cannot go on {top}: it must be one rank higher or lower", card=card, top=top)

    @hookimpl
    def status(self, position: Position) -> Mapping[str, Gauge]:
        return _status(position.recall("run", 0))

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        yield say(
            "An uncovered card goes on the {pile} if it is one rank above or below the top card there, in any suit.",
            pile=layout.describe(self.to),
        )
        ranks = max(map(layout.deck.ranks_of, layout.deck.suits), key=len)
        if (ranks[0], ranks[-1]) == ("A", "K"):
            yield say("King and ace are neighbours.") if self.wrap else say("King and ace are not neighbours.")
        elif self.wrap:
            yield say("The highest and the lowest rank are neighbours.")
        if not self.on_highest:
            yield say("Nothing goes on {card}.", card=spoken(ranks[-1:], layout.deck))
        if self.wild_jokers and layout.deck.cards[-1].is_joker:
            yield say("A joker matches any card.")
        if self.same_rank:
            yield say("A card also goes on its own rank.")
        if self.wild:
            yield say("Any card matches {cards}.", cards=spoken(self.wild, layout.deck))
        if self.leap:
            yield say("Once between draws, a card may skip a rank.")

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        if self.wild and not position.layout.deck.has_one_ladder:
            return {"wild": "wild needs a deck whose suits all count the same ranks"}
        return mistakes_in("wild", self.wild, position)

    @hookimpl
    def search_model(self, position: Position) -> Iterator[PlayModel | LeapModel]:
        deck = position.layout.deck
        yield PlayModel(self.from_, self.to, lambda card, top: card.rank in self._fitting(top, deck))
        if self.leap:
            yield LeapModel(lambda card, top: self._is_leap(card, top, deck), not position.recall(_LEAPT))


@lru_cache(maxsize=64)  # a bot may ask on every step
def _status(run: int) -> Mapping[str, Gauge]:
    return {say("run"): Gauge(run, "run")}
