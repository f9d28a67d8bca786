"""What stands on a table with the cards: mats, dials, captions, counts, keys, and the selection or hint."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from math import inf
from typing import Literal, NamedTuple

from cardcore.engine.moves import Move
from cardcore.engine.view import PileView, View
from cardcore.errors import printable
from cardcore.game import Game
from cardcore.present.boxes import Box, turned, union
from cardcore.present.geometry import Fit, Geometry
from cardcore.present.play import Play
from cardcore.present.prompts import PromptPlaces, place_prompt
from cardcore.present.shapes import MAT, open_columns, pile_with_role, piles_on_mats
from cardcore.present.tray import FINGER
from cardcore.present.words import describe_move
from cardcore.wording import Translator

_NEAR = 1.35  # piles within so many card widths of each other share a mat
_LEGIBLE_DIAL, _SHELF_DIAL, _SHELF = 54, 64, 90  # pixels: two diameters, and the height of the shelf
_SMALL_DIAL = 42  # pixels, where a larger one would squeeze the stock
_CAPTION = 24  # pixels of height


class Action(NamedTuple):
    """What a click on an empty pile does. A stock's plain redeal is shown by a sign, and any other by its words."""

    words: str
    is_redeal: bool


class Outline(NamedTuple):
    """A line round cards. They are "lit" by a selection or hint that has a "target", or are another "place" that
    the selection may go, or are under the "cursor"."""

    kind: Literal["place", "lit", "target", "cursor"]
    box: Box
    has_arrow: bool = False


class Pin(NamedTuple):
    """A short text at the edge of a box. A "count" is at its lower right, a "number" at its lower left, and a "key"
    on its lower edge. A caption is "below" or "above" it."""

    kind: Literal["count", "number", "key", "below", "above"]
    text: str
    box: Box


class TableLayout:
    """A table at one size. It holds as long as the view has the same `dial_names`.

    The dials stand beside the waste, where the eyes are. An upright table has a shelf for them under the layout,
    unless the cards need that height. On any other table, a frontend shows those without a place in its bars."""

    def __init__(self, view: View, area: Box, tr: Translator, fit: Fit | None = None) -> None:
        fit = fit or Fit()
        self.area, self.dial_names = area, dial_names(view)
        if self.dial_names and fit.is_for_fingers and area.height > max(area.width, 4 * _SHELF):
            places = self._stand_upright(view, fit)
        else:
            self.geometry = Geometry(view, area, fit)
            places = (
                self._beside_waste(view, _LEGIBLE_DIAL) if fit.is_for_fingers else self._beside_waste(view, step=1.4)
            )
            if len(places) < len(self.dial_names):
                places = self._beside_waste(view)
        #: The places of the dials, by the names of their gauges. The clock's name is None.
        self.dials = dict(zip(self.dial_names, places, strict=False))
        self.mats = self._mats(view)
        self._fans: dict[Pin, list[str]] = {}  # captions that follow their piles' cards
        self.captions = list(self._captions(view, tr))

    @property
    def foot(self) -> float:
        """No card or dial goes lower than this."""
        return max([self.geometry.foot, *(place.bottom for place in self.dials.values())])

    def dealer(self, view: View) -> Box:
        """Returns where the cards of a new deal fly from."""
        if stock := pile_with_role(view, "stock"):
            return self.geometry.top(stock)
        width, height = self.geometry.size
        return Box(self.area.centre[0] - width / 2, self.area.bottom, width, height, 0, width)

    def pins(self, play: Play) -> list[Pin]:
        piles, top = play.view.piles, self.geometry.top
        stocks = (pile for pile in piles.values() if pile.role == "stock" and pile.cards)
        counts = [Pin("count", str(len(pile.cards)), top(pile).bounds()) for pile in stocks]
        keyed = {key: piles[name] for name, key in play.keys.items() if piles[name].takes_cards}
        keys = [Pin("key", key, plumb(top(pile))) for key, pile in keyed.items()]
        for (name, index), key in play.card_keys.items():
            keys.append(Pin("key", key, plumb(self.geometry.showing(piles[name], index))))
        captions = (self._by_its_cards(caption, play.view) for caption in self.captions)
        return [*counts, *captions, *(() if play.prompt else keys)]

    def prompt(self, play: Play, scale: float = 1) -> PromptPlaces | None:
        """Where the prompt stands: off the card that it is about, and off other faces and the dials if it can."""
        if (prompt := play.prompt) is None:
            return None
        costs = [(dial, 2.0) for dial in self.dials.values()]
        for name, pile in play.view.piles.items():
            if pile.cards:
                cost = 50 if name == play.selected else 1 if pile.cards[-1] else 0.1
                costs.append((self.geometry.top(pile, len(pile.cards)).bounds(), cost))
        return place_prompt(len(prompt.moves), self.area, costs, scale)

    def _by_its_cards(self, caption: Pin, view: View) -> Pin:
        """A fan seldom fills its room, so its caption is centred on the cards that it has."""
        if caption not in self._fans:
            return caption
        cards = union(self.geometry.top(view.piles[name], len(view.piles[name].cards)) for name in self._fans[caption])
        return caption._replace(box=caption.box.moved(cards.centre[0] - caption.box.centre[0], 0))

    def _taken_by(self, move: Move, pile: PileView, count: int = 1) -> list[Box]:
        """Where the cards lie that a move takes from a pile."""
        own = [index for index, card in enumerate(pile.cards) if card in move.cards] if pile.is_laid_open else []
        return [self.geometry.showing(pile, index) for index in own] or [self.geometry.top(pile, count)]

    def _pointed_at(self, pile: PileView, index: int | None, count: int = 1) -> Box:
        return self.geometry.top(pile, count) if index is None else self.geometry.showing(pile, index)

    def outlines(self, play: Play, drop_targets: Collection[str] = ()) -> list[Outline]:
        piles, top = play.view.piles, self.geometry.top
        chosen = {pile for move in play.choices if move.cards for pile in move.sources or [move.target]}
        chosen |= {move.source for move in play.choices if move.cards and move.target == play.selected}  # for a gap
        places = {*chosen, *drop_targets} - {play.selected}
        outlines = [Outline("place", box) for box in self._places(play, places)]
        if move := play.choices[0] if play.choices else play.hinted:
            count = 1 if move.sources else max(1, len(move.cards))
            insists = play.is_announcing and not play.choices
            if play.selected:
                lit = [self._pointed_at(piles[play.selected], play.selected_index, count)]
            else:
                handles = (piles[name] for name in dict.fromkeys(move.handles) if name in piles)
                lit = [box for pile in handles for box in self._taken_by(move, pile, count)]
            outlines += [Outline("lit", box, insists) for box in lit]
            if move.carries and not move.sources and move.target and move.target in piles:
                outlines.append(Outline("target", top(piles[move.target])))
        if play.cursor:
            outlines.append(Outline("cursor", self._pointed_at(piles[play.cursor], play.cursor_index), has_arrow=True))
        return outlines

    def _places(self, play: Play, names: Collection[str | None]) -> Iterator[Box]:
        """In an open pile, they are the very cards that would complete a pair or fill a gap."""
        wanted = {card for move in play.choices if move.sources or move.target == play.selected for card in move.cards}
        for name, pile in play.view.piles.items():
            own = [index for index, card in enumerate(pile.cards) if card in wanted] if pile.is_laid_open else []
            for index in own:
                if (name, index) != (play.selected, play.selected_index):
                    yield self.geometry.showing(pile, index)
            if name in names and not own:
                yield self.geometry.top(pile)

    def _stand_upright(self, view: View, fit: Fit) -> list[Box]:
        """Chooses the geometry, and returns the places of the dials."""
        count, ways = len(self.dial_names), []
        for side in (_LEGIBLE_DIAL, _SMALL_DIAL):
            self.geometry = Geometry(view, self.area, fit, beside=count * side * 1.2 + 6)
            if len(places := self._beside_waste(view, side, most_side=side)) == count:
                ways.append((self.geometry, places))
        self.geometry = Geometry(view, self.area, fit, shelf=_SHELF)
        # Of equal ways the first is taken. The shelf is the best, unless it would take room from growing columns.
        ways.insert(len(ways) if open_columns(view) else 0, (self.geometry, self._on_the_shelf()))
        self.geometry, places = max(ways, key=lambda way: _ease(view, way[0]))
        return places

    def _beside_waste(self, view: View, least_side: float = 0, step: float = 1.2, most_side: float = inf) -> list[Box]:
        """Returns the free places on the side away from the stock, `step` dials apart.
        A dial is a little narrower than a card, and never taller."""
        if (waste := pile_with_role(view, "waste")) is None:
            return []
        reach, card = self.geometry.tray or self.geometry.reach(waste), self.geometry.place(waste)
        side = round(min(most_side, max(card.width * 0.88, min(least_side, card.height))))
        stock = pile_with_role(view, "stock")
        way = -1 if stock and self.geometry.place(stock).left > card.left else 1
        gap = min(card.width, side / 0.88) * 0.3
        left = reach.right + gap if way > 0 else reach.left - gap - side
        first = Box(round(left), card.top + (card.height - side) // 2, side, side, 0, side)

        def is_free(place: Box) -> bool:
            is_taken = any(place.overlap(self.geometry.reach(pile)) for pile in view.piles.values())
            return not is_taken and self.area.left <= place.left and place.right <= self.area.right

        places = (first.moved(round(side * step) * n * way, 0) for n in range(len(self.dial_names)))
        return list(takewhile(is_free, places))

    def _on_the_shelf(self) -> list[Box]:
        area, count = self.area, len(self.dial_names)
        step = min(_SHELF_DIAL * 1.3, area.width / count)
        side = step / 1.3
        top = self.geometry.shelf_top + 6
        first = Box(area.centre[0] - (step * (count - 1) + side) / 2, top, side, side, 0, side)
        return [first.moved(step * number, 0) for number in range(count)]

    def _mats(self, view: View) -> list[Box]:
        """Mats set the stock, the waste and a lone foundation apart from the layout. Near ones are joined."""
        own = {pile.name: self.geometry.reach(pile) for pile in piles_on_mats(view)}
        others = [self.geometry.reach(pile) for name, pile in view.piles.items() if name not in own]
        mats: list[Box] = []
        for place in sorted(own.values()):
            near = next((mat for mat in mats if mat.overlap(place.grown(place.unit * _NEAR, 0))), None)
            if near and not any(map(union([near, place]).overlap, others)):
                mats[mats.index(near)] = union([near, place])
            else:
                mats.append(place)
        return [mat.grown(round(mat.unit * MAT), round(mat.unit * MAT)) for mat in mats]

    def _captions(self, view: View, tr: Translator) -> Iterator[Pin]:
        """Piles that share a label get one caption, below them if there is room. Scattered ones get their numbers."""
        piles, reach = view.piles.values(), self.geometry.reach
        for label in dict.fromkeys(pile.label for pile in piles if pile.label):
            own = [pile for pile in piles if pile.label == label]
            if view.is_scattered(label):
                numbered = (pile for pile in own if pile.name != pile.group)
                yield from (Pin("number", p.name.removeprefix(p.group), self.geometry.place(p)) for p in numbered)
                own = [pile for pile in own if pile.name == pile.group]
            if own:
                place = union(map(reach, own))
                below = place._replace(top=place.bottom + 1, height=min(_CAPTION, place.unit / 2))
                is_free = below.centre[1] < self.area.bottom and not any(below.overlap(reach(pile)) for pile in piles)
                caption = Pin("below" if is_free else "above", printable(tr(label)), place)
                if any(pile.fan == "right" for pile in own):
                    self._fans[caption] = [pile.name for pile in own]
                yield caption


def _ease(view: View, geometry: Geometry) -> float:
    """Rates a table by the size of its cards, less what its stock lacks of a finger's width."""
    stock = pile_with_role(view, "stock")
    return geometry.size[0] * min(1, geometry.place(stock).width / (0.94 * FINGER) if stock else 1)


def dial_names(view: View) -> list[str | None]:
    """The clock, whose name is None, comes first. A run comes next, since it changes most often."""
    gauges = sorted(view.gauges, key=lambda name: view.gauges[name].kind != "run")
    return [*gauges] if view.time_left is None else [None, *gauges]


def action_on(game: Game, pile: PileView, tr: Translator) -> Action | None:
    moves = () if pile.cards else game.legal_moves()
    if move := next((move for move in moves if not move.cards and pile.name in move.handles), None):
        return Action(printable(tr(describe_move(move, game.ruleset.layout))), pile.role == "stock" and not move.label)
    return None


def plumb(box: Box) -> Box:
    """Returns an upright box whose top and bottom lie where a plumb line through a turned box leaves it."""
    across, down = turned((0, 1), box.angle)
    height = 1 / max(abs(across) / box.width, abs(down) / box.height)
    return box.grown(0, (height - box.height) / 2)._replace(angle=0)
