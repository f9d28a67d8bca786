"""The prompt: a question in a frame, with a row for each answer."""

from functools import partial

from prompt_toolkit.utils import get_cwidth

from cardcore import Translator
from cardcore.flow import Session
from cardcore.present import Bars
from cardcore_text.screen.canvas import Canvas, fit
from cardcore_text.screen.glyphs import Glyphs

_NUMBERED = 9  # answers that show their key


def draw_prompt(canvas: Canvas, rows: range, session: Session, glyphs: Glyphs, tr: Translator) -> None:
    """It stands at the right, where a table most often has room. A long list scrolls with the focus."""
    if (prompt := Bars(session, tr).prompt()) is None:
        return
    title = glyphs.plain(prompt.title)
    keys = [str(number + 1) if number < _NUMBERED else " " for number in range(len(prompt.answers))]
    lines = [f"{key}  {glyphs.plain(answer)}" for key, answer in zip(keys, prompt.answers, strict=True)]
    width = min(canvas.columns - 4, max(map(get_cwidth, [title, *lines])))
    count = max(1, min(len(lines), len(rows) - 3))
    first = max(0, prompt.focus + 1 - count)
    *corners, level, upright = list(glyphs.border(True))
    x, y = canvas.columns - width - 4, rows.start + max(0, len(rows) - count - 3) // 2

    def row(y: int, text: str, style: str, number: int = -1) -> None:
        text = fit(text, width)
        canvas.write(x, y, upright + " " * (width + 2) + upright, "bold", partial(session.answer, number))
        canvas.write(x + 1, y, f" {text}{' ' * (width - get_cwidth(text))} ", style, partial(session.answer, number))

    canvas.write(x, y, (level * (width + 2)).join(corners[:2]), "bold", partial(session.press, "escape"))
    row(y + 1, title, "bold")
    for number in range(first, first + count):
        row(y + 2 + number - first, lines[number], "reverse bold" if number == prompt.focus else "", number)
    canvas.write(x, y + 2 + count, (level * (width + 2)).join(corners[2:]), "bold", partial(session.press, "escape"))
