import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcore
from cardcore import Deck, InputError, Layout, Pile, Position
from tables import ALL_CARDS


def texts(cards):
    return [str(card) for card in cards]


def by_the_book(cards, deal):
    """The published shuffle, written out again."""
    cards, seed, generator = list(cards), deal, random.Random(deal)
    for i in reversed(range(1, len(cards))):
        seed = (214013 * seed + 2531011) % 2**31
        j = (seed >> 16) % (i + 1) if deal < 32000 else int(generator.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    return cards[::-1]


def test_deal_one_is_microsofts():
    assert texts(Deck().shuffled(1)[:4]) == ["JD", "2D", "9H", "JC"]


@pytest.mark.parametrize("deal", [7, 31999, 32000, 10**20])
def test_other_decks_start_suit_by_suit_with_jokers_last(deal):
    start = [rank + suit for suit in "CSHD" for rank in "A23456789TJQK"]
    assert texts(Deck(copies=2, jokers=2).shuffled(deal)) == by_the_book(start * 2 + ["JK"] * 2, deal)
    if deal >= 32000:
        assert texts(Deck().shuffled(deal)) == by_the_book(start, deal)


@pytest.mark.parametrize("deal", [0, -1, 1.5, "7", True, 10**41])
def test_a_bad_deal_number_is_refused(deal):
    with pytest.raises(InputError, match="deal number"):
        cardcore.new_game("scarab", deal=deal)


PLAIN = " ".join(ALL_CARDS)


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN.lower(),
        PLAIN.replace("T", "10"),
        PLAIN.replace("T", "0").replace(" ", ""),
        PLAIN.replace("T", "10").replace(" ", ""),
        PLAIN.translate(str.maketrans("CDHS", "♣♦♥♠")),
        PLAIN.replace("H", "♥\ufe0f"),
        PLAIN.replace(" ", ",\r\n"),
        repr(ALL_CARDS),
        ALL_CARDS,
    ],
)
def test_decks_as_people_type_them(typed):
    assert texts(Deck().arranged(typed)) == ALL_CARDS


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (PLAIN.replace("3C", "AC"), r"AC is doubled \(cards 1, 3\); 3C is missing"),
        (PLAIN.replace("KS", ""), "51 of 52 cards: KS is missing"),
        (PLAIN.replace("5C", "??"), r'card 5 of the deck, "\?\?", is unknown'),
        (PLAIN.replace("5C", "??").replace(" ", ""), r'card 5 of the deck, "\?\?"'),
        (PLAIN + " JK", 'card 53 of the deck, "JK"'),
    ],
)
def test_a_wrong_card_is_named_with_its_place(typed, words):
    with pytest.raises(InputError, match=words):
        Deck().arranged(typed)


@given(st.text() | st.text("0123456789ATJQKCDHS♥ ,[]'"))
def test_any_text_as_a_deck_gives_only_our_error(typed):
    with pytest.raises(InputError):
        Deck().arranged(typed)


def test_a_deck_of_other_ranks_and_suits():
    deck = Deck([str(n) for n in range(1, 16)], {"W": "gold", "M": "#445566"}, copies=2)
    assert len(set(deck.cards)) == 60
    assert texts(deck.arranged("".join(texts(deck.shuffled(3))))) == texts(deck.shuffled(3))


def test_layouts_and_positions_work_without_a_game():
    layout = Layout([Pile("hill1", 0.5, 0), Pile("hill2", 0, 0.5), Pile("hill3", 1, 0.5), Pile("out", 3, 0)])
    first, second, third = layout.deck.cards[:3]
    start = Position(layout, {"hill1": [first], "hill2": [second], "hill3": [third]}, [second, third])
    cleared = start.transfer("hill2", "out").transfer("hill3", "out")
    assert start.is_covered("hill1") and not cleared.is_covered("hill1")
    assert cleared.tops("hill") == [] and cleared.turn_up("hill1").tops("hill") == [("hill1", first)]
    back = cleared.transfer("out", "hill3").transfer("out", "hill2")
    assert back == start and hash(back) == hash(start) and back.tops("hill") == start.tops("hill")
