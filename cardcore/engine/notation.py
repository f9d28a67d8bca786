"""Moves as text: `[action] [card[+card]] [source] [target] [xCOUNT]`, with only as much as is needed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.moves import Move, named_cards, origins
from cardcore.errors import IllegalMove, quote
from cardcore.table.layout import Layout
from cardcore.wording import say

ACTIONS = ("move", "draw", "redeal", "pair")


class Request(NamedTuple):
    """What a text says about the move that it means."""

    action: str | None
    cards: tuple[str, ...]
    piles: tuple[str, ...]
    size: int | None

    def matches(self, move: Move) -> bool:
        if self.action not in (None, move.action) or self.size not in (None, len(move.cards)):
            return False
        if self.cards and sorted(self.cards) != sorted(named_cards(move)):
            return False
        if len(self.piles) == 1:
            return self.piles[0] in (*origins(move), move.target)
        if move.sources and self.piles:
            return set(self.piles) - {move.target} == set(move.sources)
        return not self.piles or self.piles == (move.source, move.target)


def parse(text: str, layout: Layout, moves: Sequence[Move]) -> Request:
    actions = {action.lower(): action for action in (*ACTIONS, *(move.action for move in moves))}
    action, size = None, None
    cards: list[str] = []
    piles: list[str] = []
    words = [word for word in re.split(r"[\s+,]+|->", text[:400]) if word]
    for place, word in enumerate(words):
        if place == 0 and word.lower() in actions:
            action = actions[word.lower()]
        elif card := layout.deck.spell(word):
            cards.append(card)
        elif pile := next((name for name in (word, word.lower()) if name in layout.covered_by), None):
            piles.append(pile)
        elif re.fullmatch(r"x[0-9]{1,4}", word):
            size = int(word[1:])
        elif word.lower() != "to":
            raise IllegalMove(say("{word} is not a card, a pile or an action here", word=quote(word)))
    if not action and not cards:
        raise IllegalMove(say("name a card or an action, such as 7H or draw"))
    return Request(action, tuple(cards), tuple(piles), size)


def matching(request: Request, moves: Sequence[Move]) -> list[Move]:
    """The moves that a request can mean. A bare card means moving it, where other actions name it too."""
    found = list(dict.fromkeys(move for move in moves if request.matches(move)))
    if request.action is None:
        return [move for move in found if move.action in ("move", "pair")] or found
    return found if request.cards else [move for move in found if not move.cards] or found


def labelled(moves: Sequence[Move], layout: Layout) -> list[Move]:
    """The moves without repeats, each with the shortest text that means it alone."""
    if len(moves) < 2 or len(set(map(str, moves))) == len(moves):
        return list(moves)
    namesakes: dict[str, list[Move]] = {}
    for move in moves:
        namesakes.setdefault(str(move), []).append(move)

    def label(move: Move) -> Move:
        group = namesakes[str(move)]
        fitting = (t for t in _spellings(move) if matching(parse(t, layout, group), group) == [move])
        return move if len(group) == 1 else replace(move, _text=next(fitting, str(move)))

    return list(map(label, dict.fromkeys(moves)))


def full_text(move: Move) -> str:
    """A text that stays right if a later release offers more moves. Saves use it."""
    name = str(replace(move, _text="") if move._text else move)
    size = f"x{len(move.cards)}" if move.cards else ""
    return " ".join(filter(None, (name, *origins(move), move.target, size)))


def _spellings(move: Move) -> Iterator[str]:
    sources = " ".join(origins(move))
    for piles in ("", move.target, sources, f"{sources} {move.target or ''}"):
        yield f"{move} {piles or ''}".strip()
    yield full_text(move)
