"""Moves piles to suit a hand. Lengths here are in cells, and the cards of the layout always keep their order."""

from collections.abc import Mapping
from dataclasses import replace

from cardcore.engine.view import PileView, View
from cardcore.present.boxes import Box, Point, union
from cardcore.present.shapes import cells_of, pile_with_role, piles_on_mats

_TRAY_ORDER = ("hand", "foundation", "waste", "stock")  # towards the thumb
_GAP_BY_STOCK, _GAP = 0.16, 0.26
_TOUCHING = 0.02  # of a cell's area


def moved(view: View, places: Mapping[str, Point]) -> View:
    """Returns the view with some piles at other places."""
    if not places:
        return view
    elsewhere = {name: replace(view.piles[name], x=x, y=y) for name, (x, y) in places.items() if name in view.piles}
    return replace(view, piles={**view.piles, **elsewhere})


def tray_of(view: View, is_left_handed: bool) -> list[PileView]:
    """Returns the stock and the piles that go with it, as a row of their own with the stock nearest the thumb."""
    if any(pile.open and pile.role == "hand" for pile in view.piles.values()):
        return []  # The hand is what the thumb plays from, and it needs the width that its author gave it.
    hands = (pile for pile in view.piles.values() if pile.role == "hand")
    piles = [pile for pile in (*hands, *piles_on_mats(view)) if pile.fan != "down" and not pile.angle]
    if len(piles) == len(view.piles) or not any(pile.role == "stock" for pile in piles):
        return []
    piles.sort(key=lambda pile: _TRAY_ORDER.index(pile.role or ""), reverse=is_left_handed)
    row: list[PileView] = []
    for pile in piles:
        x = 0.0
        if row:
            x = cells_of(row[-1]).right + (_GAP_BY_STOCK if "stock" in (pile.role, row[-1].role) else _GAP)
        row.append(replace(pile, x=x, y=0))
    return row


def without(view: View, tray: list[PileView]) -> View:
    """Returns the other piles as a table that is no larger than they need."""
    taken = {pile.name for pile in tray}
    rest = [pile for pile in view.piles.values() if pile.name not in taken]
    whole = union(map(cells_of, rest))
    piles = {pile.name: replace(pile, x=pile.x - whole.left, y=pile.y - whole.top) for pile in rest}
    return replace(view, piles=piles, width=whole.width, height=whole.height)


def has_stock_on_the_left(view: View) -> bool:
    stock = pile_with_role(view, "stock")
    return stock is not None and stock.x + 0.5 < view.width / 2


def mirrored(view: View) -> View:
    """Each group of piles goes to the other side as a block. A table whose groups would then collide stays as it is."""
    groups: dict[str, list[PileView]] = {}
    for pile in view.piles.values():
        groups.setdefault("tableau" if pile.role == "tableau" else pile.group, []).append(pile)
    places: dict[str, Point] = {}
    placed: list[Box] = []
    for piles in groups.values():
        block = union(map(cells_of, piles))
        shift = view.width - block.right - block.left
        boxes = [cells_of(pile).moved(shift, 0) for pile in piles]
        if any(box.overlap(other) > _TOUCHING for box in boxes for other in placed):
            return view
        placed += boxes
        places |= {pile.name: (pile.x + shift, pile.y) for pile in piles}
    return moved(view, places)
