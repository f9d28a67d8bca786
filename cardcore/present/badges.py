"""How marks look on a card, as layers: their veils, and their badges with the value on a disc."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardcore.engine.display import MarkStyle
from cardcore.errors import InputError, printable
from cardcore.loading.sealing import Box
from cardcore.present.colors import css_colors
from cardcore.present.faces import Dress, is_portrait
from cardcore.present.layers import CARD, Layer, drawing, label, upright, whole_card
from cardcore.present.pictures import drawable, theme_picture
from cardcore.present.theme import Theme
from cardcore.present.words import mark_value
from cardcore.table.cards import Card
from cardcore.wording import Translator

ALARM = "#d21404"
DARK, LIGHT = "#17141f", "#ffffff"
_LOW = 3  # a count that burns is urgent from here down
_LARGEST, _SMALL = 72, 46  # sides of a badge
_SIDE_INDEX = 68  # the foot of an index that has its suit under its rank
_BETWEEN_RANK_AND_SUIT = (30.5, 2, 42, 36)
_AT_THE_FOOT, _IN_THE_CORNER = (2, 98, 96, 40), (38, 98, 60, 40)
_ON_A_BACK = {"all": (4, 8, 92, 124), "half": (3, 5, 94, 68), "top": (4, 2, 92, 36), "left": (0, 8, 38, 124)}


def _star(points: int, outer: float, inner: float) -> str:
    turns = ((n * math.pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return "M" + "L".join(f"{50 + r * math.sin(turn):.1f} {50 - r * math.cos(turn):.1f}" for turn, r in turns) + "Z"


# Each colour has a shape of its own, for players who cannot tell colours apart.
_EMBLEMS = {
    "gold": ("#f5bd1f", _star(5, 38, 16)),
    "silver": ("#ccd3dc", "M60 19A32 32 0 1 0 78 66A27 27 0 0 1 60 19Z"),
    "red": ("#f0483e", "M50 17L80 70H20Z"),
    "blue": ("#4a9bff", "M26 26H74V74H26Z"),
    "green": ("#3ec765", "M41 18H59V41H82V59H59V82H41V59H18V41H41Z"),
    "purple": ("#b97af5", "M50 14L74 50L50 86L26 50Z"),
    "orange": ("#ff8c26", "M22 50a28 28 0 1 0 56 0a28 28 0 1 0 -56 0Z"),
    "yellow": ("#ffe93b", "M58 14L26 56H46L40 86L74 42H54Z"),
    "pink": ("#ff8fc4", "M50 80L23 50A15 15 0 0 1 50 33A15 15 0 0 1 77 50Z"),
    "white": ("#ffffff", "M26 22H74L55 50L74 78H26L45 50Z"),
}


class Badge(NamedTuple):
    """A mark in its place on a card. Its parts are apart, since a host may bring a picture of its own."""

    style: MarkStyle
    value: object
    square: Layer  # only the box of the picture
    picture: list[Layer]
    disc: list[Layer]


def is_urgent(style: MarkStyle, value: object) -> bool:
    return style.flourish == "burn" and type(value) is int and value <= _LOW


def color_of(value: object) -> str | None:
    """The colour that a value names."""
    name = str(value).lower()
    return _EMBLEMS[name][0] if name in _EMBLEMS else css_colors().get(name)


def mark_picture(theme: Theme, style: MarkStyle, value: object) -> list[Layer]:
    """It is 100 by 100. A mark with no picture, or a broken one, gets a plain badge with its sign."""
    color = color_of(value) or _EMBLEMS["gold"][0]
    themed = _themed(theme.marks, style, (100, 100), color, True) if _is_standard(style.picture) else ""
    if picture := themed or drawable(style.picture, (100, 100), color, True):
        return [Layer(0, 0, 100, 100, picture, keeps_shape=True)]
    shape = '<rect x="9" y="9" width="82" height="82" rx="22"'
    shapes = (
        f'{shape} fill="none" stroke="{LIGHT}" stroke-width="15"/>'
        f'{shape} fill="{DARK}" stroke="{color_of(value) or theme.accent}" stroke-width="8"/>'
    )
    return [drawing(shapes, 0, 0, 100, 100), label(printable(style.sign or style.name[:1]), LIGHT, 50, 30, 40, 62)]


def veils(theme: Theme, dress: Dress, band: float) -> list[Layer]:
    """However thick they are, the `band` that holds a face's index shows through."""
    layers = []
    for style, value in dress.marks:
        color = color_of(value) or _EMBLEMS["gold"][0]
        is_ours = style.veil in _standard_pictures() or not (style.veil or style.picture)
        themed = _themed(theme.veils, style, CARD, color, False) if is_ours and _is_standard(style.picture) else ""
        if picture := themed or drawable(style.veil, CARD, color):
            layers.append(
                Layer(0, 0, *CARD, picture, faint_to=_SIDE_INDEX if band and dress.showing == "left" else band)
            )
    return layers


def alarm_rim(dress: Dress) -> list[Layer]:
    rim = f'<rect x="2.5" y="2.5" width="95" height="135" rx="6" fill="none" stroke="{ALARM}" stroke-width="5"/>'
    return [whole_card(rim)] if any(is_urgent(style, value) for style, value in dress.marks) else []


def badges(theme: Theme, tr: Translator, card: Card | None, dress: Dress, band: float) -> list[Badge]:
    """In whichever grid lets them be largest. On a face they keep off the `band` that holds its index."""
    if not (count := len(dress.marks)):
        return []
    left, top, width, height = _room(card, dress, band)

    # At a slant a rank is harder to find, so no badge may outweigh it.
    largest = _SMALL if card and dress.tilt else _LARGEST

    def side_with(columns: int, is_small: bool) -> float:
        aspect = max(_aspect(style, value, is_small) for style, value in dress.marks)
        return min(largest, width / columns / aspect, height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=lambda columns: side_with(columns, False))
    is_small = side_with(columns, False) < _SMALL
    side, rows = side_with(columns, is_small), math.ceil(count / columns)
    # On a face, a plate keeps the picture from being lost on the paper.
    plate = f'<circle cx="50" cy="50" r="48" fill="{theme.panel}" stroke="{theme.accent}" stroke-width="3"/>'
    plates = [drawing(plate, 0, 0, 100, 100)] if card else []
    pinned = []
    for number, (style, value) in enumerate(dress.marks):
        (row, column), wide = divmod(number, columns), side * _aspect(style, value, is_small)
        x, y = left + width * (column + 0.5) / columns - wide / 2, top + height / 2 + side * (row - rows / 2)
        across = side * (0.8 if is_small else 0.6 if side == _LARGEST else 0.66)
        picture = [layer.moved(x, y, side / 100) for layer in (*plates, *mark_picture(theme, style, value))]
        disc = [layer.moved(x + wide - across, y + side - across, across / 100) for layer in _disc(tr, style, value)]
        picture = upright(picture, (x + side / 2, y + side / 2), dress.tilt)
        disc = upright(disc, (x + wide - across / 2, y + side - across / 2), dress.tilt)
        pinned.append(Badge(style, value, Layer(x, y, side, side), picture, disc))
    return pinned


def _room(card: Card | None, dress: Dress, band: float) -> tuple[float, float, float, float]:
    """Where badges go, as left, top, width and height."""
    if card is None:
        return _ON_A_BACK[dress.showing]
    if is_portrait(card, dress):
        return _AT_THE_FOOT if len(dress.marks) > 1 else _IN_THE_CORNER
    if dress.showing == "top":
        return _BETWEEN_RANK_AND_SUIT
    if dress.showing == "left":
        return 0, _SIDE_INDEX, 38, 68
    if dress.showing == "half":
        return 8, band + 2 if "Q" in card.corner or dress.angle else band - 5, 90, 42  # A tail or a line hangs lower.
    return 4, band + 5, 92, 131 - band


def _aspect(style: MarkStyle, value: object, is_small: bool) -> float:
    """A badge's width over its height. A small one has its value beside the picture, to keep it legible."""
    if not mark_value(style, value):
        return 1
    return 1.5 if is_small else 1.2


def _disc(tr: Translator, style: MarkStyle, value: object) -> list[Layer]:
    if not (text := printable(tr(mark_value(style, value)))):
        return []
    shapes = f'<circle cx="50" cy="50" r="46" fill="{DARK}" stroke="{LIGHT}" stroke-width="7"/>'
    if is_urgent(style, value):
        shapes = f'<path d="{_star(10, 49, 38)}" fill="{ALARM}" stroke="{LIGHT}" stroke-width="4"/>'
    if emblem := _EMBLEMS.get(str(value).lower()):
        return [drawing(f'{shapes}<path d="{emblem[1]}" fill="{emblem[0]}"/>', 0, 0, 100, 100)]
    shown = text if type(value) is int else text[:2]
    tall = {1: 57, 2: 44}.get(len(shown), 32)
    return [drawing(shapes, 0, 0, 100, 100), label(shown, LIGHT, 50, 50 - tall / 2, tall, 78)]


def _is_standard(picture: str) -> bool:
    """A theme replaces only what comes with cardcore. An author's own picture says something that it cannot know."""
    return not picture or picture in _standard_pictures()


@cache
def _standard_pictures() -> frozenset[str]:
    rules = Path(__file__).parent.parent / "rules"
    return frozenset(path.read_text(encoding="utf-8") for path in rules.rglob("*.svg"))


def _themed(files: dict[str, str], style: MarkStyle, box: Box, color: str, keeps_shape: bool) -> str:
    file = files.get(style.name) or files.get(style.name.partition(":")[0])
    try:
        return theme_picture(file, box, color, keeps_shape) if file else ""
    except InputError:
        return ""
