"""Input that a player does not mean, and choices that they do."""

import pytest

import cardcore
from cardcore.flow import Session
from tables import ALL_CARDS, STAIRCASE, staircase

BOTTOM_ROW = [f"tableau{number}" for number in range(19, 29)]


def test_a_double_click_plays_one_card():
    session = Session(cardcore.new_game("freecell", deal=7))
    pile = next(name for name, card in session.game.position.tops("tableau") if str(card) == "AC")
    session.pick(pile, at=(3, 4))
    session.tick(0.15)
    session.pick(pile, at=(3.02, 4))
    assert len(session.game.history) == 1
    session.tick(0.5)
    session.pick(pile, at=(3, 4))
    assert len(session.game.history) == 2


def test_five_clicks_a_second_all_count_on_different_cards_and_on_the_stock():
    session = Session(staircase())
    for place, pile in [*enumerate(BOTTOM_ROW), *[(20, "stock")] * 5]:
        session.pick(pile, at=(place, 2))
        session.tick(0.2)
    assert len(session.game.history) == 15


@pytest.mark.parametrize("keys_a_second", [5, 10, 30])
def test_sweeping_the_keys_gets_nowhere(keys_a_second):
    for deal in range(1, 6):
        session = Session(cardcore.new_game("scarab", deal=deal))
        for key in "1234567890" * keys_a_second:  # for ten seconds
            session.tick(1 / keys_a_second)
            session.press(key)
        assert len(session.game.history) <= 3 and session.is_held and "misses" in session.message


def test_the_hold_ends_by_itself_while_the_clock_runs_and_changes_nothing_else():
    session = Session(staircase())
    session.tick(1)
    for pile in (*BOTTOM_ROW[3:6], BOTTOM_ROW[0]):
        session.pick(pile)
    assert not session.game.history and session.is_announcing
    session.tick(2)
    assert session.message == "" and session.view.time_left == 9
    session.pick(BOTTOM_ROW[0])
    assert session.game.score == 10 + 9


@pytest.mark.parametrize(("name", "pause"), [("scarab", 0.7), ("tripeaks", 0.01)])
def test_slow_misses_and_games_with_no_clock_are_never_held(name, pause):
    session = Session(cardcore.new_game(name, deck=STAIRCASE))
    for pile in (*BOTTOM_ROW[3:9], BOTTOM_ROW[0]):
        session.tick(pause)
        session.pick(pile)
    assert len(session.game.history) == 1


def test_a_second_click_on_pyramids_stock_only_deselects():
    session = Session(cardcore.new_game("pyramid", deal=2))
    while not session.selected:
        session.pick("stock")
    moves = len(session.game.history)
    assert "Enter" not in session.message
    session.pick("stock")
    assert session.selected is None and len(session.game.history) == moves


def test_a_card_leaves_a_foundation_only_when_told_where_to():
    game = cardcore.new_game("freecell", deal=7)
    game.play("AC foundation1")
    session = Session(game)
    session.pick("foundation1")
    assert game.position.count("foundation1") == 1 and session.selected == "foundation1"
    session.pick(session.choices[0].target)
    assert game.position.count("foundation1") == 0


def test_the_keyboard_chooses_between_empty_piles():
    piles = {"waste": {"at": [0, 0], "deal": 1}, "tableau": {"count": 3, "at": [2, 0]}, "stock": {"deal": "rest"}}
    piles["stock"]["at"] = [0, 2]
    rules = {"build": {"from": "waste", "to": "tableau"}, "draw": {}, "win_when_empty": {"piles": ["stock", "waste"]}}
    session = Session(cardcore.new_game({"piles": piles, "rules": rules}, deal=1))
    session.press(session.keys["waste"])
    session.press(session.keys["tableau3"])
    assert session.game.position.count("tableau3") == 1


def test_each_of_52_open_cards_has_a_key_that_plays_it():
    places = [{"at": [number % 13, number // 13 * 1.1]} for number in range(52)]
    piles = {"tableau": {"places": places}, "foundation": {"at": [0, 5]}}
    rules = {"build": {"from": "tableau", "to": "foundation", "rank": "any", "suit": "any"}, "win_when_empty": {}}
    rules["win_when_empty"] = {"piles": "tableau"}
    session = Session(cardcore.new_game({"piles": piles, "rules": rules}, deck=ALL_CARDS))
    for number in range(1, 53):
        session.press(session.keys[f"tableau{number}"])
        assert not session.game.position.cards(f"tableau{number}")
