"""Cards for pixel art, where the host brings none."""

import pygame

from cardcore import Card
from cardcore.flow import mark_value, printable
from cardcore.present import ALARM, CARD, DARK, LIGHT, Badge, Dress, Layer, color_of, is_urgent
from cardcore_pygame.art.cards import CardArt
from cardcore_pygame.art.layers import rect_of
from cardcore_pygame.art.painter import put

_SIGNS = ("♣", "♦", "♥", "♠")  # those that the font has
_SMALLEST, _BODY = 8, 16  # sizes of type
_BAND = 38  # of the index, in the units of layers


class PixelCards(CardArt):
    def _shadow(self) -> pygame.Surface:
        return pygame.Surface((1, 1), pygame.SRCALPHA)

    def _face(self, card: Card, dress: Dress) -> pygame.Surface:
        (width, height), face = self.size, pygame.Surface(self.size, pygame.SRCALPHA)
        zoom = max(1, width // 20)
        sign = (card.sign if card.sign in _SIGNS or card.sign.isascii() else card.suit) or "+"

        def written(text: str, size: int) -> pygame.Surface:
            return self._painter.type.font(size * zoom).render(text, False, self._faces.ink(card))

        self._painter.box(face, face.get_rect(), self._theme.paper, 1, self._theme.edge, radius=2)
        rank = put(face, written(card.corner, _SMALLEST), topleft=(2, 1))
        if dress.is_underlined(card.corner):
            digit = written(card.corner, _SMALLEST).get_bounding_rect().move(rank.topleft)
            face.fill(self._faces.ink(card), (digit.left, digit.bottom + zoom, digit.width, zoom))
            rank.height += zoom
        if dress.showing == "left":
            put(face, written(sign, _SMALLEST), topleft=rank.bottomleft)
        else:
            put(face, written(sign, _SMALLEST), topright=(width - 2, 1))
            put(face, written(sign, _BODY), center=(width // 2, (height + rank.height) // 2))
        return face

    def _gild(self, image: pygame.Surface, tag: str) -> None:
        """A host's pixels stay as they are."""

    def _marked(self, image: pygame.Surface, card: Card | None, dress: Dress) -> pygame.Surface:
        """Marks tilt with the card, since pixels that were turned twice could not be read."""
        return super()._marked(image, card, dress._replace(angle=0))

    def _band(self, dress: Dress) -> float:
        return _BAND

    def _veils(self, card: Card | None, dress: Dress) -> list[Layer]:
        """At this size they would only muddy the card."""
        return []

    def _show_value(self, image: pygame.Surface, badge: Badge) -> None:
        """A number, or a colour's first letter on that colour. It is high up, where no covering card cuts it."""
        style, value, color = badge.style, badge.value, color_of(badge.value)
        text, disc = printable(self._tr(mark_value(style, value))), rect_of(badge.disc[0], self.size, CARD)
        shown = text if type(value) is int else text[:1]
        label = self._painter.type.line(shown, disc.height * 0.8, DARK if color else LIGHT, "bold")
        tab = label.get_rect(topright=(disc.right - 1, rect_of(badge.square, self.size, CARD).top))
        image.fill(color or (ALARM if is_urgent(style, value) else DARK), tab.inflate(2, 0))
        image.blit(label, tab)
