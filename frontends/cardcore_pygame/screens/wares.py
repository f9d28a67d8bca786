"""Wares: each has a picture, a name, a note and a price. A wide page stands its showcase up as large cards."""

from functools import partial

import pygame

from cardcore.present import Choices, Item
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.pictures import square_image
from cardcore_pygame.art.typeset import BODY, GAP
from cardcore_pygame.art.vector import render
from cardcore_pygame.screens.sheet import Sheet

_LEAST_WIDTH = 270  # in units
_LARGE, _SMALL = 104, 56  # sides of a picture, in units
_NOTE, _PRICE_ROW = 15, 34


def add_wares(sheet: Sheet, block: Choices) -> None:
    painter, gap = sheet.painter, sheet.painter.px(GAP)
    if block.title and block.items:
        sheet.image(painter.label(block.title, BODY, painter.theme.accent, "display", sheet.width), sheet.row(30))
    columns = max(1, min(len(block.items), sheet.width // painter.px(_LEAST_WIDTH)))
    is_upright = block is sheet.page.showcase and 1 < len(block.items) <= columns
    width, fill = (sheet.width + gap) // columns - gap, _fill_upright if is_upright else _fill_flat
    for first in range(0, len(block.items), columns):
        insides = {item: Sheet(sheet.context, width - 2 * gap) for item in block.items[first : first + columns]}
        for item, inside in insides.items():
            fill(inside, item)
        top, height = sheet.height, max(inside.height for inside in insides.values()) + 2 * gap
        height += painter.px(_PRICE_ROW) * is_upright
        for column, (item, inside) in enumerate(insides.items()):
            rect = pygame.Rect(column * (width + gap), top, width, height)
            sheet.item(rect, item, _plate)
            sheet.paste(inside, rect.left + gap, top + gap)
            if is_upright and item.value:
                sheet.image(_price(painter, item, BODY, inside.width), rect.move(0, -gap), "midbottom")
        sheet.height = top + height + gap


def _fill_upright(sheet: Sheet, item: Item) -> None:
    theme = sheet.painter.theme
    sheet.image(_picture(sheet.painter, item, _LARGE), sheet.row(_LARGE))
    sheet.heading(item.label, 21, theme.muted if item.is_out_of_reach else theme.text)
    sheet.paragraph(item.note, "center", theme.muted, _NOTE + 1)


def _fill_flat(sheet: Sheet, item: Item) -> None:
    painter, theme = sheet.painter, sheet.painter.theme
    indent = painter.px(_SMALL + GAP)
    words = Sheet(sheet.context, sheet.width - indent)
    row = words.row(26)
    room = row.width
    if item.value:
        price = _price(painter, item, 14, row.width // 2)
        words.image(price, row, "midright")
        room -= price.get_width() + painter.px(4)
    color = theme.muted if item.is_out_of_reach else theme.text
    words.image(painter.label(item.label, 17, color, "bold", room), row, "midleft")
    words.paragraph(item.note, "midleft", theme.muted, _NOTE)
    sheet.image(_picture(painter, item, _SMALL), sheet.row(_SMALL), "midleft")
    sheet.paste(words, indent, 0)


def _picture(painter: Painter, item: Item, units: int) -> pygame.Surface:
    """It lies in a pool of light."""
    side, color = painter.px(units), painter.theme.accent
    rings = "".join(f'<circle cx="50" cy="50" r="{r}" fill="{color}" opacity=".035"/>' for r in range(26, 51, 4))
    image = render(rings, (side, side), (100, 100)).copy()
    put(image, square_image(item.picture, round(side * 0.88), color), center=image.get_rect().center)
    image.set_alpha(130 if item.is_out_of_reach else 255)
    return image


def _price(painter: Painter, item: Item, size: int, width: int) -> pygame.Surface:
    theme = painter.theme
    fill, ink = (theme.accent, theme.panel) if item.act else (theme.panel, theme.muted)
    label = painter.label(item.value, size, ink, "bold", width)
    image = pygame.Surface(label.get_rect().inflate(painter.px(size), painter.px(3)).size, pygame.SRCALPHA)
    painter.box(image, image.get_rect(), fill, radius=image.get_height())
    put(image, label, center=image.get_rect().center)
    return image


def _plate(painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    theme = painter.theme
    tint = partial(mix, theme.panel, theme.accent if item.act else theme.muted)
    if is_lit:
        painter.box(surface, rect, tint(0.18), 1, tint(1), max(2, painter.px(3)))
    else:
        painter.box(surface, rect, tint(0.09), 1, tint(0.45) if item.act else None)
