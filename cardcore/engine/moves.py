"""What a player can do."""

from msgspec import Struct

from cardcore.table.cards import Card


class Move(Struct, frozen=True):
    """An action, with the cards it takes (bottom first) and its piles. `str(move)` plays it.

    Frontends see moves, so `cards` never holds a face-down card: a draw has none.
    """

    action: str
    cards: tuple[Card, ...] = ()
    source: str | None = None
    target: str | None = None
    sources: tuple[str, ...] = ()  # of a pair: the pile of each card
    _text: str = ""  # set where the short text would be ambiguous; no part of a move's identity

    def _identity(self) -> object:
        return self.action, self.cards, self.source, self.target, self.sources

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
