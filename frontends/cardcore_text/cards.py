"""The piles as overlapping cards, sized to the terminal."""

import math
from functools import partial

from cardcore import Move, PileView, View
from cardcore.flow import Session
from cardcore_text.canvas import Action, Canvas
from cardcore_text.glyphs import BACK, MARKED, PAPER, TAGGED_BACK, Glyphs

_LEAST = (6, 3)  # columns and rows of the smallest cell
_MOST_COLUMNS = 16


def needed(view: View) -> tuple[int, int]:
    """The least columns and rows for the piles."""
    return math.ceil(view.width * _LEAST[0]), math.ceil(view.height * _LEAST[1]) + 1


class CardTable:
    """Draws between the rows `top` and `bottom`. A card's index is in its top edge, so a fan needs one row each."""

    def __init__(self, canvas: Canvas, top: int, bottom: int, session: Session, glyphs: Glyphs) -> None:
        self._canvas, self._session, self._glyphs, self._bottom = canvas, session, glyphs, bottom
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

    def draw(self) -> None:
        session = self._session
        move = session.choices[0] if session.choices else session.hinted
        for pile in session.view.piles.values():
            marked = _marked_cards(pile, move, session)
            x, y = self._place(pile)
            if not pile.cards and pile.slot:
                self._box(x, y, "", " ", bool(marked), partial(session.pick, pile.name, None, True))
            for index, (dx, dy) in self._fan(pile).items():
                x, y = self._place(pile)[0] + dx, self._place(pile)[1] + dy
                self._card(x, y, pile, index, index >= len(pile.cards) - marked)
            if pile.cards or pile.slot:
                self._labels(x, y, pile)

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
        if len(shown) - 1 + self._height > rows:  # face-down cards share one row
            shown = [index for index in shown if pile.cards[index] or index + 1 == count or pile.cards[index + 1]]
        if len(shown) > max(rows, 2):  # and last of all the middle of the pile is left out
            del shown[rows // 2 : rows // 2 + len(shown) - rows]
        return {index: (0, n) for n, index in enumerate(shown)}

    def _card(self, x: int, y: int, pile: PileView, index: int, is_marked: bool) -> None:
        glyphs, card = self._glyphs, pile.cards[index]
        pick = partial(self._session.pick, pile.name, index, True)
        if card is None:
            fill = glyphs.pick("▓", "$") if pile.tags else glyphs.pick("░", ":")
            self._box(x, y, TAGGED_BACK if pile.tags else BACK, fill, is_marked, pick)
            return
        paper = MARKED if is_marked else PAPER
        self._box(x, y, f"{paper} fg:{'#af8700' if pile.tags else '#808080'}", " ", is_marked, pick)
        ink = f"{paper} {glyphs.ink(card)} bold"
        self._write(x + 1, y, glyphs.index(card), ink, pick)
        if not pile.covered:  # or it would peep out between the covering cards
            self._write(x + self._width // 2, y + self._height // 2, glyphs.suit(card), ink, pick)

    def _box(self, x: int, y: int, style: str, fill: str, is_marked: bool, action: Action) -> None:
        *corners, level, upright = list(self._glyphs.border(is_marked))
        inner = self._width - 2
        middle = [upright + fill * inner + upright] * (self._height - 2)
        for dy, text in enumerate([(level * inner).join(corners[:2]), *middle, (level * inner).join(corners[2:])]):
            self._write(x, y + dy, text, style, action)

    def _labels(self, x: int, y: int, pile: PileView) -> None:
        session = self._session
        pick = partial(session.pick, pile.name, None, True)
        foot = min(y + self._height, self._bottom) - 1
        if pile.name == "stock":
            count = str(len(pile.cards)).center(min(4, self._width - 2))
            self._write(x + (self._width - len(count)) // 2, y + 1, count, "bold", pick)
        if key := session.keys.get(pile.name):
            self._write(
                x + (self._width - 3) // 2 if foot > y else x + self._width - 3, foot, f" {key} ", "reverse bold", pick
            )
        if session.cursor == pile.name:
            for column, arrow in ((x, self._glyphs.pick("▶", ">")), (x + self._width - 1, self._glyphs.pick("◀", "<"))):
                self._write(column, min(y + 1, foot), arrow, "reverse bold", pick)

    def _write(self, x: int, y: int, text: str, style: str, action: Action) -> None:
        if y < self._bottom:
            self._canvas.write(x, y, text, style, action)


def _marked_cards(pile: PileView, move: Move | None, session: Session) -> int:
    """How many of a pile's top cards a selection or a hint points out."""
    if move is None:
        return 0
    if pile.name == move.source and move.action == "move":
        return len(move.cards)
    ends = {name for each in session.choices or [move] for name in each.sources or (each.source, each.target)}
    return int(pile.name in ends)
