import itertools

import pytest

import cardcore
from cardcore.flow import Session
from cardcore.search.deals import graded_deal
from cardcore.workshop.modifier_check import modifier_problems
from tables import BUILT_IN, ROOT

CASES = ROOT.parent / "shared" / "cases"


def case(name):
    if not (CASES / name).exists():
        pytest.skip("the shared cases are not beside this checkout")
    return CASES / name


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_house_rule_fits_changes_the_game_and_keeps_the_fast_search(name):
    ruleset = cardcore.load_ruleset(name)
    assert [each for each in ruleset.modifiers.values() if modifier_problems(ruleset, each) != ([], [])] == []


def test_drawing_three_and_one_lead_from_one_klondike_to_the_other():
    for name, modifier, other in ("klondike", "draw-3", "klondike-3"), ("klondike-3", "draw-1", "klondike"):
        assert cardcore.load_ruleset(name, None, [modifier]).fingerprint == cardcore.load_ruleset(other).fingerprint


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_passes_are_counted(passes):
    game, redeals = cardcore.new_game("klondike", deal=1, modifiers=[f"passes-{passes}"]), 0
    while turn := [move for move in game.legal_moves() if not move.cards]:
        redeals += turn[0].action == "redeal"
        game.play(turn[0])
    assert redeals == passes - 1


def test_a_board_is_won_with_no_cells(command):
    board = case("freecell-no-cells.board")
    assert command("solve", "freecell", "--with", "cells-0", "--board", board)[1].startswith("winnable")


def before_the_covering_pair(modifiers=("covering-pair",)):
    """The six of diamonds and the seven of spades make 13, and one is the other's last cover."""
    game = cardcore.new_game("pyramid", deal=4, modifiers=modifiers)
    game.play("AS+QH")
    piles = {str(pile.cards[-1]): pile for pile in game.view().piles.values() if pile.cards}
    cover, under = sorted((piles["6D"], piles["7S"]), key=lambda pile: pile.covered)
    assert under.covered and not cover.covered
    return Session(game), cover.name, under.name


def test_a_covering_pair_needs_the_house_rule():
    with pytest.raises(cardcore.IllegalMove, match="covered"):
        before_the_covering_pair(())[0].game.play("6D+7S")


@pytest.mark.parametrize("is_cover_first", [True, False])
@pytest.mark.parametrize("way", ["text", "click", "drag", "key"])
def test_a_covering_pair_is_played_in_every_way(way, is_cover_first):
    session, *piles = before_the_covering_pair()
    first, second = piles if is_cover_first else piles[::-1]
    if way == "text":
        session.play("6D+7S" if is_cover_first else "7S+6D")
    elif way == "click":
        session.pick(first)
        session.pick(second)
    elif way == "drag":
        assert second in session.movable(first, 0)
        session.drop(first, 0, second)
    else:
        keys = dict(session.keys)
        session.press(keys[first])
        if session.selected:
            session.press(keys[second])
    assert session.game.position.count((first, second)) == 0 and session.game.score == 20


@pytest.mark.slow
def test_the_casual_player_wins_an_easy_deal_and_loses_a_hard_one():
    ruleset = cardcore.load_ruleset("tripeaks")
    for difficulty, wins in ("easy", 1), ("hard", 0):
        deal = graded_deal(ruleset, difficulty, cardcore.Budget(), itertools.count(1).__next__)
        assert cardcore.simulate(ruleset, [deal]).wins == wins
        assert cardcore.solve(cardcore.new_game(ruleset, deal=deal)).verdict == "winnable"
