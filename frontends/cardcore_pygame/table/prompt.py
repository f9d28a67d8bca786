"""Paints the prompt: a question, and a button for each answer."""

import pygame

from cardcore.present import Prompt, PromptPlaces
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.typeset import BODY, GAP, SMALL
from cardcore_pygame.lettering import wrapped
from cardcore_pygame.table.sprites import rect_of

_NUMBERED = 9  # answers that show their key


def draw_prompt(surface: Canvas, painter: Painter, prompt: Prompt, places: PromptPlaces, lit: int) -> None:
    theme, px = painter.theme, painter.px
    painter.box(surface, rect_of(places.plate), theme.panel, 0.97, theme.accent, px(2))
    title = rect_of(places.title)
    put(surface, painter.label(prompt.title, BODY * 1.15, theme.text, "bold", title.width), center=title.center)
    if prompt.can_dismiss:
        put(surface, painter.label("×", BODY * 1.5, theme.muted), center=rect_of(places.close).center)
    for number, (answer, rect) in enumerate(zip(prompt.answers, map(rect_of, places.answers), strict=True)):
        fill, ink = (theme.accent, theme.panel) if number == lit else (mix(theme.panel, theme.accent, 0.18), theme.text)
        painter.box(surface, rect, fill, 1, theme.accent, px(1))
        put(surface, _words(painter, answer, ink, rect.inflate(-px(3 * GAP), 0)), center=rect.center)
        if number < _NUMBERED:
            put(surface, painter.label(str(number + 1), SMALL, ink), topleft=rect.move(px(5), px(2)).topleft)


def _words(painter: Painter, text: str, ink: str, room: pygame.Rect) -> pygame.Surface:
    words = wrapped(painter, text, BODY, room.width, ink, "bold")
    return words if words.get_height() <= room.height else wrapped(painter, text, SMALL * 0.9, room.width, ink, "bold")
