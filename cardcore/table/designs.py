"""What a deck's author says of its suits and cards, beyond their letters."""

from collections.abc import Mapping
from typing import NamedTuple

from cardcore.values import read_only

Values = Mapping[str, int | bool | str]
NO_VALUES: Values = read_only({})
#: The signs of the usual suits, by their letters.
USUAL_SIGNS: Mapping[str, str] = read_only({"C": "♣", "S": "♠", "H": "♥", "D": "♦"})


class Design(NamedTuple):
    """Of a suit, a rank or one card. Only its values bear on play. Names are messages."""

    name: str = ""
    name_as_object: str = ""  # as in "on the page"
    sign: str = ""
    picture: str = ""  # SVG text, or a PNG's data URI
    face: str = ""  # a picture of the whole card
    values: Values = NO_VALUES

    def sign_for(self, suit: str) -> str:
        """A suit's one character. A C that has a name or a picture of its own is not clubs."""
        return self.sign or (suit if self.name or self.picture else USUAL_SIGNS.get(suit, suit))


class Designs(NamedTuple):
    """The three that bear on a card."""

    own: Design = Design()
    rank: Design = Design()
    suit: Design = Design()

    @property
    def picture(self) -> str:
        """What the card has in place of pips."""
        return self.own.picture or self.rank.picture

    @property
    def face(self) -> str:
        return self.own.face or ("" if self.own.picture else self.rank.face)


PLAIN = Designs()
