"""Noticing a board that was given as a deck."""

from typing import Literal

from cardcore.boards.json_boards import is_json
from cardcore.boards.lines import read_lines
from cardcore.boards.reading import read_board
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError
from cardcore.table.dealing import lay_out


def has_marks_of_a_board(ruleset: Ruleset, text: str) -> bool:
    """Of a text that is no deck."""
    if is_json(text):
        return True
    try:
        lines = read_lines(text, ruleset.layout.deck)
    except InputError:
        return False
    words = [word for line in lines for word in line.words]
    if any(line.label is not None or line.shows_faces for line in lines):
        return True
    if any(word.is_unknown for word in words):
        return True
    if len(words) > 1 and all(word.rank for word in words):
        return True
    try:
        read_board(ruleset, text)
    except InputError:
        return False
    return True


def resemblance(ruleset: Ruleset, text: str) -> Literal["sure", "possible"] | None:
    """Whether the lines of a deck, read as a board, give another fresh deal. It is only `possible` where they
    might be a list that was wrapped, or where the table itself comes out the same."""
    if len(text.strip().splitlines()) < 2:
        return None
    layout, plan = ruleset.layout, recipe_of(ruleset).plan
    try:
        order = read_board(ruleset, text)
        if not isinstance(order, list):
            return None
        as_deck, as_board = (lay_out(layout, plan, layout.deck.arranged(cards)) for cards in (text, order))
    except InputError:
        return None
    differing = {pile for pile in layout.names if as_deck.cards(pile) != as_board.cards(pile)}
    if not differing:
        return None
    *full, last = (len(line.words) for line in read_lines(text, layout.deck) if line.words)
    is_wrapped = len(set(full)) == 1 and last <= full[0]
    return "sure" if differing & set(layout.table) and not is_wrapped else "possible"
