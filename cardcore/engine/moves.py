"""What a player can do."""

from dataclasses import dataclass, field

from cardcore.table.cards import Card


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """An action, with the cards it takes (bottom first) and its piles. `str(move)` plays it.

    Frontends see moves, so `cards` never holds a face-down card: a draw has none.
    """

    action: str
    cards: tuple[Card, ...] = ()
    source: str | None = None
    target: str | None = None
    sources: tuple[str, ...] = ()  # of a pair: the pile of each card
    _text: str = field(default="", compare=False, kw_only=True)

    def __str__(self) -> str:
        if self._text:
            return self._text
        if self.action == "move" and self.cards:
            return self.cards[0].text
        cards = "+".join(sorted(named_cards(self)))
        return cards if self.action == "pair" else f"{self.action} {cards}".strip()

    def __repr__(self) -> str:
        return f"<Move {self}>"


def named_cards(move: Move) -> list[str]:
    """The cards that a move's text gives: every card of a pair, or the bottom card of a run."""
    return [card.text for card in (move.cards if move.sources else move.cards[:1])]


def origins(move: Move) -> tuple[str, ...]:
    return move.sources or ((move.source,) if move.source else ())
