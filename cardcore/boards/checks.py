"""Finds a board's mistakes: cards that are doubled or missing, or that lie where none can."""

from collections import Counter
from itertools import pairwise

from cardcore.boards.faces import is_dealt_longest_first
from cardcore.boards.lines import BoardError, Word
from cardcore.boards.placing import Piles
from cardcore.boards.shape import Shape
from cardcore.engine import models

_MOST_NAMED = 12
#: Rules that may put a card on the table where no build would.
_DEALING = (models.RowModel, models.RefillModel, models.ReadsModel, models.SpecialModel)


def unlisted_cards(shape: Shape, words: list[Word]) -> Counter[str]:
    return Counter(card.text for card in shape.layout.deck.cards) - Counter(word.card for word in words)


def check_doubles(shape: Shape, words: list[Word]) -> None:
    copies = Counter(card.text for card in shape.layout.deck.cards)
    named = [word for word in words if word.card]
    extra = Counter(word.card for word in named) - copies
    if not extra:
        return
    card = next(iter(extra))
    lines = [word.line for word in named if word.card == card]
    fault = "is doubled" if copies[card] == 1 else f"is there {len(lines)} times, but the deck has {copies[card]}"
    places = sorted(set(lines))[:_MOST_NAMED]
    message = f"{shape.as_written(card)} {fault} (line{'s' * (len(places) > 1)} {', '.join(map(str, places))})"
    missing = [shape.as_written(card) for card in unlisted_cards(shape, words).elements()]
    if 0 < len(missing) <= min(extra.total(), _MOST_NAMED):
        message += f", and {' '.join(missing)} {'are' if missing[1:] else 'is'} missing"
    raise BoardError(message, lines[copies[card]])


def check_cards(shape: Shape, words: list[Word]) -> None:
    check_doubles(shape, words)
    missing = [shape.as_written(card) for card in unlisted_cards(shape, words).elements()]
    unknown = sum(word.is_unknown for word in words)
    runs = shape.models.first(models.CompleteRunModel) if shape.models else None
    gone = len(missing) - unknown
    if runs and gone > 0 and gone % runs.length == 0:
        advice = "write the highest card of each finished run, as in Foundations: KS KS"
        raise BoardError(f"{gone} cards are missing; {advice}")
    if unknown and gone:
        too_few = "write one for each card that you cannot see, in the stock and the waste too"
        advice = too_few if gone > 0 else f"that is {-gone} too many"
        raise BoardError(f"the board leaves {len(missing)} cards unnamed, but has {unknown} of ??; {advice}")
    if gone:
        if any(word.rank for word in words):
            missing = [card[:-1] for card in missing]
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        labels = {"stock": "Talon:", "waste": "Waste:", "foundation": "Foundations:", "cell": "Free cells:"}
        others = " or ".join(label for role, label in labels.items() if shape.with_role(role))
        advice = f"; cards off the table go after {others}" if others else ""
        raise BoardError(f"{' '.join(missing[:_MOST_NAMED])}{more} {'are' if missing[1:] else 'is'} missing{advice}")


def _name(shape: Shape, word: Word) -> str:
    return "??" if word.is_unknown else word.rank or shape.as_written(word.card)


def check_covers(shape: Shape, piles: Piles) -> None:
    for pile in shape.table:
        if shape.size([pile]) and not piles.get(pile):
            for word in (word for cover in shape.layout.covered_by[pile] for word in piles.get(cover, ())):
                raise BoardError(f"the place under {_name(shape, word)} cannot be empty", word.line)


def check_columns(shape: Shape, piles: Piles) -> None:
    """Catches a card of a fresh deal that has slipped into another line. A composed puzzle is let through."""
    sizes = [len(piles.get(pile, ())) for pile in shape.columns]
    if shape.models is None or any(isinstance(model, _DEALING) for model in shape.models):
        return
    if is_dealt_longest_first(shape, piles):
        return
    if sum(sizes) < shape.size(shape.columns) or not all(sizes):
        return
    faces = {card.text: card for card in shape.layout.deck.cards}
    for pile in shape.columns:
        dealt, builds = shape.size([pile]), shape.builds_on(pile)
        tests = [test for build in builds for test in (build.fits, build.holds) if test]
        for beneath, word in pairwise(piles[pile][max(0, dealt - 1) :]):
            if (
                not beneath.is_unknown
                and not word.is_unknown
                and not any(test(faces[word.card], faces[beneath.card]) for test in tests)
            ):
                cards = f"{_name(shape, word)} on {_name(shape, beneath)}"
                raise BoardError(f"this pile is dealt {dealt} cards, and no move puts {cards}", word.line)
