"""The table's screen: the score, the clock's bar, the cards, the last message and the keys."""

import textwrap
from functools import partial

from prompt_toolkit.utils import get_cwidth

from cardcore import Translator, say
from cardcore.flow import Lobby, Playback, Session
from cardcore_text.canvas import Canvas
from cardcore_text.cards import CardTable, needed
from cardcore_text.glyphs import Glyphs
from cardcore_text.replay_controls import replay_keys
from cardcore_text.table_header import draw_header
from cardcore_text.themes import gilded_tags
from cardcore_text.words import capital

_CHROME = 4  # rows above and below the cards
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
    top = draw_header(canvas, session, glyphs, tr)
    if session.paused:
        resume = partial(session.command, "pause")
        canvas.centre(canvas.rows // 2 - 1, f" {tr('Paused')} ", "bold reverse", resume)
        canvas.centre(canvas.rows // 2 + 1, tr("Click or press P to go on"), "", resume)
    else:
        gilded = gilded_tags(session.game.ruleset.theme)
        CardTable(canvas, top, canvas.rows - 2, session, glyphs, gilded).draw(tr)
    # A replay's message names its keys, which are on the screen already, unless it points at a move.
    own = "" if isinstance(session, Playback) and not session.hinted else tr(session.message)
    message = lobby.notice or ("" if session.paused else own or news)
    bottom = canvas.rows - _draw_keys(canvas, lobby, session, glyphs, tr)
    lines = textwrap.wrap(glyphs.plain(capital(message)), canvas.columns)[:4]
    for y, line in enumerate(lines, bottom - len(lines)):
        canvas.centre(y, line, "bold")


def _game_keys(session: Session, tr: Translator) -> dict[str, tuple[str, str]]:
    usable = {*session.commands(), *_LOBBY_COMMANDS, "undo"}
    loose = {name: ("Tab", tr(session.label_of(name) or name)) for name in session.commands() if name not in _KEYS}
    return loose | {name: (tr(key), tr(label)) for name, (key, label) in _KEYS.items() if name in usable}


def _draw_keys(canvas: Canvas, lobby: Lobby, session: Session, glyphs: Glyphs, tr: Translator) -> int:
    """Returns how many rows they take. A game drops those that do not fit, and a replay goes on a row higher."""
    keys = replay_keys(session, tr) if isinstance(session, Playback) else _game_keys(session, tr)
    x, rows = 1, 1
    for name, (key, label) in keys.items():
        if x + get_cwidth(f"{key} {label}") > canvas.columns:
            if not isinstance(session, Playback):
                continue
            x, rows = 1, rows + 1
        act = partial(lobby.command, name)
        x = canvas.write(x, canvas.rows - rows, glyphs.plain(key), "reverse", act)
        x = canvas.write(x, canvas.rows - rows, glyphs.plain(f" {label}"), "", act) + 2
    return rows
