"""The sign on an empty pile, which says what it is for in any language."""

from functools import lru_cache

import pygame

from cardcore_pygame.art.vector import render

_CARD = '<rect x="35" y="22" width="30" height="44" rx="4"'
# Each is 100 by 100, by a pile's role. A stock has two more.
_SHAPES = {
    "foundation": '<circle cx="50" cy="50" r="42"/>'
    '<path d="M50 20Q54 46 80 50 54 54 50 80 46 54 20 50 46 46 50 20Z" fill="INK" stroke-width="2"/>',
    "cell": '<path d="M22 30V12H38M62 12H78V30M78 70V88H62M38 88H22V70"/><circle cx="50" cy="50" r="4" fill="INK"/>',
    "waste": '<path d="M50 16V58M33 42L50 60 67 42M18 62V82H82V62"/>',
    "reserve": '<path d="M50 18L86 36 50 54 14 36ZM14 52L50 70 86 52M14 68L50 86 86 68"/>',
    "hand": "".join(f'{_CARD} transform="rotate({turn} 50 108)" stroke-width="4"/>' for turn in (-25, 0, 25)),
    "again": '<path d="M84 52A34 34 0 1 1 70 24" stroke-width="10"/><path d="M84 9L85 37 57 35Z" fill="INK"/>',
    "spent": '<circle cx="50" cy="50" r="36"/><path d="M25 75L75 25"/>',
}


@lru_cache(maxsize=32)
def pile_sign(name: str, side: int, ink: str) -> pygame.Surface | None:
    if name not in _SHAPES:
        return None
    pen = 'fill="none" stroke="INK" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
    return render(f"<g {pen}>{_SHAPES[name]}</g>".replace("INK", ink), (side, side), (100, 100))
