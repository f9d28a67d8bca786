"""What a layout's shape allows, whatever the screen. Lengths here are in cells, each of which holds one card."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from cardcore.engine.view import PileView, View
from cardcore.present.boxes import Box, Point, turned, union
from cardcore.table.outlines import ASPECT

MAT = 0.1  # how far a mat reaches past its pile
_SPREAD, _LOOSE_SPREAD = 1.14, 1.45
_STRETCH, _LOOSE_STRETCH = 1.6, 2.5
_LOWEST_COVER = 0.78  # a cover that lies further down its card than this hardly seems to cover it
_FEW_TILTED = 0.25  # of the piles; more make a curve, which stretching would bend
_SHORT_FAN = 1.5  # a column with no more room than this is not meant to grow
_BACK_STEP = 0.4  # of the step between faces
_THINNEST_BACK, _LAST_BACK = 0.02, 0.08  # the last back shows its colour, or it would pass for a face


class FanSteps(NamedTuple):
    face: float  # in rows
    back: float = _BACK_STEP  # of the step between faces


def cell_in(area: Box, view: View) -> float:
    """Returns the width in pixels of the largest cells with which a table fits."""
    extent = extent_of(view)
    return max(4, min(area.width / extent.width, area.height / extent.height / ASPECT, area.height / 3.6))


def pile_with_role(view: View, role: str) -> PileView | None:
    return next((pile for pile in view.piles.values() if pile.role == role), None)


def piles_on_mats(view: View) -> list[PileView]:
    """Several foundations in a row explain themselves, and get no mat."""
    is_lone = sum(pile.role == "foundation" for pile in view.piles.values()) == 1
    roles = ("stock", "waste", "foundation") if is_lone else ("stock", "waste")
    return [pile for pile in view.piles.values() if pile.role in roles]


def open_columns(view: View) -> set[str]:
    """Names the fans that may run on into spare height: long ones that reach the foot, in the table's only row."""
    columns = [pile for pile in view.piles.values() if pile.fan == "down" and not pile.angle]
    names = {pile.name for pile in columns if pile.room > _SHORT_FAN and pile.y + 1 + pile.room > view.height - 0.01}
    return set() if any(pile.role == "tableau" and pile.name not in names for pile in columns) else names


def most_spread(view: View) -> float:
    """Says how far columns may be drawn apart. It is more where no piles overlap, as there is no shape to distort."""
    is_plain = all(pile.slot and not pile.angle for pile in view.piles.values())
    return _LOOSE_SPREAD if is_plain and not any(_overlapping(view)) else _SPREAD


def most_stretch(view: View) -> float:
    """Says how far rows may be drawn apart while every cover still lies plainly on its card."""
    if sum(bool(pile.angle) for pile in view.piles.values()) > len(view.piles) * _FEW_TILTED:
        return 1
    step = max((abs(one.y - other.y) for one, other in _overlapping(view)), default=0)
    return min(_STRETCH, _LOWEST_COVER / step) if step else _LOOSE_STRETCH


def extent_of(view: View) -> Box:
    """Returns the whole table, with whatever mats and turned piles stick out."""
    mats = (cells_of(pile).grown(MAT, MAT / 2) for pile in piles_on_mats(view))
    tilted = (cells_of(pile) for pile in view.piles.values() if pile.angle)
    return union([Box(0, 0, view.width, view.height), *mats, *tilted])


def cells_of(pile: PileView) -> Box:
    """Returns all that a pile's fan may take."""
    first = Box(pile.x, pile.y * ASPECT, 1, ASPECT, pile.angle)
    whole = union([first, first.moved(*fan_shift(pile, pile.room))])
    return Box(whole.left, whole.top / ASPECT, whole.width, whole.height / ASPECT)


def fan_shift(pile: PileView, offset: float) -> Point:
    """Returns the way from a pile's first card to one further along its fan, in card widths."""
    return turned((offset * (pile.fan == "right"), offset * ASPECT * (pile.fan == "down")), pile.angle)


def fan_offsets(pile: PileView, wide_steps: tuple[FanSteps, ...], room: float) -> list[float]:
    """A short fan takes the first wide steps that fit. In one that is too long even at the usual step, the backs
    close up first, since only faces and marks have to be read."""
    are_read = [bool(card or marks) for card, marks in zip_longest(pile.cards, pile.marks)]
    first = 0 if pile.show is None else len(pile.cards) - pile.show

    def gaps_at(steps: FanSteps) -> list[float]:
        parts = (0 if index < first else 1 if is_read else steps.back for index, is_read in enumerate(are_read[:-1]))
        return [steps.face * part for part in parts]

    fitting = (gaps for gaps in map(gaps_at, wide_steps) if sum(gaps) <= room)
    gaps = next(fitting, None) or gaps_at(FanSteps(pile.step))
    if sum(gaps) > room:
        least = [
            gap if is_read else min(gap, _LAST_BACK if is_next_read else _THINNEST_BACK)
            for gap, (is_read, is_next_read) in zip(gaps, pairwise(are_read), strict=True)
        ]
        slack = sum(gaps) - sum(least)
        closing = min(1, (sum(gaps) - room) / slack) if slack > 0 else 0
        closed = [gap - (gap - low) * closing for gap, low in zip(gaps, least, strict=True)]
        squeeze = room / sum(closed) if room else 0
        gaps = [gap * squeeze for gap in closed]
    return list(accumulate(gaps, initial=0.0))[: len(pile.cards)]


def _overlapping(view: View) -> Iterator[tuple[PileView, PileView]]:
    piles = sorted(view.piles.values(), key=lambda pile: pile.x)
    for index, pile in enumerate(piles):
        for other in piles[index + 1 :]:
            if other.x - pile.x >= 0.99:
                break
            if abs(other.y - pile.y) < 0.99:
                yield pile, other
