"""What cards and badges are made of: pictures and short labels, laid one over another."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.loading.sealing import SVG_NAMESPACE
from cardcore.present.boxes import Point, turned

#: A card's width and height, in the units of its layers.
CARD = (100, 140)
CORNER = 0.08  # of a card's width
_CAPITAL = 0.652  # the height of a capital in our font, as a part of the type's size


class Layer(NamedTuple):
    """A picture that fills its box, or a label in bold. A picture as large as the card gets the card's corners.

    A label is not SVG, so that a frontend's own font engine keeps it sharp. It is centred in its box, and stands on
    the box's foot.
    """

    x: float
    y: float
    width: float
    height: float
    picture: str = ""  # SVG with no size of its own, or a PNG's data URI
    keeps_shape: bool = False  # whether the picture is centred in the box, and not stretched
    is_mirrored: bool = False
    faint_to: float = 0  # down to here the picture is faint, so that a rank shows through it
    text: str = ""
    ink: str = ""
    type_size: float = 0
    squeeze: float = 1  # the label is narrowed to this part of its width
    angle: float = 0  # degrees clockwise, about the centre of its box

    def moved(self, x: float, y: float, scale: float) -> "Layer":
        placed = self._replace(x=x + self.x * scale, y=y + self.y * scale)
        return placed._replace(width=self.width * scale, height=self.height * scale, type_size=self.type_size * scale)


def upright(layers: Sequence[Layer], about: Point, tilt: float) -> list[Layer]:
    """Turns layers back about one point, so that they stand upright on a card that lies at `tilt`."""

    def turned_back(layer: Layer) -> Layer:
        x, y = turned((layer.x + layer.width / 2 - about[0], layer.y + layer.height / 2 - about[1]), -tilt)
        return layer._replace(x=about[0] + x - layer.width / 2, y=about[1] + y - layer.height / 2, angle=-tilt)

    return [turned_back(layer) if tilt else layer for layer in layers]


def drawing(shapes: str, x: float, y: float, width: float, height: float, view_box: str = "0 0 100 100") -> Layer:
    svg = f'<svg xmlns="{SVG_NAMESPACE}" viewBox="{view_box}" preserveAspectRatio="none">{shapes}</svg>'
    return Layer(x, y, width, height, svg)


def whole_card(shapes: str) -> Layer:
    return drawing(shapes, 0, 0, *CARD, "0 0 100 140")


def label(text: str, ink: str, middle: float, top: float, tall: float, widest: float) -> Layer:
    """Its capitals are `tall`, and it is narrowed if it would be wider than `widest`."""
    type_size = tall / _CAPITAL
    natural = type_size * sum(map(_advance, text))
    width = min(natural, widest)
    return Layer(middle - width / 2, top, width, tall, text=text, ink=ink, type_size=type_size, squeeze=width / natural)


def _advance(letter: str) -> float:
    """About how wide it is, as a part of the type's size."""
    if letter.isdecimal() or letter == "J":
        return 0.53
    if letter >= "\u2e80":  # Chinese, Japanese and Korean
        return 1
    return 0.85 if letter in "MWЖМФШЩЫЮ" else 0.64
