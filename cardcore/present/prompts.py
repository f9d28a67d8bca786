"""A question to the player, and where it stands on a table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.engine.moves import Move
from cardcore.present.boxes import Box

# In pixels, at a scale of 1.
_GAP, _TITLE, _ANSWER = 8, 40, 52
_NARROWEST, _WIDEST = 112, 190  # an answer
_PLACES_TRIED = 24


class Prompt(NamedTuple):
    """A rule's question, or the choice between a card's actions. Only the second can be dismissed."""

    title: str
    answers: tuple[str, ...]
    moves: tuple[Move, ...]  # one for each answer
    focus: int  # the answer that Enter gives
    can_dismiss: bool


class PromptPlaces(NamedTuple):
    plate: Box
    title: Box
    answers: list[Box]
    close: Box


def place_prompt(count: int, area: Box, costs: Sequence[tuple[Box, float]], scale: float = 1) -> PromptPlaces:
    """Lays out so many answers where they hide the least. `costs` says how bad it is to hide each thing."""
    gap, heading = _GAP * scale, _TITLE * scale
    most_rows = max(1, (area.height - heading) // (_ANSWER * scale + gap))
    most_columns = max(1, (area.width - gap) // (_NARROWEST * scale + gap))
    rows = int(min(most_rows, math.ceil(count / most_columns)))
    columns = math.ceil(count / rows)
    width = min(area.width, max(2, columns) * (_WIDEST * scale + gap) + gap)
    height = heading + rows * (_ANSWER * scale + gap)
    lowest = Box(area.centre[0] - width / 2, area.bottom - height, width, height)
    way = max(0, area.height - height) / _PLACES_TRIED
    aside = (area.width - width) / 2
    plates = (lowest.moved(x, -way * step) for x in (0, aside, -aside) for step in range(_PLACES_TRIED + 1))
    plate = min(plates, key=lambda plate: round(sum(plate.overlap(box) * cost for box, cost in costs)))
    across, down = (width - gap) / columns, _ANSWER * scale + gap
    first = Box(plate.left + gap, plate.top + heading, across - gap, down - gap)
    return PromptPlaces(
        plate,
        Box(plate.left + heading, plate.top, width - 2 * heading, heading),
        [first.moved(number % columns * across, number // columns * down) for number in range(count)],
        Box(plate.right - heading, plate.top, heading, heading),
    )
