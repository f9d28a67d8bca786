"""Each number here is from Scarab's rules."""

import pytest

import cardcore
from tables import ALL_CARDS, STAIRCASE, STAIRS, deck_with, facts, play, points_for, staircase


def stock(game):
    return len(game.view().piles["stock"].cards)


def test_the_deal_is_28_on_the_table_one_on_the_waste_and_23_in_the_stock():
    piles = cardcore.new_game("scarab", deck=ALL_CARDS).view().piles
    assert [piles[f"tableau{n}"].cards for n in range(1, 19)] == [(None,)] * 18
    assert [str(piles[f"tableau{n}"].cards[0]) for n in range(19, 29)] == ALL_CARDS[18:28]
    assert [str(card) for card in piles["waste"].cards] == [ALL_CARDS[28]]
    assert piles["stock"].cards == (None,) * 23
    assert [name for name, pile in piles.items() if "scarab" in pile.tags] == ["tableau1", "tableau2", "tableau3"]


@pytest.mark.parametrize(("under", "over"), [(1, (4, 5)), (6, (13, 14)), (12, (21, 22)), (13, (22, 23)), (19, ())])
def test_each_card_is_covered_by_the_two_diagonally_below(under, over):
    covered_by = cardcore.load_ruleset("scarab").layout.covered_by
    assert covered_by[f"tableau{under}"] == tuple(f"tableau{n}" for n in over)


def test_king_and_ace_are_neighbours_in_any_suit():
    game = cardcore.new_game("scarab", deck=deck_with({19: "KH", 20: "AS", 29: "AD"}))
    assert str(play(game, "KH AS").view().piles["waste"].cards[-1]) == "AS"


def test_a_card_turns_up_only_when_both_covers_are_gone():
    game = play(staircase(), "2C")
    assert game.view().piles["tableau10"].cards == (None,)
    assert str(play(game, "3C").view().piles["tableau10"].cards[0]) == "QC"


def test_first_card_of_a_run_on_a_fresh_clock():
    assert points_for(staircase(), "2C") == 10 + 12


def test_sixth_card_of_a_run_scores_sixty_plus_the_clock():
    game = play(staircase(), "2C 3C 4C 5C 6C")
    game.tick(3.2)
    assert points_for(game, "7C") == 60 + 9


def test_a_scarab_as_third_card_of_a_run_in_the_last_second():
    deck = STAIRCASE.copy()
    here = deck.index("JH")
    deck[29], deck[here] = deck[here], deck[29]  # the first draw is a jack, like the 23rd card played
    game = play(cardcore.new_game("scarab", deck=deck), [*STAIRS[:23], "draw", *STAIRS[23:25]])
    game.tick(11.5)
    assert points_for(game, STAIRS[25]) == 30 + 1 + 1000


def test_the_perfect_game():
    game = play(staircase(), STAIRS)
    assert (game.outcome, game.score) == ("won", 4060 + 336 + 3000 + 2760)
    assert game.legal_moves() == []


def test_every_point_has_a_reason():
    totals = {}
    for award in play(staircase(), STAIRS).ledger:
        totals[award.reason] = totals.get(award.reason, 0) + award.points
    assert totals == {"run": 4060, "time bonus": 336, "scarab": 3000, "cards left in the stock": 2760}


def test_five_cards_left_in_the_stock_give_150():
    deck = [card for card in STAIRCASE if card != "AS"]
    deck.insert(29 + 17, "AS")
    game = play(cardcore.new_game("scarab", deck=deck), ["draw"] * 18 + STAIRS)
    assert (stock(game), game.ledger[-1].points) == (5, 150)


def test_thirty_seconds_in_one_step_draw_two_cards():
    game = staircase()
    game.tick(30)
    assert (stock(game), game.view().time_left) == (21, 6)


@pytest.mark.parametrize(("last", "seconds"), [("QS", 288), ("KS", 276)])
def test_an_untouched_game_is_lost(last, seconds):
    deck = [card for card in STAIRCASE if card != last] + [last]
    game = cardcore.new_game("scarab", deck=deck)
    game.tick(seconds - 0.001)
    assert game.outcome is None
    game.tick(0.001)
    assert (game.outcome, stock(game), game.score) == ("lost", 0, 0)


@pytest.mark.parametrize("end_the_run", [lambda game: game.play("draw"), lambda game: game.tick(12)])
def test_any_card_from_the_stock_ends_the_run(end_the_run):
    game = play(staircase(), "2C 3C")
    end_the_run(game)  # the four of hearts
    assert points_for(game, "5C") == 10 + 12


def test_plays_and_draws_restart_the_clock_but_refusals_do_not():
    game = staircase()
    for move in ("2C", "draw"):
        game.tick(5)
        assert play(game, move).view().time_left == 12
    game.tick(5)
    with pytest.raises(cardcore.IllegalMove, match="9C cannot go on 4H: it must be one rank higher or lower"):
        game.play("9C")
    assert game.view().time_left == 7


def test_zero_seconds_turns_the_clock_and_its_bonus_off():
    game = staircase(move_timer__seconds=0)
    assert game.tick(1000) == []
    assert (game.view().time_left, points_for(game, "2C")) == (None, 10)


def test_with_wait_an_empty_stock_and_no_time_costs_only_the_bonus():
    deck = [card for card in STAIRCASE if card != "QS"] + ["QS"]
    game = cardcore.new_game("scarab", deck=deck, options={"move_timer.otherwise": "wait"})
    game.tick(5000)
    assert (game.outcome, game.view().time_left, points_for(game, "JC")) == (None, 0, 10)


def test_a_stuck_game_is_lost_at_once_and_its_score_stands():
    game = play(staircase(), ["2C"] + ["draw"] * 23)
    assert (game.outcome, game.score) == ("lost", 22)


def test_no_stock_bonus_without_a_win():
    game = staircase()
    game.resign()
    assert (game.outcome, game.score) == ("lost", 0)


def test_each_price_is_an_option():
    game = staircase(scarab_scoring__second=2, scarab_scoring__scarab=5, scarab_scoring__stock=1)
    assert play(game, STAIRS).score == 4060 + 2 * 336 + 15 + 276


def test_undo_restores_score_run_and_clock_and_marks_the_game_for_good():
    game = play(staircase(), "2C 3C")
    game.tick(4)
    before = facts(game)
    play(game, "4C").tick(2)
    assert not game.assisted
    game.undo()
    assert facts(game) == before
    game.redo()
    assert game.assisted


def test_undoing_the_clocks_own_draw_gives_a_fresh_clock():
    game = play(staircase(), "2C")
    game.tick(14)
    game.undo()
    assert (stock(game), game.view().time_left, game.view().status["run"]) == (23, 12, 1)


def test_blitz_has_a_five_second_clock():
    assert points_for(staircase("scarab-blitz"), "2C") == 10 + 5


def test_a_joker_is_wild_both_ways():
    games = (cardcore.new_game("scarab-lotus", deal=deal) for deal in range(1, 50))
    game = next(game for game in games if "JK" in map(str, game.legal_moves()))
    game.play("JK")
    assert len(game.legal_moves()) == len(game.position.tops("tableau")) + 1


def test_our_layouts_include_two_decks_and_a_listed_cover_graph():
    assert len(cardcore.load_ruleset("scarab-karnak").layout.deck) == 104
    ankh = cardcore.load_ruleset("scarab-ankh").layout
    assert ankh.covered_by["tableau8"] == ("tableau9",)
    assert ankh["tableau8"].y == ankh["tableau9"].y  # overlap alone gives no sideways cover
