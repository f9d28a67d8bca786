"""The row of keys under the table."""

from functools import partial
from itertools import takewhile

from prompt_toolkit.utils import get_cwidth

from cardcore import Translator, say
from cardcore.flow import Lobby, Playback, Session
from cardcore.present import pile_with_role
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.glyphs import DIM, Glyphs
from cardcore_text.screen.replay_controls import replay_keys

# In the order in which they are kept as the terminal narrows.
_KEYS = {
    "draw": (say("Space"), say("draw")), "finish": ("F", say("finish")), "give_up": ("F", say("Give up")),
    "menu": ("Esc", say("menu")), "undo": ("U", say("Undo")), "hint": ("H", say("hint")),
    "pause": ("P", say("pause")), "help": ("?", say("help")), "new": ("N", say("new")),
    "quit": ("Q", say("quit")), "redo": ("Y", say("redo")), "restart": ("R", say("restart")),
}  # fmt: skip
_GAP = 2  # columns between keys, where there is room
_LOBBY_COMMANDS = ("menu", "help", "new", "quit", "restart")


def draw_keys(canvas: Canvas, lobby: Lobby, session: Session, glyphs: Glyphs, tr: Translator) -> int:
    """Returns how many rows they take. A game drops those that do not fit, and a replay goes on a row higher."""
    is_replay, usable = isinstance(session, Playback), {*session.commands(), *_LOBBY_COMMANDS} - session.disabled
    keys = replay_keys(session, tr) if isinstance(session, Playback) else _game_keys(session, usable, tr)
    keys, gap = (keys, _GAP) if is_replay else _squeezed(keys, canvas.columns)
    x, rows = 1, 1
    for name, (key, label) in keys.items():
        if x + get_cwidth(f"{key} {label}") > canvas.columns:
            if not is_replay:
                continue
            x, rows = 1, rows + 1
        act, style = partial(lobby.command, name), "" if is_replay or name in usable else DIM
        x = canvas.write(x, canvas.rows - rows, glyphs.plain(key), f"reverse {style}".strip(), act)
        x = canvas.write(x, canvas.rows - rows, glyphs.plain(f" {label}"), style, act) + gap
    return rows


def _squeezed(keys: dict[str, tuple[str, str]], columns: int) -> tuple[dict[str, tuple[str, str]], int]:
    """The keys and the gap between them. So that the way to quit shows, they close up, and then some make way."""
    wanted = dict(takewhile(lambda pair: pair[0] not in ("redo", "restart"), keys.items()))

    def fits(gap: int) -> bool:
        return 1 + sum(get_cwidth(f"{key} {label}") + gap for key, label in wanted.values()) - gap <= columns

    if fits(_GAP):
        return keys, _GAP
    for name in ("new", "pause"):
        if not fits(1):
            wanted.pop(name, None)
    return wanted, 1


def _game_keys(session: Session, usable: set[str], tr: Translator) -> dict[str, tuple[str, str]]:
    """The usual commands keep their places even while they do nothing, so that none slides under the pointer."""
    shown = {*usable, *({"undo", "hint", "pause"} - session.disabled)}
    if pile_with_role(session.view, "stock"):
        shown.add("draw")
    loose = {
        name: (session.move_keys.get(name, "").upper() or "Tab", tr(session.label_of(name) or name))
        for name in session.commands()
        if name not in _KEYS
    }
    keys = {name: (tr(key), tr(label).lower()) for name, (key, label) in _KEYS.items() if name in shown}
    if "draw" in keys and (label := session.label_of("draw")):
        keys["draw"] = keys["draw"][0], tr(label).lower()
        loose = {name: key for name, key in loose.items() if key[1] != tr(label)}
    if "give_up" in usable:  # room for a new deal, which the message offers
        keys = {name: key for name, key in keys.items() if name not in ("hint", "pause")}
    if session.paused:
        keys["pause"] = keys["pause"][0], tr("resume")
    return loose | keys
