"""The scoring of Tri Peaks and the classics."""

import pytest

import cardcore
from tables import ALL_CARDS, STAIRS, deck_with, play, points_for, staircase


@pytest.mark.parametrize(("name", "score"), [("tripeaks", 466), ("tripeaks-open", 466), ("tripeaks-arcade", 84_900)])
def test_the_perfect_tri_peaks(name, score):
    assert play(staircase(name), STAIRS).score == score


def test_peaks_pay_in_the_order_cleared():
    game = play(staircase("tripeaks"), STAIRS[:25])
    assert [points_for(game, card) for card in STAIRS[25:]] == [26 + 15, 27 + 15, 28 + 30]


def test_a_draw_costs_five_but_never_below_zero():
    game = play(staircase("tripeaks"), "2C 3C 4C 5C")
    assert [points_for(game, "draw") for _ in range(3)] == [-5, -5, 0]
    assert play(staircase("tripeaks"), "2C 3C draw").score == 0


def test_open_tri_peaks_shows_all_28_cards():
    piles = staircase("tripeaks-open").view().piles
    assert all(piles[f"tableau{n}"].cards[0] for n in range(1, 29))


@pytest.mark.parametrize(("name", "wraps"), [("golf", False), ("golf-relaxed", True)])
def test_only_relaxed_golf_joins_king_and_ace(name, wraps):
    game = cardcore.new_game(name, deck=deck_with({35: "AS", 34: "QS", 36: "KS"}))
    moves = set(map(str, game.legal_moves()))
    assert "QS" in moves
    assert ("AS" in moves) == wraps


@pytest.mark.parametrize(("name", "deal", "score"), [("black-hole", 2, 51), ("pyramid", 2, 260), ("freecell", 1, 520)])
def test_a_win_scores_each_card_once(name, deal, score):
    assert cardcore.solve(cardcore.new_game(name, deal=deal)).score == score


def test_a_golf_win_adds_the_cards_to_spare():
    game = cardcore.new_game("golf", deal=2)
    play(game, cardcore.solve(game).moves)
    assert game.score == 35 + 16 - [move.action for move in game.history].count("draw")


def test_relaxed_pyramid_is_won_with_cards_left_over():
    game = cardcore.new_game("pyramid-relaxed", deal=2)
    play(game, cardcore.solve(game).moves)
    assert game.outcome == "won"
    assert game.position.is_empty("tableau") and game.position.count(("stock", "waste"))


def test_klondike_pays_for_turning_up_and_charges_for_taking_back():
    game = cardcore.new_game("klondike", deck=deck_with({22: "AS", 28: "2H", 29: "3C"}, ALL_CARDS))
    assert points_for(game, "AS foundation2") == 10 + 5
    assert points_for(game, "AS tableau1") == -15
    assert points_for(game, "AS foundation2") == 10


def test_a_move_timer_added_to_klondike_draws_and_then_redeals():
    timer = {"move_timer": {"seconds": 5, "then": ["draw", "redeal"]}}
    game = cardcore.new_game({"extends": "klondike", "rules": timer}, deal=1)
    game.tick(5 * 25)
    assert [move.action for move in game.history] == ["draw"] * 23 + ["redeal", "draw"]


def test_a_move_timer_added_to_golf():
    game = cardcore.new_game("golf", deal=1, options={"move_timer.seconds": 3})
    game.tick(7)
    assert (len(game.history), game.view().time_left) == (2, 2)


def test_a_game_limit_beside_a_move_limit():
    game = staircase(game_timer__seconds=30)
    game.tick(29)
    assert (len(game.history), game.view().time_left, game.outcome) == (2, 1, None)
    game.act(cardcore.AddTime(2))
    game.play("draw")
    game.tick(2.5)
    assert game.outcome is None
    game.tick(0.5)
    assert (game.outcome, len(game.history)) == ("lost", 3)
