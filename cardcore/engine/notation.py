"""Moves as text: `[action] [card[+card]] [#TWIN] [source] [target] [xCOUNT] [by RULE]`.

A text needs only as much as tells its move from the others.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.moves import Move, named_cards, origins
from cardcore.errors import IllegalMove, quote
from cardcore.table.layout import Layout
from cardcore.wording import say

ACTIONS = ("move", "draw", "redeal", "pair")
_FEW_MOVES = 30  # so few are quicker to look through than to index


class Request(NamedTuple):
    """What a text says about the move that it means."""

    action: str | None
    cards: tuple[str, ...]
    piles: tuple[str, ...]
    size: int | None
    rule: str | None = None
    goes_home: bool = False  # its one pile is a foundation, which nobody names in order to take a card from it
    twin: int = 0

    def matches(self, move: Move) -> bool:
        if self.twin and self.twin != (move.twin or 1):
            return False
        if self.rule is not None and self.rule != move.rule:
            return False
        if self.action not in (None, move.action) or self.size not in (None, len(move.cards)):
            return False
        if self.cards and sorted(self.cards) != sorted(named_cards(move)):
            return False
        if self.goes_home and move.action == "move":
            return self.piles[0] == move.target
        if len(self.piles) == 1:
            return self.piles[0] in (*origins(move), move.target)
        if move.sources and self.piles:
            return set(self.piles) - {move.target} == set(move.sources)
        return not self.piles or self.piles == (move.source, move.target)


def parse(text: str, layout: Layout, moves: Sequence[Move]) -> Request:
    actions = {action.lower(): action for action in (*ACTIONS, *(move.action for move in moves))}
    action, size, twin = None, None, 0
    cards: list[str] = []
    piles: list[str] = []
    text, rule = text[:400], None
    if " by " in text and any(move.rule for move in moves):
        text, _, rule = text.partition(" by ")
    words = [word for word in re.split(r"[\s+,]+|->", text) if word]
    for place, word in enumerate(words):
        if place == 0 and word.lower() in actions:
            action = actions[word.lower()]
        elif card := layout.deck.spell(word):
            cards.append(card)
        elif pile := next((name for name in (word, word.lower()) if name in layout.covered_by), None):
            piles.append(pile)
        elif word.lower() in layout._aliases:
            piles.append(layout._aliases[word.lower()])
        elif re.fullmatch(r"x[0-9]{1,4}", word):
            size = int(word[1:])
        elif re.fullmatch(r"#[1-9][0-9]{0,3}", word):
            twin = int(word[1:])
        elif word.lower() != "to":
            raise IllegalMove(say("{word} is not a card, a pile or an action here", word=quote(word)))
    if not action and not cards:
        raise IllegalMove(say("name a card or an action, such as 7H or draw"))
    goes_home = len(piles) == 1 and layout[piles[0]].role == "foundation"
    return Request(action, tuple(cards), tuple(piles), size, rule and rule.strip(), goes_home, twin)


def matching(request: Request, moves: Sequence[Move]) -> list[Move]:
    """The moves that a request can mean. A bare card means moving it, where other actions name it too.
    Of twins it means the upper one."""
    found = list(dict.fromkeys(move for move in moves if request.matches(move)))
    if len(found) > 1:
        found = [move for move in found if not move.twin] or found
    if request.action is None:
        return [move for move in found if move.action in ("move", "pair")] or found
    return found if request.cards else [move for move in found if not move.cards] or found


def labelled(moves: Sequence[Move], layout: Layout, only: Sequence[Move] | None = None) -> list[Move]:
    """The moves without repeats, each with the shortest text that means it alone. `only` picks some of them.

    The answer is remembered, so `moves` must not change afterwards.
    """
    if only is not None and len(only) == 1 and len(moves) < _FEW_MOVES and (move := _by_target(only[0], moves)):
        return [move]
    if len(moves) < 2 or (len(moves) < _FEW_MOVES and _read_apart(moves)):
        return list(moves if only is None else only)
    labels = _recent(_Labels(moves, layout))
    return list(labels.of_all() if only is None else labels.of(only))


def _read_apart(moves: Sequence[Move]) -> bool:
    """Whether their short texts differ. The usual ones are spelt in line, since this runs on every step."""
    texts = set()
    for move in moves:
        texts.add(move.action if not move.cards else move.cards[0].text if move.action == "move" else str(move))
    return len(texts) == len(moves)


def _by_target(move: Move, moves: Sequence[Move]) -> Move | None:
    """The usual case, without the parser: a card that is alone of its name, and goes to one pile or several."""
    if move.action != "move" or not move.cards:
        return None
    name = move.cards[0].text
    namesakes = [each for each in moves if each.action == "move" and each.cards and each.cards[0].text == name]
    if len(namesakes) == 1:
        return move
    targets = {each.target for each in namesakes if each.source == move.source != each.target}
    is_plain = len(targets) == len(namesakes) and move.target and len(move.target) > 4  # so that it reads as no card
    return replace(move, _text=f"{name} {move.target}") if is_plain else None


class _Labels:
    """The texts of one list of moves, worked out when first asked for."""

    def __init__(self, moves: Sequence[Move], layout: Layout) -> None:
        self._moves, self._layout = moves, layout
        self._groups: dict[str, list[Move]] = {}
        self._all: list[Move] | None = None

    def __hash__(self) -> int:
        return id(self._moves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Labels) and self._moves is other._moves and self._layout is other._layout

    def of_all(self) -> list[Move]:
        if self._all is None:
            self._all = list(self.of(self._moves))
        return self._all

    def of(self, wanted: Sequence[Move]) -> Iterator[Move]:
        groups = self._by_name()
        namesakes: dict[str, _Namesakes] = {}
        for move in dict.fromkeys(wanted):
            name = str(move)
            if len(groups[name]) == 1:
                yield move
                continue
            if name not in namesakes:
                namesakes[name] = _Namesakes(groups[name], self._layout)
            yield replace(move, _text=namesakes[name].shortest_text(move, name))

    def _by_name(self) -> dict[str, list[Move]]:
        if not self._groups:
            groups: dict[str, list[Move]] = {}
            for move in self._moves:
                groups.setdefault(str(move), []).append(move)
            self._groups = groups  # only once whole, since a hint's thread may be reading
        return self._groups


@lru_cache(maxsize=4)
def _recent(labels: _Labels) -> _Labels:
    """The labels that were made earlier for the same list, if any: a position's are asked for many times."""
    return labels


class _Namesakes:
    """Moves with one short text, indexed by pile so that telling them apart takes linear time."""

    def __init__(self, moves: list[Move], layout: Layout) -> None:
        self._moves, self._layout = moves, layout
        self._one_of_each_action = list({(move.action, move.rule): move for move in moves}.values())
        self._meanings: dict[str, list[Move]] = {}
        self._touching: dict[str | None, set[int]] = {}
        for number, move in enumerate(moves):
            for pile in (move.source, *move.sources, move.target):
                self._touching.setdefault(pile, set()).add(number)

    def shortest_text(self, move: Move, name: str) -> str:
        for text in _spellings(move, name):
            if text not in self._meanings:
                self._meanings[text] = self._meant_by(text)
            if self._meanings[text] == [move]:
                return text
        return name

    def _meant_by(self, text: str) -> list[Move]:
        request = parse(text, self._layout, self._one_of_each_action)
        if not request.piles:
            return matching(request, self._moves)
        numbers = set.intersection(*(self._touching.get(pile, set()) for pile in request.piles))
        return matching(request, [self._moves[number] for number in numbers])


def full_text(move: Move) -> str:
    """A text that stays right if a later release offers more moves. Saves use it."""
    name = str(replace(move, _text="") if move._text else move)
    size = f"x{len(move.cards)}" if move.cards else ""
    return " ".join(filter(None, (name, *origins(move), move.target, size, move.rule and f"by {move.rule}")))


def _spellings(move: Move, name: str) -> Iterator[str]:
    sources = " ".join(origins(move))
    for piles in ("", move.target, sources, f"{sources} {move.target or ''}"):
        yield f"{name} {piles or ''}".strip()
    if move.rule:
        yield f"{name} by {move.rule}"
    yield full_text(move)
