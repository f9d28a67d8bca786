import random

import pytest

import cardcore
from tables import BUILT_IN, STAIRS, deck_with, play, staircase


def follow(game, limit=600):
    while len(game.history) < limit and (hint := cardcore.hint(game)):
        assert hint.reason
        game.play(hint.move)
    return game


@pytest.mark.parametrize("name", BUILT_IN)
def test_following_hints_comes_to_an_end(name):
    assert cardcore.hint(follow(cardcore.new_game(name, deal=3))) is None


@pytest.mark.parametrize("name", ["scarab", "scarab-karnak", "golf", "klondike", "klondike-3", "pyramid"])
@pytest.mark.parametrize("moves", [0, 4, 9])
def test_hints_never_peek(name, moves):
    game = cardcore.new_game(name, deal=5)
    order = game.ruleset.layout.deck.shuffled(5)
    seen = set()
    for _ in range(moves + 1):
        seen |= {card for card in order if game.position.is_face_up(card)}
        if len(game.history) < moves:
            game.play(cardcore.hint(game).move)
    wanted = cardcore.hint(game)
    for seed in range(3):
        hidden = [card for card in order if card not in seen]
        random.Random(seed).shuffle(hidden)
        deck = [str(card if card in seen else hidden.pop()) for card in order]
        other = cardcore.hint(play(cardcore.new_game(name, deck=deck), map(str, game.history)))
        assert (str(other.move), other.reason) == (str(wanted.move), wanted.reason)


def test_reasons_are_in_words():
    assert cardcore.hint(staircase()).reason == "starts a run of 10 cards"
    assert cardcore.hint(play(staircase(), STAIRS[:27])).reason == "wins the game"
    stuck = cardcore.new_game("scarab", deck=deck_with({29: "4S"}))
    assert (str(cardcore.hint(stuck).move), cardcore.hint(stuck).reason) == ("draw", "nothing can be played")


def test_the_coach_beats_careless_play():
    """Any legal play wins 37.5%. The real rate is in the benchmark."""
    assert sum(follow(cardcore.new_game("scarab", deal=deal)).outcome == "won" for deal in range(1, 41)) >= 20


def test_hints_do_not_cycle_a_dead_stock():
    game = follow(cardcore.new_game({"extends": "klondike", "rules": {"columns": None, "foundations": None}}, deal=1))
    assert game.outcome is None and [move.action for move in game.history] == ["draw"] * 23
