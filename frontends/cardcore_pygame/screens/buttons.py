"""A page's items as buttons, fields and values to step through."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

import pygame

from cardcore.present import Item, in_rows
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.signs import in_a_row, sign
from cardcore_pygame.art.typeset import GAP, LARGE
from cardcore_pygame.screens.sheet import Part, Sheet

ROW, _MAIN_ROW, SPACING = 38, 52, GAP * 0.75
_LINK = 16  # the size of a quiet item's type
_KEYPADS = {"en": ("abcdefghijklm", "nopqrstuvwxyz"), "ru": ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя")}
_COLUMNS = {"gallery": 3, "map": 2, "result": 3}  # of plain buttons, by the kind of page


def add_buttons(sheet: Sheet, items: Sequence[Item]) -> None:
    page = sheet.page
    runs = groupby(items, lambda item: (item.role, item.role != "quiet" and bool(item.value or item.enter)))
    for (role, is_wide), run in runs:
        alike, count = list(run), 1 if is_wide or role == "main" else _COLUMNS.get(page.kind, 1 + page.shows_table)
        if role == "quiet":
            _add_links(sheet, alike)
            continue
        for first in range(0, len(alike), count):
            row = alike[first : first + count]
            cells = sheet.cells(_MAIN_ROW if role == "main" else ROW, len(row), SPACING)
            for rect, item in zip(cells, row, strict=True):
                add_button(sheet, rect, item)
                if item is page.focused and page.typed is not None:
                    _keypad(sheet, is_name=bool(item.value) and not item.adjust, is_first=not page.typed)


def add_in_one_row(sheet: Sheet, items: Sequence[Item]) -> None:
    """The main one is twice as wide as each of the others."""
    cells = iter(sheet.cells(_MAIN_ROW, max(1, sum(1 + item.is_main for item in items)), SPACING))
    for item in items:
        rect = next(cells)
        add_button(sheet, rect.union(next(cells)) if item.is_main else rect, item)


def _add_links(sheet: Sheet, items: list[Item]) -> None:
    """Bare words in centred lines, as even as the fewest lines allow."""
    painter = sheet.painter
    widths = {
        item: min(sheet.width, painter.label(item.label, _LINK).get_width() + painter.px(3 * GAP + 28 * item.done))
        for item in items
    }
    lines = in_rows(items, widths.__getitem__, sheet.width)
    for part in (0.9, 0.8, 0.7, 0.6):
        if len(narrower := in_rows(items, widths.__getitem__, sheet.width * part)) == len(lines):
            lines = narrower
    for line in lines:
        row, left = sheet.row(ROW), (sheet.width - sum(widths[item] for item in line)) // 2
        for item in line:
            add_button(sheet, pygame.Rect(left, row.top, widths[item], row.height), item)
            left += widths[item]
    sheet.skip(SPACING)


def add_button(sheet: Sheet, rect: pygame.Rect, item: Item) -> None:
    painter, index, is_lit = sheet.painter, sheet.page.index[item], item is sheet.page.focused
    theme, typed, is_quiet = painter.theme, sheet.page.typed if is_lit else None, item.role == "quiet"
    sheet.item(rect, item, _plate)
    color = theme.panel if item.is_main else theme.accent if is_lit else theme.muted if is_quiet else theme.text
    size, inner = 22 if item.is_main else 16, rect.inflate(-painter.px(3 * GAP), 0)
    if is_quiet or not (item.value or item.enter):
        width: float = rect.width - painter.px(GAP + 28 * item.done)
        label = painter.label(item.label, size, color, "text" if is_quiet else "bold", width)
        sheet.image(_ticked(painter, label, item), rect)
        return
    label = _ticked(painter, painter.label(item.label, size, color, "bold", inner.width * 0.55), item)
    sheet.image(label, inner, "midleft")
    # Fields and arrows line up down a page, and a plain value may take whatever the label leaves.
    room = inner.width - label.get_width() - painter.px(GAP)
    width = min(room, max(inner.width * 0.42, painter.px(170))) if item.enter or item.adjust else room
    field = pygame.Rect(inner.right - width, rect.top, width, rect.height)
    if typed is not None or (item.enter and not item.adjust):
        box = field.inflate(0, -painter.px(10)).move(painter.px(7), 0)
        sheet.parts.append(Part(box, partial(_field, painter, item.value, typed)))
    elif item.adjust:
        arrow = pygame.Rect(field.topleft, (painter.px(30), rect.height))
        for step, mark, at in ((-1, "‹", arrow), (1, "›", arrow.move(field.width - arrow.width, 0))):
            sheet.image(painter.label(mark, LARGE, color, "bold"), at.move(0, -painter.px(2)))
            sheet.parts.append(Part(at, None, index, partial(sheet.lobby.choose, index, step)))
        sheet.image(painter.label(item.value, 16, color, width=field.width - 1.6 * arrow.width), field)
    else:
        sheet.image(painter.label(item.value, 16, color, width=field.width), field, "midright")


def _plate(painter: Painter, item: Item, is_lit: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """Only the main action is solid, wherever the focus is."""
    theme, rim = painter.theme, max(2, painter.px(2))
    if item.is_main:
        fill = theme.accent if is_lit else mix(theme.accent, theme.panel, 0.2)
        painter.box(surface, rect, fill, 1, theme.text if is_lit else None, rim)
    elif is_lit:
        painter.box(surface, rect, mix(theme.panel, theme.accent, 0.14), 1, theme.accent, rim)
    elif item.role == "usual":
        painter.box(surface, rect, mix(theme.panel, theme.muted, 0.08), 0.9, mix(theme.panel, theme.muted, 0.45))


def _ticked(painter: Painter, label: pygame.Surface, item: Item) -> pygame.Surface:
    if not item.done:
        return label
    theme = painter.theme
    ink, ground = (theme.panel, theme.accent) if item.is_main else (theme.accent, theme.panel)
    return in_a_row([label, sign("tick", painter.px(22), ink, ground)], painter.px(6))


def _field(painter: Painter, value: str, typed: str | None, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """Paper to write on. Until something is typed, the present value stands on it."""
    theme, inner = painter.theme, rect.inflate(-painter.px(2 * GAP), 0)
    ink = theme.inks.get("black", "#000000")
    painter.box(surface, rect, theme.paper, 1, theme.edge, radius=painter.px(4))
    if typed is None:
        pencil = put(surface, sign("pencil", painter.px(16), ink, theme.paper), midright=inner.midright)
        put(surface, painter.label(value, 16, ink, width=inner.width - pencil.width), midleft=inner.midleft)
    else:
        draw_typed(painter, typed, 16, surface, inner.inflate(0, -painter.px(GAP)))


def draw_typed(painter: Painter, text: str, size: float, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """As much of its end as fits, and the caret."""
    font, ink = painter.type.font(size * painter.unit), painter.theme.inks.get("black", "#000000")
    while text and font.size(text)[0] > rect.width:
        text = text[1:]
    put(surface, painter.label(text, size, ink), midleft=rect.midleft)
    surface.fill(ink, (rect.left + font.size(text)[0] + 1, rect.top, max(1, painter.px(2)), rect.height))


def _keypad(sheet: Sheet, is_name: bool, is_first: bool) -> None:
    """So that the mouse alone can type."""
    lobby = sheet.lobby
    letters = _KEYPADS.get(lobby.tr.language, _KEYPADS["en"]) if is_name else ()
    rows = [{key: key for key in (row.upper() if is_first else row)} for row in ("1234567890", *letters)]
    rows.append({lobby.tr("Erase"): "backspace", lobby.tr("Cancel"): "escape", lobby.tr("Done"): "enter"})
    for keys in rows:
        for rect, (label, key) in zip(sheet.cells(32, len(keys), 4), keys.items(), strict=True):
            draw = partial(sheet.painter.button, text=label, lit=False)
            sheet.parts.append(Part(rect, draw, None, partial(lobby.press, key)))
    sheet.skip(GAP)
