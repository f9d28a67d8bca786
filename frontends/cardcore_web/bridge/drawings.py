"""Cards' layers as JSON. Each drawing and each picture goes to the page once, and is then known by its number."""

from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import Any

from cardcore import Card, Deck, PileView, Translator
from cardcore.present import Dress, Faces, Layer, Theme, Token, alarm_rim, badges, square_picture, veils

Data = dict[str, Any]

_numbers = count(1)  # the page outlives an album, so no number is used twice


def layers_data(layers: Iterable[Layer]) -> list[Data]:
    return [layer._asdict() for layer in layers]


class Album:
    """What the page has been sent."""

    def __init__(self) -> None:
        self._known: dict[object, int] = {}
        self._news: Data = {}

    def number(self, layers: Iterable[Layer]) -> int:
        if (drawing := tuple(layers)) not in self._known:
            self._add("drawings", drawing, self.layers(drawing))
        return self._known[drawing]

    def layers(self, layers: Iterable[Layer]) -> list[Data]:
        """As JSON, with each picture by its number."""
        return [each | {"picture": each["picture"] and self._picture(each["picture"])} for each in layers_data(layers)]

    def take_news(self) -> Data:
        news, self._news = self._news, {}
        return news

    def _picture(self, picture: str) -> int:
        if picture not in self._known:
            self._add("pictures", picture, picture)
        return self._known[picture]

    def _add(self, kind: str, key: object, data: object) -> None:
        self._known[key] = number = next(_numbers)
        self._news.setdefault(kind, []).append([number, data])


class Artist:
    """Gives the numbers of one table's drawings, for cards that are `width` pixels wide."""

    def __init__(
        self,
        album: Album,
        tr: Translator,
        deck: Deck,
        theme: Theme,
        four_color: bool,
        back: str | None,
        large_print: bool,
    ) -> None:
        self._album, self._tr, self._theme = album, tr, theme
        self._faces = cache(lambda width: Faces(theme, deck, width, four_color, back, large_print))
        self._made: dict[object, int] = {}

    def card(self, card: Card | None, dress: Dress, width: float) -> int:
        if (key := (card, dress.key, width)) not in self._made:
            theme, faces = self._theme, self._faces(width)
            band = faces.band(dress) if card else 0
            over = veils(theme, dress, band)
            layers = faces.face(card, dress, over) if card else [*faces.back(dress.tags), *over]
            layers += alarm_rim(dress)
            for badge in badges(theme, self._tr, card, dress, band):
                layers += [*badge.picture, *badge.disc]
            self._made[key] = self._album.number(layers)
        return self._made[key]

    def token(self, token: Token) -> list[Data]:
        picture = square_picture(token.picture, self._theme.accent)
        return self._album.layers([Layer(x=0, y=0, width=100, height=100, picture=picture, keeps_shape=True)])

    def pile_sign(self, pile: PileView, turns_over: bool, width: float) -> int:
        return self._album.number(self._faces(width).pile_sign(pile, turns_over))
