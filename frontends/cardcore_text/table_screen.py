"""The table's screen: the score, the clock's bar, the cards, the last message and the keys."""

import math
from functools import partial

from prompt_toolkit.utils import get_cwidth

from cardcore import Translator, say
from cardcore.flow import Lobby, Playback, Session, clock_text
from cardcore_text.canvas import Canvas, fit
from cardcore_text.cards import CardTable, needed
from cardcore_text.gauges import figures
from cardcore_text.glyphs import Glyphs
from cardcore_text.themes import gilded_tags
from cardcore_text.words import capital

_CHROME = 4  # rows above and below the cards
_URGENT = 3
# In the order in which they are kept as the terminal narrows.
_KEYS = {
    "draw": (say("Space"), say("draw")), "finish": ("F", say("finish")), "menu": ("Esc", say("menu")),
    "undo": ("U", say("undo")), "hint": ("H", say("hint")), "pause": ("P", say("pause")), "help": ("?", say("help")),
    "new": ("N", say("new")), "quit": ("Q", say("quit")), "redo": ("Y", say("redo")), "restart": ("R", say("restart")),
}  # fmt: skip
_LOBBY_COMMANDS = ("menu", "help", "new", "quit", "restart")


def least_size(session: Session) -> tuple[int, int]:
    columns, rows = needed(session.view)
    return max(columns, 40), rows + _CHROME


def draw_table(canvas: Canvas, lobby: Lobby, session: Session, glyphs: Glyphs, tr: Translator, news: str) -> None:
    _draw_header(canvas, session, glyphs, tr)
    if session.paused:
        resume = partial(session.command, "pause")
        canvas.centre(canvas.rows // 2 - 1, f" {tr('Paused')} ", "bold reverse", resume)
        canvas.centre(canvas.rows // 2 + 1, tr("Click or press P to go on"), "", resume)
    else:
        gilded = gilded_tags(session.game.ruleset.theme)
        CardTable(canvas, 2, canvas.rows - 2, session, glyphs, gilded).draw(tr)
    message = lobby.notice or ("" if session.paused else tr(session.message) or news)
    message = glyphs.plain(capital(message))
    lines = [message[start : start + canvas.columns] for start in range(0, len(message), canvas.columns)][:4]
    for number, line in enumerate(lines):
        canvas.centre(canvas.rows - 1 - len(lines) + number, line, "bold")
    _draw_keys(canvas, lobby, session, tr)


def _draw_header(canvas: Canvas, session: Session, glyphs: Glyphs, tr: Translator) -> None:
    view, game = session.view, session.game
    end = canvas.write(1, 0, tr(game.ruleset.title), "bold")
    end = canvas.write(end + 2, 0, tr("Deal {deal}", deal=game.deal) if game.deal else "")
    status = figures(view, glyphs, tr)
    if end + get_cwidth(status) + 3 > canvas.columns:
        status = figures(view, glyphs, tr, is_brief=True)
    canvas.write(canvas.columns - get_cwidth(status) - 3, 0, f"  {status} ", "bold")
    if view.time_left is not None:
        is_urgent, width = view.time_left <= _URGENT, canvas.columns - 9
        filled = math.ceil(width * view.time_left / (view.time_limit or 1))
        style = "fg:ansired bold" if is_urgent else "fg:ansigreen"
        canvas.write(1, 1, fit(clock_text(view.time_left) + ("!" if is_urgent else ""), 6), "bold")
        end = canvas.write(8, 1, glyphs.pick("━", "=") * filled, style)
        canvas.write(end, 1, glyphs.pick("·", ".") * (width - filled))


def _draw_keys(canvas: Canvas, lobby: Lobby, session: Session, tr: Translator) -> None:
    usable = {"menu"} if isinstance(session, Playback) else {*session.commands(), *_LOBBY_COMMANDS, "undo"}
    keys = {name: (tr(key), tr(label)) for name, (key, label) in _KEYS.items() if name in usable}
    if not isinstance(session, Playback):
        loose = [name for name in session.commands() if name not in _KEYS]
        keys = {name: ("Tab", tr(session.label_of(name) or name)) for name in loose} | keys
    x = 1
    for name, (key, label) in keys.items():
        if x + len(key) + len(label) + 1 <= canvas.columns:
            act = partial(lobby.command, name)
            x = canvas.write(x, canvas.rows - 1, key, "reverse", act)
            x = canvas.write(x, canvas.rows - 1, f" {label}", "", act) + 2
