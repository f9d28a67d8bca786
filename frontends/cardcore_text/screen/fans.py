"""Where the cards of a fan go among a terminal's cells, so that every face-up card's rank and suit can be read."""

from itertools import accumulate
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from cardcore import PileView

# For each card of a fan to the right, the roomiest first: its least columns, and the least gap after its rank.
_STEPS = ((4, 1), (3, 1), (2, 1), (2, 0), (1, 0))


class Spot(NamedTuple):
    """A card's offset in its pile."""

    x: int
    y: int
    is_second: bool = False  # it shares the row of the card before it, and has the right half
    left_out: int = 0  # it stands for so many cards, which there is no room to draw


def in_view(pile: PileView) -> list[int]:
    count = len(pile.cards)
    return list(range(max(0, count - (1 if pile.fan == "none" else pile.show or count)), count))


def downwards(pile: PileView, rows: int, height: int, can_share: bool) -> dict[int, Spot]:
    """By index. As `rows` run short, the backs close up, the top card loses its foot, and the deepest cards go two
    to a row. Last of all some are left out."""
    shown, rows = in_view(pile), max(rows, 2)
    if len(shown) - 1 + height > rows:
        shown = [index for index in shown if _needs_a_place(pile, index)]
    lines: list[list[int]] = []
    excess = len(shown) - rows
    for index in shown:
        is_pair = lines and len(lines[-1]) == 1 and _is_plain_face(pile, lines[-1][0]) and _is_plain_face(pile, index)
        if can_share and excess > 0 and is_pair and index != shown[-1]:
            lines[-1].append(index)
            excess -= 1
        else:
            lines.append([index])
    if excess <= 0:
        return {index: Spot(0, y, n > 0) for y, line in enumerate(lines) for n, index in enumerate(line)}
    lost = [index for line in lines[: excess + 1] for index in line]
    kept = {index: Spot(0, y, n > 0) for y, line in enumerate(lines[excess + 1 :], 1) for n, index in enumerate(line)}
    return {lost[-1]: Spot(0, 0, left_out=lost[-1] + 1)} | kept


def rightwards(pile: PileView, columns: int, width: int) -> dict[int, Spot]:
    """By index. `columns` is how far right the top card may lie. A back needs less room than a face.
    An open pile shows as much of each card's `width` as it can."""
    shown = in_view(pile)
    roomy = [(step, 1) for step in range(width, _STEPS[0][0], -1)] if pile.open else []
    for step, gap in (*roomy, *_STEPS):
        widths = [_columns_for(pile, index, step, gap) for index in shown[:-1]]
        if sum(widths) <= columns:
            return {index: Spot(x, 0) for index, x in zip(shown, accumulate(widths, initial=0), strict=False)}
    while widths and sum(widths) + 1 > columns:
        del shown[0], widths[0]
    kept = {index: Spot(x, 0) for index, x in zip(shown, accumulate(widths, initial=1), strict=False)}
    return {shown[0] - 1: Spot(0, 0, left_out=shown[0])} | kept


def _columns_for(pile: PileView, index: int, step: int, gap: int) -> int:
    if card := pile.cards[index]:
        return max(step, get_cwidth(card.corner) + gap)
    return step if pile.marks[index] else 1


def _is_plain_face(pile: PileView, index: int) -> bool:
    return pile.cards[index] is not None and not pile.marks[index]


def _needs_a_place(pile: PileView, index: int) -> bool:
    """In a crowded column, plain face-down cards share one row."""
    is_last_face_down = index + 1 == len(pile.cards) or pile.cards[index + 1] is not None
    return is_last_face_down or pile.cards[index] is not None or bool(pile.marks[index])
