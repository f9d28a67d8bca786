"""A folder of card faces, under the names that such sets usually have."""

import contextlib
import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath
from typing import TypeVar

from cardcore.errors import InputError
from cardcore.loading.pictures import PICTURE_SUFFIXES, read_picture
from cardcore.table.cards import JOKER, RANKS, SUITS

P = TypeVar("P", bound=PurePath)
MAX_SET_BYTES = 48 * 2**20
STANDARD_CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = {
    spelling: rank
    for number, (rank, word) in enumerate(zip(RANKS, _RANK_WORDS, strict=True), 1)
    for spelling in (rank.lower(), word, str(number), f"{number:02}")
} | {"0": "T"}
_SUITS = {
    spelling: word[0].upper()
    for word in ("club", "spade", "heart", "diamond")
    for spelling in (word[0], word, f"{word}s")
}
_RANK, _SUIT = f"(?P<rank>{'|'.join(_RANKS)})", f"(?P<suit>{'|'.join(_SUITS)})"
# Some sets have a second king_of_spades2, which is no two of spades.
_NAMES = f"{_RANK}{_SUIT}", f"{_RANK}of{_SUIT}[0-9]?", f"{_SUIT}{_RANK}"
_JOKERS = r"(red|black)?(jokers?|jk)(red|black|[0-9ab]*)|[12]j|j[12]|0[12]z"


def card_named(file: str) -> str | None:
    """The card whose face a file is, by its name. Words before those of the card are passed over."""
    words = re.findall(r"[^\W_]+", PurePath(file).stem.lower())
    for start in range(len(words)):
        name = "".join(words[start:]).removeprefix("card")
        if re.fullmatch(_JOKERS, name):
            return JOKER
        for pattern in _NAMES:
            if found := re.fullmatch(pattern, name):
                return _RANKS[found["rank"]] + _SUITS[found["suit"]]
    return None


def is_back(file: str) -> bool:
    return "back" in PurePath(file).stem.lower() and not card_named(file)


def pictures_among(paths: Iterable[P]) -> list[P]:
    """Those nearest the top come first. Hidden files, such as a Mac adds to an archive, are left out."""
    found = (path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith("."))
    return sorted(found, key=lambda path: (len(path.parts), path))


def pictures_in(folder: Path) -> list[Path]:
    """An unpacked archive often has a folder or two of its own."""
    try:
        return pictures_among(path for depth in ("*", "*/*", "*/*/*") for path in folder.glob(depth) if path.is_file())
    except OSError:
        return []


def read_faces(folder: Path, can_draw: Callable[[str], bool]) -> dict[str, str]:
    """Pictures by card. Of several files for one card, the first that can be drawn is taken."""
    faces: dict[str, str] = {}
    room = MAX_SET_BYTES
    for path in pictures_in(folder):
        if (card := card_named(path.name)) and card not in faces:
            with contextlib.suppress(InputError, OSError):
                if (size := path.stat().st_size) <= room and can_draw(picture := read_picture(path)):
                    faces[card], room = picture, room - size
    return faces


def missing_from(faces: Iterable[str]) -> list[str]:
    """Many sets have no joker, so none is missed."""
    return sorted(set(STANDARD_CARDS) - set(faces), key=STANDARD_CARDS.index)
