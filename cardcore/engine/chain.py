"""A list that shares its tail, so that keeping every version of it costs the same at any length."""

from collections.abc import Iterable, Iterator
from typing import Any

#: (the newest item, the rest), or None when empty.
Chain = tuple[Any, Any] | None


def newest_first(chain: Chain) -> Iterator[Any]:
    while chain:
        item, chain = chain
        yield item


def unchain(chain: Chain) -> list[Any]:
    """A chain's items, oldest first."""
    return list(newest_first(chain))[::-1]


def chain_of(items: Iterable[object]) -> Chain:
    """A chain of items that are given oldest first."""
    chain: Chain = None
    for item in items:
        chain = (item, chain)
    return chain


def links_of(chain: Chain) -> list[Chain]:
    """Each of its tails, the shortest first. Pickled in this order, none is deep."""
    links: list[Chain] = []
    while chain:
        links.append(chain)
        chain = chain[1]
    return links[::-1]
