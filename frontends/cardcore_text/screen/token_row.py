"""The tokens as a row of short names. Those that paid for the last move are lit, and a click tells of one."""

from collections.abc import Mapping
from functools import partial

from prompt_toolkit.utils import get_cwidth

from cardcore import Translator
from cardcore.flow import Lobby, Session
from cardcore.present import tokens_of
from cardcore_text.screen.canvas import Canvas, fit
from cardcore_text.screen.glyphs import ALERT, Glyphs

_LOSS = "reverse bold fg:ansired"
_FRAME = 3  # columns for a name's brackets and the gap after it


def draw_tokens(
    canvas: Canvas,
    y: int,
    lobby: Lobby,
    session: Session,
    glyphs: Glyphs,
    tr: Translator,
    paid: Mapping[int | None, int],
) -> None:
    tokens = tokens_of(session.game.ruleset, tr)
    names = [glyphs.plain(token.title) for token in tokens]
    longest = max(map(get_cwidth, names), default=0)
    while longest > 2 and sum(min(longest, get_cwidth(name)) + _FRAME for name in names) > canvas.columns - 1:
        longest -= 1
    x = 1
    for number, (token, name) in enumerate(zip(tokens, names, strict=True)):
        short = name if get_cwidth(name) <= longest else fit(name, longest - 1).rstrip() + glyphs.pick("…", ".")
        style = "fg:ansiyellow" if number not in paid else _LOSS if paid[number] < 0 else ALERT
        x = canvas.write(x, y, f"[{short}]", style, partial(setattr, lobby, "notice", token.words)) + 1
