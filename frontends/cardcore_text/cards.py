"""The piles as overlapping cards, sized to the terminal."""

import math
from collections.abc import Collection
from functools import partial

from prompt_toolkit.utils import get_cwidth

from cardcore import Move, PileView, Translator, View, say
from cardcore.flow import Session
from cardcore_text.badge_places import place_badges
from cardcore_text.badges import Badges
from cardcore_text.canvas import Action, Box, Canvas, Cell, fit
from cardcore_text.glyphs import BACK, MARKED, PAPER, TAGGED_BACK, Glyphs
from cardcore_text.margins import Margins

_LEAST = (6, 3)  # columns and rows of the smallest cell
_MOST_COLUMNS = 16


def needed(view: View) -> tuple[int, int]:
    """The least columns and rows for the piles."""
    return math.ceil(view.width * _LEAST[0]), math.ceil(view.height * _LEAST[1]) + 1


class CardTable:
    """Draws between the rows `top` and `bottom`. A card's index is in its top edge, so a fan needs one row each.
    Cards are gold on a pile that has one of `gilded_tags`."""

    def __init__(
        self, canvas: Canvas, top: int, bottom: int, session: Session, glyphs: Glyphs, gilded_tags: Collection[str]
    ) -> None:
        self._canvas, self._session, self._glyphs, self._bottom = canvas, session, glyphs, bottom
        self._rows, self._gilded_tags = range(top, bottom), gilded_tags
        self._owners: dict[Cell, Box | None] = {}  # the card that shows in a cell; None under writing
        view = session.view
        across = max(_LEAST[0], min(_MOST_COLUMNS, int(canvas.columns / view.width)) // 2 * 2)
        down = max(_LEAST[1], min(int((bottom - top) / view.height), round(across * 0.6)))
        self._down = down - down % 2 if down > 4 else down
        self._across = min(across, 2 * self._down + 2)
        self._width, self._height = self._across - 1, self._down
        self._left = (canvas.columns - round(view.width * self._across) + 1) // 2
        is_open = any(
            pile.fan == "down" and pile.y + 1 + pile.room > view.height - 0.01 for pile in view.piles.values()
        )
        self._top = top + (0 if is_open else max(0, bottom - top - math.ceil(view.height * self._down)) // 2)

    def draw(self, tr: Translator) -> None:
        session = self._session
        view, move = session.view, session.choices[0] if session.choices else session.hinted
        drawn: list[tuple[PileView, int, Box]] = []
        # Neighbours may overlap with neither covering the other, and then the one in play must be whole.
        for pile in sorted(view.piles.values(), key=lambda pile: not pile.covered):
            marked = _marked_cards(pile, move, session)
            x, y = self._place(pile)
            if not pile.cards and pile.slot:
                self._box(x, y, "", " ", bool(marked), partial(session.pick, pile.name, None, True))
            for index, (dx, dy) in self._fan(pile).items():
                x, y = self._place(pile)[0] + dx, self._place(pile)[1] + dy
                self._card(x, y, pile, index, index >= len(pile.cards) - marked)
                drawn.append((pile, index, Box(x, y, self._width, self._height)))
            if pile.cards or pile.slot:
                self._labels(x, y, pile)
        badges = Badges(view, self._glyphs, tr)
        for pile, index, box in drawn:
            if pile.marks[index]:
                self._badges(pile, index, box, badges)
        taken = [*map(self._footprint, view.piles.values()), *(box for _, _, box in drawn)]
        margins = Margins(self._canvas, self._rows, taken)
        self._name_piles(margins, tr)
        if legend := badges.legend():
            margins.legend([(sign, self._glyphs.plain(meaning)) for sign, meaning in legend])

    def _badges(self, pile: PileView, index: int, card: Box, badges: Badges) -> None:
        def is_free(cell: Cell) -> bool:
            x, y = cell
            if cell in self._owners:
                return self._owners[cell] == card
            return x < self._canvas.columns and (x - 1, y) in self._owners and is_free((x - 1, y))

        pick = partial(self._session.pick, pile.name, index, True)
        own = [badges.of(name, value) for name, value in pile.marks[index].items()]
        for (x, y), badge in place_badges(own, card, is_free):
            self._write(x, y, badge.text, badge.style, pick)

    def _name_piles(self, margins: Margins, tr: Translator) -> None:
        """Piles that share a label get it once. A hand is always named, since it looks like any other pile."""
        named: dict[str, list[PileView]] = {}
        for pile in sorted(self._session.view.piles.values(), key=lambda pile: (pile.x, pile.y)):
            if pile.label or pile.role == "hand":
                named.setdefault(self._glyphs.plain(tr(pile.label or say("hand"))), []).append(pile)
        for label, piles in named.items():
            if not margins.label(label, [self._footprint(pile) for pile in piles], self._width):
                self._name_inside(piles[0], label)

    def _name_inside(self, pile: PileView, label: str) -> None:
        """With no room around it, a pile is named while it is empty."""
        if pile.slot and not pile.cards:
            x, y = self._place(pile)
            pick = partial(self._session.pick, pile.name, None, True)
            self._write(x + 1, y + 1, fit(label, self._width - 2), "italic", pick)

    def _footprint(self, pile: PileView) -> Box:
        """The cells that a pile fills when its fan is at its longest."""
        width, height = self._width, self._height
        if pile.fan == "right":
            width += round(pile.room * self._across) + 2
        elif pile.fan == "down":
            height += math.ceil(pile.room * self._down)
        return Box(*self._place(pile), width, height)

    def _place(self, pile: PileView) -> tuple[int, int]:
        return self._left + round(pile.x * self._across), self._top + math.floor(pile.y * self._down + 0.5)

    def _fan(self, pile: PileView) -> dict[int, tuple[int, int]]:
        """The offset of each card that is drawn, by its index."""
        count = len(pile.cards)
        shown = list(range(max(0, count - (1 if pile.fan == "none" else pile.show or count)), count))
        if pile.fan == "right":
            room = round(pile.room * self._across) + 2
            shown = shown[-(room // 3 + 1) :]
            return {index: (n * min(4, room // max(1, len(shown) - 1)), 0) for n, index in enumerate(shown)}
        x, y = self._place(pile)
        below = (self._place(other) for other in self._session.view.piles.values() if other.y > pile.y)
        rows = min((top for left, top in below if abs(left - x) < self._width), default=self._bottom) - y
        if len(shown) - 1 + self._height > rows:
            shown = [index for index in shown if _needs_a_row(pile, index)]
        if len(shown) > max(rows, 2):  # and last of all the middle of the pile is left out
            del shown[rows // 2 : rows // 2 + len(shown) - rows]
        return {index: (0, n) for n, index in enumerate(shown)}

    def _card(self, x: int, y: int, pile: PileView, index: int, is_marked: bool) -> None:
        glyphs, card = self._glyphs, pile.cards[index]
        pick = partial(self._session.pick, pile.name, index, True)
        is_gilded = any(tag in self._gilded_tags for tag in pile.tags)
        if card is None:
            fill = glyphs.pick("▓", "$") if is_gilded else glyphs.pick("░", ":")
            self._box(x, y, TAGGED_BACK if is_gilded else BACK, fill, is_marked, pick)
            return
        paper = MARKED if is_marked else PAPER
        self._box(x, y, f"{paper} fg:{'#af8700' if is_gilded else '#808080'}", " ", is_marked, pick)
        ink = f"{paper} {glyphs.ink(card)} bold"
        self._write(x + 1, y, glyphs.index(card), ink, pick)
        if not pile.covered:  # or it would peep out between the covering cards
            middle = x + self._width // 2, y + self._height // 2
            self._write(*middle, glyphs.suit(card), ink, pick, Box(x, y, self._width, self._height))

    def _box(self, x: int, y: int, style: str, fill: str, is_marked: bool, action: Action) -> None:
        *corners, level, upright = list(self._glyphs.border(is_marked))
        inner = self._width - 2
        middle = [upright + fill * inner + upright] * (self._height - 2)
        for dy, text in enumerate([(level * inner).join(corners[:2]), *middle, (level * inner).join(corners[2:])]):
            self._write(x, y + dy, text, style, action, Box(x, y, self._width, self._height))

    def _labels(self, x: int, y: int, pile: PileView) -> None:
        session = self._session
        pick = partial(session.pick, pile.name, None, True)
        foot = min(y + self._height, self._bottom) - 1
        if pile.role == "stock":
            count = str(len(pile.cards)).center(min(4, self._width - 2))
            self._write(x + (self._width - len(count)) // 2, y + 1, count, "bold", pick)
        if key := session.keys.get(pile.name):
            self._write(
                x + (self._width - 3) // 2 if foot > y else x + self._width - 3, foot, f" {key} ", "reverse bold", pick
            )
        if session.cursor == pile.name:
            for column, arrow in ((x, self._glyphs.pick("▶", ">")), (x + self._width - 1, self._glyphs.pick("◀", "<"))):
                self._write(column, min(y + 1, foot), arrow, "reverse bold", pick)

    def _write(self, x: int, y: int, text: str, style: str, action: Action, owner: Box | None = None) -> None:
        """A card's badges may later go over what it is the `owner` of."""
        if y < self._bottom:
            self._canvas.write(x, y, text, style, action)
            self._owners.update(((column, y), owner) for column in range(x, x + get_cwidth(text)))


def _needs_a_row(pile: PileView, index: int) -> bool:
    """In a crowded column, plain face-down cards share one row."""
    is_last_face_down = index + 1 == len(pile.cards) or pile.cards[index + 1] is not None
    return is_last_face_down or pile.cards[index] is not None or bool(pile.marks[index])


def _marked_cards(pile: PileView, move: Move | None, session: Session) -> int:
    """How many of a pile's top cards a selection or a hint points out."""
    if move is None:
        return 0
    if move.carries and not move.sources and pile.name == move.source:
        return len(move.cards)
    for each in session.choices or [move]:
        if pile.name in each.handles or pile.name in (each.sources or (each.source, each.target)):
            return 1
    return 0
