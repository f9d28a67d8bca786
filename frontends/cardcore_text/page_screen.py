"""Draws one of the lobby's pages."""

import textwrap
from functools import partial
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from cardcore.flow import Item, Lobby, Page
from cardcore_text.badges import sign_of
from cardcore_text.canvas import Canvas, fit
from cardcore_text.glyphs import Glyphs
from cardcore_text.words import capital

_CHART_ROWS = 5
_SIGN_COLUMNS = 4


class _Line(NamedTuple):
    text: str
    style: str = ""
    item: int | None = None


def draw_page(canvas: Canvas, lobby: Lobby, page: Page, glyphs: Glyphs, scroll: int) -> int:
    """Returns the scroll that was used: the one asked for, held within the page."""
    is_prose = sum(map(len, page.paragraphs)) > 240 or bool(page.heading)
    width = max(10, min(canvas.columns - 2, 78 if is_prose else 66))
    lines = [_Line(page.title.center(width), "bold"), _Line("")]
    lines += [_Line(line, "bold") for line in textwrap.wrap(lobby.notice, width)]
    lines += _table(page, width)
    for paragraph in page.paragraphs:
        lines += map(_Line, textwrap.wrap(paragraph, width))
        lines += [_Line("")] * (is_prose and canvas.rows > 26)
    lines += _legend(page, width, glyphs)
    lines += _chart(page.chart[-(width - 8) :], glyphs)
    lines += [_Line("")] * bool(lines[-1].text)
    lines += [_item(index, item, page, width) for index, item in enumerate(page.items)]
    hidden = max(0, len(lines) - canvas.rows)
    if len(page.items) > 1:
        focused = len(lines) - len(page.items) + page.focus
        scroll = max(min(scroll, focused - 2), focused + 2 - canvas.rows)
    scroll = max(0, min(scroll, hidden))
    left, top = (canvas.columns - width) // 2, max(0, canvas.rows - len(lines)) // 2
    for y, line in enumerate(lines[scroll : scroll + canvas.rows], top):
        action = None if line.item is None else partial(lobby.choose, line.item)
        canvas.write(left, y, glyphs.plain(line.text), line.style, action)
        if line.item is not None and page.items[line.item].adjust and "‹" in line.text:
            for column, step in ((get_cwidth(line.text[: line.text.rindex("‹")]), -1), (width - 2, 1)):
                canvas.actions[left + column, y] = partial(lobby.choose, line.item, step)
    if scroll < hidden:
        canvas.write(canvas.columns - 1, canvas.rows - 1, glyphs.pick("▼", "v"), "bold")
    return scroll


def _item(index: int, item: Item, page: Page, width: int) -> _Line:
    is_lit = index == page.focus
    value = f"‹ {item.value} ›" if item.adjust else item.value
    value = f"{page.typed}_" if is_lit and page.typed is not None else value
    label = f"{'>' if is_lit else ' '} {item.label}" + f" ({item.key})" * bool(item.key)
    room = min(get_cwidth(value), width // 2 + 6)
    return _Line(f"{fit(label, width - room - 1)}{fit(value, room)} ", "reverse" if is_lit else "", index)


def _table(page: Page, width: int) -> list[_Line]:
    lines = []
    for cells in [page.heading] * bool(page.heading) + page.rows:
        first = fit(capital(cells[0]), width - 14 * (len(cells) - 1))
        is_bold = cells is page.heading or (page.kind == "result" and cells is page.rows[-1])
        lines.append(_Line(first + "".join(" " + fit(cell, 13, right=True) for cell in cells[1:]), "bold" * is_bold))
    return lines + [_Line("")] * bool(lines)


def _legend(page: Page, width: int, glyphs: Glyphs) -> list[_Line]:
    lines = []
    for style, text in page.legend:
        sign = fit(sign_of(style, glyphs), _SIGN_COLUMNS)
        lines += textwrap.wrap(text, width, initial_indent=sign, subsequent_indent=" " * _SIGN_COLUMNS)
    return [_Line(line) for line in lines]


def _chart(scores: list[int], glyphs: Glyphs) -> list[_Line]:
    if len(scores) < 2:
        return []
    blocks, highest = glyphs.pick(" ▁▂▃▄▅▆▇█", " ....####"), max(1, *scores)
    eighths = [max(1, round(8 * _CHART_ROWS * score / highest)) for score in scores]
    return [
        _Line(
            fit(str(highest) * (row == _CHART_ROWS - 1), 8)
            + "".join(blocks[max(0, min(8, e - 8 * row))] for e in eighths)
        )
        for row in reversed(range(_CHART_ROWS))
    ]
