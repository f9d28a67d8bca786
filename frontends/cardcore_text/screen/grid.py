"""How large the cards are in a terminal, and where each pile lies."""

import math

from cardcore import PileView, View
from cardcore_text.screen import fans
from cardcore_text.screen.canvas import Box, Cell

_LEAST = (6, 3)  # columns and rows of the smallest cell
_NARROWEST = 5  # columns of a card, and so of a cell that is squeezed until the cards touch
_MOST_COLUMNS = 16
_SPREAD = 1.4  # cells widen this much to make room for fans to the right
_TWO_INDEXES = 6  # columns


def needed(view: View) -> tuple[int, int]:
    """The least columns and rows for the piles."""
    return math.ceil(view.width * _NARROWEST), math.ceil(view.height * _LEAST[1])


class Grid:
    """Between the rows `top` and `bottom`. `width` and `height` are a card's."""

    def __init__(self, view: View, columns: int, top: int, bottom: int) -> None:
        self._view, self._columns, self._bottom = view, columns, bottom
        piles, rows = view.piles.values(), bottom - top
        across = max(_LEAST[0], min(_MOST_COLUMNS, int(columns / view.width)) // 2 * 2)
        down = max(_LEAST[1], min(int(rows / view.height), round(across * 0.6)))
        self.height = down - down % 2 if down > 4 else down
        across = min(across, 2 * self.height + 2)
        self.width = across - 1
        is_loose = all(pile.slot for pile in piles)  # it has no shape to distort
        has_columns = any(pile.fan == "down" for pile in piles)
        has_rows = any(pile.fan == "right" and not pile.show for pile in piles)
        widest = across * _SPREAD if is_loose and has_rows else across
        steps = max(1, view.width - 1)  # from the first column of cards to the last
        self._across = max(_NARROWEST, min(widest, (columns - self.width) / steps))
        self._left = max(0, (columns - round((view.width - 1) * self._across) - self.width) // 2)
        has_gaps = is_loose and not has_columns and view.height * (self.height + 1) - 1 <= rows
        self._down = self.height + has_gaps
        self._has_spare_row = is_loose and view.height * self._down < rows
        is_open = any(pile.fan == "down" and pile.y + 1 + pile.room > view.height - 0.01 for pile in piles)
        self._top = top + (0 if is_open else max(0, rows - math.ceil(view.height * self._down) + has_gaps) // 2)

    def place(self, pile: PileView) -> Cell:
        """Where there is a row to spare, a column stands clear of the card above it."""
        y = pile.y * self._down
        row = math.ceil(round(y, 2)) if pile.fan == "down" and self._has_spare_row else math.floor(y + 0.5)
        return self._left + round(pile.x * self._across), self._top + row

    def footprint(self, pile: PileView) -> Box:
        """The cells that a pile fills when its fan is at its longest."""
        width, height = self.width, self.height
        if pile.fan == "right":
            width += self._reach(pile)
        elif pile.fan == "down":
            height += math.ceil(pile.room * self._down)
        return Box(*self.place(pile), width, height)

    def fan(self, pile: PileView) -> dict[int, fans.Spot]:
        """The offset of each card that is drawn, by its index."""
        if pile.fan == "none" or not pile.cards:
            return dict.fromkeys(fans.in_view(pile), fans.Spot(0, 0))
        if pile.fan == "right":
            return fans.rightwards(pile, self._reach(pile), self.width)
        x, y = self.place(pile)
        below = (self.place(other) for other in self._view.piles.values() if other.y > pile.y)
        rows = min((top for left, top in below if abs(left - x) < self.width), default=self._bottom) - y
        return fans.downwards(pile, rows, self.height, self._across >= _TWO_INDEXES)

    def _reach(self, pile: PileView) -> int:
        """A fan to the right may take a little more than its room, but stops short of its neighbour."""
        x, y = self.place(pile)
        beside = (self.place(other) for other in self._view.piles.values() if other.x >= pile.x + 1 + pile.room)
        end = min((left - 1 for left, top in beside if abs(top - y) < self.height), default=self._columns)
        return max(1, min(round(pile.room * self._across) + 2, end - x - self.width))
