"""The piles as overlapping cards, sized to the terminal."""

import textwrap
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import product

from prompt_toolkit.utils import get_cwidth

from cardcore import Card, Move, PileView, Translator, say
from cardcore.flow import Session
from cardcore.present import theme_named
from cardcore_text.badges import Badges
from cardcore_text.screen.badge_places import place_badges
from cardcore_text.screen.big_ranks import rank_pictures
from cardcore_text.screen.canvas import Action, Box, Canvas, Cell, fit
from cardcore_text.screen.fans import Spot
from cardcore_text.screen.glyphs import (
    ALERT,
    BACK,
    DIM,
    FOUNDATION,
    GILDED,
    MARKED,
    MARKED_BACK,
    PAPER,
    TAGGED_BACK,
    Glyphs,
)
from cardcore_text.screen.grid import Grid
from cardcore_text.screen.margins import Margins

_TALL = 2  # a cell's height, in its widths


@dataclass(frozen=True)
class Pick:
    """A click on a pile, which has to say where it fell."""

    session: Session
    pile: str
    index: int | None
    card_columns: int

    def __call__(self, cell: Cell | None = None) -> None:
        at = (cell[0] / self.card_columns, cell[1] * _TALL / self.card_columns) if cell else None
        self.session.pick(self.pile, self.index, True, at=at)


class CardTable:
    """Draws between the rows `top` and `bottom`. A card's index is in its top edge, so a fan needs one row each."""

    def __init__(self, canvas: Canvas, top: int, bottom: int, session: Session, glyphs: Glyphs) -> None:
        self._canvas, self._session, self._glyphs, self._bottom = canvas, session, glyphs, bottom
        self._rows, self._theme = range(top, bottom), theme_named(session.game.ruleset.theme)
        self._owners: dict[Cell, Box | None] = {}  # the card that shows in a cell; None under writing
        self._inks: dict[Card, str] = {}  # with the paper that each was drawn on
        self._beside_ranks: set[Cell] = set()  # A badge there would be read as a part of the rank.
        self._badge_cells: set[Cell] = set()
        self._grid = Grid(session.view, canvas.columns, top, bottom)
        self._width, self._height = self._grid.width, self._grid.height

    def draw(self, tr: Translator, signs: Mapping[str, str]) -> None:
        """`signs` go in the corners of piles."""
        session = self._session
        view, move = session.view, session.choices[0] if session.choices else session.hinted
        drawn: list[tuple[PileView, int, Box]] = []
        cut: list[PileView] = []
        # Neighbours may overlap with neither covering the other, and then the one in play must be whole.
        for pile in sorted(view.piles.values(), key=lambda pile: not pile.covered):
            marked = _marked_cards(pile, move, session)
            x, y = left, top = self._grid.place(pile)
            if not pile.cards and pile.slot:
                self._slot(x, y, pile, bool(marked))
            fan = self._grid.fan(pile)
            for index, spot in fan.items():
                x, y, is_marked = left + spot.x, top + spot.y, index in marked
                if spot.left_out:
                    self._left_out(x, y, pile, spot.left_out)
                    cut.append(pile)
                elif spot.is_second:
                    self._share_row(x, y, pile, index, marked)
                else:
                    self._card(x, y, pile, index, is_marked, fan)
                    drawn.append((pile, index, Box(x, y, self._width, self._height)))
            if pile.cards or pile.slot:
                self._labels(x, y, pile, signs.get(pile.name))
        badges = Badges(view, self._glyphs, tr)
        for pile, index, box in drawn:
            if pile.marks[index]:
                self._badges(pile, index, box, badges)
        for pile, index, box in drawn:
            if card := pile.cards[index]:
                self._body(pile, index, card, box)
        for pile, index, box in drawn:
            if pile.is_laid_open:
                self._card_labels(pile, index, box)
        taken = [*map(self._grid.footprint, view.piles.values()), *(box for _, _, box in drawn)]
        margins = Margins(self._canvas, self._rows, taken)
        self._name_piles(margins, tr)
        if legend := badges.legend():
            margins.legend([(sign, self._glyphs.plain(meaning)) for sign, meaning in legend])
        for pile in cut:
            if pile.name == (session.cursor or session.selected):
                self._spell_out(pile)

    def _showing(self, pile: PileView, fan: Mapping[int, Spot], index: int) -> int:
        """How many of a card's columns the next one leaves in view."""
        return fan[index + 1].x - fan[index].x if pile.fan == "right" and index + 1 in fan else self._width

    def _share_row(self, x: int, y: int, pile: PileView, second: int, marked: Collection[int]) -> None:
        """Two cards on one row, the deeper on the left."""
        half = max(3, self._width // 2)
        for index, left, columns in ((second - 1, x, half), (second, x + half, self._width - half)):
            if card := pile.cards[index]:
                style = f"{MARKED if index in marked else PAPER} {self._glyphs.ink(card)} bold underline"
                self._write(left, y, self._glyphs.index(card).ljust(columns), style, self._pick(pile, index))
                self._beside_ranks.add((left - 1, y))

    def _left_out(self, x: int, y: int, pile: PileView, count: int) -> None:
        text = f"+{count}".center(self._width) if pile.fan == "down" else "+"
        self._write(x, y, text, "reverse bold", self._pick(pile))

    def _spell_out(self, pile: PileView) -> None:
        """All the faces of a pile that is too long to draw, over the foot of the table."""
        faces = " ".join(self._glyphs.index(card) for card in pile.cards if card)
        lines = textwrap.wrap(faces, self._canvas.columns)[-len(self._rows) :]
        for y, line in enumerate(lines, self._bottom - len(lines)):
            self._canvas.write(0, y, line.center(self._canvas.columns), "reverse bold")

    def _pick(self, pile: PileView, index: int | None = None) -> Pick:
        return Pick(self._session, pile.name, index, self._width)

    def _body(self, pile: PileView, index: int, card: Card, box: Box) -> None:
        """The rank, as large as will show whole between the badges and the cards that cover it."""
        glyphs = self._glyphs
        pictures = rank_pictures(glyphs.rank(card), glyphs.suit(card), glyphs.is_ascii, box.width - 2)
        if not pile.covered and index == len(pile.cards) - 1:  # or it would peep out between the covering cards
            pictures = [*pictures, (glyphs.index(card),)]
        for picture in pictures:
            width, spare = get_cwidth(picture[0]), box.height - 2 - len(picture)
            columns = box.x + (box.width - width + 1) // 2, box.x + box.width - 1 - width  # centred, or at the right
            for x, dy in product(columns, sorted(range(spare + 1), key=lambda dy: abs(dy - (spare + 1) // 2))):
                rows = range(box.y + 1 + dy, box.y + 1 + dy + len(picture))
                cells = ((column, y) for y in rows for column in range(x, x + width))
                is_apart = self._badge_cells.isdisjoint(product((x - 1, x + width), rows))
                if width <= box.width - 2 and is_apart and all(self._owners.get(cell) == box for cell in cells):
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
        for (x, y), badge in place_badges(own, card, lambda cell: cell not in self._beside_ranks and is_free(cell)):
            self._write(x, y, badge.text, badge.style, pick)
            self._badge_cells.update((column, y) for column in range(x, x + get_cwidth(badge.text)))

    def _name_piles(self, margins: Margins, tr: Translator) -> None:
        """Piles that share a label get it once, unless they are scattered. A hand and a lone foundation are always
        named, since they look like any other pile."""
        view, layout = self._session.view, self._session.game.ruleset.layout
        is_lone = sum(pile.role == "foundation" for pile in view.piles.values()) == 1
        roles = {"hand": say("hand"), "foundation": say("foundation") if is_lone else ""}
        scattered = set(filter(view.is_scattered, {pile.label for pile in view.piles.values() if pile.label}))
        named: dict[str, list[PileView]] = {}
        for pile in sorted(view.piles.values(), key=lambda pile: (pile.x, pile.y)):
            if name := layout.title(pile.name) if pile.label in scattered else pile.label or roles.get(pile.role or ""):
                named.setdefault(self._glyphs.plain(tr(name)), []).append(pile)
        for label, piles in named.items():
            if not margins.label(label, [self._under_cards(pile) for pile in piles], self._width):
                self._name_inside(piles[0], label)

    def _under_cards(self, pile: PileView) -> Box:
        """A pile's footprint, without the room that a fan to the right leaves unused."""
        box = self._grid.footprint(pile)
        if pile.fan != "right":
            return box
        return Box(
            box.x, box.y, max((spot.x for spot in self._grid.fan(pile).values()), default=0) + self._width, box.height
        )

    def _name_inside(self, pile: PileView, label: str) -> None:
        """With no room around it, a pile is named while it is empty."""
        if pile.slot and not pile.cards and (pile.label or pile.role == "hand"):
            x, y = self._grid.place(pile)
            pick = self._pick(pile)
            self._write(x + 1, y + 1, fit(label, self._width - 2), "italic", pick)

    def _slot(self, x: int, y: int, pile: PileView, is_marked: bool) -> None:
        glyphs, pick = self._glyphs, self._pick(pile)
        style = f"{MARKED} fg:#000000" if is_marked else "" if pile.takes_cards else DIM
        can_refill = pile.role == "stock" and any(pile.name in m.handles for m in self._session.game.legal_moves())
        self._box(x, y, style, " ", glyphs.border(is_marked) if pile.takes_cards else glyphs.trace, pick)
        deck = self._session.game.ruleset.layout.deck
        sign = pile.takes_rank + glyphs.suit_sign(pile.takes_suit, deck.sign_of(pile.takes_suit))
        if sign and not is_marked:  # or it would pass for a card
            style = DIM
        if not sign and pile.takes_cards:
            sign = glyphs.empty_pile(pile.role, can_refill)
        self._write(x + (self._width - get_cwidth(sign) + 1) // 2, y + self._height // 2, sign, style, pick)

    def _card(self, x: int, y: int, pile: PileView, index: int, is_marked: bool, fan: Mapping[int, Spot]) -> None:
        glyphs, card = self._glyphs, pile.cards[index]
        pick = self._pick(pile, index)
        is_gilded = self._theme.prize_tag(pile.tags) is not None
        if card is None:
            fill = glyphs.pick("▓", "$") if is_gilded else glyphs.pick("░", ":")
            style = TAGGED_BACK if is_gilded else MARKED_BACK if is_marked else BACK
            self._box(x, y, style, fill, glyphs.border(is_marked), pick)
            return
        paper = MARKED if is_marked else GILDED if is_gilded else PAPER
        self._box(x, y, f"fg:#808080 {paper}", " ", glyphs.border(is_marked, is_gilded), pick)
        self._inks[card] = f"{paper} {glyphs.ink(card)} bold"
        text = glyphs.index(card)
        showing = self._showing(pile, fan, index)
        is_tight = showing < self._width and any(pile.cards[n] and self._showing(pile, fan, n) < 3 for n in fan)
        if is_tight:  # all through the fan, the suit goes under the rank
            self._write(x, y, glyphs.rank(card), self._inks[card], pick)
            self._write(x, y + 1, glyphs.suit(card), self._inks[card], pick)
            self._beside_ranks |= {(x - 1, y), (x + get_cwidth(glyphs.rank(card)), y)}
        else:
            x += get_cwidth(text) < showing
            self._write(x, y, text, self._inks[card], pick)
            self._beside_ranks.add((x - 1, y))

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
        elif pile.role == "foundation" and pile.cards:
            self._write(x + self._width - 1, y, self._glyphs.empty_pile(pile.role, False), FOUNDATION, pick)
        if pile.role == "stock" and pile.cards:
            count = str(len(pile.cards)).center(min(4, self._width - 2))
            self._write(x + (self._width - len(count)) // 2, y + 1, count, "bold", pick)
        if pile.takes_cards and not session.prompt and (key := session.keys.get(pile.name)):
            if foot > y:
                self._write(x + (self._width - 3) // 2, foot, f" {key} ", "reverse bold", pick)
            else:  # beside the index, which is all that shows
                self._write(
                    x + max(4, self._width - 3), foot, key.center(min(3, self._width - 4)), "reverse bold", pick
                )
        if session.cursor == pile.name and session.cursor_index is None:
            for column, arrow in ((x, self._glyphs.pick("▶", ">")), (x + self._width - 1, self._glyphs.pick("◀", "<"))):
                self._write(column, min(y + 1, foot), arrow, "reverse bold", pick)

    def _card_labels(self, pile: PileView, index: int, box: Box) -> None:
        """The key and the cursor of one card in an open pile, on the part of it that shows."""
        session, pick = self._session, self._pick(pile, index)
        foot = min(box.y + self._height, self._bottom) - 1
        x, y = (box.x + 1, foot) if pile.fan == "right" else (box.x + self._width - 1, box.y)
        if not session.prompt and (key := session.card_keys.get((pile.name, index))):
            self._write(x, y, key, "reverse bold", pick)
        if (session.cursor, session.cursor_index) == (pile.name, index):
            self._write(box.x, y - (pile.fan == "right"), self._glyphs.pick("▶", ">"), "reverse bold", pick)

    def _write(self, x: int, y: int, text: str, style: str, action: Action, owner: Box | None = None) -> None:
        """A card's badges may later go over what it is the `owner` of."""
        if y < self._bottom:
            self._canvas.write(x, y, text, style, action)
            self._owners.update(((column, y), owner) for column in range(x, x + get_cwidth(text)))


def _marked_cards(pile: PileView, move: Move | None, session: Session) -> Collection[int]:
    """The indices of the cards that a selection or a hint points out. An empty pile that it points out has -1."""
    if move is None:
        return ()
    wanted = {card for each in session.choices or [move] for card in each.cards} if pile.is_laid_open else set()
    if own := [index for index, card in enumerate(pile.cards) if card in wanted]:
        return own
    if move.carries and not move.sources and pile.name == move.source:
        return range(len(pile.cards) - len(move.cards), len(pile.cards))
    for each in session.choices or [move]:
        places = each.sources or (each.source, each.target)
        if pile.name in each.handles or (each.cards and pile.name in places):
            return (len(pile.cards) - 1,)
    return ()
