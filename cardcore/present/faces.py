"""How a card looks, as layers: its face or its back. Also the sign on an empty pile."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardcore.engine.display import MarkStyle
from cardcore.engine.view import PileView, View
from cardcore.loading.bitmaps import BITMAP
from cardcore.loading.themes import is_color
from cardcore.present.colors import mix
from cardcore.present.layers import CARD, Layer, drawing, label, upright, whole_card
from cardcore.present.pictured_faces import NARROWEST_STRIP, face_picture, fills_a_card, inset_face, rim, whole_face
from cardcore.present.pictures import drawable, theme_picture
from cardcore.present.suits import pips, suit_shapes
from cardcore.present.theme import Theme
from cardcore.table.cards import Card, Deck

#: Where the centre of a prize's emblem lies on a face, as a part of its height.
EMBLEM_HEIGHT = 0.62
_SMALL = 56  # pixels of width: on a narrower card, pips would be specks
_SLIGHT_TILT = 25  # degrees: up to here a rank is easily read as it lies
_FOUR_COLORS = {"♣": "blue", "♦": "orange"}  # black suits stay cool and red ones warm, for games that alternate them
_MORE_INKS = {"gold": "#a8740a", "orange": "#d46a00", "purple": "#6d2fa8", "brown": "#70421c", "teal": "#0b7478"}
_COURT = (80, 92)

_FANNED = '<rect x="35" y="22" width="30" height="44" rx="4" stroke-width="4" transform="rotate({} 50 108)"/>'
# Each is drawn with a pen, 100 by 100, by a pile's role. A stock has "again" and "spent".
_PILE_SIGNS = {
    "foundation": '<circle cx="50" cy="50" r="42"/>'
    '<path d="M50 20Q54 46 80 50 54 54 50 80 46 54 20 50 46 46 50 20Z" fill="INK" stroke-width="2"/>',
    "cell": '<path d="M22 30V12H38M62 12H78V30M78 70V88H62M38 88H22V70"/><circle cx="50" cy="50" r="4" fill="INK"/>',
    "waste": '<path d="M50 16V58M33 42L50 60 67 42M18 62V82H82V62"/>',
    "reserve": '<path d="M50 18L86 36 50 54 14 36ZM14 52L50 70 86 52M14 68L50 86 86 68"/>',
    "hand": "".join(_FANNED.format(turn) for turn in (-25, 0, 25)),
    "again": '<path d="M84 52A34 34 0 1 1 70 24" stroke-width="10"/><path d="M84 9L85 37 57 35Z" fill="INK"/>',
    "spent": '<circle cx="50" cy="50" r="36"/><path d="M25 75L75 25"/>',
}


class _Print(NamedTuple):
    """The proportions of a face. Its index, which is its rank and suit, lies in a band above its body."""

    band: float
    tall: float  # of the rank
    margin: float  # beside the index
    body: tuple[float, float, float, float]
    widest: float  # of the rank
    suit: float  # its side


_USUAL_PRINT = _Print(band=38, tall=25, margin=7, body=(8, 39, 84, 94), widest=55, suit=26)
_LARGE_PRINT = _Print(band=58, tall=44, margin=4, body=(5, 60, 90, 76), widest=54, suit=37)
# Badges lie between its rank and its suit.
_SHARED_PRINT = _USUAL_PRINT._replace(margin=4, widest=26, suit=23)


class Dress(NamedTuple):
    """All that decides a card's picture, but for the card."""

    tags: tuple[str, ...] = ()
    marks: tuple[tuple[MarkStyle, object], ...] = ()
    showing: Literal["all", "half", "top", "left"] = "all"  # the part that other cards leave in view
    strip: float = math.inf  # how much of its top or left that is, in the units of layers
    angle: float = 0  # at which the card lies

    @property
    def tilt(self) -> float:
        """The angle by which all that must be read is turned back. A fan has no room for that."""
        is_steep = abs((self.angle + 180) % 360 - 180) > _SLIGHT_TILT
        return self.angle if is_steep and self.showing in ("all", "half") else 0

    def is_underlined(self, rank: str) -> bool:
        """Tells whether a line under the rank must say which way up it is."""
        return bool(self.angle) and rank in ("6", "9")

    @property
    def key(self) -> object:
        """For a cache of pictures. A mark's True equals 1, and is drawn differently."""
        return self, tuple(value is True for _, value in self.marks)


def dresses_of(view: View, pile: PileView, places: Sequence[Sequence[float]], width: float) -> list[Dress]:
    """For each of a pile's cards, which lie at `places` and are `width` pixels wide."""
    dresses = [dress_of(view, pile, index) for index in range(len(pile.cards))]
    faces = [index for index, card in enumerate(pile.cards[:-1]) if card]
    if pile.fan != "none" and faces:
        # The steps are rounded, so their mean gives the whole fan one size of index.
        steps = [step for index in faces if (step := math.dist(places[index], places[index + 1]))] or [width]
        strip = max(1, int(sum(steps) / len(steps))) * CARD[0] / width
        for index in faces:
            dresses[index] = dresses[index]._replace(strip=strip if strip < _LARGE_PRINT.band else math.inf)
            if pile.open and pile.fan == "right" and strip >= CARD[0]:  # the cards lie side by side
                dresses[index] = dresses[index]._replace(showing="all")
    return dresses


def dress_of(view: View, pile: PileView, index: int) -> Dress:
    marks = (pile.marks[index] if pile.marks else None) or {}
    dress = Dress(pile.tags, tuple((view.style_of(name, value), value) for name, value in marks.items()))
    if pile.angle and (marks or pile.cards[index]):  # Plain backs share one picture.
        dress = dress._replace(angle=pile.angle)
    if pile.fan != "none" and index < len(pile.cards) - 1:
        return dress._replace(showing="top" if pile.fan == "down" else "left")
    return dress._replace(showing="half") if pile.covered else dress


def is_portrait(card: Card, dress: Dress) -> bool:
    """Whether it has a picture that tells it from all other cards, and so must show beside its badges."""
    return dress.showing == "all" and bool(card.designs.own.picture or card.designs.own.face)


class Faces:
    """For cards that are `width` pixels wide. `back` is a picture in place of the theme's plain back.

    Small cards have large print even without `large_print`.
    """

    def __init__(
        self,
        theme: Theme,
        deck: Deck,
        width: float,
        four_color: bool = False,
        back: str | None = None,
        large_print: bool = False,
    ) -> None:
        self._theme, self._deck, self._four_color, self._own_back = theme, deck, four_color, back
        self._print = _LARGE_PRINT if large_print or width < _SMALL else _USUAL_PRINT
        self._shapes = suit_shapes(deck)
        self._pixel = CARD[0] / max(1, width)

    def face(self, card: Card, dress: Dress, veils: Sequence[Layer] = ()) -> list[Layer]:
        """The index lies over any `veils`."""
        ink, tag = self.ink(card), self._theme.prize_tag(dress.tags)
        paper = self.gold_leaf() if tag else self._paper()
        if is_portrait(card, dress) and self._print is _USUAL_PRINT:
            dress = dress._replace(marks=())
        if not tag and (pictured := self._pictured(card, ink, dress, veils)):
            return [paper, *pictured]
        if not tag and (own := card.designs.face) and (picture := drawable(own, CARD, ink)):
            return [paper, Layer(0, 0, *CARD, picture), *veils, *self._index_on_own_face(card, ink, dress)]
        if dress.showing == "left":
            return [paper, self._suit(card.suit, ink, 76, 114, 32), *veils, *self._side_index(card, ink, dress)]
        if self._print is _LARGE_PRINT and dress.showing == "all" and not (tag or dress.marks):
            return [paper, *self._filling_index(card, ink, dress)]
        body = self.prize(tag) if tag else self._body(card, ink, dress)
        return [paper, *body, *veils, *self._top_index(card, ink, dress)]

    def back(self, tags: tuple[str, ...] = ()) -> list[Layer]:
        theme, tag = self._theme, self._theme.prize_tag(tags)
        own = drawable(self._own_back, CARD, theme.accent) if self._own_back and not tag else ""
        picture = own or theme_picture(theme.tagged_backs[tag] if tag else theme.back, CARD, theme.accent)
        is_photo = not tag and (own or str(theme.back)).startswith(BITMAP)  # a plugin's file has its own edge
        return [self._paper(), Layer(0, 0, *CARD, picture), *([rim(theme.paper, 2)] if is_photo else [])]

    def ink(self, card: Card) -> str:
        name = _FOUR_COLORS.get(card.sign, card.color) if self._four_color else card.color
        inks = _MORE_INKS | self._theme.inks
        return name if is_color(name) else inks.get(name or "purple") or inks.get("black", "#000000")

    def band(self, dress: Dress) -> float:
        """How much of a face's top or left its index takes."""
        return min(self._index_print(dress).band, dress.strip)

    def gold_leaf(self) -> Layer:
        """A prize's paper. The gold is palest behind the rank and suit."""
        gold = self._theme.accent
        stops = {0: mix(gold, "#ffffff", 0.62), 0.3: mix(gold, "#ffffff", 0.25), 1: gold}
        return _sheet(stops, mix(gold, "#000000", 0.4), max(2.4, self._pixel))

    def prize(self, tag: str) -> list[Layer]:
        """What a prize has in place of pips."""
        gold, (left, top, width, height) = self._theme.accent, self._print.body
        x, y, side = left + width / 2, top + height / 2, height * 0.745
        rays = "".join(
            f'<path d="M-4 -32 0 {-40 if n % 3 == 0 else -43} 4 -32Z" transform="rotate({n * 30})"/>' for n in range(12)
        )
        shapes = (
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" '
            f'fill="{mix(self._theme.panel, gold, 0.06)}" stroke="{mix(gold, "#000000", 0.4)}"/>'
            f'<g fill="{gold}" transform="translate({x} {y}) scale({side / 70})">{rays}</g>'
        )
        middle = [layer.moved(x - side / 2, y - side / 2, side / 100) for layer in emblem(self._theme, tag)]
        return [whole_card(shapes), *middle]

    def pile_sign(self, pile: PileView, turns_over: bool) -> list[Layer]:
        """What an empty pile takes or is for, in any language. A stock that `turns_over` invites a click."""
        theme = self._theme
        ink = mix(theme.panel, theme.muted, 0.7)
        if pile.takes_rank or pile.takes_suit:
            apart = 20 if pile.takes_rank and pile.takes_suit else 0
            rank = [label(pile.takes_rank, ink, 50, 56 - apart, 28, 80)] if pile.takes_rank else []
            return [*rank, self._suit(pile.takes_suit, ink, 50, 70 + apart, 34)] if pile.takes_suit else rank
        shapes = _PILE_SIGNS.get("again" if turns_over else "spent" if pile.role == "stock" else pile.role or "")
        pen = 'fill="none" stroke="INK" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
        sign = f"<g {pen}>{shapes}</g>".replace("INK", theme.accent if turns_over else ink)
        return [drawing(sign, 22, 42, 56, 56)] if shapes else []

    def _pictured(self, card: Card, ink: str, dress: Dress, veils: Sequence[Layer]) -> list[Layer]:
        """Where a picture's own rank might not be read, the picture stands under our index."""
        if not (picture := face_picture(self._theme, card)):
            return []
        if self._print is _USUAL_PRINT and dress.strip >= NARROWEST_STRIP and fills_a_card(picture):
            return [*whole_face(picture, self._theme.edge), *veils]
        if dress.showing == "left" or dress.marks:
            return []
        return [inset_face(picture, self._print.body), *veils, *self._top_index(card, ink, dress)]

    def _paper(self) -> Layer:
        theme = self._theme
        return _sheet({0.1: theme.paper, 1: theme.paper_shade}, theme.edge, min(2, max(1, round(self._pixel, 1))))

    def _index_print(self, dress: Dress) -> _Print:
        """A rank must stand out above a large badge, but leave room for badges on a partly covered card."""
        if not dress.marks:
            return self._print
        if dress.showing == "all":
            return self._print if len(dress.marks) > 1 or self._theme.prize_tag(dress.tags) else _LARGE_PRINT
        return _SHARED_PRINT if dress.showing == "top" else _USUAL_PRINT

    def _room_in(self, band: float) -> float:
        """What is left of a band between clear margins."""
        return max(self._pixel, min(band * 0.78, band - 3 * self._pixel))

    def _top_index(self, card: Card, ink: str, dress: Dress) -> list[Layer]:
        style, band = self._index_print(dress), self.band(dress)
        tall = min(style.tall, self._room_in(band))
        top, side = (band - tall) / 2, min(tall * 1.04, style.suit)
        if "Q" in card.corner and band < style.band:  # its tail must show too
            tall = min(tall, max(tall * 0.8, (band - top - 1.5 * self._pixel) / 1.28))
        # A rank that is turned back needs a round place, clear of the card's edges.
        widest = tall * 1.1 if dress.tilt else style.widest
        middle = band / 2 + 2 if dress.tilt else style.margin + label(card.corner, ink, 0, top, tall, widest).width / 2
        suit = self._suit(card.suit, ink, CARD[0] - style.margin - side / 2, band / 2, side, dress.tilt)
        return [*_rank(card.corner, ink, middle, top, tall, widest, dress), suit]

    def _index_on_own_face(self, card: Card, ink: str, dress: Dress) -> list[Layer]:
        """An index on paper, where the face may not tell the card: only a part shows, or its whole rank shares it."""
        if dress.showing == "all" and card.designs.own.face:
            return []
        is_left, band = dress.showing == "left", self.band(dress)
        width, height = (band, CARD[1]) if is_left else (CARD[0], band)
        strip = f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="7" fill="{self._theme.paper}"/>'
        return [whole_card(strip), *(self._side_index if is_left else self._top_index)(card, ink, dress)]

    def _filling_index(self, card: Card, ink: str, dress: Dress) -> list[Layer]:
        """The rank fills a card that is all in view, above its suit. A court's figure stands beside the suit."""
        top, tall, widest = (17, 60.0, 70) if dress.tilt else (9, 70.0, 90)
        if "Q" in card.corner:  # Its tail needs room too.
            tall *= 0.88
        rank = _rank(card.corner, ink, 50, top, tall, widest, dress)
        if not self._has_figure(card):
            return [*rank, self._suit(card.suit, ink, 50, 111, 47, dress.tilt)]
        return [self._figure(card, ink, 73, 86, 52), *rank, self._suit(card.suit, ink, 27, 112, 43, dress.tilt)]

    def _side_index(self, card: Card, ink: str, dress: Dress) -> list[Layer]:
        """Only the left edge shows, so the suit goes under the rank."""
        band = self.band(dress)
        wide = self._room_in(band)
        tall = min(self._index_print(dress).tall, wide * 1.35)
        side = min(wide, tall * 1.04)
        rank = _rank(card.corner, ink, band / 2, 7, tall, wide, dress)
        return [*rank, self._suit(card.suit, ink, band / 2, 7 + tall * 1.32 + side / 2, side)]

    def _suit(self, suit: str, ink: str, x: float, y: float, side: float, tilt: float = 0) -> Layer:
        if picture := self._suit_picture(suit, ink):
            return Layer(x - side / 2, y - side / 2, side, side, picture, keeps_shape=True, angle=-tilt)
        if suit not in self._shapes:
            sign = self._deck.sign_of(suit)
            return label(sign if sign.isascii() else suit, ink, x, y - side * 0.4, side * 0.8, side)._replace(
                angle=-tilt
            )
        shape = f'<g fill="{ink}">{self._shapes[suit]}</g>'
        return drawing(shape, x - side / 2, y - side / 2, side, side, "-51 -51 102 102")._replace(angle=-tilt)

    def _suit_picture(self, suit: str, ink: str) -> str:
        picture = self._deck.suit_designs[suit].picture if suit else ""
        return picture and drawable(picture, (100, 100), ink, keeps_shape=True)

    def _body(self, card: Card, ink: str, dress: Dress) -> list[Layer]:
        left, top, width, height = self._print.body
        x, y = left + width / 2, top + height / 2
        if dress.marks and dress.showing == "all" and not is_portrait(card, dress):
            return []  # Pips that peeped out from behind a badge would be miscounted.
        if self._print is _LARGE_PRINT and dress.showing == "top":  # It lies low, so that a wide fan shows no part.
            return [self._suit(card.suit, ink, x, 113, 44)]
        if self._has_figure(card):
            return [self._frame(self._robe(card, ink)), self._figure(card, ink, x, top + 2, height - 2)]
        if self._print is _LARGE_PRINT:
            return [self._suit(card.suit, ink, x, y, 60)]
        places = pips(int(card.label)) if card.label.isdecimal() else []
        if len(places) < 2:
            return [self._frame(), self._suit(card.suit, ink, x, y, 55)]
        side = 19 if len(places) > 8 else 21.5 if len(places) > 3 else 24.5
        if card.suit not in self._shapes or self._suit_picture(card.suit, ink):
            centres = ((x + 24 * column, y + 63 * row - 31.5) for column, row in places)
            return [self._frame(), *(self._suit(card.suit, ink, *centre, side) for centre in centres)]
        shape = self._shapes[card.suit]
        signs = "".join(
            f'<use href="#pip" transform="translate({24 * column} {63 * row - 31.5:.1f}) '
            f'scale({(-side if row > 0.5 else side) / 102:.3f})"/>'
            for column, row in places
        )
        shapes = f'<defs><g id="pip" fill="{ink}">{shape}</g></defs>{signs}'
        return [self._frame(), drawing(shapes, left, top, width, height, "-42 -47 84 94")]

    def _frame(self, fill: str = "none") -> Layer:
        """It keeps the corner's sign from being counted as a pip."""
        left, top, width, height = self._print.body
        return whole_card(
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="3" fill="{fill}" fill-opacity=".13" '
            f'stroke="{self._theme.edge}" stroke-opacity=".45"/>'
        )

    def _robe(self, card: Card, ink: str) -> str:
        if card.color == "black" and ink == self._theme.inks.get("black"):
            return mix(ink, "#70747f" if self._four_color else "#3558b8", 0.6)  # among four, blue is another suit's
        return ink

    def _has_figure(self, card: Card) -> bool:
        return bool(card.designs.picture) or card.label in self._theme.courts

    def _figure(self, card: Card, ink: str, middle: float, top: float, tall: float) -> Layer:
        wide = tall * _COURT[0] / _COURT[1]
        if own := card.designs.picture:
            return Layer(middle - wide / 2, top, wide, tall, drawable(own, _COURT, ink, True), keeps_shape=True)
        picture = theme_picture(self._theme.courts[card.label], _COURT, self._robe(card, ink))
        return Layer(middle - wide / 2, top, wide, tall, picture, is_mirrored=card.suit in ("C", "D"))


def _rank(text: str, ink: str, middle: float, top: float, tall: float, widest: float, dress: Dress) -> list[Layer]:
    """It stands upright however steeply the card lies. A line under it is within its height."""
    layers = [label(text, ink, middle, top, tall, widest)]
    if dress.is_underlined(text):
        digit = label(text, ink, middle, top - tall * 0.04, tall * 0.86, widest)
        line = f'<rect width="100" height="100" fill="{ink}"/>'
        layers = [digit, drawing(line, digit.x, top + tall * 0.92, digit.width, tall * 0.14)]
    return upright(layers, (middle, top + tall / 2), dress.tilt)


def emblem(theme: Theme, tag: str | None) -> list[Layer]:
    """A prize's, 100 by 100, on a golden disc that shows it against any ground. Without a picture it is a gem."""
    shapes = (
        f'<circle cx="50" cy="50" r="47" fill="{mix(theme.accent, "#ffffff", 0.35)}" '
        f'stroke="{mix(theme.accent, "#000000", 0.4)}" stroke-width="3.4"/>'
    )
    if file := theme.emblems.get(tag or ""):
        return [drawing(shapes, 0, 0, 100, 100), Layer(10, 10, 80, 80, theme_picture(file, (100, 100), theme.panel))]
    return [drawing(f'{shapes}<path d="M50 21 74 50 50 79 26 50Z" fill="{theme.panel}"/>', 0, 0, 100, 100)]


def _sheet(stops: dict[float, str], edge: str, line: float) -> Layer:
    gradient = "".join(f'<stop offset="{offset}" stop-color="{color}"/>' for offset, color in stops.items())
    return whole_card(
        f'<linearGradient id="sheet" x2=".5" y2="1">{gradient}</linearGradient>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{100 - line}" height="{140 - line}" rx="{8 - line / 2}" '
        f'fill="url(#sheet)" stroke="{edge}" stroke-width="{line}"/>'
    )
