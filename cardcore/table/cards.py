"""Cards and decks, and reading them as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from cardcore.errors import InputError, quote, unknown
from cardcore.table.designs import PLAIN, Design, Designs, Values
from cardcore.table.shuffle import Deal, check_deal, is_microsofts, shuffle
from cardcore.values import read_only

RANKS = tuple("A23456789TJQK")
SUITS: Mapping[str, str] = MappingProxyType({"C": "black", "S": "black", "H": "red", "D": "red"})
COLORS = ("black", "red", "blue", "green", "gold", "orange", "purple", "brown", "teal")
JOKER = "JK"
MAX_CARDS = 2000

_NONE: Mapping[str, Any] = MappingProxyType({})
_SIGNS = str.maketrans("♣♠♥♦♧♤♡♢", "CSHDCSHD")
SEPARATORS = r"""[\s,;\[\](){}"'‘’“”«»\ufe0e\ufe0f]"""


class Card(NamedTuple):
    """One physical card. Two copies of the seven of hearts differ in `id`."""

    id: int
    text: str
    rank: int  # its place among the ranks of its deck, or of a suit that has its own, from 1; 0 for a joker
    suit: str
    color: str

    @property
    def is_joker(self) -> bool:
        return self.rank == 0

    @property
    def label(self) -> str:
        """The rank as people write it."""
        return self.text if self.is_joker else {"T": "10"}.get(self.text[:-1], self.text[:-1])

    @property
    def designs(self) -> Designs:
        """What the deck says of this card, of its rank and of its suit."""
        return PLAIN

    @property
    def corner(self) -> str:
        """The rank as the card's corner shows it."""
        return self.designs.own.sign or self.designs.rank.sign or self.label

    @property
    def sign(self) -> str:
        """Its suit as one character: "♥", or else the suit's own sign or its letter. A joker has none."""
        return self.designs.suit.sign_for(self.suit)

    @property
    def name(self) -> str:
        """Its own name, as a message. It is empty for a card that goes by its rank and suit."""
        return self.designs.own.name

    @property
    def values(self) -> Values:
        """What the deck gives it for rules to read: its own, over those of its rank, over those of its suit."""
        return self.designs.own.values

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"


class _DesignedCard(Card):
    """Its designs lie outside the tuple, so that it is compared, hashed and stored as any other card."""

    _designs: Designs

    @property
    def designs(self) -> Designs:
        return self._designs


class DeckError(InputError):
    """A mistake in one part of a deck, which `key` leads to."""

    key: tuple[str, ...] = ()


def deck_error(message: str, *key: str) -> DeckError:
    error = DeckError(message)
    error.key = key
    return error


def _check_ranks(ranks: Sequence[str], *key: str) -> None:
    for rank in ranks:
        if not re.fullmatch(r"[^\W\d_]|[0-9]{1,3}", rank):
            raise deck_error(f"a rank is one letter or a number up to 999, not {quote(rank)}", *key)
    if len(set(ranks)) < len(ranks):
        raise deck_error("a rank is listed twice", *key)


class Deck:
    """Ranks from low to high, suits with their colours, whole copies and jokers. Before the shuffle, the suits
    lie in turn, or in `suit_order`, repeated. Then come the `extra` cards, and last the jokers.

    A suit in `suit_ranks` has only those. If the deck's ranks do not include them all, it counts its own from 1.
    `without` and the keys of `designs` are ranks or cards.
    """

    def __init__(
        self,
        ranks: Sequence[str] = RANKS,
        suits: Mapping[str, str] = SUITS,
        copies: int = 1,
        jokers: int = 0,
        suit_order: Sequence[str] = (),
        *,
        suit_ranks: Mapping[str, Sequence[str]] = _NONE,
        without: Sequence[str] = (),
        extra: Sequence[str] = (),
        suit_designs: Mapping[str, Design] = _NONE,
        designs: Mapping[str, Design] = _NONE,
    ) -> None:
        self.ranks = tuple(map(_symbol, ranks))
        # Deal numbers fix the order of the usual suits.
        order = sorted(suits, key=lambda suit: ("CSHD" + _plain(suit)).index(_plain(suit)))
        self.suits: Mapping[str, str] = read_only({_plain(suit): suits[suit] for suit in order})
        held = dict.fromkeys(self.suits, self.ranks)
        held |= {_plain(suit): tuple(map(_symbol, own)) for suit, own in suit_ranks.items()}
        self._check(held, len(suits), copies, jokers)
        self._ladders = {suit: self.ranks if {*own} <= {*self.ranks} else own for suit, own in held.items()}
        #: The greatest `rank` that a card can have.
        self.top_rank = max(map(len, (self.ranks, *self._ladders.values())))
        self.suit_designs: Mapping[str, Design] = read_only(
            dict.fromkeys(self.suits, Design()) | {_plain(suit): each for suit, each in suit_designs.items()}
        )
        self._check_signs()
        suits_in_turn = self._unshuffled_suits([_plain(suit) for suit in suit_order], copies)
        whole = [symbol + suit for suit in suits_in_turn for symbol in held[suit]] + [JOKER] * jokers
        texts = self._changed(whole, without, extra)
        #: How many cards each of the `copies` brings, and how many single ones of a suit are added.
        self.extras = sum(_plain(name) != JOKER for name in extra)
        self.one_copy = (sum(text != JOKER for text in texts) - self.extras) // copies
        #: Whether every suit has every rank, and all cards come equally often, jokers apart.
        self.is_regular = self.has_one_ladder and Counter(text for text in texts if text != JOKER) == {
            symbol + suit: copies for suit in self.suits for symbol in self.ranks
        }
        by_name = {self._named(name, "cards", name): design for name, design in designs.items()}
        self.cards = tuple(self._card(number, text, by_name) for number, text in enumerate(texts))
        self._copies: dict[str, list[Card]] = {}
        for card in self.cards:
            self._copies.setdefault(card.text, []).append(card)
        tens = {ten + text[1:]: text for text in self._copies if text[:-1] == "T" for ten in ("10", "0")}
        self._spellings = tens | {text: text for text in self._copies}
        signs = {suit: _plain(design.sign) for suit, design in self.suit_designs.items() if design.sign}
        spelt = self._spellings.items()
        signed = {typed[:-1] + signs[text[-1]]: text for typed, text in spelt if text != JOKER and text[-1] in signs}
        self._spellings = signed | self._spellings
        is_standard = self.is_regular and self.ranks == RANKS and set(self.suits) == set(SUITS) and len(texts) == 52
        self._classic_order = sorted(self.cards, key=lambda card: (card.rank, card.suit) if is_standard else card.id)

    def ranks_of(self, suit: str) -> tuple[str, ...]:
        """The ranks among which a suit's cards are counted, whether or not the deck holds them all."""
        return self._ladders.get(suit, self.ranks)

    @property
    def has_one_ladder(self) -> bool:
        """Whether a `rank` means the same in every suit."""
        return all(ladder == self.ranks for ladder in self._ladders.values())

    def sign_of(self, suit: str) -> str:
        return self.suit_designs.get(suit, PLAIN.suit).sign_for(suit)

    def facts(self) -> list[Any]:
        """What bears on play but is not in the cards' tuples. A regular deck with no values has none."""
        values = {card.text: card.values for card in self.cards if card.values}
        return [self.ranks, list(self._ladders.items()), values] if values or not self.is_regular else []

    def _named(self, name: str, *key: str) -> str:
        """The standard text of a rank, or of a card that the suits and their ranks allow."""
        ranks = dict.fromkeys(symbol for ladder in self._ladders.values() for symbol in ladder)
        text = _symbol(name[:-1]) + _plain(name[-1:])
        if text == JOKER or text[:-1] in self._ladders.get(text[-1:], ()):
            return text
        if _symbol(name) in ranks:
            return _symbol(name)
        example = next(symbol + suit for suit, ladder in self._ladders.items() for symbol in ladder[-1:])
        advice = f"a card is its rank and its suit, such as {example}"
        advice += ", and a new one needs a suit of its own" * (key == ("extra",))
        raise deck_error(f"{quote(name)} is no rank or card of this deck; {advice}", *key)

    def _changed(self, whole: list[str], without: Sequence[str], extra: Sequence[str]) -> list[str]:
        unwanted = {self._named(name, "without") for name in without}
        texts = [text for text in whole if text not in unwanted and (text == JOKER or text[:-1] not in unwanted)]
        for name in extra:
            text = self._named(name, "extra")
            if text != JOKER and (len(text) == 1 or text[-1] not in self.suits):
                raise deck_error(f"extra takes single cards, and {quote(name)} is a rank", "extra")
            texts.append(text)
        if all(text == JOKER for text in texts):
            raise deck_error("this leaves no card of any suit", "without")
        if len(texts) > MAX_CARDS:
            raise InputError(f"the deck is over the limit of {MAX_CARDS} cards")
        return sorted(texts, key=lambda text: text == JOKER)

    def _card(self, number: int, text: str, designs: Mapping[str, Design]) -> Card:
        symbol, suit = ("", "") if text == JOKER else (text[:-1], text[-1])
        card = Card(number, text, self._ladders[suit].index(symbol) + 1 if suit else 0, suit, self.suits.get(suit, ""))
        own, of_rank = designs.get(text, PLAIN.own), designs.get(symbol, PLAIN.rank)
        of_suit = self.suit_designs.get(suit, PLAIN.suit)
        if (own, of_rank, of_suit) == PLAIN:
            return card
        designed = _DesignedCard(*card)
        values = read_only({**of_suit.values, **of_rank.values, **own.values})
        designed._designs = Designs(own._replace(values=values), of_rank, of_suit)
        return designed

    def _check_signs(self) -> None:
        for suit, design in self.suit_designs.items():
            for other in self.suits if design.sign else ():
                if other != suit and _plain(design.sign) in (other, _plain(self.sign_of(other))):
                    raise deck_error(f"the sign {design.sign} would read as the suit {other}", "suits", suit, "sign")

    def _unshuffled_suits(self, pattern: list[str], copies: int) -> list[str]:
        usual = list(self.suits) * copies
        suits = pattern * (len(usual) // len(pattern)) if pattern else usual
        if sorted(suits) != sorted(usual):
            message = f"suit_order, repeated, must give each of {', '.join(self.suits)} {copies} times"
            raise deck_error(message, "suit_order")
        return suits

    def _check(self, held: Mapping[str, Sequence[str]], suit_count: int, copies: int, jokers: int) -> None:
        lists = (self.ranks, *held.values())
        _check_ranks(self.ranks, "ranks")
        for suit, color in self.suits.items():
            if len(suit) != 1 or not suit.isalpha():
                raise deck_error(f"a suit is one letter, not {quote(suit)}", "suits", suit)
            if color not in COLORS and not re.fullmatch("#[0-9a-fA-F]{6}", color):
                raise deck_error(f'{unknown("colour", color, COLORS)} (or write it as "#rrggbb")', "suits", suit)
            _check_ranks(held[suit], "suits", suit, "ranks")
        if len(self.suits) < suit_count:
            raise deck_error("a suit is listed twice", "suits")
        if "J" in held.get("K", ()):
            raise InputError('a suit "K" would make its jack read as the joker JK; choose another letter')
        if not all(lists) or not self.suits or copies < 1 or jokers < 0:
            raise InputError("a deck needs at least one rank, one suit and one copy")
        if sum(map(len, held.values())) * copies + jokers > MAX_CARDS:
            raise InputError(f"the deck is over the limit of {MAX_CARDS} cards")

    def __len__(self) -> int:
        return len(self.cards)

    def spell(self, text: str) -> str | None:
        """The standard text of a typed card ("10♥" gives "TH"), or None if the deck has no such card."""
        return self._spellings.get(_plain(text).strip("\ufe0e\ufe0f"))

    def shuffled(self, deal: Deal) -> tuple[Card, ...]:
        """The cards in dealing order for a deal number."""
        deal = check_deal(deal)
        cards = list(self._classic_order if is_microsofts(deal) else self.cards)
        shuffle(cards, deal)
        if len(self._copies) == len(cards):
            return tuple(reversed(cards))
        return self._number_copies(card.text for card in reversed(cards))

    def arranged(self, typed: str | Iterable[str]) -> tuple[Card, ...]:
        """The whole deck in a typed order. A doubled, missing or unknown card is named with its place."""
        if not isinstance(typed, Iterable) or isinstance(typed, bytes):
            raise InputError(f"a deck is a string or a list of cards, not {quote(typed)}")
        texts = self._split(typed if isinstance(typed, str) else " ".join(map(str, typed)))
        counts = Counter(texts)
        faults = []
        for text, count in counts.items():
            if count > len(self._copies[text]):
                places = [str(place) for place, other in enumerate(texts, 1) if other == text]
                faults.append(f"{text} is doubled (cards {', '.join(places[:8])})")
        missing = [text for text, cards in self._copies.items() for _ in cards[counts[text] :]]
        if missing:
            more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
            faults.append(f"{' '.join(missing[:12])}{more} {'is' if len(missing) == 1 else 'are'} missing")
        if faults:
            raise InputError(f"the deck has {len(texts)} of {len(self)} cards: {'; '.join(faults)}")
        return self._number_copies(texts)

    def _split(self, typed: str) -> list[str]:
        texts: list[str] = []
        for word in re.split(f"{SEPARATORS}+", typed):
            rest = _plain(word)
            while rest:
                size = next((size for size in (4, 3, 2) if rest[:size] in self._spellings), 0)
                if not size:
                    shown = word if len(word) <= 4 else rest[:2]
                    raise InputError(f"card {len(texts) + 1} of the deck, {quote(shown)}, is unknown")
                if len(texts) == 2 * MAX_CARDS:
                    raise InputError(f"the deck has far more than its {len(self)} cards")
                texts.append(self._spellings[rest[:size]])
                rest = rest[size:]
        return texts

    def _number_copies(self, texts: Iterable[str]) -> tuple[Card, ...]:
        """Give copies their ids in dealing order, so that the order as text says everything."""
        copies = {text: iter(cards) for text, cards in self._copies.items()}
        return tuple(next(copies[text]) for text in texts)


def _symbol(rank: str) -> str:
    return "T" if rank == "10" else rank.upper()


def _plain(text: str) -> str:
    return text.upper().translate(_SIGNS)
