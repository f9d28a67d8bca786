"""A rank that the deal, or the first move, chooses."""

from dataclasses import dataclass

from cardcore import Layout, PileNames, Position, ReadsModel, Remember, RevealModel, hookimpl, say
from cardcore.rules.card_names import BASE_RANK


@dataclass(frozen=True, eq=False)
class BaseRank:
    """The first card to lie on one of `piles` sets the rank that other rules call "base"."""

    piles: PileNames = PileNames(("foundation",))

    @hookimpl
    def settle(self, position: Position) -> Remember | None:
        known = position.recall(BASE_RANK)
        if known:
            return None
        firsts = (card for pile in self.piles for card in position.cards(pile)[:1] if position.is_face_up(card))
        rank = next((card.rank for card in firsts if not card.is_joker), 0)
        return None if rank == known else Remember(BASE_RANK, rank)

    @hookimpl
    def status(self, position: Position) -> dict[str, str] | None:
        rank = position.recall(BASE_RANK)
        if not rank:
            return None
        return {say("base rank"): next(card.corner for card in position.layout.deck.cards if card.rank == rank)}

    @hookimpl(tryfirst=True)
    def describe(self, layout: Layout) -> str:
        return say("The first card on the {piles} sets the base rank.", piles=layout.describe(self.piles))

    @hookimpl
    def search_model(self, position: Position) -> ReadsModel | RevealModel:
        """Once the rank is set this rule does nothing, which a RevealModel of no piles says."""
        return RevealModel(()) if position.recall(BASE_RANK) else ReadsModel(self.piles)
