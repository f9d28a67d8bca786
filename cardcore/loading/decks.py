"""Builds a deck from a ruleset's keys."""

import re
from collections.abc import Sequence

from cardcore.errors import InputError, quote
from cardcore.loading.definition import CardKeys, DeckKeys, SuitKeys
from cardcore.loading.document import Document, Key
from cardcore.loading.pictures import fault_in
from cardcore.table.cards import SUITS, Deck, DeckError, deck_error
from cardcore.table.designs import Design
from cardcore.values import read_only
from cardcore.wording import Text, message_of, texts_of


def build_deck(keys: str | DeckKeys, document: Document) -> Deck | None:
    if isinstance(keys, str):
        return Deck()
    suits = {suit: SuitKeys(given) if isinstance(given, str) else given for suit, given in keys.suits.items()}
    try:
        return Deck(
            _ranks(keys.ranks, "ranks"),
            {suit: given.color or SUITS.get(suit.upper(), "black") for suit, given in suits.items()},
            keys.copies,
            keys.jokers,
            keys.suit_order,
            suit_ranks={
                suit: _ranks(given.ranks, "suits", suit, "ranks") for suit, given in suits.items() if given.ranks
            },
            without=_words(keys.without),
            extra=_words(keys.extra),
            suit_designs={suit: _design(given, ("deck", "suits", suit), document) for suit, given in suits.items()},
            designs={name: _design(given, ("deck", "cards", name), document) for name, given in keys.cards.items()},
        )
    except InputError as error:
        document.report(("deck", *error.key) if isinstance(error, DeckError) else ("deck",), str(error))
        return None


def _words(written: Sequence[str]) -> list[str]:
    return " ".join(written).split()


def _ranks(written: Sequence[str], *key: str) -> list[str]:
    """From a list, or from one text: "A23456789TJQK", or with spaces. "2-10" stands for those numbers."""
    if len(written) == 1:
        written = written[0].split() if re.search("[ -]", written[0]) else re.findall("10|.", written[0])
    ranks: list[str] = []
    for word in written:
        span = re.fullmatch("([0-9]{1,3})-([0-9]{1,3})", word)
        if span and int(span[1]) > int(span[2]):
            raise deck_error(f"ranks go from low to high, so write {span[2]}-{span[1]}, not {quote(word)}", *key)
        ranks += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [word]
    return ranks


def _design(keys: SuitKeys | CardKeys, key: Key, document: Document) -> Design:
    design = Design(
        name=message_of(keys.name) if keys.name else "",
        sign=keys.sign,
        picture=keys.picture,
        values=read_only(keys.values),
    )
    if isinstance(keys, CardKeys):
        design = design._replace(face=keys.face, name_as_object=_as_object(keys.name, keys.name_as_object))
    for name, picture in (("picture", design.picture), ("face", design.face)):
        if picture and (fault := fault_in(picture)):
            document.report((*key, name), fault)
    return design


def _as_object(name: Text, given: Text) -> str:
    """A language with no form of its own has the name, which in English takes "the"."""
    texts = dict(texts_of(name)) if name else {}
    if "en" in texts and not re.match("(the|an?) |[A-Z]", texts["en"]):
        texts["en"] = f"the {texts['en']}"
    texts |= texts_of(given) if given else {}
    return message_of(texts) if texts else ""
