"""The table's screen: the score, the clock's bar, the cards, the last message and the keys."""

import textwrap
from functools import partial

from cardcore import Translator
from cardcore.flow import Lobby, Playback, Session, move_in_words
from cardcore.present import as_notice, tokens_of
from cardcore_text.news import News
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.cards import CardTable
from cardcore_text.screen.footer import draw_keys
from cardcore_text.screen.glyphs import ALERT, Glyphs, notice_style
from cardcore_text.screen.grid import needed
from cardcore_text.screen.prompt import draw_prompt
from cardcore_text.screen.table_header import draw_header
from cardcore_text.screen.token_row import draw_tokens
from cardcore_text.words import capital

_ABOVE, _BELOW = 3, 2  # rows round the cards
_CLOCK_ROW = 1
_MOST_LINES = 4  # of a message


def least_size(session: Session) -> tuple[int, int]:
    columns, rows = needed(session.view)
    # Tokens can take the clock's row, if there is no clock.
    needs_a_row = session.view.time_left is not None and bool(tokens_of(session.game.ruleset, Translator()))
    return max(columns, 40), _ABOVE + needs_a_row + rows + _BELOW


def draw_table(
    canvas: Canvas, lobby: Lobby, session: Session, glyphs: Glyphs, tr: Translator, news: News, by_mouse: bool = False
) -> None:
    has_tokens = bool(tokens_of(session.game.ruleset, tr))
    most_rows = canvas.rows - _BELOW - needed(session.view)[1]
    top = draw_header(canvas, session, glyphs, tr, most_rows - has_tokens)
    if has_tokens:
        row, top = (top, top + 1) if top < most_rows else (_CLOCK_ROW, top)
        canvas.write(0, row, " " * canvas.columns)
        draw_tokens(canvas, row, lobby, session, glyphs, tr, dict(news.paid))
    if session.paused:
        resume = partial(session.command, "pause")
        canvas.centre(canvas.rows // 2 - 1, f" {tr('Paused')} ", "bold reverse", resume)
        canvas.centre(canvas.rows // 2 + 1, tr("Click or press P to go on"), "", resume)
    else:
        CardTable(canvas, top, canvas.rows - _BELOW, session, glyphs).draw(tr, _signs(session, news, glyphs))
        draw_prompt(canvas, range(top, canvas.rows - _BELOW), session, glyphs, tr)
    bottom = canvas.rows - draw_keys(canvas, lobby, session, glyphs, tr)
    message, style = _message(lobby, session, glyphs, tr, news, by_mouse)
    lines = textwrap.wrap(glyphs.plain(message), canvas.columns)[:_MOST_LINES]
    for y, line in enumerate(lines, bottom - len(lines)):
        canvas.centre(y, f" {line} " if len(line) + 2 <= canvas.columns else line, style)


def _signs(session: Session, news: News, glyphs: Glyphs) -> dict[str, str]:
    """By pile: where the choice on offer leads, or else where the clock has just put a card."""
    if session.choices:
        move = session.choices[0]
        piles = [pile for pile in move.sources or (move.target,) if pile and pile != session.selected]
        return dict.fromkeys(piles, glyphs.pick("▼", "v"))
    return dict.fromkeys(news.clock_piles, glyphs.clock)


def _message(
    lobby: Lobby, session: Session, glyphs: Glyphs, tr: Translator, news: News, by_mouse: bool
) -> tuple[str, str]:
    """Its words and its style."""
    if lobby.notice and not session.is_held:
        return as_notice(lobby.notice), notice_style(lobby.notice_is_trouble)
    if session.paused:
        return "", ""
    if by_mouse and session.selected and session.choices and not (session.is_announcing or session.prompt):
        move = tr(move_in_words(session.choices[0], session.game.position))
        return capital(tr("{move}? Click it again, or click a marked place", move=move)), "bold"
    # A replay's message names its keys, which are on the screen already, unless it points at a move.
    if session.message and not (isinstance(session, Playback) and not session.hinted):
        return capital(tr(session.message)), ALERT if session.is_held else "bold"
    return (f"{glyphs.clock} {capital(news.line)}", ALERT) if news.is_the_clocks else (capital(news.line), "bold")
