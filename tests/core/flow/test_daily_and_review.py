"""The daily deal, the grade, the review, and what the player is told beforehand."""

import contextlib
import datetime
import sqlite3

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby, Playback, card_name
from tables import STAIRCASE, STAIRS, choose, finish, play, staircase

SCARAB = cardcore.load_ruleset("scarab")


def lobby_on(day=10, features=(), **launch):
    noon = datetime.datetime(2027, 3, day, 12).timestamp()
    return Lobby(Launch(**launch), features, executor=InlineExecutor(), clock=lambda: noon)


def at_the_stairs():
    return lobby_on(ruleset=SCARAB, deck=" ".join(STAIRCASE))


def make(lobby, moves):
    for move in moves:
        assert lobby.session.play(move)
        lobby.tick()
    lobby.tick()


def todays(lobby):
    return next(item for item in lobby.page.items if item.label == "Today's deal")


def play_daily(day, win=True):
    lobby = lobby_on(day)
    choose(lobby, "Today's deal")
    finish(lobby, win)
    lobby.tick()
    return lobby


def test_a_streak_counts_days_in_a_row_and_ends_with_a_missed_day():
    assert (todays(lobby_on(10)).value, todays(lobby_on(10)).done) == ("10 March", False)
    play_daily(10)
    play_daily(11, win=False)
    assert (todays(lobby_on(11)).value, todays(lobby_on(11)).done) == ("11 March · 2 days in a row", True)
    assert (todays(lobby_on(12)).value, todays(lobby_on(12)).done) == ("12 March · 2 days in a row", False)
    assert todays(lobby_on(13)).value == "13 March"
    lobby = lobby_on(13)
    choose(lobby, "Calendar")
    second_week = lobby.page.calendar.weeks[1]  # 1 March 2027 is a Monday
    assert [(day.number, day.outcome) for day in second_week[1:5]] == [(9, None), (10, "won"), (11, "lost"), (12, None)]
    assert [day.number for day in second_week if day.is_today] == [13]


def test_daily_deals_that_were_played_before_there_was_a_calendar_are_in_it(home):
    play_daily(10).close()
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite3")) as database:
        database.executescript("DROP TABLE dailies; DROP TABLE journeys; DROP TABLE journey_games")
    assert todays(lobby_on(10)).done


def test_the_line_for_friends_has_the_date_the_score_and_the_stars_alone():
    lobby = play_daily(10)
    stars = lobby.page.stars[0]
    choose(lobby, "Copy for friends")
    assert lobby.take_clipboard() == f"Scarab 2027-03-10: {lobby.session.game.score} " + ("★" * stars).ljust(3, "☆")
    assert lobby.take_clipboard() is None


def test_one_run_through_the_whole_table_is_a_perfect_game():
    lobby = at_the_stairs()
    make(lobby, STAIRS)
    assert lobby.page.stars == (3, 3) and lobby.page.celebrates


@pytest.mark.slow
def test_a_wins_stars_go_by_its_share_of_the_best_score():
    seen = set()
    for deal in range(1, 13):
        lobby = lobby_on(ruleset=cardcore.load_ruleset("scarab", {"move_timer.seconds": 0}), deal=deal)
        best = cardcore.best_line(lobby.session.game)
        if best.moves:
            share = finish(lobby).score / best.score
            lobby.tick()
            assert lobby.page.stars == (3 if share >= 0.9 else 2 if share >= 0.75 else 1, 3)
            assert lobby.page.celebrates == (share == 1)
            seen.add(lobby.page.stars)
    assert len(seen) > 1


def test_the_personal_best_stands_at_the_table():
    lobby = lobby_on(ruleset=SCARAB, deal=1)
    best = finish(lobby).score
    choose(lobby, "Next deal")
    assert [note.text for note in lobby.session.notes] == [f"Your best: {best}"]


def test_a_deal_that_is_played_again_says_at_once_that_it_is_unranked():
    lobby = lobby_on(ruleset=SCARAB, deal=1)
    finish(lobby)
    choose(lobby, "Retry")
    assert [note.text for note in lobby.session.notes] == ["Unranked: the deal had been seen before"]


def test_a_deal_that_cannot_be_won_is_not_the_players_fault():
    lobby = lobby_on(ruleset=cardcore.load_ruleset("golf"), deal=1)
    finish(lobby, win=False)
    lobby.tick()
    assert "That was the cards, not you." in lobby.page.paragraphs[-1]


def lose_by_drawing(lobby):
    game = lobby.session.game
    while not game.outcome:
        make(lobby, ["draw" if game.position.count("stock") else game.legal_moves()[0]])
    assert game.outcome == "lost"


def test_the_mistake_is_shown_with_the_odds_of_both_moves_and_the_reason():
    lobby = at_the_stairs()
    make(lobby, ["draw"])
    lobby.session.game.resign()
    make(lobby, [])
    lobby.wait()
    mistake = cardcore.review(lobby.session.game).mistake
    better, own = f"{mistake.better_odds:.0%}", f"{mistake.odds:.0%}"
    assert lobby.page.paragraphs[-1] == f"Move 1 (draw) cut your odds from {better} to {own}."
    choose(lobby, "Show my mistake")
    replay = lobby.session
    assert str(replay.hinted) == "2C" and not replay.game.history and "play_on" in replay.commands()
    assert replay.message == (
        f"Better: 2C on the ace of clubs ({better} to win). You played: draw ({own}). A run of 10 cards was in view."
    )


@pytest.mark.slow
def test_a_loss_by_the_hints_shows_the_hidden_card_face_up_at_that_move_only():
    lobby = lobby_on(ruleset=SCARAB, deal=486304975)
    game = lobby.session.game
    while not game.outcome:
        make(lobby, [cardcore.hint(game).move])
    hidden = cardcore.review(game).turning_point.hidden
    assert (
        lobby.page.paragraphs[-1] == f"You could not have known: a hidden card, {card_name(hidden.card)}, decided it."
    )
    assert lobby.page.find("mistake") is None
    choose(lobby, "Show the hidden card")
    replay = lobby.session
    assert f"Hidden: {hidden.card}" in replay.message and hidden.card in replay.view.piles[hidden.pile].cards
    replay.command("back")
    assert hidden.card not in replay.view.piles[hidden.pile].cards


@pytest.mark.slow
def test_a_win_whose_score_says_nothing_is_graded_against_par():
    lobby = lobby_on(ruleset=cardcore.load_ruleset("freecell"), deal=3)
    par = len(cardcore.solve(lobby.session.game).moves)
    game = lobby.session.game
    play(game, cardcore.solve(game).moves)
    lobby.tick()
    lobby.wait()
    assert lobby.page.stars == (3, 3) and f"Par: {par}. Your moves: {par}." in lobby.page.paragraphs
    choose(lobby, "More")
    assert "Best found" not in " ".join(lobby.page.paragraphs)


def test_statistics_have_the_best_time_and_the_fewest_moves_of_ranked_wins():
    counts = []
    for deal, seconds, is_helped in ((1, 75, False), (2, 130, False), (3, 5, True)):
        lobby = lobby_on(ruleset=cardcore.load_ruleset("scarab", {"move_timer.seconds": 0}), deal=deal)
        game = lobby.session.game
        game.tick(seconds)
        if is_helped:
            play(game, ["draw"]).undo()
        counts.append(len(finish(lobby).history))
        assert game.outcome == "won"
    choose(lobby, "All games", "Scarab", "Statistics")
    assert {("Best time", "1:15"), ("Fewest moves", str(min(counts[:2])))} <= set(map(tuple, lobby.page.rows))


def test_playing_on_from_the_mistake_is_unranked_and_the_loss_stands():
    lobby = lobby_on(ruleset=SCARAB, deal=1)
    lose_by_drawing(lobby)
    lost_score = lobby.session.game.score
    choose(lobby, "Play on from there")
    assert lobby.session.notes[0].state == "warning"
    assert finish(lobby).outcome == "won" and lobby.page.paragraphs[0].startswith("Not ranked")
    choose(lobby, "All games", "Scarab", "High scores")
    assert len(lobby.page.rows) == 1 and str(lost_score) in lobby.page.rows[0]


@pytest.mark.slow
def test_playing_on_goes_back_past_a_mistake_that_came_when_no_win_was_left():
    lobby = lobby_on(ruleset=SCARAB, deal=22)
    lose_by_drawing(lobby)
    review = cardcore.review(lobby.session.game)
    assert review.turning_point.number < review.mistake.number
    choose(lobby, f"Play on from move {review.turning_point.number}")
    assert finish(lobby).outcome == "won"


def test_a_second_go_at_the_daily_deal_turns_the_cross_into_a_tick_and_says_so_to_friends():
    lobby = play_daily(10, win=False)
    choose(lobby, "Retry")
    finish(lobby)
    choose(lobby, "Copy for friends", "Calendar")
    assert "(unranked)" in lobby.take_clipboard() and lobby.page.calendar.weeks[1][2].outcome == "won"


def test_the_best_line_is_labelled_and_ends_on_the_announced_score():
    lobby = lobby_on(ruleset=SCARAB, deal=1)
    best = cardcore.best_line(lobby.session.game).score
    lose_by_drawing(lobby)
    choose(lobby, "More")
    assert f"Best possible: {best}." in " ".join(lobby.page.paragraphs)
    choose(lobby, "Best line")
    lobby.tick(1000)
    assert lobby.session.notes[0].text.startswith(f"Best line: {best}")
    assert (lobby.session.game.outcome, lobby.session.game.score) == ("won", best)


def test_a_replay_can_be_moved_to_any_move_in_any_order():
    game, seen = staircase(), [staircase().position]
    for card in STAIRS[:6]:
        game.tick(1)
        seen.append(play(game, [card]).position)
    replay = Playback(game, running=False)
    assert replay.length == 6
    for place in (6, 0, 3, 4, 1):
        replay.seek(place)
        assert replay.game.position == seen[place] and replay.notes[-1].text == f"Move {place} of 6"
    replay.command("back")
    replay.command("speed")
    replay.command("go")
    replay.tick(2)
    assert replay.position == 4


@pytest.mark.parametrize("command", ["undo", "hint", "restart"])
def test_what_would_unrank_a_game_warns_the_first_time_only(command):
    lobby = lobby_on(features=("ranking_warning",), ruleset=SCARAB, deal=1)
    while not lobby.session.game.history or len(lobby.session.game.legal_moves()) < 2:
        make(lobby, ["draw"])
    game = lobby.session.game
    lobby.command(command)
    lobby.tick(60)
    assert "unranked" in lobby.session.message and lobby.session.is_announcing
    assert game.view().time_left == 12 and not game.assisted and not lobby.page
    lobby = lobby_on(features=("ranking_warning",), ruleset=SCARAB, deal=2)
    make(lobby, ["draw"])
    lobby.command("undo")
    assert not lobby.session.game.history and lobby.session.notes[-1].state == "warning"


def test_a_hint_is_free_when_one_move_is_legal():
    lobby = lobby_on(ruleset=SCARAB, deal=1)
    game = lobby.session.game
    while len(game.legal_moves()) > 1:
        make(lobby, ["draw"])
    lobby.command("hint")
    lobby.tick()
    assert lobby.session.hinted == game.legal_moves()[0] and not game.assisted


def test_the_first_launch_guides_three_moves_on_a_stopped_clock():
    lobby = lobby_on(ruleset=SCARAB)
    session, full = lobby.session, lobby.session.view.time_left
    for _ in range(3):
        lobby.tick(60)
        assert lobby.page is None and session.message and session.view.time_left == full
        make(lobby, [session.hinted])
    assert [bool(move.cards) for move in session.game.history] == [True, True, False] and not session.game.assisted
    lobby.tick(1)
    assert session.view.time_left == full - 1
    finish(lobby)
    choose(lobby, "Next deal")
    assert lobby.page is None and lobby.session.hinted is None


def test_a_player_who_was_guided_on_the_journey_gets_no_page_of_rules_in_scarab():
    lobby = lobby_on()
    choose(lobby, "Up the Nile", "Start", "Play")
    assert lobby.session.hinted
    lobby = lobby_on()
    choose(lobby, "Play Scarab")
    assert lobby.page is None and lobby.session.hinted is None
