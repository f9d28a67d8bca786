"""Faces for pixel art, where the host brings none."""

import pygame

from cardcore import Card
from cardcore_pygame.art.cards import CardArt
from cardcore_pygame.art.painter import put

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "": "+"}
_SMALLEST, _BODY = 8, 16  # sizes of type


class PixelCards(CardArt):
    def squeezed(self, card: Card, strip: int, is_edge_on: bool) -> pygame.Surface:
        """Its index is as small as one can be."""
        return self.image(card, is_edge_on=is_edge_on)

    def _shadow(self) -> pygame.Surface:
        return pygame.Surface((1, 1), pygame.SRCALPHA)

    def _face(self, card: Card) -> pygame.Surface:
        (width, height), face = self.size, self._blank()
        rank, suit = self._corner(card)
        face.blit(rank, (2, 1))
        put(face, suit, topright=(width - 2, 1))
        sign = self._written(card, _SIGNS.get(card.suit, card.suit), _BODY * self._zoom)
        put(face, sign, center=(width // 2, (height + rank.get_height()) // 2))
        return face

    def _edge_face(self, card: Card) -> pygame.Surface:
        if (key := (card.text, "edge")) not in self._made:
            self._made[key] = face = self._blank()
            rank, suit = self._corner(card)
            face.blits([(rank, (2, 1)), (suit, (2, 1 + rank.get_height()))])
        return self._made[key]

    @property
    def _zoom(self) -> int:
        return max(1, self.size[0] // 20)

    def _corner(self, card: Card) -> tuple[pygame.Surface, pygame.Surface]:
        size = _SMALLEST * self._zoom
        return self._written(card, card.label, size), self._written(card, _SIGNS.get(card.suit, card.suit), size)

    def _written(self, card: Card, text: str, size: int) -> pygame.Surface:
        return self._painter.type.font(size).render(text, False, self._ink(card))

    def _blank(self) -> pygame.Surface:
        face = pygame.Surface(self.size, pygame.SRCALPHA)
        self._painter.box(face, face.get_rect(), self._theme.paper, 1, self._theme.edge, radius=2)
        return face
