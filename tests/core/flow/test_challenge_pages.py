"""Daily challenges as a player meets them."""

import contextlib
import datetime
import sqlite3

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby
from pebbles import on
from tables import choose

DAY = datetime.date(2027, 3, 10)


def lobby_on(day=10, scripted=False, **launch):
    return Lobby(Launch(**launch), ("card_back",), scripted, executor=InlineExecutor(), clock=on(day))


def pick(lobby, *ids):
    for id in ids:
        if lobby.page.find(id) is None:
            lobby.choose(lobby.page.find("more"))
        lobby.choose(lobby.page.find(id))
        lobby.tick()


def make(lobby, moves):
    for move in moves:
        assert lobby.session.play(move)
        lobby.tick()


def done(lobby):
    return [item.done for item in lobby.page.items if item.id.startswith("challenge/")]


@pytest.fixture(scope="module")
def line():
    return cardcore.challenges(DAY)[0].line


def begun(day=10, **launch):
    lobby = lobby_on(day, **launch)
    pick(lobby, "challenge/daily/1", "play")
    return lobby


def earn(home, count):
    lobby_on().close()
    begun().close()
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite3")) as database, database:
        rows = [(f"2027-03-{1 + number // 3:02}", 1 + number % 3) for number in range(count)]
        database.executemany("INSERT INTO challenges SELECT id, ?, 'daily', ? FROM players", rows)


def test_a_challenge_ends_at_its_goal_and_is_ticked_but_has_no_score(line, rows):
    lobby = begun()
    make(lobby, line)
    assert (lobby.page.is_won, [note.state for note in lobby.page.notes][:1]) == (True, ["met"])
    assert "9 more challenges earn a bronze medal." in lobby.page.paragraphs
    pick(lobby, "next")
    assert "medium" in lobby.page.paragraphs[0]
    assert done(lobby_on()) == [True, False, False]
    assert rows("scores", "--all") == []


def test_it_survives_a_kill_and_midnight_and_counts_for_its_own_day(line):
    make(begun(), line[:5])
    lobby = lobby_on(11)
    choose(lobby, "Continue")
    lobby.session.paused = False
    make(lobby, line[5:])
    assert done(lobby_on(11)) == [False] * 3
    pick(lobby, "overview")
    assert done(lobby) == [True, False, False]
    assert [day.tasks for day in lobby.page.calendar.weeks[1][1:5]] == [(0, 3), (1, 3), (0, 3), None]


def test_two_tabs_count_it_once(line):
    first, second = begun(), begun()
    make(first, line)
    second.session.paused = False
    make(second, line)
    assert "9 more challenges earn a bronze medal." in second.page.paragraphs


def test_its_rules_offer_no_new_deal():
    pick(lobby := lobby_on(), "challenge/daily/1", "help")
    assert lobby.page.paragraphs[-1].endswith("P pauses, R restarts, Esc opens the menu.")


def test_a_retry_is_free_and_leaves_no_game_behind(line):
    lobby = begun()
    make(lobby, line[:3])
    lobby.command("restart")
    assert lobby.session.game.history == []
    lobby.session.game.resign()
    lobby.tick()
    assert not lobby.page.is_won
    pick(lobby, "solution")
    assert lobby.session.game.deal == cardcore.challenges(DAY)[0].deal
    lobby.command("menu")
    pick(lobby, "restart")
    make(lobby, line)
    assert lobby.page.is_won
    assert not any(item.label == "Continue" for item in lobby_on().page.items)


def test_a_missed_day_is_played_from_the_calendar_and_a_future_one_is_not(line):
    lobby = lobby_on(20)
    pick(lobby, "challenges")
    lobby.enter(lobby.page.find("day"), "25")
    assert lobby.page.title == "Challenges: 20 March"
    lobby.enter(lobby.page.find("day"), "99")
    assert "no day" in lobby.notice
    lobby.enter(lobby.page.find("day"), "10")
    pick(lobby, "challenge/daily/1", "play")
    make(lobby, line)
    assert done(lobby_on(10)) == [True, False, False]
    early = lobby_on(9, challenges=DAY, challenge=1)
    assert (early.page.title, early.notice) == ("Challenges: 9 March", "That day has not come yet.")


def test_the_tenth_of_a_month_earns_a_medal_which_unlocks_a_back(home, line):
    earn(home, 9)
    lobby = begun()
    lobby.change_settings(card_back="medals:daily/dawn")
    assert lobby.card_back is None
    make(lobby, line)
    assert "You have earned a bronze medal! A new card back: Dawn." in lobby.page.paragraphs
    pick(lobby, "overview", "backs")
    assert [item.label for item in lobby.page.items if item.act][1:-1] == ["Dawn"]
    pick(lobby, "medals:daily/dawn")
    assert lobby.card_back.startswith("<svg")


def test_a_rename_keeps_it_and_a_pipe_earns_nothing(line):
    piped = lobby_on(scripted=True, challenges=DAY, challenge=1)
    pick(piped, "play")
    make(piped, line)
    assert piped.page.is_won and done(lobby_on()) == [False] * 3
    lobby = begun()
    make(lobby, line)
    lobby.change_settings(player="Nefer")
    assert done(lobby_on()) == [True, False, False]
    assert done(lobby_on(player="Guest")) == [False] * 3


def test_a_menu_of_other_games_has_none():
    assert done(Lobby(Launch(), games=["accordion"])) == []
