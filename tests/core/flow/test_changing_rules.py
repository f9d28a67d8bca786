import json

import pytest

import cardcore
from cardcore.flow import Playback
from tables import facts, finish, open_lobby

SLOW = {"move_timer.seconds": 60}


def test_points_power_ups_and_spent_time_stand():
    lobby = open_lobby("scarab", deal=1)
    lobby.tick(3.2)
    lobby.session.play("5C")
    lobby.session.game.act(cardcore.Award(100, "gift"), cardcore.TurnUp("tableau1"), cardcore.AddTime(5))
    lobby.tick(2)
    lobby.change_rules(SLOW)
    game = lobby.session.game
    assert (game.score, game.view().time_left, game.view().elapsed) == (10 + 9 + 100, 60 + 5 - 2, 5.2)
    assert game.view().piles["tableau1"].cards[0] and len(game.history) == 1


def test_the_changed_game_is_saved_replayed_and_undone_under_the_new_clock(rows, command):
    lobby = open_lobby("scarab", deal=1)
    lobby.tick(13)
    lobby.change_rules(SLOW)
    game = lobby.session.game
    lobby.close()
    lobby = open_lobby("scarab")
    assert lobby.notice == "" and facts(lobby.session.game) == facts(game)
    replay = Playback(game)
    replay.tick(100)
    assert facts(replay.game) == facts(game)
    game.undo()
    assert game.view().time_left == 60
    lobby.press("p")
    finish(lobby)
    assert rows("scores", "--all")[0]["unranked"] == "changed" and "verified" in command("replay", "--verify")[1]


def test_a_game_that_opened_at_its_stored_state_stays_there(home):
    lobby = open_lobby("scarab", deal=1)
    lobby.session.play("5C")
    lobby.close()
    (path,) = home.glob("games/*")
    save = json.loads(path.read_bytes())
    save["last"]["score"] = 23
    path.write_text(json.dumps(save))
    lobby = open_lobby("scarab")
    position = lobby.session.game.position
    lobby.change_rules(SLOW)
    lobby.close()
    game = open_lobby("scarab").session.game
    assert (game.position, game.score, game.view().time_left) == (position, 23, 60)


@pytest.mark.parametrize(("seconds", "left"), [(12, 1), (60, 49)])
def test_before_the_first_move_the_game_stays_ranked_and_its_time_stays_spent(rows, seconds, left):
    lobby = open_lobby("scarab", deal=1)
    lobby.tick(11)
    lobby.change_rules({"move_timer.seconds": seconds})
    assert lobby.session.view.time_left == left
    finish(lobby)
    assert len(rows("scores")) == 1


def test_studying_the_cards_with_the_clock_off_does_not_earn_a_timed_rank(rows):
    lobby = open_lobby("scarab", deal=1)
    lobby.change_rules({"move_timer.seconds": 0})
    lobby.tick(300)
    lobby.change_rules({"move_timer.seconds": 12})
    finish(lobby)
    assert [row["unranked"] for row in rows("scores", "--all")] == ["changed"]


def test_a_finished_game_stays_as_it_ended(rows):
    lobby = open_lobby("scarab", deal=1)
    score = finish(lobby).score
    lobby.change_rules(SLOW)
    assert [(row["score"], row["options"]) for row in rows("scores")] == [(score, "")]
