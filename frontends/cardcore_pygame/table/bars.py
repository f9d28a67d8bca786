"""The strips above and below the cards: the score, the buttons and the last message."""

from collections.abc import Sequence

import pygame

from cardcore import Gauge
from cardcore.present import MOST_SOCKETS, Button, Figure, socket
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, Placed
from cardcore_pygame.art.typeset import GAP, LARGE, SMALL
from cardcore_pygame.art.vector import render

TOP, MESSAGE = 58, 28  # heights, in units
STOPWATCH = (72, 92)  # widths of the moves and of the time, in units
_BUTTON, _BUTTON_BAR = 34, 46  # heights, in units
_KEPT, _FEW = 80, 150  # widths, in units
_TIGHTEST = 0.6  # of its natural width, for a passing button


def lay_out_score(
    bar: pygame.Rect, painter: Painter, heading: tuple[str, str], figures: Sequence[Figure]
) -> tuple[list[Placed], pygame.Rect]:
    """Returns the figures on the right and the game's name on the left, and then the room between them."""
    theme, (title, deal) = painter.theme, heading
    right = bar.right
    room = painter.px(200 if painter.is_pixel_art else 130)
    placed: list[Placed] = []
    for label, value, name, gauge in figures:
        if gauge and gauge.kind in ("meter", "sockets"):
            figure, label = _strip(painter, gauge), f"{label} {gauge.value}/{gauge.goal}"
        else:
            figure = painter.label(value, LARGE, theme.text if name else theme.accent, "display", room)
        caption = painter.label(label, SMALL, theme.muted, width=room)
        placed += _one_under_another(painter, [figure, caption], "midright", right, bar)
        right -= max(figure.get_width(), caption.get_width(), painter.px(50)) + painter.px(3 * GAP)
    room = max(1, right - bar.left)
    names = [painter.label(title, LARGE, None, "display", room)]
    if deal:
        names.append(painter.label(deal, SMALL, theme.muted, width=room))
    placed += _one_under_another(painter, names, "midleft", bar.left, bar)
    left = bar.left + max(name.get_width() for name in names) + painter.px(2 * GAP)
    return placed, pygame.Rect(left, bar.top, max(0, right - left), bar.height)


def draw_stopwatch(surface: Canvas, place: pygame.Rect, painter: Painter, figures: Sequence[Figure]) -> None:
    right = place.left
    for figure, width in zip(figures, STOPWATCH, strict=True):
        right, room = right + painter.px(width), painter.px(width - GAP / 2)
        value = painter.label(figure.value, LARGE, None, "display", room)
        caption = painter.label(figure.label, SMALL, painter.theme.muted, width=room)
        for image, rect in _one_under_another(painter, [value, caption], "midright", right, place):
            surface.blit(image, rect)


def _one_under_another(
    painter: Painter, lines: list[pygame.Surface], side: str, x: int, bar: pygame.Rect
) -> list[Placed]:
    return [(line, line.get_rect(**{side: (x, bar.top + painter.px(20 + 22 * n))})) for n, line in enumerate(lines)]


def _strip(painter: Painter, gauge: Gauge) -> pygame.Surface:
    """A meter or a row of sockets, as high as a figure."""
    theme, goal = painter.theme, gauge.goal or 1
    if gauge.kind == "sockets" and goal <= MOST_SOCKETS:
        width = 18 * goal
        shapes = "".join(socket(9 + 18 * n, 9, 7, n < gauge.value, theme) for n in range(goal))
    else:
        width, inside = 112, 106
        filled = inside * max(0, min(1, gauge.value / goal))
        shapes = (
            f'<rect x="1" y="1" width="110" height="16" rx="4" fill="{theme.panel}" stroke="{theme.muted}"/>'
            f'<rect x="3" y="3" width="{filled:f}" height="12" rx="2" fill="{theme.highlight}"/>'
        )
        for step in range(1, goal) if goal <= MOST_SOCKETS else ():
            shapes += f'<path d="M{3 + inside * step / goal} 3v12" stroke="{theme.muted}" opacity=".6"/>'
    zoom = 1.4 if width < 112 else 1  # a few sockets have room to show what fills them
    return render(shapes, (painter.px(width * zoom), painter.px(18 * zoom)), (width, 18))


def button_bar_height(painter: Painter, labels: Sequence[str]) -> int:
    """It grows for a host's label that is taller than ours, as one in Chinese is in pixel art."""
    tallest = max((painter.label(label, 16, face="bold").get_height() for label in labels), default=0)
    return painter.px(_BUTTON_BAR) + max(0, tallest + 2 - painter.px(_BUTTON))


def lay_out_buttons(bar: pygame.Rect, painter: Painter, buttons: Sequence[Button]) -> list[pygame.Rect]:
    """The standing ones are centred. Passing ones follow without moving them, unless there is no room for that."""
    gap = painter.px(GAP)
    widths = [_width(painter, button.replaces or _caption(button)) for button in buttons]
    count = sum(not button.is_passing for button in buttons)
    # On a crowded bar they stand left of centre, to leave a place for one more.
    kept = painter.px(_KEPT) if any(button.command == "pause" for button in buttons) else 0
    rects = _in_a_row(pygame.Rect(bar.topleft, (bar.width - kept, bar.height)), bar.centerx, painter, widths[:count])
    if count == len(buttons):
        if buttons and buttons[-1].replaces:
            last = rects[-1]
            last.width = max(last.width, min(_width(painter, buttons[-1].label), bar.right - gap - last.left))
        return rects
    left = rects[-1].right if rects else bar.right
    if bar.right - left < sum(width * _TIGHTEST + gap for width in widths[count:]) + gap:
        return _in_a_row(bar, bar.centerx, painter, widths)
    return rects + _in_a_row(pygame.Rect(left, bar.top, bar.right - left, bar.height), left, painter, widths[count:])


def lay_out_few_buttons(bar: pygame.Rect, painter: Painter, buttons: Sequence[Button]) -> list[pygame.Rect]:
    """They share the bar equally, so that one which takes another's place moves no other. A move's
    own words are longer, so beside one each takes only the width that it needs."""
    if any(button.key for button in buttons):
        widths = [_width(painter, _caption(button)) - painter.px(2 * GAP) for button in buttons]
        spare = max(0, bar.width - sum(widths)) / len(widths)
        return _in_a_row(bar, bar.centerx, painter, [width + spare for width in widths])
    return _in_a_row(bar, bar.centerx, painter, [painter.px(_FEW)] * len(buttons))


def _caption(button: Button) -> str:
    return f"{button.label} ({button.key})" if button.key else button.label


def _width(painter: Painter, label: str) -> int:
    return painter.label(label, 16, face="bold").get_width() + 4 * painter.px(GAP)


def _in_a_row(bar: pygame.Rect, centre: int, painter: Painter, widths: Sequence[float]) -> list[pygame.Rect]:
    """Squeezed to fit the bar, and as near `centre` as it allows."""
    gap = painter.px(GAP)
    squeeze = min(1, (bar.width - gap * (len(widths) + 1)) / max(1, sum(widths)))
    whole = sum(widths) * squeeze + gap * (len(widths) - 1)
    x = max(bar.left + gap, min(centre - whole / 2, bar.right - gap - whole))
    height = painter.px(_BUTTON) + max(0, bar.height - painter.px(_BUTTON_BAR))
    rects = []
    for width in widths:
        rects.append(pygame.Rect(x, bar.top + gap // 2, max(1, width * squeeze), height))
        x += width * squeeze + gap
    return rects


def draw_button(
    surface: Canvas, rect: pygame.Rect, painter: Painter, button: Button, is_lit: bool, has_gamepad: bool
) -> None:
    """The one that a gamepad points at has a rim, even if it is disabled."""
    stands_out = button.is_prominent and button.enabled
    painter.button(surface, rect, _caption(button), is_lit or stands_out, button.enabled)
    if stands_out or (is_lit and has_gamepad):
        rim = painter.theme.text if is_lit else painter.theme.panel
        painter.box(surface, rect, border=rim, thickness=painter.px(2))
