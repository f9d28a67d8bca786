"""The characters and colours that a terminal can show."""

import os
import sys
from dataclasses import dataclass

from cardcore import Card, Translator
from cardcore.flow import Note
from cardcore_text.words import capital

# Cards bring their own paper, and all else keeps the terminal's colours: both suit any background.
PAPER = "bg:#ffffff"
BACK = "bg:#1c3a86 fg:#8fb4ff"
TAGGED_BACK = "bg:#d7af00 fg:#5f3f00"
MARKED = "bg:#ffff87"
MARKED_BACK = "bg:#1c3a86 fg:#ffff87 bold"
GILDED = "bg:#ffd75f fg:#875f00"
ALERT = "reverse bold fg:ansiyellow"
FOUNDATION = "bg:#008700 fg:#ffffff bold"
DIM = "fg:#808080"
GOLD = "bold fg:ansiyellow"
_MOST_STARS = 5  # more are given as a number
# A note's sign and style, by its state. Each has a shape of its own, so that colour is only an aid.
_NOTES = {
    "plain": ("", ""),
    "warning": ("! ", "bold"),
    "open": ("[ ] ", ""),
    "met": ("[✓] ", "bold fg:ansigreen"),
    "missed": ("[✗] ", "fg:ansired"),
}
_INKS = {
    "red": "#d70000",
    "blue": "#005fd7",
    "green": "#008700",
    "gold": "#af8700",
    "purple": "#8700af",
    "orange": "#d75f00",
    "brown": "#875f00",
    "teal": "#008787",
    "black": "#000000",
}
# The red suits stay warm and the black ones dark, for the games that alternate them.
_FOUR_COLORS = {"♣": "#0000af", "♦": "orange"}
_HOLLOW = str.maketrans("♥♦", "♡♢")
_EMPTY_PILES = {"foundation": "△^", "cell": "□_", "waste": "▽v"}
_PLAIN = str.maketrans({"…": "...", "·": "-", "—": "-", "‹": "<", "›": ">", "×": "x"}) | str.maketrans(
    "★☆✓✗←→", "*.+x<>"
)


def badge_style(value: str, color: str | None = None) -> str:
    """White on the colour that a mark's value names, or else on `color`. Reversed, so it shows without colour."""
    ink = _INKS.get(value) or _INKS.get(color or "") or "#585858"
    return f"reverse bold {PAPER} fg:{ink}"


def notice_style(is_trouble: bool) -> str:
    return "bold fg:ansired" if is_trouble else "bold"


@dataclass(frozen=True)
class Glyphs:
    is_ascii: bool
    has_color: bool
    four_color: bool

    @classmethod
    def detect(cls, wants_ascii: bool, four_color: bool) -> "Glyphs":
        try:
            "♥╭░".encode(sys.stdout.encoding or "ascii")
        except UnicodeEncodeError:
            wants_ascii = True
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        return cls(wants_ascii or locale in ("C", "POSIX"), not os.environ.get("NO_COLOR"), four_color)

    @property
    def clock(self) -> str:
        return self.pick("◷", "@")

    @property
    def trace(self) -> str:
        """The border of an empty pile that takes no card."""
        return self.pick("····  ", "....  ")

    def pick(self, fancy: str, plain: str) -> str:
        return plain if self.is_ascii else fancy

    def plain(self, text: str) -> str:
        return text.translate(_PLAIN) if self.is_ascii else text

    def stars(self, earned: int, possible: int) -> str:
        return self.plain(f"★ {earned}/{possible}" if possible > _MOST_STARS else ("★" * earned).ljust(possible, "☆"))

    def note(self, note: Note) -> tuple[str, str]:
        """The text and the style of one that is already translated."""
        sign, style = _NOTES[note.state]
        return self.plain(sign + capital(note.text)), style

    def suit(self, card: Card) -> str:
        return self.pick("★", "*") if card.is_joker else self.suit_sign(card.suit, card.sign)

    def suit_sign(self, suit: str, sign: str) -> str:
        """Without colour, the red suits are hollow."""
        return self.pick(sign if self.has_color else sign.translate(_HOLLOW), sign if sign.isascii() else suit)

    def rank(self, card: Card) -> str:
        return card.label if self.is_ascii and not card.corner.isascii() else card.corner

    def index(self, card: Card) -> str:
        return self.rank(card) + self.suit(card)

    def ink(self, card: Card) -> str:
        name = card.color
        if card.is_joker:
            name = "purple"
        elif self.four_color:
            name = _FOUR_COLORS.get(card.sign, card.color)
        return f"fg:{_INKS.get(name, name)}"

    def border(self, is_marked: bool, is_gilded: bool = False) -> str:
        """The four corners, then the horizontal and the vertical."""
        if is_marked:
            return self.pick("╔╗╚╝═║", "####=#")
        return self.pick("┏┓┗┛━┃", "$$$$-$") if is_gilded else self.pick("╭╮╰╯─│", "++++-|")

    def empty_pile(self, role: str | None, can_refill: bool) -> str:
        if role == "stock":
            return self.pick("↻", "O") if can_refill else self.pick("×", "x")
        return _EMPTY_PILES.get(role or "", "·.")[self.is_ascii]


class GlyphTranslator(Translator):
    def __init__(self, language: str, glyphs: Glyphs) -> None:
        super().__init__(language)
        self._glyphs = glyphs

    def value(self, value: object) -> object:
        return self._glyphs.index(value) if isinstance(value, Card) else super().value(value)
