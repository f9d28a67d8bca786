"""Which cards of the columns lie face down, where a board does not mark them."""

from cardcore.boards.placing import Piles
from cardcore.boards.shape import Shape


def hide_unknown_cards(shape: Shape, piles: Piles) -> bool:
    """An unknown card lies face down, and so does every card beneath it. Returns whether a column has one."""
    if not shape.hides_cards_in_columns:
        return False
    is_told = False
    for pile in shape.columns:
        words, is_down = piles.get(pile, []), False
        for word in reversed(words[:-1] if shape.shows_every_top else words):
            is_down = is_down or word.is_unknown
            word.is_down = word.is_down or is_down
        is_told = is_told or is_down
    return is_told


def is_dealt_longest_first(shape: Shape, piles: Piles) -> bool:
    """Whether this is a fresh deal, but for having its long columns first. No other order counts, since a single
    move can exchange the lengths of two columns."""
    sizes = [len(piles.get(pile, ())) for pile in shape.columns]
    dealt = [shape.size([pile]) for pile in shape.columns]
    others = [pile for pile in shape.layout.names if pile not in shape.columns and shape.layout[pile].role != "stock"]
    is_untouched = all(len(piles.get(pile, ())) in (0, shape.size([pile])) for pile in others)
    return is_untouched and sizes != dealt and sizes == sorted(dealt, reverse=True)


def hide_as_dealt(shape: Shape, piles: Piles) -> None:
    """Each column takes the faces of the one that is dealt as many cards. It stays in its place, so that moves and
    rows from the stock go to the same columns as in the program that wrote the board."""
    longest_first = sorted(shape.columns, key=lambda pile: -shape.size([pile]))
    for pile, model in zip(shape.columns, longest_first, strict=True):
        for word, card in zip(piles.get(pile, ()), shape.sample.cards(model), strict=True):
            word.is_down = not shape.sample.is_face_up(card)
