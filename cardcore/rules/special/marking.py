"""What the rules of special cards share."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from cardcore import Card, Mark, Position

Plays = Sequence[tuple[str, Card]]


@cache
def picture(name: str) -> str:
    return (Path(__file__).parent / "pictures" / f"{name}.svg").read_text(encoding="utf-8")


def on_table(position: Position, name: str) -> list[tuple[str, int, Card]]:
    return [place for place in position.marked(name) if position.layout[place[0]].is_table]


def uncovered(position: Position, name: str) -> set[Card]:
    """The cards on the table that have this mark, with nothing over them. An open pile covers none of its faces."""
    return {
        card
        for pile, depth, card in on_table(position, name)
        if (not depth or (position.layout[pile].open and position.is_face_up(card))) and not position.is_covered(pile)
    }


def is_held_in_hand(position: Position, name: str) -> bool:
    """Whether a wild card has this mark. The fast search knows only those on the table."""
    return any(card.is_joker and not position.layout[pile].is_table for pile, _, card in position.marked(name))


def used_up(after: Position, name: str, plays: Plays) -> Iterator[Mark]:
    """Removes this mark from each card that has left the table."""
    played = {card for _, card in plays if name in after.marks(card)}
    if played:
        yield from (Mark(pile, name, None, depth) for pile, depth, card in after.marked(name) if card in played)


def count_of(position: Position, card: Card, name: str) -> int:
    value = position.marks(card)[name]
    if not isinstance(value, int):
        raise ValueError(f"the mark {name} must be a whole number, not {value!r}")
    return value
