"""Safe cards go home by themselves, and belong to the move that they followed from."""

import json

import pytest

import cardcore
from cardcore.flow import Session
from patience import SORTED_FREECELL
from tables import choose, deck_with, facts, open_lobby, run_cardcore

# The first column ends 5S AH AC 9D, and the twos lie at the bottom of others.
PLACED = {25: "5S", 33: "AH", 41: "AC", 49: "9D", 2: "2C", 3: "2H", 4: "AD", 5: "AS"}
DECK = " ".join(deck_with(PLACED))
FREEING = "9D cell1"


def at_table(deck=DECK):
    return open_lobby("freecell", deck=deck)


def settle(lobby):
    for _ in range(200):
        lobby.tick(0.1)


def home(lobby):
    return lobby.session.game.position.count("foundation")


def test_they_go_one_by_one_while_the_clock_waits_and_count_as_moves():
    lobby = at_table()
    lobby.session.play(FREEING)
    counts = []
    while home(lobby) < 2:
        assert lobby.busy
        counts.append(home(lobby))
        lobby.tick(0.05)
    assert sorted(set(counts)) == [0, 1] and home(lobby) == 2
    assert lobby.session.view.elapsed == 0 and lobby.session.time_and_moves == ("0:00", 3)
    assert not lobby.session.game.assisted


def test_nothing_moves_before_the_player_has_or_while_the_game_is_paused():
    lobby = at_table(" ".join(SORTED_FREECELL))
    settle(lobby)
    assert home(lobby) == 0
    lobby.session.play("AS cell1")
    lobby.pause()
    settle(lobby), lobby.wait()
    assert home(lobby) == 0
    lobby.press("p")
    settle(lobby)
    assert lobby.session.game.outcome == "won" and lobby.page.kind == "result"
    choose(lobby, "Undo")
    assert lobby.session.game.history == []


@pytest.mark.parametrize("is_resumed", [False, True])
def test_one_undo_takes_back_the_move_with_all_that_followed(is_resumed):
    def again(lobby):
        if is_resumed:
            lobby.close()
            lobby = open_lobby("freecell")
            lobby.press("p")
        return lobby

    lobby = at_table()
    dealt = lobby.session.game.position
    lobby.session.play(FREEING)
    settle(lobby)
    moved = lobby.session.game.position
    lobby = again(lobby)
    lobby.press("u")
    assert lobby.session.game.position == dealt and not lobby.session.game.can_undo
    lobby = again(lobby)
    lobby.press("y")
    assert lobby.session.game.position == moved and not lobby.session.game.can_redo


def test_an_undo_is_not_followed_by_an_automatic_move():
    lobby = at_table()
    lobby.session.play(FREEING)
    lobby.session.play("AC cell2")  # before it has had time to go
    lobby.press("u")
    settle(lobby), lobby.wait()
    assert home(lobby) == 0 and lobby.session.game.can_redo


def test_a_long_games_tail_keeps_what_was_automatic(tmp_path):
    lobby = at_table()
    for _ in range(210):
        lobby.session.play(FREEING), lobby.tick(), lobby.press("u")
    lobby.session.play(FREEING), lobby.wait(), lobby.tick()
    assert list(tmp_path.glob("home/games/*.tail"))
    resumed = open_lobby("freecell")
    assert facts(resumed.session.game) == facts(lobby.session.game)
    resumed.press("p"), resumed.press("u")
    assert resumed.session.game.history == []


def test_the_save_holds_plain_plays_and_the_engine_undoes_one_at_a_time():
    session = Session(cardcore.new_game("freecell", deck=DECK), auto_home=True)
    session.play(FREEING), session.wait()
    save = json.loads(session.game.dumps())
    assert [kind for kind, _ in save["journal"]] == ["play"] * 3 and save["automatic"] == [1, 2]
    session.game.undo()
    assert len(session.game.history) == 2


def test_a_card_that_was_taken_down_stays_down():
    game = cardcore.new_game("klondike", deal=1)
    session = Session(game, auto_home=True)
    session.play("AH"), session.wait()
    game.act(cardcore.Transfer(_pile_of(game, "2S"), "tableau1", depth=_depth_of(game, "2S"), face_up=True))
    assert session.play("AH tableau1")
    session.wait()
    assert str(game.position.top("tableau1")) == "AH"


def _pile_of(game, text):
    return next(pile for pile in game.ruleset.layout.names if text in map(str, game.position.cards(pile)))


def _depth_of(game, text):
    return list(map(str, game.position.cards(_pile_of(game, text))))[::-1].index(text)


def test_the_setting_switches_it_off():
    lobby = at_table()
    lobby.press("escape")
    choose(lobby, "Settings", "Safe cards go home", "Back")
    lobby.back()
    assert lobby.session.play(FREEING)
    settle(lobby)
    assert home(lobby) == 0 and open_lobby().settings.auto_home is False


def test_a_session_alone_and_a_script_make_their_own_moves():
    session = Session(cardcore.new_game("freecell", deck=DECK))
    session.play(FREEING), session.tick(5), session.wait()
    assert len(session.game.history) == 1
    script = run_cardcore("play", "freecell", "--ui", "text", "--deck", DECK, stdin=f"{FREEING}\n").stdout
    assert script.endswith("Score: 0\n")


def clicked(placed, *moves):
    """Where the last card of the first column goes."""
    session = Session(cardcore.new_game("freecell", deck=deck_with(placed)))
    assert all(session.play(move) for move in moves)
    session.pick("tableau1")
    return session.game.history[-1].target.rstrip("12345678")


THREE = {49: "3H", 50: "AH", 42: "2H", 51: "4S"}


def test_a_click_prefers_a_column_while_the_card_is_needed_there():
    assert clicked(THREE, "AH foundation3", "2H foundation3") == "tableau"


def test_a_click_sends_home_a_card_that_nothing_needs():
    assert clicked({49: "AH", 51: "2S"}) == "foundation"


def test_a_click_does_not_hop_between_two_columns():
    assert clicked({**THREE, 41: "4C"}, "AH foundation3", "2H foundation3") == "foundation"


def test_a_click_does_not_bury_a_card_on_a_heap_that_takes_any():
    session, homeward = Session(cardcore.new_game("calculation", deal=1)), 0
    while session.game.position.cards("stock"):
        can_go_home = any(m.source == "waste" and "foundation" in m.target for m in session.game.legal_moves())
        session.pick("waste")
        assert ("foundation" in session.game.history[-1].target) == can_go_home
        homeward += can_go_home
        session.command("draw")
    assert homeward > 3


def test_a_click_builds_in_suit_where_it_can():
    choices = 0
    for deal in range(1, 40):
        game = cardcore.new_game("spider-2-suits", deal=deal)
        for pile in {move.source for move in game.legal_moves() if move.cards}:
            suits = {game.position.top(move.target).suit for move in game.legal_moves() if move.source == pile}
            if len(suits) > 1:
                session, choices = Session(game.copy()), choices + 1
                session.pick(pile)
                under, card = session.game.position.cards(session.game.history[-1].target)[-2:]
                assert under.suit == card.suit
    assert choices > 10
