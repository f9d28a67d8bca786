"""Cards that leave the game without being built on anything."""

from dataclasses import dataclass

from cardcore import Card, Layout, Move, PileName, PileNames, Position, ReadsModel, Transfer, hookimpl, say
from cardcore.rules.card_names import mistakes_in, spoken, texts_named, unknown
from cardcore.rules.order import Order, Suit


@dataclass(frozen=True, eq=False)
class Discard:
    """Each of these ranks or `cards` goes to `to` by itself, as soon as it is in play."""

    cards: tuple[str, ...]
    to: PileName
    from_: PileNames = PileNames(("tableau",))

    def __post_init__(self) -> None:
        if not self.cards or self.to in self.from_:
            raise ValueError("name at least one card, and a pile to put it on that is not among `from`")

    @hookimpl
    def settle(self, position: Position) -> list[Transfer]:
        texts = texts_named(position, self.cards)
        found = [(pile, card) for pile, card in position.playable(self.from_) if card.text in texts]
        return [Transfer(pile, self.to, depth=position.depth(pile, card)) for pile, card in found]

    @hookimpl
    def describe(self, layout: Layout) -> str:
        if layout[self.to].hidden:
            return say("{cards} leaves the game by itself.", cards=spoken(self.cards))
        return say("{cards} goes to the {pile} by itself.", cards=spoken(self.cards), pile=layout.describe(self.to))

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str]:
        return mistakes_in("cards", self.cards, position)

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.from_, fewer_is_safe=True, fills=(self.to,))


@dataclass(frozen=True, eq=False)
class DiscardCovered:
    """When a move puts cards on one of `piles`, those that it held go to `to`."""

    to: PileName
    piles: PileNames = PileNames(("tableau",))

    @hookimpl
    def after_move(self, position: Position, move: Move) -> Transfer | None:
        if move.action != "move" or not move.target or move.target not in self.piles:
            return None
        return Transfer(move.target, self.to, len(position.cards(move.target)), depth=len(move.cards))

    @hookimpl
    def describe(self) -> str:
        return say("The card that is covered leaves the table.")

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.piles)


@dataclass(frozen=True, eq=False)
class DiscardBeaten:
    """A top card of `from` may go to `to` while another there beats it: has a higher rank, and agrees in `suit`.
    `highest` names the rank that beats all others, where that is not the deck's last."""

    to: PileName
    from_: PileNames = PileNames(("tableau",))
    suit: Suit = "same"
    highest: str | None = None

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        deck, order = position.layout.deck, Order("any", self.suit)

        def strength(card: Card) -> int:
            ranks = deck.ranks_of(card.suit)
            highest = ranks.index(self.highest) + 1 if self.highest in ranks else len(ranks)
            return (card.rank - highest - 1) % len(ranks) if card.rank else -1

        tops = position.playable(self.from_)
        return [
            Move("move", (card,), pile, self.to)
            for pile, card in tops
            if any(strength(other) > strength(card) and order.suits_agree(card, other) for _, other in tops)
        ]

    @hookimpl
    def explain_move(self, move: Move) -> str | None:
        if move.action != "move" or move.source not in self.from_ or move.target not in (None, self.to):
            return None
        card = move.cards[0]
        return say("no card in play beats {card}", card=card) if len(move.cards) == 1 else None

    @hookimpl
    def describe(self) -> list[str]:
        lines = {
            "any": say("Discard a top card while another pile shows a higher one."),
            "same": say("Discard a top card while another pile shows a higher one of its suit."),
            "same-color": say("Discard a top card while another pile shows a higher one of its colour."),
            "alternate": say("Discard a top card while another pile shows a higher one of another colour."),
            "other": say("Discard a top card while another pile shows a higher one of another suit."),
        }
        highest = [say("The highest card is {card}.", card=spoken([self.highest]))] if self.highest else []
        return [lines[self.suit], *highest]

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str] | None:
        ranks = position.layout.deck.ranks
        return {"highest": unknown("rank", self.highest, ranks)} if self.highest and self.highest not in ranks else None

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel(self.from_)
