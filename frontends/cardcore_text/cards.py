"""The piles as overlapping cards, sized to the terminal."""

import math
from collections.abc import Collection, Mapping

from prompt_toolkit.utils import get_cwidth

from cardcore import Card, Move, PileView, Translator, View, say
from cardcore.flow import Session
from cardcore_text.badge_places import place_badges
from cardcore_text.badges import Badges
from cardcore_text.big_ranks import rank_pictures
from cardcore_text.canvas import Action, Box, Canvas, Cell, fit
from cardcore_text.glyphs import ALERT, BACK, GILDED, MARKED, PAPER, TAGGED_BACK, Glyphs
from cardcore_text.margins import Margins
from cardcore_text.pointing import Pick

_LEAST = (6, 3)  # columns and rows of the smallest cell
_NARROWEST = 5  # columns of a card, and so of a cell that is squeezed until the cards touch
_MOST_COLUMNS = 16


def needed(view: View) -> tuple[int, int]:
    """The least columns and rows for the piles."""
    return math.ceil(view.width * _NARROWEST), math.ceil(view.height * _LEAST[1])


class CardTable:
    """Draws between the rows `top` and `bottom`. A card's index is in its top edge, so a fan needs one row each.
    Cards are gold on a pile that has one of `gilded_tags`."""

    def __init__(
        self, canvas: Canvas, top: int, bottom: int, session: Session, glyphs: Glyphs, gilded_tags: Collection[str]
    ) -> None:
        self._canvas, self._session, self._glyphs, self._bottom = canvas, session, glyphs, bottom
        self._rows, self._gilded_tags = range(top, bottom), gilded_tags
        self._owners: dict[Cell, Box | None] = {}  # the card that shows in a cell; None under writing
        self._inks: dict[Card, str] = {}  # with the paper that each was drawn on
        view = session.view
        across = max(_LEAST[0], min(_MOST_COLUMNS, int(canvas.columns / view.width)) // 2 * 2)
        down = max(_LEAST[1], min(int((bottom - top) / view.height), round(across * 0.6)))
        self._down = down - down % 2 if down > 4 else down
        across = min(across, 2 * self._down + 2)
        self._width, self._height = across - 1, self._down
        steps = max(1, view.width - 1)  # from the first column of cards to the last
        self._across = max(_NARROWEST, min(across, (canvas.columns - self._width) / steps))
        self._left = max(0, (canvas.columns - round((view.width - 1) * self._across) - self._width) // 2)
        is_open = any(
            pile.fan == "down" and pile.y + 1 + pile.room > view.height - 0.01 for pile in view.piles.values()
        )
        self._top = top + (0 if is_open else max(0, bottom - top - math.ceil(view.height * self._down)) // 2)

    def draw(self, tr: Translator, signs: Mapping[str, str]) -> None:
        """`signs` go in the corners of piles."""
        session = self._session
        view, move = session.view, session.choices[0] if session.choices else session.hinted
        drawn: list[tuple[PileView, int, Box]] = []
        # Neighbours may overlap with neither covering the other, and then the one in play must be whole.
        for pile in sorted(view.piles.values(), key=lambda pile: not pile.covered):
            marked = _marked_cards(pile, move, session)
            x, y = self._place(pile)
            if not pile.cards and pile.slot:
                self._slot(x, y, pile, bool(marked))
            fan = self._fan(pile)
            for index, (dx, dy) in fan.items():
                x, y = self._place(pile)[0] + dx, self._place(pile)[1] + dy
                showing = fan[index + 1][0] - dx if pile.fan == "right" and index + 1 in fan else self._width
                self._card(x, y, pile, index, index >= len(pile.cards) - marked, showing)
                drawn.append((pile, index, Box(x, y, self._width, self._height)))
            if pile.cards or pile.slot:
                self._labels(x, y, pile, signs.get(pile.name))
        badges = Badges(view, self._glyphs, tr)
        for pile, index, box in drawn:
            if pile.marks[index]:
                self._badges(pile, index, box, badges)
            if card := pile.cards[index]:
                self._body(pile, index, card, box)
        taken = [*map(self._footprint, view.piles.values()), *(box for _, _, box in drawn)]
        margins = Margins(self._canvas, self._rows, taken)
        self._name_piles(margins, tr)
        if legend := badges.legend():
            margins.legend([(sign, self._glyphs.plain(meaning)) for sign, meaning in legend])

    def _pick(self, pile: PileView, index: int | None = None) -> Pick:
        return Pick(self._session, pile.name, index, self._width)

    def _body(self, pile: PileView, index: int, card: Card, box: Box) -> None:
        """The rank, as large as will show whole between the badges and the cards that cover it."""
        glyphs = self._glyphs
        pictures = rank_pictures(card.label, glyphs.suit(card), glyphs.is_ascii, box.width - 2)
        if not pile.covered and index == len(pile.cards) - 1:  # or it would peep out between the covering cards
            pictures = [*pictures, (glyphs.index(card),)]
        for picture in pictures:
            width, spare = get_cwidth(picture[0]), box.height - 2 - len(picture)
            x = box.x + (box.width - width + 1) // 2
            for dy in sorted(range(spare + 1), key=lambda dy: abs(dy - (spare + 1) // 2)):
                rows = range(box.y + 1 + dy, box.y + 1 + dy + len(picture))
                cells = ((column, y) for y in rows for column in range(x, x + width))
                if width <= box.width - 2 and all(self._owners.get(cell) == box for cell in cells):
                    for y, text in zip(rows, picture, strict=True):
                        self._write(x, y, text, self._inks[card], self._pick(pile, index))
                    return

    def _badges(self, pile: PileView, index: int, card: Box, badges: Badges) -> None:
        def is_free(cell: Cell) -> bool:
            x, y = cell
            if cell in self._owners:
                return self._owners[cell] == card
            return x < self._canvas.columns and (x - 1, y) in self._owners and is_free((x - 1, y))

        pick = self._pick(pile, index)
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
            pick = self._pick(pile)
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

    def _slot(self, x: int, y: int, pile: PileView, is_marked: bool) -> None:
        glyphs, pick = self._glyphs, self._pick(pile)
        style = f"{MARKED} fg:#000000" if is_marked else ""
        can_refill = pile.role == "stock" and any(pile.name in m.handles for m in self._session.game.legal_moves())
        self._box(x, y, style, " ", glyphs.border(is_marked), pick)
        self._write(x + self._width // 2, y + self._height // 2, glyphs.empty_pile(pile.role, can_refill), style, pick)

    def _card(self, x: int, y: int, pile: PileView, index: int, is_marked: bool, showing: int) -> None:
        """`showing` is how many of its columns the next card leaves in view."""
        glyphs, card = self._glyphs, pile.cards[index]
        pick = self._pick(pile, index)
        is_gilded = any(tag in self._gilded_tags for tag in pile.tags)
        if card is None:
            fill = glyphs.pick("▓", "$") if is_gilded else glyphs.pick("░", ":")
            self._box(x, y, TAGGED_BACK if is_gilded else BACK, fill, glyphs.border(is_marked), pick)
            return
        paper = MARKED if is_marked else GILDED if is_gilded else PAPER
        self._box(x, y, f"fg:#808080 {paper}", " ", glyphs.border(is_marked, is_gilded), pick)
        self._inks[card] = f"{paper} {glyphs.ink(card)} bold"
        text = glyphs.index(card)
        self._write(x + (get_cwidth(text) < showing), y, text, self._inks[card], pick)

    def _box(self, x: int, y: int, style: str, fill: str, border: str, action: Action) -> None:
        *corners, level, upright = list(border)
        inner = self._width - 2
        middle = [upright + fill * inner + upright] * (self._height - 2)
        for dy, text in enumerate([(level * inner).join(corners[:2]), *middle, (level * inner).join(corners[2:])]):
            self._write(x, y + dy, text, style, action, Box(x, y, self._width, self._height))

    def _labels(self, x: int, y: int, pile: PileView, sign: str | None) -> None:
        session = self._session
        pick = self._pick(pile)
        foot = min(y + self._height, self._bottom) - 1
        if sign:
            self._write(x + self._width - 1, y, sign, ALERT, pick)
        if pile.role == "stock" and pile.cards:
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
