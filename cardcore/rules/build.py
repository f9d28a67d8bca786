"""Building by rank and suit: foundations, columns and cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise
from typing import Literal

from cardcore import Card, Layout, Move, PileNames, Position, hookimpl, option, plural, say

Suit = Literal["any", "same", "same-color", "alternate"]

_SUITS = {
    "any": say("Suits do not matter."),
    "same": say("Follow the suit."),
    "same-color": say("Follow the colour."),
    "alternate": say("Colours alternate."),
}
_RUNS = {
    "built": say("Cards that lie in order move together."),
    "same-suit": say("Cards of one suit that lie in order move together."),
    "any": say("Any face-up card moves with those on top of it."),
}


@dataclass(frozen=True, eq=False)
class Build:
    """Cards go on piles in order of rank and suit."""

    from_: PileNames
    to: PileNames
    rank: Literal["up", "down", "any"] = "down"
    suit: Suit = "any"
    wrap: bool = False
    spaces: tuple[str, ...] = ("any",)  # "any", "none", or the ranks or cards that fill an empty pile
    suits: tuple[str, ...] = ()  # the one suit that each pile of `to` takes
    runs: Literal["none", "built", "same-suit", "any"] = "none"
    limit: int | None = option(None, minimum=1)
    routine: bool = False

    def __post_init__(self) -> None:
        if len(self.suits) not in (0, len(self.to)):
            raise ValueError(f"suits needs one suit for each of the {len(self.to)} piles")

    @property
    def ordered_options(self) -> tuple[str, ...]:
        return ("to",) if len(set(self.suits)) > 1 else ()

    def _in_rank(self, card: Card, top: Card, ranks: int) -> bool:
        if self.rank == "any" or card.is_joker or top.is_joker:
            return True
        gap = card.rank - top.rank if self.rank == "up" else top.rank - card.rank
        return gap == 1 or (self.wrap and gap == 1 - ranks)

    def _in_suit(self, card: Card, top: Card) -> bool:
        if self.suit == "any" or card.is_joker or top.is_joker:
            return True
        if self.suit == "same":
            return card.suit == top.suit
        return (card.color == top.color) == (self.suit == "same-color")

    def _follows(self, card: Card, top: Card, ranks: int) -> bool:
        return self._in_rank(card, top, ranks) and self._in_suit(card, top)

    def _fills_space(self, card: Card, pile: str) -> bool:
        if self.suits and self.suits[self.to.index(pile)] != card.suit:
            return False
        return any(name in self.spaces for name in ("any", card.label, card.text[:-1], card.text))

    def _movable(self, position: Position, pile: str) -> Iterator[tuple[Card, ...]]:
        """The top card, then each longer run that may move. Only fanned piles give up runs."""
        cards, ranks = position.cards(pile), len(position.layout.deck.ranks)
        yield cards[-1:]
        if self.runs == "none" or pile not in self.to:
            return
        for start in range(len(cards) - 2, -1, -1):
            card, above = cards[start], cards[start + 1]
            if not position.is_face_up(card) or (self.runs != "any" and not self._follows(above, card, ranks)):
                return
            if self.runs == "same-suit" and card.suit != above.suit:
                return
            yield cards[start:]

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        ranks = len(position.layout.deck.ranks)
        # Targets by the rank that they want, so that a run meets only those that could take it.
        by_rank: dict[int, list[tuple[str, Card | None]]] = {}
        open_to_all: list[tuple[str, Card | None]] = []
        for pile, top in position.tops(self.to):
            if self.rank == "any" or top.is_joker:
                open_to_all.append((pile, top))
            else:
                wanted = (top.rank + (0 if self.rank == "up" else -2)) % ranks + 1
                by_rank.setdefault(wanted, []).append((pile, top))
        open_to_all += [(p, None) for p in self.to if not position.cards(p) and not position.is_covered(p)]
        moves = []
        for source, _ in position.tops(self.from_):
            for run in self._movable(position, source):
                card = run[0]
                ranked = by_rank.get(card.rank, []) if card.rank else [t for ts in by_rank.values() for t in ts]
                for target, onto in ranked + open_to_all:
                    fits = self._follows(card, onto, ranks) if onto else self._fills_space(card, target)
                    if fits and target != source and self._has_room(position, target, run):
                        moves.append(Move("move", run, source, target))
        return moves

    def _has_room(self, position: Position, target: str, run: tuple[Card, ...]) -> bool:
        return self.limit is None or len(position.cards(target)) + len(run) <= self.limit

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or not move.source or not move.target:
            return None
        if move.source not in self.from_ or move.target not in self.to:
            return None
        card, top = move.cards[0], position.top(move.target)
        if move.cards not in self._movable(position, move.source):
            return say("{card} cannot move with the cards on top of it", card=card)
        if not self._has_room(position, move.target, move.cards):
            return say("there is no room there")
        if top is None:
            return say("{card} cannot fill that space", card=card)
        if not position.is_face_up(top):
            return None
        if not self._in_rank(card, top, len(position.layout.deck.ranks)):
            if self.rank == "up":
                return say("{card} cannot go on {top}: it must be one rank higher", card=card, top=top)
            return say("{card} cannot go on {top}: it must be one rank lower", card=card, top=top)
        return {
            "same": say("{card} cannot go on {top}: it must be of the same suit", card=card, top=top),
            "same-color": say("{card} cannot go on {top}: it must be of the same colour", card=card, top=top),
            "alternate": say("{card} cannot go on {top}: it must be of the other colour", card=card, top=top),
        }.get(self.suit)

    @hookimpl
    def describe(self, layout: Layout) -> Iterator[str]:
        piles = layout.describe(self.to)
        if self.limit == 1 and "any" in self.spaces:
            yield say("Each {piles} holds any one card.", piles=piles)
            return
        yield {
            "up": say("On the {piles}, build up by rank.", piles=piles),
            "down": say("On the {piles}, build down by rank.", piles=piles),
            "any": say("On the {piles}, ranks do not matter.", piles=piles),
        }[self.rank]
        yield _SUITS[self.suit]
        if self.wrap and self.rank != "any":
            yield say("The highest and the lowest rank are neighbours.")
        if "any" in self.spaces or "none" in self.spaces:
            yield say("Any card fills a space.") if "any" in self.spaces else say("A space cannot be filled.")
        else:
            yield say("Only {cards} fills a space.", cards=" / ".join(self.spaces))
        if self.runs != "none":
            yield _RUNS[self.runs]
        if self.limit:
            yield plural("A pile holds at most {n} card.", "A pile holds at most {n} cards.", self.limit)

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        deck, mistakes = position.layout.deck, {}
        fillers = ["any", "none", *deck.ranks]
        cards = {name for card in deck.cards for name in (card.label, card.text)}
        if wrong := [name for name in self.spaces if name not in fillers and name not in cards]:
            mistakes["spaces"] = _unknown("rank or card", wrong[0], fillers, sorted(cards))
        if wrong := [suit for suit in self.suits if suit not in deck.suits]:
            mistakes["suits"] = _unknown("suit", wrong[0], list(deck.suits))
        return mistakes

    @hookimpl
    def routine_move(self, position: Position) -> Move | None:
        moves = self.offer_moves(position) if self.routine else []
        return min((m for m in moves if m.source not in self.to), key=lambda m: m.cards[0].rank, default=None)

    @hookimpl
    def rate_position(self, position: Position) -> float | None:
        """Cells are better free. Columns are better in order, with no high card over a lower one."""
        if self.limit == 1:
            return -3.0 * position.count(self.to)
        if self.rank != "down":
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
                if not self._follows(card, under, ranks):
                    faults += 2
        return -faults


def _unknown(kind: str, name: str, choices: Sequence[str], others: Sequence[str] = ()) -> str:
    """People write "k", "king" or "hearts" where the deck says K or H."""
    known = [*choices, *others]
    guesses = [name.upper().replace("10", "T"), *get_close_matches(name.lower(), known, n=1), name[:1].upper()]
    meant = next((guess for guess in guesses if guess in known), None)
    advice = f'did you mean "{meant}"?' if meant else f"choose from {', '.join(choices)}"
    return f'unknown {kind} "{name[:60]}"; {advice}'
