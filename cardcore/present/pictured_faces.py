"""A standard card's face as one picture, from a theme or a player's set."""

import warnings
from collections.abc import Callable
from pathlib import Path

from cardcore.errors import InputError, printable
from cardcore.files import PathLike
from cardcore.loading.face_sets import missing_from, read_faces
from cardcore.present.layers import CARD, Layer, whole_card
from cardcore.present.pictures import proportion_of, theme_picture
from cardcore.present.theme import Theme
from cardcore.table.cards import SUITS, Card

#: With less of a card in view than this, in the units of layers, a picture's own rank cannot be read.
NARROWEST_STRIP = 16
_MOST_STRETCH = 1.2


def load_faces(folder: PathLike, can_draw: Callable[[str], bool]) -> dict[str, str]:
    """A host's folder of faces, for `Theme.faces`. One warning names those that are missing or unreadable."""
    faces, name = read_faces(Path(folder), can_draw), printable(str(folder))
    if not faces:
        raise InputError(f"{name}: there are no card faces here that can be read")
    if missing := missing_from(faces):
        warnings.warn(f"{name}: these faces are missing or unreadable: {', '.join(missing)}", stacklevel=3)
    return faces


def face_picture(theme: Theme, card: Card) -> str | None:
    """A suit that a game has made up or recoloured has none, and nor has a card with a name or look of its own."""
    if any(design.name or design.sign or design.picture or design.face for design in card.designs):
        return None
    return theme.faces.get(card.text) if card.is_joker or SUITS.get(card.suit) == card.color else None


def fills_a_card(picture: str) -> bool:
    """Whether it is so near a card's shape that stretching does no harm."""
    stretch = proportion_of(theme_picture(picture, CARD, "#000000")) * CARD[1] / CARD[0]
    return 1 / _MOST_STRETCH <= stretch <= _MOST_STRETCH


def whole_face(picture: str, edge: str) -> list[Layer]:
    return [Layer(0, 0, *CARD, theme_picture(picture, CARD, "#000000")), rim(edge)]


def rim(color: str, line: float = 1) -> Layer:
    """It parts the cards of a fan, where their picture has no edge of its own."""
    box = f'x="{line / 2}" y="{line / 2}" width="{100 - line}" height="{140 - line}" rx="{8 - line / 2}"'
    return whole_card(f'<rect {box} fill="none" stroke="{color}" stroke-width="{line}"/>')


def inset_face(picture: str, box: tuple[float, float, float, float]) -> Layer:
    return Layer(*box, theme_picture(picture, CARD, "#000000", True), keeps_shape=True)
