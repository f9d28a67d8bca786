"""Suit signs and where a card's pips go. No font has the signs, so they are drawn."""

from cardcore.table.cards import Deck

# Each fills a square from -50 to 50.
_SIGNS = {
    "♥": '<path d="M0 47C-14 28-47 6-47-20-47-50-10-55 0-26 10-55 47-50 47-20 47 6 14 28 0 47Z"/>',
    "♦": '<path d="M0-51Q16-22 40 0 16 22 0 51-16 22-40 0-16-22 0-51Z"/>',
    "♠": '<path d="M0-50C14-30 45-12 45 11 45 35 16 38 5 22 6 35 10 43 19 49H-19C-10 43-6 35-5 22'
    '-16 38-45 35-45 11-45-12-14-30 0-50Z"/>',
    "♣": '<circle cy="-26" r="23"/><circle cx="-26" cy="10" r="23"/><circle cx="26" cy="10" r="23"/>'
    '<path d="M-8-10H8L5 14C5 32 10 43 19 49H-19C-10 43-5 32-5 14Z"/>',
}
# For the suits of other decks, so that colour is never the only difference.
_SPARE_SIGNS = {
    "★": '<path d="M0-50 13-16 50-14 21 9 31 45 0 24-31 45-21 9-50-14-13-16Z"/>',
    "☾": '<path d="M18-46A48 48 0 1 0 44 22 38 38 0 0 1 18-46Z"/>',
    "●": '<circle r="42"/>',
    "▲": '<path d="M0-46 48 40H-48Z"/>',
    "■": '<rect x="-38" y="-38" width="76" height="76" rx="8"/>',
    "✚": '<path d="M-15-46H15V-15H46V15H15V46H-15V15H-46V-15H-15Z"/>',
    "💧": '<path d="M0-50C14-24 36-6 36 14A36 35 0 0 1-36 14C-36-6-14-24 0-50Z"/>',
    "↯": '<path d="M14-50-34 8H-6L-14 50 34-10H6Z"/>',
}

_SIDES = {2: (0, 1), 3: (0, 0.5, 1), 4: (0, 1 / 3, 2 / 3, 1)}
# By count: the pips in each side column, and the heights of those in the middle one.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    1: (0, (0.5,)), 2: (0, (0.08, 0.92)), 3: (0, (0, 0.5, 1)), 4: (2, ()), 5: (2, (0.5,)), 6: (3, ()),
    7: (3, (0.25,)), 8: (3, (0.25, 0.75)), 9: (4, (0.5,)), 10: (4, (1 / 6, 5 / 6)),
}  # fmt: skip


def suit_shapes(deck: Deck) -> dict[str, str]:
    """Each suit's shape, and under "" a joker's star. No two suits share one. A suit is left out, to be written as
    a character, if its own sign is a plain one or the shapes have run out."""
    drawn = _SIGNS | _SPARE_SIGNS
    signs = {suit: deck.sign_of(suit) for suit in deck.suits}
    taken = {*signs.values(), "★" if deck.cards[-1].is_joker else ""}
    spare = (shape for sign, shape in _SPARE_SIGNS.items() if sign not in taken)
    shapes = {"": drawn["★"]}
    for suit, sign in signs.items():
        is_written = deck.suit_designs[suit].sign and sign.isascii()
        if shape := drawn.get(sign) or ("" if is_written else next(spare, "")):
            shapes[suit] = shape
    return shapes


def pips(count: int) -> list[tuple[int, float]]:
    """(column from -1 to 1, height from 0 to 1) for each pip; none for a count that has no pattern."""
    sides, middle = _PIPS.get(count, (0, ()))
    return [(column, y) for y in _SIDES.get(sides, ()) for column in (-1, 1)] + [(0, y) for y in middle]
