"""The text of a board, as lines of cards."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardcore.errors import InputError, quote
from cardcore.table.cards import SEPARATORS, Deck

USUAL_SUITS = {"C": "black", "D": "red", "H": "red", "S": "black"}
_SIGNS = dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True))
_UNKNOWN = "??"
_REMARKS = ("#", "//", "```", "sep=")  # a forum's fence and a spreadsheet's first line too
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_PIECES = re.compile(rf"([<>])|{SEPARATORS}|\|")
_SUIT_FIRST = re.compile(rf"(\w|[♣♠♥♦])[{_DASHES}](\w+)")
_LABEL = re.compile(r"""[\s"']*([^\W\d_][\w -]*|[0-9]{0,3})\s*:(.*)""")


class BoardError(InputError):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Word:
    """A card as it was written. With no `card` it is a rank alone, and with no `rank` either, an empty place,
    unless it `is_unknown`."""

    line: int
    card: str = ""
    rank: str = ""
    is_down: bool = False
    is_unknown: bool = False

    @property
    def is_gap(self) -> bool:
        return not self.card and not self.rank and not self.is_unknown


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


class Spelling:
    """The cards that a board may name. A deck with only some of the usual suits may be written in the others."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._other_suits = USUAL_SUITS.keys() - deck.suits.keys() if deck.suits.keys() < USUAL_SUITS.keys() else set()

    def card(self, text: str) -> str | None:
        if card := self.deck.spell(text):
            return card
        suit = _SIGNS.get(text[-1:], text[-1:].upper())
        if suit not in self._other_suits:
            return None
        return next((card[:-1] + suit for own in self.deck.suits if (card := self.deck.spell(text[:-1] + own))), None)


def is_remark(line: str) -> bool:
    return line.lstrip().startswith(_REMARKS)


def read_lines(text: str, deck: Deck) -> list[Line]:
    lines, spelling, last_pile = [], Spelling(deck), None
    for number, line in enumerate(text.splitlines(), 1):
        if is_remark(line):
            continue
        match = _LABEL.fullmatch(line)
        label, rest = (match[1].strip(), match[2]) if match else (None, line)
        if label and label.isdecimal():
            if last_pile is not None and int(label) != last_pile + 1:
                raise BoardError(f"numbered piles must come in order, and {label} follows {last_pile}", number)
            label, last_pile = "", int(label)
        words, is_down = [], False
        for piece in filter(None, _PIECES.split(rest)):
            if piece in "<>":
                is_down = piece == "<"
                continue
            words += [replace(word, is_down=is_down) for word in spelt(piece, spelling, number)]
        if is_down:
            raise BoardError('a "<" is not closed; a face-down card is written <7H>', number)
        lines.append(Line(number, label, words, "<" in rest))
    return lines


def spelt(piece: str, spelling: Spelling, line: int) -> list[Word]:
    """The cards of a piece of text with no space in it."""
    deck = spelling.deck
    if not piece.strip(_DASHES):
        return [Word(line)]
    if piece == "?":
        return [Word(line, is_unknown=True)]
    if match := _SUIT_FIRST.fullmatch(piece):
        suit, rank = match.groups()
        held = (spelling.card(symbol + suit) for each in deck.suits for symbol in deck.ranks_of(each))
        own = next(filter(None, held), "")[-1:]
        if rank == "0" and own and (own not in deck.suits or "0" not in deck.ranks_of(own)):
            return [Word(line)]
        if card := spelling.card(rank + suit):
            return [Word(line, card)]
    ranks = {rank: rank for rank in deck.ranks}
    if "T" in ranks:
        ranks = {"10": "T", "0": "T"} | ranks
    found, rest = [], piece.upper()
    while rest:
        if size := len(_UNKNOWN) * rest.startswith(_UNKNOWN):
            found.append(Word(line, is_unknown=True))
        elif size := next((size for size in (4, 3, 2) if spelling.card(rest[:size])), 0):
            found.append(Word(line, spelling.card(rest[:size]) or ""))
        elif size := next((size for size in (3, 2, 1) if rest[:size] in ranks), 0):
            found.append(Word(line, rank=ranks[rest[:size]]))
        else:
            raise BoardError(f"{quote(piece)} is not a card; a hidden card is ??, and a remark starts with #", line)
        rest = rest[size:]
    return found
