"""What a player can do."""

from msgspec import Struct
from msgspec.structs import replace

from cardcore.table.cards import Card
from cardcore.table.layout import Layout
from cardcore.wording import say

#: The actions that the core knows, with what a player calls those that name no card.
CARRYING = frozenset({"move", "pair"})
STOCK_ACTIONS = {"draw": say("draw"), "redeal": say("redeal")}


class Move(Struct, frozen=True):
    """An action, with the cards it takes (bottom first) and its piles. `str(move)` plays it.

    Frontends see moves, so `cards` never holds a face-down card: a draw has none.
    """

    action: str
    cards: tuple[Card, ...] = ()
    source: str | None = None
    target: str | None = None
    sources: tuple[str, ...] = ()  # of a pair: the pile of each card
    label: str = ""  # what a player calls the action; no part of a move's identity
    at: str | None = None  # the pile that is clicked for it, where that is not its source
    rule: str | None = None  # set by the core, only where two rules offer moves that read alike
    question: str = ""  # which it answers, with its label; no part of a move's identity
    twin: int = 0  # set by the core, from 2, where a card of an open pile lies under another of the same face
    _text: str = ""  # set where the short text would be ambiguous; no part of a move's identity

    def _identity(self) -> object:
        return self.action, self.cards, self.source, self.target, self.sources, self.rule

    @property
    def handles(self) -> tuple[str, ...]:
        """The piles that a player points at to make it. With none, frontends give it a button."""
        if self.at:
            return (self.at,)
        if self.action == "redeal" and self.target:
            return (self.target,)
        return origins(self)

    @property
    def carries(self) -> bool:
        """Whether the core itself takes its cards to the target."""
        return self.action in CARRYING

    @property
    def is_demanded(self) -> bool:
        """Whether it answers a question that comes before all other moves: one that belongs to no card or pile."""
        return bool(self.question) and not self.carries and not self.handles

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._identity() == other._identity()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        if self._text:
            return self._text
        if not self.cards:
            return self.action
        if self.twin:
            return f"{replace(self, twin=0)} #{self.twin}"
        if self.action == "move":
            return self.cards[0].text
        cards = "+".join(sorted(named_cards(self)))
        return cards if self.action == "pair" else f"{self.action} {cards}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


def named_cards(move: Move) -> list[str]:
    """The cards that a move's text gives: every card of a pair, or the bottom card of a run."""
    return [card.text for card in (move.cards if move.sources else move.cards[:1])]


def origins(move: Move) -> tuple[str, ...]:
    return move.sources or ((move.source,) if move.source else ())


def label_of(move: Move) -> str | None:
    """What a player calls a move's action. None for one that just carries cards."""
    return move.label or (None if move.carries else STOCK_ACTIONS.get(move.action, move.action))


def is_plain_draw(move: Move) -> bool:
    return move.action == "draw"


def turns_the_stock(move: Move, layout: Layout) -> bool:
    """Whether the key for drawing may make it."""
    if move.action in STOCK_ACTIONS:
        return True
    return not move.cards and any(pile in layout.covered_by and layout[pile].role == "stock" for pile in move.handles)
