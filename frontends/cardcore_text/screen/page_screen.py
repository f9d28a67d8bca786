"""Draws one of the lobby's pages."""

import textwrap

from cardcore.flow import Lobby
from cardcore.present import Choices, Map, Notes, Page, Table
from cardcore_text.screen.canvas import Canvas, Line, Span
from cardcore_text.screen.glyphs import DIM, GOLD, Glyphs, notice_style
from cardcore_text.screen.level_map import LevelMap
from cardcore_text.screen.page_blocks import BlockPainter
from cardcore_text.screen.page_items import item_lines, widest_item, write_line
from cardcore_text.screen.page_menu import draw_menu
from cardcore_text.screen.page_wares import foot_line, shelf_lines
from cardcore_text.screen.silhouette import silhouette

_BESIDE_PICTURE = 46  # columns of text
_TALL = 30  # rows
_REVIEW_ROWS = 4
_PICTURE_COLUMNS = range(24, 57)


def draw_page(canvas: Canvas, lobby: Lobby, page: Page, glyphs: Glyphs, scroll: int) -> int:
    """Returns the scroll that was used: the one asked for, held within the page."""
    if page.kind == "gallery":
        scroll = draw_menu(canvas, lobby, page, glyphs, scroll)
        _draw_notice(canvas, lobby, glyphs, 0, canvas.rows)
        return scroll
    looks = {table.look for table in page.all(Table)}
    is_prose = sum(map(len, page.paragraphs)) > 240 or "columns" in looks
    is_wide = is_prose or "ranking" in looks or bool(page.wares)
    width = max(10, min(canvas.columns - 2, 78 if is_wide else 66))
    level_map = next((LevelMap(page, block, canvas.columns, canvas.rows, glyphs) for block in page.all(Map)), None)
    picture = _picture(canvas, page, glyphs)
    if level_map:
        width = max(width, level_map.width)
    elif picture:
        width = min(width, canvas.columns - len(picture[0]) - 5)
    is_airy = bool(picture and page.notes) or ((is_prose or page.shows_table) and canvas.rows > 26)
    painter = BlockPainter(page, lobby.tr, glyphs, width, is_airy, canvas.rows >= _TALL)
    lines = _text_lines(painter)
    footer = lobby.tr("Type it and press Enter, or Esc to leave it.") if page.typed is not None else None
    foot: list[Line] = []  # It stays in view while the rest scrolls.
    if level_map:
        lines += _map_lines(page, level_map, width)
        footer = level_map.caption(lobby.tr)
    elif page.kind == "result":
        lines = _result_lines(painter, lines, canvas.rows - 1)
        canvas.beside = _pairs(lines)
        footer = footer or lobby.tr("Arrows and Enter choose. Q quits.")
    elif page.wares:
        lines += shelf_lines(page, glyphs, width)
        foot = [[], foot_line(page, width)]
    else:
        lines += item_lines(page, page.items, width, canvas.rows - len(lines) - _takes_text(page))
        canvas.beside = _pairs(lines)
    rows = canvas.rows - (footer is not None or _takes_text(page))  # kept free, so that typing moves nothing
    rows = max(1, rows - len(foot))
    hidden = max(0, len(lines) - rows)
    focused = [y for y, line in enumerate(lines) if any(span.item == page.focus for span in line)]
    if len(page.items) > 1 and focused:
        scroll = max(min(scroll, focused[0] - 2) if page.focus else 0, focused[-1] + 2 - rows)
    scroll = max(0, min(scroll, hidden))
    left = (canvas.columns - width - (len(picture[0]) + 3 if picture else 0)) // 2
    top = max(0, rows - len(lines)) // 2
    for y, line in enumerate([*lines[scroll : scroll + rows], *foot], top):
        write_line(canvas, lobby, glyphs, left, y, line)
    for y, text in enumerate(picture, (canvas.rows - len(picture)) // 2):
        canvas.write(left + width + 3, y, text, "fg:ansiyellow")
    if footer:
        is_urgent = page.kind != "result" or page.typed is not None
        canvas.centre(min(top + len(lines) + 1, canvas.rows - 1), glyphs.plain(footer), "bold" if is_urgent else DIM)
    _draw_notice(canvas, lobby, glyphs, top - scroll, top - scroll + len(lines) + len(foot) + 2 * bool(footer))
    if scroll:
        canvas.write(canvas.columns - 1, 0, glyphs.pick("▲", "^"), "bold")
    if scroll < hidden:
        canvas.write(canvas.columns - 1, canvas.rows - 1, glyphs.pick("▼", "v"), "bold")
    return scroll


def _draw_notice(canvas: Canvas, lobby: Lobby, glyphs: Glyphs, top: int, bottom: int) -> None:
    """It takes no rows from the page, so nothing moves under the pointer. It goes in the gap under the title,
    or else under the page, or else over the page's first rows."""
    lines = textwrap.wrap(glyphs.plain(lobby.notice), max(1, min(canvas.columns - 2, 100)))
    if len(lines) == 1 and top >= 0:
        first = top + 1
    elif bottom + len(lines) < canvas.rows:
        first = bottom + 1
    else:
        first = max(0, top + 2 - len(lines))
    for y, line in enumerate(lines, first):
        canvas.write(0, y, " " * canvas.columns)
        canvas.centre(y, line, notice_style(lobby.notice_is_trouble))


def _pairs(lines: list[Line]) -> dict[int, int]:
    shared = ({span.item for span in line if span.item is not None} for line in lines)
    return {one: other for items in shared for one in items for other in items - {one}}


def _takes_text(page: Page) -> bool:
    return any(item.enter for item in page.items)


def _picture(canvas: Canvas, page: Page, glyphs: Glyphs) -> list[str]:
    columns = min(canvas.columns - max(_BESIDE_PICTURE, widest_item(page)) - 5, _PICTURE_COLUMNS[-1])
    if not (page.shows_table and page.ruleset and columns in _PICTURE_COLUMNS):
        return []
    return silhouette(page.ruleset.layout, columns, min(canvas.rows - 4, 20), glyphs)


def _text_lines(painter: BlockPainter) -> list[Line]:
    """The title, and all that stands above the items."""
    page = painter.page
    spans = [Span(page.title, GOLD if page.is_won else "bold")]
    if page.stars:
        spans.append(Span(f"  {painter.glyphs.stars(*page.stars)}", GOLD))
    if page.celebrates:
        spans = [Span("\\o/  ", GOLD), *spans, Span("  \\o/", GOLD)]
    lines = [[Span(" " * ((painter.width - sum(len(span.text) for span in spans)) // 2)), *spans], []]
    for block in (block for block in page.blocks if block.area != "review"):
        lines += [[]] * bool(isinstance(block, Notes) and lines[-1] and page.kind != "result")
        lines += painter.lines(block)
    return lines + [[]] * bool(lines[-1])


def _map_lines(page: Page, level_map: LevelMap, width: int) -> list[Line]:
    lines: list[Line] = []
    for block in page.blocks:
        if isinstance(block, Map):
            lines += [[]] * bool(lines) + [*level_map.lines(), []]
        elif isinstance(block, Choices):
            lines += item_lines(page, block.items, width, len(block.items))
    return lines


def _result_lines(painter: BlockPainter, text: list[Line], rows: int) -> list[Line]:
    """Rules replace the text's empty lines. The review has rows kept for it, so that its coming moves nothing."""
    page, width = painter.page, painter.width
    lines = [line or [Span(painter.glyphs.pick("─", "-") * width, DIM)] for line in text]
    lines += item_lines(page, page.items_within("foot", "question"), width, rows - len(lines) - _REVIEW_ROWS)
    review = [[], *(line for block in page.within("review") for line in painter.lines(block))]
    review += item_lines(page, page.items_within("review"), width, _REVIEW_ROWS)
    return lines + review + [[]] * min(_REVIEW_ROWS - len(review), rows - len(lines) - len(review))
