"""The review: fair mistakes, the hidden card, and grades."""

import pickle
import random

import pytest

import cardcore
from cardcore import Budget
from cardcore.flow import InlineExecutor, Session
from cardcore.search.plans import PLANS
from tables import STAIRCASE, facts, play, staircase

slow = pytest.mark.slow


def by_hints(name, deal):
    game = cardcore.new_game(name, deal=deal)
    while not game.outcome and len(game.history) < 300 and (hint := cardcore.hint(game)):
        game.play(hint.move)
    if game.outcome == "won":  # a won game is never searched for mistakes
        game.undo()
    return game


def at_random(name, deal, moves=60):
    game, chance = cardcore.new_game(name, deal=deal), random.Random(deal)
    while not game.outcome and len(game.history) < moves:
        game.play(chance.choice(game.legal_moves()))
    return game


def verdict_after(game, moves):
    return cardcore.solve(play(cardcore.new_game(game.ruleset, deal=game.deal), moves), Budget(seconds=None)).verdict


@slow
@pytest.mark.parametrize(
    ("name", "deals"),
    {
        "scarab": 8, "golf": 6, "tripeaks-frost": 3, "scarab-asps": 2, "tripeaks-open": 3, "black-hole": 3,
        "freecell": 2, "fortress": 3, "klondike": 2, "klondike-vegas": 2, "pyramid": 3, "aces-up": 1,
    }.items(),
)  # fmt: skip
def test_a_game_played_by_the_hints_has_no_mistake(name, deals):
    for deal in range(1, deals + 1):
        game = by_hints(name, deal)
        PLANS.forget()  # as after a reload, or in the browser's other worker
        assert cardcore.review(game, is_graded=False).mistake is None, deal


@slow
def test_the_hidden_card_is_one_whose_exchange_keeps_the_win():
    game = by_hints("scarab", 486304975)
    review = cardcore.review(game)
    turning, history = review.turning_point, [str(move) for move in game.history]
    assert game.outcome == "lost" and review.mistake is None and turning.cause == "hidden card"
    assert verdict_after(game, history[: turning.number]) == "unwinnable"
    assert verdict_after(game, [*history[: turning.number - 1], turning.winning]) == "winnable"
    one, other = turning.hidden.card, turning.hidden.instead
    deck = [{one: other, other: one}.get(card, card).text for card in cardcore.game.playthrough_of(game).order]
    exchanged = play(cardcore.new_game("scarab", deck=deck), history[: turning.number])
    assert cardcore.solve(exchanged).verdict == "winnable"


def test_drawing_past_a_long_run_is_a_mistake():
    mistake = cardcore.review(play(staircase(), "draw")).mistake
    assert (mistake.number, str(mistake.move), str(mistake.better)) == (1, "draw", "2C")
    assert mistake.better_odds > mistake.odds and mistake.reason == "A run of 10 cards was in view."


def test_the_unseen_cards_have_no_say():
    hidden = STAIRCASE[:18] + STAIRCASE[30:]
    random.Random(1).shuffle(hidden)
    deck = [*hidden[:18], *STAIRCASE[18:30], *hidden[18:]]
    one, other = (play(cardcore.new_game("scarab", deck=each), "draw") for each in (STAIRCASE, deck))
    assert cardcore.review(one).mistake == cardcore.review(other).mistake is not None


def test_the_clocks_move_is_not_the_players_mistake():
    game = staircase()
    game.tick(game.view().time_left)
    assert [str(move) for move in game.history] == ["draw"] and cardcore.review(game).mistake is None
    game.undo()
    assert cardcore.review(play(game, "draw")).mistake.number == 1


@pytest.mark.parametrize(
    ("name", "deal"),
    [("black-hole", 2), pytest.param("freecell", 1, marks=slow), pytest.param("pyramid", 2, marks=slow)],
)
def test_throwing_away_a_won_open_position_is_proven(name, deal):
    game = at_random(name, deal)
    mistake = cardcore.review(game).mistake
    assert mistake.is_proven and (mistake.odds, mistake.better_odds) == (0, 1)
    assert verdict_after(game, game.history[: mistake.number]) == "unwinnable"
    assert verdict_after(game, [*game.history[: mistake.number - 1], str(mistake.better)]) == "winnable"


@slow
@pytest.mark.parametrize(("name", "deal"), [("pyramid-relaxed", 1)])
def test_a_blunder_is_found_by_guesses_where_there_are_no_playouts(name, deal):
    game = at_random(name, deal, moves=20)
    mistake = cardcore.review(game, is_graded=False).mistake
    assert not mistake.is_proven and mistake.better_odds - mistake.odds > 0.2
    assert mistake.better in play(cardcore.new_game(name, deal=deal), game.history[: mistake.number - 1]).legal_moves()


def test_a_review_changes_nothing_and_is_the_same_after_a_save_or_a_pickle():
    game = at_random("golf", 2, moves=10)
    before, review = (facts(game), game.dumps()), cardcore.review(game)
    assert (facts(game), game.dumps()) == before and not game.assisted and review.mistake
    assert cardcore.review(cardcore.loads_game(game.dumps())) == review == pickle.loads(pickle.dumps(review))


def test_a_cancelled_review_claims_nothing():
    review = cardcore.review(play(staircase(), "draw"), Budget(cancelled=lambda: True))
    assert (review.best.verdict, review.mistake, review.turning_point) == ("unknown", None, None)


@slow
@pytest.mark.parametrize(("wasted", "stars"), [(0, 3), (2, 2), (40, 1)])
def test_wins_that_score_the_same_are_graded_by_moves(wasted, stars):
    game = cardcore.new_game("freecell", deal=3)
    first, *rest = cardcore.solve(game).moves
    while not any(move.target == "cell4" and move.source.startswith("cell") for move in game.legal_moves()):
        game.play(first)
        first, *rest = rest
    out = next(move for move in game.legal_moves() if move.target == "cell4" and move.source.startswith("cell"))
    back = cardcore.Move("move", out.cards, out.target, out.source)
    review = cardcore.review(play(game, [*[out, back] * (wasted // 2), first, *rest]))
    assert (game.score, review.own_moves - review.par, review.stars) == (520, wasted, stars)


@slow
def test_cards_that_finish_sends_home_count_as_the_solvers_do():
    game = cardcore.new_game("freecell", deal=3)
    session = Session(game, executor=InlineExecutor())
    for move in cardcore.solve(game).moves:
        if "finish" not in session.commands():
            session.play(move)
    session.command("finish")
    review = cardcore.review(game)
    assert game.outcome == "won" and review.own_moves == len(game.history) <= review.par and review.stars == 3


@slow
@pytest.mark.parametrize(
    ("name", "has_par"), [("golf", False), ("klondike", False), ("pyramid", True), ("yukon", True)]
)
def test_a_par_is_set_only_where_wins_score_alike(name, has_par):
    game = cardcore.new_game(name, deal=2)
    line = cardcore.solve(game).moves
    par = cardcore.review(play(game, line)).par
    assert par == (len(line) + -(-len(line) // 10) if has_par else None)
