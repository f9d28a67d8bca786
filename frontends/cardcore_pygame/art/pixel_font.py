"""Capitals five pixels high, for pixel art. Each line of pixel_font.txt is a character and its rows."""

from functools import cache
from pathlib import Path
from unicodedata import normalize

import pygame

_ALIKE = str.maketrans("АВЕЁКМНОРСТХ−–—«»“”’\u00a0", 'ABEEKMHOPCTX---""""\' ')
_ROWS = 5


@cache
def _glyphs() -> dict[str, list[str]]:
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return {line[0]: line[2:].split() for line in lines}


class PixelFont:
    """The part of pygame's Font that we use. Text that it has no letters for is left to the `other` font."""

    def __init__(self, zoom: int, other: pygame.font.Font) -> None:
        self._zoom, self._other = zoom, other

    def size(self, text: str) -> tuple[int, int]:
        if (glyphs := _spelt(text)) is None:
            return self._other.size(text)
        return max(0, sum(len(glyph[0]) + 1 for glyph in glyphs) - 1) * self._zoom, (_ROWS + 2) * self._zoom

    def render(self, text: str, antialias: bool, color: str) -> pygame.Surface:
        if (glyphs := _spelt(text)) is None:
            return self._other.render(text, antialias, color)
        image, zoom, left = pygame.Surface(self.size(text), pygame.SRCALPHA), self._zoom, 0
        for glyph in glyphs:
            for y, row in enumerate(glyph, 1):
                for x in (x for x, dot in enumerate(row, left) if dot == "#"):
                    image.fill(color, (x * zoom, y * zoom, zoom, zoom))
            left += len(glyph[0]) + 1
        return image


def _spelt(text: str) -> list[list[str]] | None:
    """There is no room for accents, so a letter goes without its own."""
    glyphs = _glyphs()
    letters = [each if each in glyphs else normalize("NFD", each)[0] for each in text.upper().translate(_ALIKE)]
    return [glyphs[letter] for letter in letters] if set(letters) <= glyphs.keys() else None
