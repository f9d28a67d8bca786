"""One type scale, and text that never outgrows its place."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import font_source_sans_pro  # type: ignore[import-untyped]
import font_source_serif_pro  # type: ignore[import-untyped]
import pygame

Face = Literal["text", "bold", "display"]

# In units of `scale_for`.
SMALL, BODY, LARGE, TITLE = 14, 18, 26, 36
GAP = 8

# The packages' own tables of files come from glob, and are empty when the install path has brackets.
_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)
_FILES = {
    "text": _SANS / "SourceSansPro-Regular.ttf",
    "bold": _SANS / "SourceSansPro-Bold.ttf",
    "display": _SERIF / "SourceSerifPro-Bold.ttf",
}
_CACHED = 600


def scale_for(area: pygame.Rect) -> float:
    """Pixels in one unit of type and spacing."""
    return max(0.6, min(area.width / 860, area.height / 700))


class Typeset:
    """Fonts die with `pygame.quit`, so each user keeps its own."""

    def __init__(self) -> None:
        pygame.font.init()
        self._fonts: dict[tuple[Face, int], pygame.font.Font] = {}
        self._lines: dict[object, pygame.Surface] = {}

    def font(self, size: float, face: Face = "text") -> pygame.font.Font:
        key = face, max(6, round(size))
        if key not in self._fonts:
            if len(self._fonts) > 60:  # each holds a file open, and resizing makes many
                self._fonts.clear()
            self._fonts[key] = pygame.font.Font(_FILES[face], key[1])
        return self._fonts[key]

    def line(self, text: str, size: float, color: str, face: Face = "text", width: float = 1e6) -> pygame.Surface:
        """One line, made a little smaller and then cut short if it is wider than `width`."""
        key = text, round(size), color, face, round(width)
        if key not in self._lines:
            if len(self._lines) > _CACHED:
                self._lines.clear()
            text = text[:300].replace("\0", "")
            natural = self.font(size, face).size(text)[0]
            if natural > width:
                size = int(size * max(0.75, width / natural * 0.98))
            font = self.font(size, face)
            while len(text) > 1 and font.size(text)[0] > width:
                text = text[:-2] + "…"
            self._lines[key] = font.render(text if font.size(text)[0] else " ", True, color)
        return self._lines[key]

    def wrap(self, text: str, size: float, width: float, face: Face = "text") -> Iterator[str]:
        font, line = self.font(size, face), ""
        for word in text.split():
            if line and font.size(f"{line} {word}")[0] > width:
                yield line
                line = ""
            line = f"{line} {word}".strip()
            while len(line) > 1 and font.size(line)[0] > width:  # a path, say
                cut = max(1, int(len(line) * width / font.size(line)[0]) - 1)
                yield line[:cut]
                line = line[cut:]
        yield line


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
