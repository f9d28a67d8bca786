"""One painter for each kind of block. Each adds its block to the end of a sheet."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from cardcore.flow import printable
from cardcore.present import Block, Calendar, Chart, Choices, Legend, Map, Notes, Stars, Table, Text
from cardcore_pygame.art.cards import mark_image
from cardcore_pygame.art.painter import mix
from cardcore_pygame.art.signs import in_a_row, sign, star, star_count
from cardcore_pygame.art.typeset import BODY, GAP, SMALL, capital
from cardcore_pygame.screens import gallery, reports
from cardcore_pygame.screens.backs import add_backs
from cardcore_pygame.screens.buttons import add_buttons, add_in_one_row
from cardcore_pygame.screens.journey_map import add_map
from cardcore_pygame.screens.month import add_month
from cardcore_pygame.screens.sheet import Sheet
from cardcore_pygame.screens.wares import add_wares

_BADGE, _LESSON_BADGE = 44, 56


def paint(sheet: Sheet, blocks: Iterable[Block]) -> Sheet:
    for is_tiles, run in groupby(blocks, lambda block: isinstance(block, Choices) and block.look == "tiles"):
        if is_tiles:  # small families share a row
            gallery.add_families(sheet, [block for block in run if isinstance(block, Choices)])
        else:
            for block in run:
                _PAINTERS[type(block)](sheet, block)
    return sheet


def _add_text(sheet: Sheet, block: Text) -> None:
    theme, page = sheet.painter.theme, sheet.page
    if page.kind == "gallery":  # it would not be read against the scenery
        words = sheet.inset(3 * GAP)
        words.paragraph(block.text, "center", size=22)
        sheet.boxed(words, theme.panel)
        sheet.skip(GAP)
        return
    size = SMALL + 1 if block.look == "keys" else 16 if page.kind == "map" or block.area == "review" else BODY
    side = "midleft" if block.look in ("prose", "keys") else "center"
    sheet.paragraph(block.text, side, theme.muted if block.look in ("aside", "keys") else None, size)
    sheet.skip(GAP * (page.kind == "list"))


def _add_legend(sheet: Sheet, block: Legend) -> None:
    painter = sheet.painter
    side = painter.px(_LESSON_BADGE if block.lesson else _BADGE)
    pictures = [mark_image(painter, style, style.name.partition(":")[2], side) for style, _ in block.marks]
    if not block.lesson:
        for picture, (_, text) in zip(pictures, block.marks, strict=True):
            sheet.captioned(picture, capital(printable(text)))
            sheet.skip(GAP / 2)
    elif len(pictures) <= 2:
        sheet.captioned(in_a_row(pictures, painter.px(4)), block.lesson)
    else:
        sheet.image(in_a_row(pictures, painter.px(4)), sheet.row(_LESSON_BADGE + GAP))
        sheet.paragraph(block.lesson, "center")
    sheet.skip(GAP * 1.5)


def _add_notes(sheet: Sheet, block: Notes) -> None:
    """Each goal has the star that it earns, or a cross."""
    painter, theme, side, inner = sheet.painter, sheet.painter.theme, sheet.painter.px(26), sheet.inset(10)
    for number, note in enumerate(block.notes):
        inner.skip(3 * bool(number))
        text = capital(printable(note.text))
        if note.state == "missed":
            inner.captioned(sign("cross", side, theme.danger, theme.panel), text, theme.muted)
        elif note.state in ("open", "met"):
            inner.captioned(star(painter, side, note.state == "met"), text)
        else:
            inner.paragraph(text, "center", theme.danger if note.state == "warning" else None, 16)
    sheet.boxed(inner, mix(theme.panel, theme.muted, 0.12))
    sheet.skip(GAP)


def _add_stars(sheet: Sheet, block: Stars) -> None:
    """A map has them beside its title, and a result awards them one by one."""
    if sheet.page.kind == "list":
        sheet.image(star_count(sheet.painter, (block.earned, block.possible), BODY), sheet.row(30))
        sheet.skip(GAP)


def _add_choices(sheet: Sheet, block: Choices) -> None:
    if block.look == "buttons" and block.area == "foot" and sheet.page.wares:  # they need the height
        add_in_one_row(sheet, block.items)
    elif block.look == "buttons":
        sheet.skip({"body": GAP, "review": GAP / 2}.get(block.area, 0))
        add_buttons(sheet, block.items)
    else:
        looks = {"large": gallery.add_large, "row": gallery.add_row, "cards": add_backs, "wares": add_wares}
        looks[block.look](sheet, block)


_PAINTERS: dict[type[Block], Callable[[Sheet, Any], None]] = {
    Text: _add_text,
    Legend: _add_legend,
    Notes: _add_notes,
    Stars: _add_stars,
    Table: reports.add_table,
    Chart: reports.add_chart,
    Calendar: add_month,
    Map: add_map,
    Choices: _add_choices,
}
