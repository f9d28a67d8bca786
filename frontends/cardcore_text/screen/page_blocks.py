"""One painter for each kind of block. Each turns its block into lines."""

import textwrap
from dataclasses import dataclass

from cardcore import Translator
from cardcore.present import Block, Calendar, Chart, Legend, Notes, Page, Table, Text
from cardcore_text.badges import sign_of
from cardcore_text.screen.canvas import Line, Span, fit
from cardcore_text.screen.glyphs import Glyphs
from cardcore_text.screen.page_figures import beside_ranking, chart_lines, table_lines

_SIGN_COLUMNS = 4
_DAY_COLUMNS = 6
_FEW = " .:"  # a dot for each task done
_OUTCOMES = {"won": ("✓", "bold fg:ansigreen"), "lost": ("✗", "fg:ansired"), None: (" ", "")}


@dataclass
class BlockPainter:
    """Choices and a map take the rows that the rest leaves, and stars stand in the title, so it passes over those."""

    page: Page
    tr: Translator
    glyphs: Glyphs
    width: int
    is_airy: bool = False  # paragraphs have a line between them
    is_tall: bool = False

    def lines(self, block: Block) -> list[Line]:
        match block:
            case Text():
                return self._wrapped(block.text) + [[]] * self.is_airy
            case Legend():
                lines = self.lines(Text(block.lesson)) if block.lesson else []
                for style, text in block.marks:
                    lines += self._wrapped(text, sign=fit(sign_of(style, self.glyphs), _SIGN_COLUMNS))
                return lines + [[]] * self.is_airy
            case Notes():
                return [line for note in block.notes for line in self._wrapped(*self.glyphs.note(note))]
            case Table() if block.area != "side":
                beside = [each for each in self.page.within("side") if isinstance(each, Table)]
                if beside:
                    return [*beside_ranking(block, beside[0], self.width, self.is_tall), []]
                return [*table_lines(block, self.width), []]
            case Chart():
                return chart_lines(block, self.width, self.glyphs, self.tr("Losses"))
            case Calendar():
                return _calendar(block, self.width)
        return []

    def _wrapped(self, text: str, style: str = "", sign: str = "") -> list[Line]:
        indent = " " * _SIGN_COLUMNS * bool(sign)
        lines = textwrap.wrap(self.glyphs.plain(text), self.width, initial_indent=sign, subsequent_indent=indent)
        return [[Span(line, style)] for line in lines]


def _calendar(month: Calendar, width: int) -> list[Line]:
    size = min(_DAY_COLUMNS, width // 7)
    margin = Span(" " * ((width - 7 * size) // 2))
    lines = [
        [],
        [Span(month.title.center(width), "bold")],
        [margin, *(Span(fit(f" {name}", size)) for name in month.weekdays)],
    ]
    for week in month.weeks:
        line = [margin]
        for day in week:
            sign, style = _OUTCOMES[day.outcome if day else None]
            if day and day.tasks and not day.outcome:
                sign = _FEW[min(day.tasks[0], len(_FEW) - 1)]
            text = f"{day.number:2}{sign}" if day else ""
            style += " reverse" * bool(day and day.is_chosen)
            line.append(Span(fit(f"[{text}]" if day and day.is_today else f" {text}", size), style))
        lines.append(line)
    return lines
