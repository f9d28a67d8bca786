"""The tiles of the games' menu, each with a thumbnail drawn from its layout."""

import contextlib
from functools import partial

import pygame

import cardcore
from cardcore import CardcoreError, Ruleset
from cardcore.flow import Item, Lobby, Page
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.pictures import turned
from cardcore_pygame.art.typeset import GAP, SMALL
from cardcore_pygame.art.vector import Size
from cardcore_pygame.screens.sheet import Part, Sheet
from cardcore_pygame.table.geometry import Geometry
from cardcore_pygame.theme import theme_named

_TILE = (150, 160)  # the least width, and the height, in units
_CAPTION = 48


class Gallery:
    def __init__(self) -> None:
        self._thumbnails: dict[str, pygame.Surface] = {}

    def add_tiles(self, sheet: Sheet, tiles: list[tuple[int, Item]], page: Page, lobby: Lobby) -> None:
        lobby.columns = columns = max(1, min(6, sheet.width // sheet.painter.px(_TILE[0] + GAP)))
        for first in range(0, len(tiles), columns):
            for rect, (index, item) in zip(sheet.cells(_TILE[1], columns, GAP * 1.25), tiles[first:], strict=False):
                draw = partial(self._draw_tile, sheet.painter, item, index == page.focus)
                sheet.parts.append(Part(rect, draw, index, partial(lobby.choose, index)))

    def _draw_tile(
        self, painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect
    ) -> None:
        assert item.ruleset
        theme, inset = painter.theme, painter.px(6)
        border = theme.accent if is_lit else mix(theme.panel, theme.muted, 0.35)
        painter.box(surface, rect, theme.panel, 0.92, border, painter.px(3) if is_lit else 1)
        size = rect.width - 2 * inset, rect.height - painter.px(_CAPTION) - inset
        known = self._thumbnails.get(item.ruleset.name)
        if known is None or known.get_size() != size:
            known = self._thumbnails[item.ruleset.name] = _thumbnail(item.ruleset, size)
        picture = put(surface, known, midtop=(rect.centerx, rect.top + inset))
        title = painter.label(item.label, 16, theme.accent if is_lit else theme.text, "bold", size[0])
        put(surface, title, center=(rect.centerx, picture.bottom + painter.px(14)))
        note = painter.label(item.value, SMALL, theme.muted, width=size[0])
        put(surface, note, center=(rect.centerx, picture.bottom + painter.px(33)))


def _thumbnail(ruleset: Ruleset, size: Size) -> pygame.Surface:
    """Drawn at twice its size and scaled down, which is smooth and much quicker than SVG."""
    theme, large = theme_named(ruleset.theme), pygame.Surface((2 * size[0], 2 * size[1]))
    large.fill(theme.sky[len(theme.sky) // 3] if theme.sky else theme.panel)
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
