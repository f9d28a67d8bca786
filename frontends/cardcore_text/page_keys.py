"""The keys whose meaning depends on how a page is laid out."""

from cardcore.flow import Page
from cardcore_text.canvas import Canvas
from cardcore_text.glyphs import Glyphs
from cardcore_text.level_map import LevelMap

_FAR = 10**6
ROWS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -_FAR, "end": _FAR}


def focus_after(key: str, page: Page, canvas: Canvas, glyphs: Glyphs) -> int | None:
    """None for a key that the lobby knows better."""
    if key not in ROWS:
        return canvas.beside.get(page.focus) if key in ("left", "right") else None
    if page.kind == "map":
        return LevelMap(page, canvas.columns, canvas.rows, glyphs).neighbour(ROWS[key])
    return None if key in ("up", "down") else max(0, min(page.focus + ROWS[key], len(page.items) - 1))
