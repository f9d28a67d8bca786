"""The text of a board, as lines of cards."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.errors import InputError, quote
from cardcore.table.cards import SEPARATORS, Deck

_REMARKS = ("#", "```", "sep=")  # a forum's fence and a spreadsheet's first line too
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_PIECES = re.compile(rf"([<>])|{SEPARATORS}|\|")
_SUIT_FIRST = re.compile(rf"(\w|[♣♠♥♦])[{_DASHES}](\w+)")
_LABEL = re.compile(r"""[\s"']*([^\W\d_][\w -]*|)\s*:(.*)""")


class BoardError(InputError):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Word:
    """A card as it was written. With no `card` it is a rank alone, and with no `rank` either, an empty place."""

    line: int
    card: str = ""
    rank: str = ""
    is_down: bool = False

    @property
    def is_gap(self) -> bool:
        return not self.card and not self.rank


class Line(NamedTuple):
    number: int
    label: str | None  # empty for a bare colon
    words: list[Word]
    shows_faces: bool  # it has angle brackets

    @property
    def is_blank(self) -> bool:
        return self.label is None and not self.words

    @property
    def cards(self) -> list[Word]:
        return [word for word in self.words if not word.is_gap]


def read_lines(text: str, deck: Deck) -> list[Line]:
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.lstrip().startswith(_REMARKS):
            continue
        match = _LABEL.fullmatch(line)
        label, rest = (match[1].strip(), match[2]) if match else (None, line)
        words, is_down = [], False
        for piece in filter(None, _PIECES.split(rest)):
            if piece in "<>":
                is_down = piece == "<"
                continue
            words += [Word(number, card, rank, is_down) for card, rank in _spelt(piece, deck, number)]
        if is_down:
            raise BoardError('a "<" is not closed; a face-down card is written <7H>', number)
        lines.append(Line(number, label, words, "<" in rest))
    return lines


def _spelt(piece: str, deck: Deck, line: int) -> list[tuple[str, str]]:
    """The cards of a piece of text with no space in it, each as a card or else as a rank."""
    if not piece.strip(_DASHES):
        return [("", "")]
    if match := _SUIT_FIRST.fullmatch(piece):
        suit, rank = match.groups()
        held = (deck.spell(symbol + suit) for each in deck.suits for symbol in deck.ranks_of(each))
        if rank == "0" and (card := next(filter(None, held), None)) and "0" not in deck.ranks_of(card[-1]):
            return [("", "")]
        if card := deck.spell(rank + suit):
            return [(card, "")]
    ranks = {rank: rank for rank in deck.ranks}
    if "T" in ranks:
        ranks = {"10": "T", "0": "T"} | ranks
    found, rest = [], piece.upper()
    while rest:
        if size := next((size for size in (4, 3, 2) if deck.spell(rest[:size])), 0):
            found.append((deck.spell(rest[:size]) or "", ""))
        elif size := next((size for size in (3, 2, 1) if rest[:size] in ranks), 0):
            found.append(("", ranks[rest[:size]]))
        else:
            raise BoardError(f"{quote(piece)} is not a card; a line of remarks starts with #", line)
        rest = rest[size:]
    return found
