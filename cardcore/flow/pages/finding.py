"""Narrows the menu to the games that match what the player has typed."""

import copy
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from cardcore.flow.keys import plain_key
from cardcore.flow.pages.page import Item, Page
from cardcore.flow.pages.tiles import Tile
from cardcore.wording import say

_Spelling = Callable[[str], str]


def found(page: Page, text: str, tr: Callable[[str], str], show_all: Callable[[], None]) -> Page:
    """The family of the best match comes first, and that match has the focus. The page's last buttons stay."""
    tiles = [item for item in page.items if isinstance(item, Tile)]
    matches = _matches(tiles, text, _plain) or _matches(tiles, text, _by_keys)
    best: dict[str, int] = {}
    for rank, tile in matches:
        best[tile.group] = min(rank, best.get(tile.group, rank))
    matches.sort(key=lambda match: best[match[1].group])
    items = list(_under_their_parents([tile for _, tile in matches]))
    focus = min(range(len(matches)), key=lambda index: matches[index][0], default=0)
    paragraphs = [] if items else [tr(say("No game matches “{text}”.", text=text.strip()))]
    if not items:  # so that Enter after a slip does nothing worse
        items.append(Item(tr(say("All games")), show_all, is_main=True))
    items += [item for item in page.items if not (item.group or item.is_main)]
    title = tr(say("Search: {text}", text=text)) if text else page.title
    return replace(page, title=title, items=items, paragraphs=paragraphs, search=text, focus=focus)


def _under_their_parents(tiles: list[Tile]) -> Iterator[Item]:
    """A variant whose parent was not found stands alone."""
    depths: dict[str | None, int] = {}
    for tile in map(copy.copy, tiles):
        tile.depth = depths[tile.game] = depths.get(tile.parent, -1) + 1
        yield tile


def _matches(tiles: list[Tile], text: str, spelt: _Spelling) -> list[tuple[int, Tile]]:
    """Each word must be in a name or the family's. The lower the number, the better the match."""
    words = spelt(text).split()
    if not words:
        return [] if text.strip() else [(0, tile) for tile in tiles]
    whole, matches = "".join(words), []
    for tile in tiles:
        names = [spelt(name).replace(" ", "") for name in tile.names]
        everything = " ".join(names + [spelt(name).replace(" ", "") for name in tile.kin])
        if not all(word in everything for word in words):
            continue
        fits = (
            whole in names,
            spelt(tile.label).replace(" ", "").startswith(whole),
            any(name.startswith(whole) for name in names),
            any(f" {words[0]}" in f" {spelt(name)}" for name in tile.names),
            any(whole in name for name in names),
            True,
        )
        matches.append((fits.index(True), tile))
    return matches


@lru_cache(maxsize=8192)
def _plain(text: str) -> str:
    """With no capitals, accents or punctuation, so "черная" finds "Чёрная", and "bakers" finds "Baker's"."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return re.sub(r"[^\w ]", "", letters)


@lru_cache(maxsize=8192)
def _by_keys(text: str) -> str:
    """The keys that type it, for a player whose keyboard is in the other layout."""
    return " ".join(plain_key(word) for word in text.replace("-", " ").split())
