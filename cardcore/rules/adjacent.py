"""The rule of Golf-like games."""

from dataclasses import dataclass

from cardcore import Card, Move, PileName, PileNames, PlayModel, Position, Remember, hookimpl, option, say


@dataclass(frozen=True, eq=False)
class PlayAdjacent:
    """An uncovered card goes on a card one rank higher or lower. Plays in a row make a run."""

    from_: PileNames
    to: PileName
    wrap: bool = option(True, label=say("King and ace are neighbours"))
    wild_jokers: bool = True

    def fits(self, card: Card, top: Card | None, ranks: int) -> bool:
        if top is None:
            return True
        if not card.rank or not top.rank:
            return self.wild_jokers
        gap = abs(card.rank - top.rank)
        return gap == 1 or (self.wrap and gap == ranks - 1 > 0)

    @hookimpl
    def offer_moves(self, position: Position) -> list[Move]:
        top, ranks = position.top(self.to), len(position.layout.deck.ranks)
        return [
            Move("move", (card,), pile, self.to)
            for pile, card in position.tops(self.from_)
            if self.fits(card, top, ranks) and pile != self.to
        ]

    @hookimpl
    def move_effects(self, position: Position, move: Move) -> Remember | None:
        if move.action != "move":
            return Remember("run", None)
        return Remember("run", position.recall("run", 0) + 1) if move.target == self.to else None

    @hookimpl
    def explain_move(self, position: Position, move: Move) -> str | None:
        if move.action != "move" or move.source not in self.from_ or move.target not in (None, self.to):
            return None
        card, top = move.cards[0], position.top(self.to)
        if len(move.cards) > 1:
            return say("{card} is covered", card=card)
        if top is None or not position.is_face_up(top):
            return None
        if card.rank and top.rank and abs(card.rank - top.rank) == len(position.layout.deck.ranks) - 1:
            return say("{card} cannot go on {top}: the ranks do not wrap round", card=card, top=top)
        return say("{card} cannot go on {top}: it must be one rank higher or lower", card=card, top=top)

    @hookimpl
    def status(self, position: Position) -> dict[str, int]:
        return {say("run"): position.recall("run", 0)}

    @hookimpl
    def search_model(self, position: Position) -> PlayModel:
        ranks = len(position.layout.deck.ranks)
        return PlayModel(self.from_, self.to, lambda card, top: self.fits(card, top, ranks))
