"""A board in the JSON of Solvitaire and lonelybot, as the lines that a text would have."""

import json
import re

from cardcore.boards.lines import BoardError, Line, Spelling, Word, is_remark, spelt
from cardcore.boards.shape import Shape
from cardcore.errors import quote, unknown

_COLUMNS = "tableau piles"
_LABELS = {
    "stock": "stock",
    "waste": "waste",
    "foundation": "foundations",
    "foundations": "foundations",
    "hole": "foundations",
    "cells": "cells",
    "reserve": "reserve",
}
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def is_json(text: str) -> bool:
    return re.match(r"""\s*(\[\s*)?\{\s*["'“][^\n:]*:""", _without_remarks(text)) is not None


def read_json_lines(text: str, shape: Shape, spelling: Spelling) -> list[Line]:
    text = _without_remarks(text)
    try:
        document = json.loads(text, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise BoardError(f"this is not valid JSON: {error.msg} (column {error.colno})", error.lineno) from None
    except (RecursionError, ValueError):
        raise BoardError("this JSON is nested too deeply, or holds too long a number") from None
    if not isinstance(document, tuple):
        raise BoardError("this is a list of boards; give one of them")
    reader = _Reader(text, shape, spelling)
    return [line for key, value in document for line in reader.lines(key, value)]


def _without_remarks(text: str) -> str:
    return "\n".join("" if is_remark(line) else line for line in text.split("\n"))


class _Reader:
    """Takes the document's strings in the order of the text, and so knows the line of each."""

    def __init__(self, text: str, shape: Shape, spelling: Spelling) -> None:
        self._shape, self._spelling = shape, spelling
        self._numbers = (number for number, line in enumerate(text.split("\n"), 1) for _ in _STRING.finditer(line))
        self._key, self._line = "", 1
        self._keys: set[str] = set()

    def lines(self, key: str, value: object) -> list[Line]:
        self._key, self._line = key, next(self._numbers)
        number, name = self._line, key.strip().lower().replace("_", " ")
        if name in self._keys:
            raise BoardError(f"{quote(key)} is given twice", number)
        self._keys.add(name)
        if name == _COLUMNS:
            return self._columns(value)
        if name not in _LABELS:
            raise BoardError(unknown("key", key, [_COLUMNS, *_LABELS]), number)
        words = self._foundations(value) if _LABELS[name] == "foundations" else self._words(value)
        for word in words:
            word.is_down = False  # off the table, the rules say which way a card lies
        if name == "stock":
            words.reverse()
        return [Line(number, _LABELS[name], words, shows_faces=False)] if words else []

    def _columns(self, value: object) -> list[Line]:
        if not isinstance(value, list) or not all(isinstance(pile, list) for pile in value):
            raise BoardError(f'{quote(self._key)} is a list of piles, such as [["JD"], ["10d", "8D"]]', self._line)
        shape, lines = self._shape, []
        if shape.columns and len(value) != len(shape.columns):
            message = f"this game has {len(shape.columns)} piles, but {quote(self._key)} has {len(value)}"
            raise BoardError(message, self._line)
        for pile in value:
            words = self._words(pile)
            if words and words[-1].is_down and not words[-1].is_unknown and shape.shows_every_top:
                top = words[-1]
                raise BoardError(f"{top.card} tops its pile, but its small suit letter puts it face down", top.line)
            lines.append(Line(self._line, "", words, shows_faces=any(word.is_down for word in words)))
        return lines

    def _foundations(self, value: object) -> list[Word]:
        """The top card of each, or every card where the game has only one."""
        if isinstance(value, list) and all(isinstance(pile, list) for pile in value):
            piles = [self._words(pile) for pile in value]
        else:
            piles = _parted_by_suit(words := self._words(value))
            if len(self._shape.with_role("foundation")) < 2:
                return words
        if len(self._shape.with_role("foundation")) < 2:
            return [word for pile in piles for word in pile]
        return [pile[-1] for pile in piles if pile]

    def _words(self, value: object) -> list[Word]:
        if value is None:
            return []
        return [self._word(each) for each in (value if isinstance(value, list) else [value])]

    def _word(self, value: object) -> Word:
        if not isinstance(value, str):
            raise BoardError(f'{quote(self._key)} holds something that is not a card, such as "10D"', self._line)
        self._line, text = next(self._numbers), value.strip()
        if not text:
            return Word(self._line)
        if not self._spelling.card(text) and text[:-1] in _NUMBERED_RANKS:
            text = _NUMBERED_RANKS[text[:-1]] + text[-1]
        try:
            (word,) = spelt(text, self._spelling, self._line)
        except (BoardError, ValueError):
            raise BoardError(f"{quote(value)} in {quote(self._key)} is not a card", self._line) from None
        word.is_down = bool(word.card) and text[-1].islower() and self._shape.hides_cards_in_columns
        return word


def _parted_by_suit(words: list[Word]) -> list[list[Word]]:
    piles: list[list[Word]] = []
    for word in (word for word in words if not word.is_gap):
        for pile in piles:
            if pile[0].card[-1:] == word.card[-1:] and all(other.card != word.card for other in pile):
                pile.append(word)
                break
        else:
            piles.append([word])
    return piles
