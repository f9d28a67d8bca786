"""The first screen: its few main ways in, a tile for each game, and the small buttons."""

import contextlib
import math
from collections.abc import Callable
from functools import partial

import pygame

import cardcore
from cardcore import CardcoreError, Ruleset
from cardcore.flow import Item, Lobby, Page
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.pictures import turned
from cardcore_pygame.art.signs import sign
from cardcore_pygame.art.typeset import GAP, LARGE, SMALL, TITLE
from cardcore_pygame.art.vector import Size
from cardcore_pygame.screens.buttons import Numbered, add_buttons
from cardcore_pygame.screens.sheet import Part, Sheet
from cardcore_pygame.table.geometry import Geometry
from cardcore_pygame.theme import theme_named

_MAIN, _TILE = (190, 148), (122, 116)  # the least width, and the height, in units
_CAPTION = 44

_DrawItem = Callable[[Item, bool, pygame.Surface, pygame.Rect], None]


class Gallery:
    def __init__(self) -> None:
        self._thumbnails: dict[str, pygame.Surface] = {}
        self._times_filled = 0

    @property
    def is_sketch(self) -> bool:
        """The very first drawing has bare tiles, so that the window opens sooner."""
        return self._times_filled == 1

    def fill(self, sheet: Sheet, page: Page, lobby: Lobby) -> None:
        painter, items = sheet.painter, list(enumerate(page.items))
        self._times_filled += 1
        sheet.heading(page.title, TITLE, painter.theme.accent)
        sheet.skip(GAP / 2)
        mains = [pair for pair in items if pair[1].is_main]
        columns = (
            len(mains) if sheet.width >= len(mains) * painter.px(_MAIN[0]) else 1 + (sheet.width > painter.px(500))
        )
        _grid(sheet, mains, max(1, columns), _MAIN[1], partial(_draw_main, painter), page, lobby)
        sheet.skip(GAP)
        tiles = [pair for pair in items if pair[1].ruleset and not pair[1].is_main]
        most = max(1, min(8, sheet.width // painter.px(_TILE[0] + GAP)))
        columns = math.ceil(len(tiles) / math.ceil(len(tiles) / most)) if len(tiles) > most else most  # even rows
        _grid(sheet, tiles, columns, _TILE[1], partial(self._draw_tile, painter), page, lobby)

    def _draw_tile(
        self, painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect
    ) -> None:
        assert item.ruleset
        theme, inset = painter.theme, painter.px(6)
        border = theme.accent if is_lit else mix(theme.panel, theme.muted, 0.35)
        painter.box(surface, rect, theme.panel, 0.92, border, painter.px(3) if is_lit else 1)
        size = rect.width - 2 * inset, rect.height - painter.px(_CAPTION) - inset
        known = self._thumbnails.get(item.ruleset.name)
        if self.is_sketch:
            known = _ground(item.ruleset, size)
        elif known is None or known.get_size() != size:
            known = self._thumbnails[item.ruleset.name] = _thumbnail(item.ruleset, size)
        picture = put(surface, known, midtop=(rect.centerx, rect.top + inset))
        color, lines = theme.accent if is_lit else theme.text, [item.label]
        if painter.label(item.label, 14, color, "bold").get_width() > size[0]:  # a second line takes from the picture
            first, *rest = painter.type.wrap(item.label, 15 * painter.unit, size[0])
            lines = [first, " ".join(rest)] if rest else lines
        if len(lines) > 1:
            surface.fill(theme.panel, (picture.left, picture.bottom - painter.px(15), size[0], painter.px(15) + 1))
        for above, line in enumerate(reversed(lines)):
            title = painter.label(line, 16 if len(lines) == 1 else 14, color, "bold", size[0])
            put(surface, title, center=(rect.centerx, picture.bottom + painter.px(13 - 17 * above)))
        note = painter.label(item.value, SMALL, theme.muted, width=size[0])
        put(surface, note, center=(rect.centerx, picture.bottom + painter.px(31)))


def fill_foot(sheet: Sheet, page: Page, lobby: Lobby) -> None:
    items = [(index, item) for index, item in enumerate(page.items) if not (item.ruleset or item.is_main)]
    sheet.skip(GAP / 2)
    add_buttons(sheet, items, page, lobby, 3)


def _grid(
    sheet: Sheet, items: list[Numbered], columns: int, height: int, draw: _DrawItem, page: Page, lobby: Lobby
) -> None:
    for first in range(0, len(items), columns):
        for rect, (index, item) in zip(sheet.cells(height, columns, GAP * 1.25), items[first:], strict=False):
            sheet.parts.append(
                Part(rect, partial(draw, item, index == page.focus), index, partial(lobby.choose, index))
            )


def _draw_main(painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme, width = painter.theme, rect.width - painter.px(2 * GAP)
    ground, ink = (theme.accent, theme.panel) if is_lit else (mix(theme.panel, theme.accent, 0.1), theme.accent)
    painter.box(surface, rect, ground, 1, theme.accent, max(1, painter.px(2)), painter.px(14))
    emblem = sign(item.emblem, painter.px(58), ink, ground)
    put(surface, emblem, center=(rect.centerx, rect.top + painter.px(44)))
    title = painter.label(item.label, LARGE if width > painter.px(230) else 21, ink, "display", width)
    put(surface, title, center=(rect.centerx, rect.top + painter.px(96 if item.value else 104)))
    note = painter.label(item.value, 16, theme.panel if is_lit else theme.text, width=width)
    put(surface, note, center=(rect.centerx, rect.top + painter.px(125)))
    if item.done:
        put(
            surface,
            sign("tick", painter.px(34), ink, ground),
            topright=rect.move(-painter.px(10), painter.px(10)).topright,
        )


def _ground(ruleset: Ruleset, size: Size) -> pygame.Surface:
    theme, image = theme_named(ruleset.theme), pygame.Surface(size)
    image.fill(theme.sky[len(theme.sky) // 3] if theme.sky else theme.panel)
    return image


def _thumbnail(ruleset: Ruleset, size: Size) -> pygame.Surface:
    """Drawn at twice its size and scaled down, which is smooth and much quicker than SVG."""
    theme, large = theme_named(ruleset.theme), _ground(ruleset, (2 * size[0], 2 * size[1]))
    with contextlib.suppress(CardcoreError):  # starting the game will say what is wrong
        view = cardcore.new_game(ruleset, deal=1).view()
        geometry = Geometry(view, large.get_rect().inflate(-size[1] // 4, -size[1] // 4))
        for pile in view.piles.values():
            back = theme.accent if set(pile.tags) & set(theme.tagged_backs) else mix(theme.panel, theme.muted, 0.4)
            if pile.slot:
                _card(large, geometry.cell(pile.x, pile.y), pile.angle, None, theme.muted)
            cards = list(zip(geometry.rects(pile), pile.cards, strict=True))
            for rect, card in cards[-1 if pile.fan == "none" else 0 :]:
                _card(large, rect, pile.angle, theme.paper if card else back, theme.panel)
    return pygame.transform.smoothscale(large, size)


def _card(surface: pygame.Surface, rect: pygame.Rect, angle: float, fill: str | None, outline: str) -> None:
    image, corner = pygame.Surface(rect.size, pygame.SRCALPHA), rect.width // 8
    if fill:
        pygame.draw.rect(image, fill, image.get_rect(), 0, corner)
    pygame.draw.rect(image, outline, image.get_rect(), 2, corner)
    put(surface, turned(image, angle), center=rect.center)
