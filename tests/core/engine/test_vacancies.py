"""What a view says of an empty pile is what the rules do."""

import pytest

import cardcore
from frontends.positions import wander
from tables import BUILT_IN, deck_with


def signs(game, role):
    piles = game.view().piles.values()
    return [pile.takes_rank + pile.takes_suit for pile in piles if pile.role == role and not pile.cards]


def test_foundations_ask_for_the_base_rank_in_their_own_suits():
    assert signs(cardcore.new_game("klondike", deal=1), "foundation") == ["AC", "AS", "AH", "AD"]
    assert signs(cardcore.new_game("canfield", deck=deck_with({1: "7H"})), "foundation") == ["7C", "7S", "7D"]


def test_a_gap_asks_for_the_card_that_follows_its_neighbour_and_is_shut_after_a_king():
    deck = deck_with({1: "AC", 2: "9H", 3: "AD", 4: "KS", 5: "AH", 6: "AS"})
    game = cardcore.new_game("montana", deck=deck)
    assert signs(game, "tableau") == ["2", "10H", "", ""]
    assert [game.view().piles[f"tableau{n}"].takes_cards for n in (1, 3, 5, 6)] == [True, True, False, False]


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_legal_move_belies_a_sign(name):
    for game in wander(name, 2, 50):
        piles = game.view().piles
        for move in game.legal_moves():
            if move.cards and (pile := piles.get(move.target)):
                assert pile.takes_cards
                assert pile.takes_rank in ("", move.cards[0].label) and pile.takes_suit in ("", move.cards[0].suit)
