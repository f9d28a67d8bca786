"""The rule of Clock: a card goes to the pile of its rank, and that pile gives the next card."""

from dataclasses import dataclass

from cardcore import Move, PileName, PileNames, Position, ReadsModel, Transfer, hookimpl, say


@dataclass(frozen=True, eq=False)
class Shuttle:
    """The top card of `from` goes on the pile of `to` whose place is its rank, and that pile's
    highest face-down card comes to `from` in exchange."""

    from_: PileName = PileName("waste")
    to: PileNames = PileNames(("tableau",))

    ordered_options = ("to",)

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        tops = position.playable(self.from_)
        return [Move("move", (card,), pile, self.to[card.rank - 1]) for pile, card in tops if card.rank <= len(self.to)]

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> Transfer | None:
        if move.action != "move" or move.source != self.from_ or not move.target or move.target not in self.to:
            return None
        for depth, card in enumerate(reversed(position.cards(move.target)), 1):
            if not position.is_face_up(card):
                return Transfer(move.target, self.from_, face_up=True, depth=depth)
        return None

    @hookimpl
    def explain_move(self, move: Move) -> str | None:
        if move.action != "move":
            return None
        return say("{card} goes on the pile of its rank", card=move.cards[0]) if move.source == self.from_ else None

    @hookimpl
    def describe(self) -> str:
        return say("Put the card in play on the pile of its rank. A face-down card from that pile is then in play.")

    @hookimpl
    def search_model(self) -> ReadsModel:
        return ReadsModel((self.from_, *self.to))
