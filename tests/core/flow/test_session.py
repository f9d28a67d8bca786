import time

import pytest

import cardcore
from cardcore.flow import Launch, Lobby, Playback, Session
from pebbles import on
from tables import STAIRS, choose, deck_with, facts, finish, open_lobby, play, staircase


def last(session):
    move = session.game.history[-1]
    return str(move.cards[0]) if move.cards else move.action, move.target


def session_of(name, placed=None, deal=1):
    return Session(cardcore.new_game(name, deck=deck_with(placed)) if placed else cardcore.new_game(name, deal=deal))


def test_a_click_prefers_the_foundation_then_a_column_then_a_cell():
    session = session_of("freecell", {49: "AS", 50: "2H", 51: "9D", 52: "TC", 45: "5S"})
    for pile, wanted in [(1, ("AS", "foundation2")), (3, ("9D", "tableau4")), (5, ("5S", "cell1"))]:
        session.pick(f"tableau{pile}")
        assert last(session) == wanted


def test_with_ask_a_card_with_several_places_waits_for_one():
    session = session_of("freecell", {51: "9D", 52: "TC"})
    session.press("3")
    assert session.selected == "tableau3" and session.game.history == []
    session.press(session.keys["cell3"])
    assert last(session) == ("9D", "cell3")


def test_tab_and_enter_choose_among_places():
    session = session_of("freecell", {51: "9D", 52: "TC"})
    for key in ("3", "tab", "tab", "enter"):  # past both black tens
        session.press(key)
    assert last(session) == ("9D", "cell1")


def test_a_drop_makes_any_move_or_says_why_not():
    session = session_of("freecell", {51: "9D", 52: "TC"})
    assert not session.drop("tableau3", 6, "foundation4") and "cannot fill" in session.message
    assert session.drop("tableau3", 6, "cell4") and last(session) == ("9D", "cell4")


def test_a_pair_takes_two_clicks_and_a_face_up_stock_can_still_draw():
    session = session_of("pyramid")
    session.pick("tableau24")
    session.pick("tableau27")
    assert str(session.game.history[-1]) == "3C+TS"
    session.pick("stock")
    session.pick("waste")
    assert last(session) == ("draw", "waste")


def test_the_empty_stock_redeals():
    session = session_of("klondike")
    for _ in range(24):
        session.pick("stock")
    assert last(session) == ("redeal", "stock")


def test_a_refused_card_says_why():
    session = Session(staircase())
    session.pick("tableau25")
    assert "one rank higher or lower" in session.message and session.take_refusals() == ["tableau25"]


def test_every_free_card_has_a_key_that_it_keeps():
    session = Session(staircase())
    assert [session.keys[f"tableau{n}"] for n in range(19, 29)] == list("1234567890")
    for card in STAIRS:
        before = dict(session.keys)
        session.press(
            next(session.keys[pile] for pile, top in session.game.position.tops("tableau") if str(top) == card)
        )
        assert all(before.get(pile, key) == key for pile, key in session.keys.items())
    assert session.game.outcome == "won"


def test_the_cursor_reaches_every_free_pile():
    for name in ("scarab-ankh", "freecell", "black-hole", "pyramid"):
        session, reached, pending = session_of(name), set(), [None]
        while pending:
            start = pending.pop()
            for key in ("left", "right", "up", "down"):
                session.cursor = start
                session.press(key)
                pending += {session.cursor} - reached
                reached.add(session.cursor)
        assert reached >= set(session.keys)


def test_a_russian_layout_works():
    session = Session(staircase())
    for key in "вГ":  # the keys D and U
        session.press(key)
    assert session.game.can_redo


def test_a_game_of_routine_moves_is_finished_in_one_action():
    session = session_of("freecell", dict(enumerate([rank + suit for rank in "KQJT98765432A" for suit in "CDHS"], 1)))
    assert "finish" in session.commands() and "finish" not in session_of("freecell").commands()
    session.command("finish")
    assert session.game.outcome == "won"


def test_pause_stops_the_clock_and_the_moves():
    session = Session(staircase())
    session.press("p")
    session.tick(100), session.pick("tableau19"), session.press("1"), session.command("draw")
    assert facts(session.game) == facts(staircase())


def test_a_replay_keeps_its_real_pace_and_can_step():
    game = staircase()
    for wait, card in [(2, "2C"), (13, "5C")]:
        game.tick(wait)
        game.play(card)
    replay, lengths = Playback(game), []
    for _ in range(32):
        replay.tick(0.5)
        lengths.append(len(replay.game.history))
    assert [lengths.index(n) for n in (1, 2, 3)] == [3, 27, 29] and facts(replay.game) == facts(game)
    stepped = Playback(game, running=False)
    for moves in (1, 2, 3):
        stepped.press("enter")
        assert len(stepped.game.history) == moves


def test_the_clock_stands_behind_any_page():
    lobby = open_lobby("scarab", deal=1)
    for key in ("escape", "?"):
        lobby.press(key)
        lobby.tick(5)
        lobby.press("escape")
    assert lobby.session.view.time_left == 12


@pytest.mark.parametrize("clock", ["time", "monotonic"])
def test_a_sleeping_machine_pauses_the_game(monkeypatch, clock):
    lobby = open_lobby("scarab", deal=1)
    lobby.elapsed()
    later = getattr(time, clock)() + 3600
    monkeypatch.setattr(time, clock, lambda: later)
    assert lobby.elapsed() == 0 and lobby.session.paused


@pytest.mark.parametrize(("name", "words"), [("freecell", "cell"), ("scarab-tomb", "Clear the table")])
def test_help_is_offered_on_first_play_only(name, words):
    lobby = open_lobby(name)
    assert words in " ".join(lobby.page.paragraphs)
    lobby.close()
    assert open_lobby(name).page is None


def test_the_menu_starts_a_numbered_deal_under_stored_options():
    lobby = open_lobby()
    choose(lobby, "Scarab", "Options")
    lobby.press("right")
    choose(lobby, "King and ace are neighbours", "Pace, or seconds for a move")
    for key in ("x", "enter"):
        lobby.press(key)
    assert "Type a number" in lobby.notice
    for key in ("enter", "3", "0", "enter"):
        lobby.press(key)
    lobby = open_lobby()
    choose(lobby, "Scarab", "Deal by number")
    for key in ("4", "2", "enter"):
        lobby.press(key)
    assert (lobby.session.game.deal, lobby.session.view.time_left) == (42, 30)


def test_the_daily_deal_is_resumed_and_stays_ranked():
    lobby = Lobby(Launch(), clock=on(10))
    choose(lobby, "Scarab", "Daily deal")
    lobby.wait()
    deal = lobby.session.game.deal
    lobby.close()
    lobby = Lobby(Launch(), clock=on(10))
    choose(lobby, "Scarab", "Daily deal")
    lobby.session.paused = False
    assert finish(lobby).deal == deal and lobby.page.paragraphs[0].startswith("Rank 1")


def test_the_winnable_setting_deals_winnable_games():
    lobby = open_lobby("golf", deal=1)
    lobby.change_settings(winnable=True, help_seen=("golf",))
    for _ in range(6):
        lobby.press("n")
        lobby.wait()
        assert cardcore.solve(lobby.session.game).verdict == "winnable"


@pytest.mark.slow
def test_the_result_gives_the_best_score_the_slip_and_the_best_line():
    lobby = open_lobby("scarab", deal=1)
    game = lobby.session.game
    verdicts = [cardcore.solve(play(game, ["draw"] * (not game.outcome))).verdict for _ in range(23)]
    game.tick(12)
    lobby.tick()
    lobby.wait()
    best = cardcore.best_line(cardcore.new_game("scarab", deal=1)).score
    mistake = cardcore.review(lobby.session.game).mistake
    assert verdicts[mistake.number - 2] == "winnable"
    assert lobby.page.paragraphs[0].startswith(f"Move {mistake.number} (draw) cut your odds from")
    choose(lobby, "More")
    assert lobby.page.paragraphs == [f"Best possible: {best}. Yours: 0. Time bonuses are left out."]
    choose(lobby, "Best line")
    lobby.tick(60)
    assert lobby.session.game.outcome == "won"
    lobby.press("escape")
    assert lobby.page.kind == "result" and lobby.session.game is game
