"""Giving suits to ranks that were written alone, where no rule can tell."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from cardcore.boards.lines import BoardError, Word
from cardcore.boards.placing import Piles
from cardcore.boards.shape import Shape
from cardcore.engine import models
from cardcore.table.cards import Card

_BLIND_TO_SUITS = (
    models.PlayModel,
    models.DrawModel,
    models.RedealModel,
    models.RowModel,
    models.DrawLimitModel,
    models.RefillModel,
    models.RevealModel,
    models.GoalModel,
    models.ScoreModel,
)


def give_suits(shape: Shape, piles: Piles, words: list[Word]) -> None:
    """`words` are all those of the board, and `piles` tell where some of them lie."""
    bare = [word for word in words if word.rank]
    if not bare:
        return
    if not _are_suits_idle(shape):
        raise BoardError(f'"{bare[0].rank}" has no suit, and suits may matter in this game', bare[0].line)
    unused = Counter(card.text for card in shape.layout.deck.cards if not card.is_joker)
    unused -= Counter(word.card for word in words)
    for pile, cards in shape.fixed.items():
        for word, card in zip(piles.get(pile, ()), cards, strict=False):
            if word.rank == card[:-1] and unused[card]:
                word.card = card
                unused[card] -= 1
    kept = {card for cards in shape.fixed.values() for card in cards}
    for word in (word for word in bare if not word.card):
        cards = [card for card in +unused if card[:-1] == word.rank]
        if not cards:
            lines = [other.line for other in words if word.rank in (other.rank, other.card[:-1])]
            places = ", ".join(map(str, sorted(set(lines))))
            raise BoardError(f"the deck has fewer than {len(lines)} of rank {word.rank} (line {places})", word.line)
        word.card = min(cards, key=kept.__contains__)
        unused[word.card] -= 1


def _are_suits_idle(shape: Shape) -> bool:
    if len(shape.layout.deck.suits) == 1:
        return True
    if shape.models is None or not shape.is_score_declared or shape.plan.by_suit:
        return False
    if not shape.layout.deck.has_one_ladder:
        return False
    faces = list({card.text: card for card in shape.layout.deck.cards}.values())
    return all(_ignores_suits(model, faces) for model in shape.models)


def _ignores_suits(model: object, faces: Sequence[Card]) -> bool:
    def by_rank(test: Callable[[Card], bool]) -> bool:
        return len({(card.rank, bool(test(card))) for card in faces}) == len({card.rank for card in faces})

    def by_ranks(test: Callable[[Card, Card], bool]) -> bool:
        answers = {(a.rank, b.rank, bool(test(a, b))) for a in faces for b in faces if a != b}
        return len(answers) == len({answer[:2] for answer in answers})

    if isinstance(model, models.PairModel):
        return by_ranks(model.match) and by_rank(model.alone)
    if isinstance(model, models.BuildModel):
        starts = (partial(_starts, model, pile) for pile in model.targets)
        return by_ranks(model.fits) and by_ranks(model.holds or model.fits) and all(map(by_rank, starts))
    return isinstance(model, _BLIND_TO_SUITS)


def _starts(model: models.BuildModel, pile: str, card: Card) -> bool:
    return model.starts(card, pile)
