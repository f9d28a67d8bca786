"""Ranks and cards as the options of a rule name them."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from cardcore import Card, Deck, Position, say

#: Where the position keeps the base rank. It is 0 until a card has set it.
BASE_RANK = "base rank"

_FROM_BASE = {"base": 0, "below-base": -1, "above-base": 1}
_WORDS = ("any", "none", *_FROM_BASE)


def is_named(card: Card, names: Sequence[str], deck: Deck, base: int | None) -> bool:
    if "any" in names or card.label in names or card.text in names or card.text[:-1] in names:
        return True
    distances = [_FROM_BASE[name] for name in names if name in _FROM_BASE]
    if not base:  # any card may be the one that sets it
        return base == 0 and 0 in distances
    return any(card.rank == (base + distance - 1) % len(deck.ranks_of(card.suit)) + 1 for distance in distances)


def texts_named(position: Position, names: tuple[str, ...]) -> frozenset[str]:
    return _texts_named(names, position.layout.deck, position.recall(BASE_RANK))


@lru_cache(maxsize=256)
def _texts_named(names: tuple[str, ...], deck: Deck, base: int | None) -> frozenset[str]:
    return frozenset(card.text for card in deck.cards if is_named(card, names, deck, base))


def spoken(names: Sequence[str], deck: Deck | None = None) -> str:
    """As part of a sentence: "an ace or a king"."""
    name, *others = names or ["none"]
    if len(others) > 1:
        return say("{first}, {rest}", first=spoken([name], deck), rest=spoken(others, deck))
    if others:
        return say("{first} or {last}", first=spoken([name], deck), last=spoken(others, deck))
    for card in deck.cards if deck else ():
        if own := card.name if card.text == name else card.designs.rank.name if card.label == name else "":
            return own
    # Each is given the name even if it does not use it: only a message with values is translated inside another.
    return {
        "A": say("an ace", name=name),
        "2": say("a two", name=name),
        "3": say("a three", name=name),
        "4": say("a four", name=name),
        "J": say("a jack", name=name),
        "Q": say("a queen", name=name),
        "K": say("a king", name=name),
        "any": say("any card", name=name),
        "base": say("a card of the base rank", name=name),
        "below-base": say("a card one rank below the base rank", name=name),
        "above-base": say("a card one rank above the base rank", name=name),
    }.get(name, name)


def mistakes_in(option: str, names: Sequence[str], position: Position) -> dict[str, str]:
    """An answer to `find_mistakes`, for an option that holds these names."""
    deck = position.layout.deck
    choices = [*_WORDS, *deck.ranks]
    cards = {name for card in deck.cards for name in (card.label, card.text)}
    for name in names:
        if name not in choices and name not in cards:
            return {option: unknown("rank or card", name, choices, sorted(cards))}
        if name in _FROM_BASE and position.recall(BASE_RANK) is None:
            return {option: f'"{name}" needs the rule base_rank'}
    return {}


def unknown(kind: str, name: str, choices: Sequence[str], others: Sequence[str] = ()) -> str:
    """People write "k", "king" or "hearts" where the deck says K or H."""
    known = [*choices, *others]
    guesses = [name.upper().replace("10", "T"), *get_close_matches(name.lower(), known, n=1), name[:1].upper()]
    meant = next((guess for guess in guesses if guess in known), None)
    advice = f'did you mean "{meant}"?' if meant else f"choose from {', '.join(choices)}"
    return f'unknown {kind} "{name[:60]}"; {advice}'
