"""Where a view's cards lie in a rectangle of pixels."""

from collections.abc import Collection
from typing import NamedTuple

from cardcore.engine.view import PileView, View
from cardcore.present import arranging, shapes
from cardcore.present.boxes import Box, Point, turned, union
from cardcore.present.shapes import MAT, FanSteps, cell_in
from cardcore.present.tray import FINGER, Tray, sideways_tray, upright_tray
from cardcore.table.outlines import ASPECT, FILL

_LOW = 430  # pixels; a table for fingers that is no higher is on a phone held on its side
_SMALL_FRAME = 480  # pixels; a low table that is no wider has no room for a tray
_BELOW_IN_HAND = 0.35  # of the spare height: a cramped table lies low, near the thumb
_FOOTING = 0.9  # rows of ground left under a table that stands on scenery


class Fit(NamedTuple):
    """How a frontend wants its tables laid out."""

    is_for_fingers: bool = False  # where cards come out small, spare height makes them easier to read and touch
    is_grounded: bool = False  # it stays near the foot of a tall area, where the scenery is
    card_size: tuple[int, int] | None = None  # piles then lie an even number of pixels apart, and overlap if they must
    is_left_handed: bool = False


class _Spacing(NamedTuple):
    fill: float  # the part of its cell's width that a card takes
    wide_steps: tuple[FanSteps, ...]  # of a short column; few, since each needs its own pictures
    most_extra: float  # rows of spare height that open columns may take


_FIXED = _Spacing(FILL, (), 2.5)
_ROOMY = _Spacing(FILL, (FanSteps(0.39), FanSteps(0.33)), 2.5)
_CRAMPED = _Spacing(0.955, (FanSteps(0.7, 0.7), FanSteps(0.7), *map(FanSteps, (0.54, 0.47, 0.4, 0.34))), 12)


class _Grid(NamedTuple):
    """Turns cells into pixels."""

    left: float
    top: float
    across: float  # between columns
    down: float  # between rows
    row: float  # the height that a fan's offsets count in
    size: tuple[int, int]  # of a card


class Geometry:
    """Cards lie on whole pixels. `size` is that of most cards; those of a tray are larger.

    A table in the hand has a tray, with the stock and the piles that go with it. For the dials, an upright one
    can keep a `shelf` of pixels free under the layout, or so many pixels `beside` the tray."""

    def __init__(self, view: View, area: Box, fit: Fit | None = None, *, shelf: float = 0, beside: float = 0) -> None:
        self.area, fit = area, fit or Fit()
        is_flexible = fit.is_for_fingers and not fit.card_size
        is_upright = is_flexible and area.height > area.width
        is_in_hand = is_upright or (is_flexible and area.height <= _LOW)
        tray = None
        if is_upright:
            tray = upright_tray(view, area, fit.is_left_handed, shelf, beside)
        elif is_in_hand and area.width > _SMALL_FRAME:
            tray = sideways_tray(view, area, fit.is_left_handed)
        layout, room = (tray.layout, tray.room) if tray else (view, area._replace(height=area.height - shelf))

        # In the hand, the stock goes to the thumb's side. Elsewhere only a left hand changes what the author laid out.
        if fit.is_left_handed != (is_in_hand and arranging.has_stock_on_the_left(layout)):
            layout = arranging.mirrored(layout)
        is_cramped = is_upright or (is_flexible and cell_in(room, layout) < FINGER)
        self._spacing = _FIXED if fit.card_size else _CRAMPED if is_cramped else _ROOMY
        foot = self._lay_out(layout, room, fit, is_cramped)
        #: No card goes lower than this.
        self.foot = area.bottom if tray else foot
        self._cells = {pile.name: (pile.x, pile.y) for pile in (*layout.piles.values(), *(tray.piles if tray else ()))}
        self._is_rearranged = layout is not view
        self._reaches: dict[str, Box] = {}
        #: The top of the room that was kept under the layout.
        self.shelf_top = room.bottom if tray else foot
        self._own_grids: dict[str, _Grid] = {}
        #: All that the tray's piles may take.
        self.tray: Box | None = None
        if tray:
            is_centred = is_upright and not beside and (bool(shelf) or not self._open)
            grid = self._tray_grid(tray, 0.5 if is_centred else 0 if fit.is_left_handed else 1)
            self._own_grids = {pile.name: grid for pile in tray.piles}
            self.tray = union(map(self.reach, tray.piles))

    def _lay_out(self, view: View, area: Box, fit: Fit, is_cramped: bool) -> float:
        """Sizes and places all but the tray, and returns how low that reaches."""
        extent, cell = shapes.extent_of(view), cell_in(area, view)
        self.size = width, height = fit.card_size or self._card_in(cell)
        spread = shapes.most_spread(view)
        across, row = max(cell, min(cell * spread, area.width / extent.width)), cell * ASPECT
        if fit.card_size:
            across = _even_step(width, extent.width, area.width, spread / _FIXED.fill)
            row = _even_step(height, extent.height, area.height, 1 / _FIXED.fill)

        # Spare height goes first to the open columns, and then between the rows.
        spare = max(0, area.height / row - extent.height)
        self._open = shapes.open_columns(view)
        self._extra = min(self._spacing.most_extra, spare) if self._open else 0
        down = row
        if is_cramped and extent.height > 1.5:
            down *= max(1, min(shapes.most_stretch(view), 1 + 0.9 * (spare - self._extra) / (extent.height - 1)))

        tall = down * (extent.height - 1) + row * self._extra + height
        below = (area.height - tall) * (_BELOW_IN_HAND if is_cramped else 0.5)
        foot = area.bottom - (min(below, row * _FOOTING) if fit.is_grounded and not is_cramped else below)
        left = area.centre[0] - (across * (extent.width - 1) + width) / 2 - extent.left * across
        self._grid = _Grid(round(left), round(foot - tall - extent.top * down), across, down, row, self.size)
        return foot

    def _card_in(self, cell: float) -> tuple[int, int]:
        return round(cell * self._spacing.fill), round(cell * self._spacing.fill * ASPECT)

    def _tray_grid(self, tray: Tray, side: float) -> _Grid:
        """`side` goes from 0 at the left edge to 1 at the right."""
        area, cell = self.area, tray.cell
        size, margin = self._card_in(cell), 2 * MAT * cell
        spare = area.width - tray.width + cell - size[0]
        top = tray.bottom - size[1] - 1.4 * MAT * cell
        return _Grid(area.left + margin + spare * side, top, cell, cell * ASPECT, cell * ASPECT, size)

    def places(self, view: View) -> dict[str, Point]:
        """Returns where the piles lie, in cells, for the arrow keys. It is empty where they lie as the view says."""
        boxes = {name: self.place(pile) for name, pile in view.piles.items() if self._is_rearranged}
        return {name: (box.left / self._grid.across, box.top / self._grid.down) for name, box in boxes.items()}

    def place(self, pile: PileView, offset: float = 0) -> Box:
        """Returns a pile's own place, or that of a card so far along its fan."""
        grid, (x, y) = self._own_grids.get(pile.name, self._grid), self._cells[pile.name]
        left, top = grid.left + x * grid.across, grid.top + y * grid.down
        if pile.angle:
            across, down = shapes.fan_shift(pile, offset * grid.size[0] / self._spacing.fill)
            left, top = left + across, top + down
        elif pile.fan == "right":
            left += offset * grid.across
        elif pile.fan == "down":
            top += offset * grid.row
        return Box(round(left), round(top), *grid.size, pile.angle, grid.size[0])

    def cards(self, pile: PileView) -> list[Box]:
        """Returns a box for each card, bottom first. A squared pile shows a little thickness."""
        if pile.fan != "none":
            steps = self._spacing.wide_steps if pile.fan == "down" else ()
            return [self.place(pile, offset) for offset in shapes.fan_offsets(pile, steps, self._room(pile))]
        base = self.place(pile)
        lifts = (min(index // 6, 3, base.unit // 16) * max(1, base.unit // 70) for index in range(len(pile.cards)))
        return [base.moved(-lift, -lift) for lift in lifts]

    def top(self, pile: PileView, count: int = 1) -> Box:
        """Returns a pile's top cards together, or its place if it is empty."""
        cards = self.cards(pile)[-count:] or [self.place(pile)]
        first, last = cards[0], cards[-1]
        way = last.left - first.left, last.top - first.top
        across, down = turned(way, -pile.angle)
        return first.moved(way[0] / 2, way[1] / 2).grown(abs(across) / 2, abs(down) / 2)

    def showing(self, pile: PileView, index: int) -> Box:
        """Returns the part of a fan's card that the next one leaves in view."""
        card, *above = self.cards(pile)[index : index + 2]
        if not above or pile.angle:
            return card
        if pile.fan == "right":
            return card._replace(width=min(card.width, above[0].left - card.left))
        return card._replace(height=min(card.height, above[0].top - card.top))

    def reach(self, pile: PileView) -> Box:
        """Returns all that a pile's fan may ever take."""
        if pile.name not in self._reaches:
            self._reaches[pile.name] = union([self.place(pile), self.place(pile, self._room(pile))])
        return self._reaches[pile.name]

    def _room(self, pile: PileView) -> float:
        stretch = self._grid.down / self._grid.row if pile.fan == "down" else 1
        return pile.room * stretch + self._extra * (pile.name in self._open)

    def hit(self, view: View, point: Point) -> tuple[str, int | None] | None:
        """Finds the pile and card under a point. Cards count where they will land, so animation blocks no click."""
        for pile in reversed(list(view.piles.values())):
            for index, box in reversed(list(enumerate(self.cards(pile)))):
                if box.holds(point):
                    return pile.name, index if is_spread_out(pile) else len(pile.cards) - 1
            if pile.slot and self.place(pile).holds(point):
                return pile.name, None
        return None

    def landing(self, view: View, source: str, index: int, shift: Point, takers: Collection[str]) -> str | None:
        """Finds the pile that a dragged card is dropped on: the one it covers most, with `takers` before others."""
        held = self.cards(view.piles[source])[index].moved(*shift).bounds()
        piles = (pile for pile in view.piles.values() if pile.cards or pile.slot)
        touched = {pile.name: area for pile in piles if (area := held.overlap(self._drop_zone(pile)))}
        in_tray = {name: area for name, area in touched.items() if name in self._own_grids}
        if self.tray and self.tray.holds(held.centre) and any(name == source or name in takers for name in in_tray):
            touched = in_tray  # The lanes run on beneath the tray, but must not take a card that is meant for it.
        if not touched or max(touched, key=lambda name: touched[name]) == source:
            return None
        return max(touched, key=lambda name: (name in takers, touched[name]))

    def _drop_zone(self, pile: PileView) -> Box:
        """A column takes drops in its whole lane: halfway to its neighbours, and down as far as the table goes."""
        if pile.fan != "down" or pile.angle:
            return union([self.place(pile), self.top(pile)])
        lane = self.reach(pile).grown(max(0, self._grid.across - self.size[0]) / 2, 0)
        return lane._replace(height=self.area.bottom + self.size[1] - lane.top) if pile.name in self._open else lane


def is_spread_out(pile: PileView) -> bool:
    """Says whether each of a pile's cards can be pointed at. In other piles, any card stands for the top one."""
    return pile.fan != "none" and not pile.show


def _even_step(card: int, cells: float, room: float, most: float) -> int:
    """The step is even, so that piles half a card apart are a whole number of pixels apart."""
    return max(2, 2 * int(min(card * most, (room - card) / max(1, cells - 1)) / 2))
