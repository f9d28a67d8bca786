"""Whole foundations from their top cards."""

from collections import Counter

from cardcore.boards.lines import BoardError, Word
from cardcore.boards.placing import Piles
from cardcore.boards.shape import Shape
from cardcore.engine.referee import Referee
from cardcore.table.cards import Card
from cardcore.table.position import Position


def foundations_under(shape: Shape, tops: list[Word], words: list[Word]) -> Piles:
    """Beneath each top card lie those of its suit that lead up to it, and that are not among the board's `words`."""
    if not tops:
        return {}
    if unknown := [top for top in tops if top.is_unknown]:
        raise BoardError("the top card of a foundation can be seen, so it cannot be ??", unknown[0].line)
    faces = {card.text: card for card in shape.layout.deck.cards}
    unlisted = Counter(faces[card.text] for card in shape.layout.deck.cards)
    unlisted -= Counter(faces[word.card] for word in words if word.card)
    free = shape.with_role("foundation")
    runs = [_run_to(shape, faces[top.card], unlisted) for top in tops]
    # What starts a foundation may follow from the first card that was put on one.
    position = Referee(shape.rulebook).start(Position(shape.layout, {free[0]: runs[0]}, runs[0])).position
    starters = {pile: _starters(shape, pile, position) for pile in free}
    piles = {}
    for top, run in zip(tops, runs, strict=True):
        pile = next((pile for pile in free if not starters[pile] or run[0].text in starters[pile]), None)
        if pile is None:
            raise BoardError(_why_not(shape, faces[top.card], run[0], words), top.line)
        free.remove(pile)
        piles[pile] = [Word(top.line, card.text) for card in run]
    return piles


def _run_to(shape: Shape, top: Card, unlisted: Counter[Card]) -> list[Card]:
    builds = shape.builds_on(shape.with_role("foundation")[0])
    ranks = len({card.text for card in shape.layout.deck.cards if card.suit == top.suit})
    others = [card for card in +unlisted if card.suit == top.suit and card != top]
    run = [top]
    if builds:
        while below := [card for card in others if any(build.fits(run[0], card) for build in builds)]:
            run.insert(0, below[0])
            others.remove(below[0])
    elif len(others) == ranks - 1:  # a suit that went home whole
        run = sorted([top, *others], key=lambda card: -card.rank)
    unlisted.subtract(card for card in run if card != top)
    return run


def _starters(shape: Shape, pile: str, position: Position) -> set[str]:
    """The cards that can lie at the bottom of a foundation. None, where the rules do not tell."""
    cards = shape.layout.deck.cards
    starters = {card.text for build in shape.builds_on(pile, position) for card in cards if build.starts(card, pile)}
    return starters | set(shape.fixed.get(pile, [])[:1])


def _why_not(shape: Shape, top: Card, lowest: Card, words: list[Word]) -> str:
    builds = shape.builds_on(shape.with_role("foundation")[0])
    name = shape.as_written
    needed = {
        card.text
        for card in shape.layout.deck.cards
        if card.suit == top.suit and any(build.fits(lowest, card) for build in builds)
    }
    for word in words:
        if word.card in needed:
            return f"{name(top)} cannot be on a foundation while {name(word.card)} is on line {word.line}"
    return f"no foundation is left that could hold {name(top)}"
