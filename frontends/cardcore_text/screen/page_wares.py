"""Wares as lines: a name and a price, with a note beneath."""

import textwrap

from cardcore.present import Choices, Item, Page
from cardcore_text.screen.canvas import Line, Span, fit
from cardcore_text.screen.glyphs import DIM, GOLD, Glyphs
from cardcore_text.screen.page_items import item_line, item_lines

_INDENT = " " * 4


def shelf_lines(page: Page, glyphs: Glyphs, width: int) -> list[Line]:
    """All the choices above the foot."""
    lines: list[Line] = []
    for block in page.above_foot:
        if isinstance(block, Choices) and block.look != "wares":
            lines += item_lines(page, block.items, width, len(block.items))
        elif isinstance(block, Choices) and block.items:
            rule = glyphs.pick("─", "-")
            lines.append(
                [Span(fit(f"{rule * 2} {block.title} {rule * width}" if block.title else rule * width, width), GOLD)]
            )
            lines += [line for item in block.items for line in _ware_lines(page, item, glyphs, width)]
    return lines


def foot_line(page: Page, width: int) -> Line:
    items = page.items_within("foot")
    return [span for item in items for span in item_line(page, item, width // len(items))]


def _ware_lines(page: Page, item: Item, glyphs: Glyphs, width: int) -> list[Line]:
    name, price, end = item_line(page, item, width)
    styles = (DIM, DIM) if item.is_out_of_reach else ("bold", GOLD)
    if item is not page.focused:
        name, price = name._replace(style=styles[0]), price._replace(style=styles[1])
    note = textwrap.wrap(glyphs.plain(item.note), width, initial_indent=_INDENT, subsequent_indent=_INDENT)
    return [[name, price, end], *([Span(line, DIM * item.is_out_of_reach, name.item)] for line in note)]
