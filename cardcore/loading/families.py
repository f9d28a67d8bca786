"""Sorts games into families, each variant after its parent."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardcore.loading.listings import Listing
from cardcore.wording import Translator, languages, say

_OTHERS = say("Others")


class Member(NamedTuple):
    listing: Listing
    depth: int  # 1 for a variant, 2 for a variant of that
    parent: str | None


class Family(NamedTuple):
    title: Mapping[str, str]
    members: list[Member]


def families_of(listings: Iterable[Listing]) -> list[Family]:
    """In the order of their first games. Games with no family join "Others", which is last unless it has the very
    first game. Two families are one if they share a name in any language, whatever its case."""
    ordered = sorted(listings, key=lambda listing: listing.place)
    is_needed = not all(listing.family for listing in ordered)  # it takes reading every language's catalogue
    others = {language: Translator(language)(_OTHERS) for language in languages()} if is_needed else {}
    keys = {text.casefold(): _OTHERS for text in (_OTHERS, *others.values())}
    titles: dict[str, dict[str, str]] = {_OTHERS: others}
    games: dict[str, list[Listing]] = {}
    named = [listing.family for listing in ordered if listing.family]
    for title in sorted(named, key=len, reverse=True):  # the fullest title names its family
        spellings = [text.casefold() for text in title.values()]
        key = next((keys[text] for text in spellings if text in keys), spellings[0])
        keys.update({text: key for text in spellings if text not in keys})
        titles[key] = {**title, **titles.get(key, {})}
    for listing in ordered:
        key = keys[next(iter(listing.family.values())).casefold()] if listing.family else _OTHERS
        games.setdefault(key, []).append(listing)
    if _OTHERS in list(games)[1:]:
        games[_OTHERS] = games.pop(_OTHERS)
    return [Family(titles[key], list(_as_a_tree(members))) for key, members in games.items()]


def _as_a_tree(games: list[Listing]) -> Iterator[Member]:
    generations = {game.name: len(game.ancestors) for game in games}
    variants: dict[str | None, list[Listing]] = {}
    for game in games:
        # Only an earlier generation counts: two files that take our names can extend each other.
        own = generations[game.name]
        parent = next((name for name in game.ancestors if generations.get(name, own) < own), None)
        variants.setdefault(parent, []).append(game)

    def under(parent: str | None, depth: int) -> Iterator[Member]:
        for game in variants.get(parent, ()):
            yield Member(game, depth, parent)
            yield from under(game.name, depth + 1)

    return under(None, 0)
