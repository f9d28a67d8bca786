import copy
import math
import random
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcore
from cardcore import AddTime, Award, IllegalMove, Move, PluginError, Remember, Transfer, TurnUp, hookimpl
from tables import STAIRS, facts, play, staircase


class NoHearts:
    @hookimpl
    def veto_move(self, move):
        return "no hearts" if any(card.suit == "H" for card in move.cards) else None


def plugin(**hooks):
    return type("Odd", (), {name: hookimpl(hook) for name, hook in hooks.items()})()


def test_print_shows_the_table():
    lines = str(cardcore.new_game("scarab", deal=1)).splitlines()
    assert lines[0].split() == ["##"] * 3
    assert lines[3].split() == ["9D", "QD", "JS", "AS", "AH", "3C", "4C", "5C", "TS", "QH"]
    assert lines[4].split() == ["##(23)", "4H"]


def test_changing_a_view_changes_no_later_one():
    game = staircase()
    game.view().piles.clear()
    assert game.view() == staircase().view()


def test_events_say_what_happened():
    events = play(staircase(), "2C").play("3♣")
    assert [type(event).__name__ for event in events] == ["Played", "Moved", "TurnedUp", "Scored", "Scored"]
    assert [(event.points, event.reason) for event in events[3:]] == [(20, "run"), (12, "time bonus")]


def test_a_veto_removes_the_move_and_gives_its_reason():
    game = play(cardcore.new_game("scarab", deal=1, plugins=[NoHearts()]), "5C draw draw 3C 4C")
    assert "3H" not in map(str, game.legal_moves())
    with pytest.raises(IllegalMove, match="no hearts"):
        game.play("3H")
    assert play(cardcore.new_game("scarab", deal=1), "5C draw draw 3C 4C 3H").view().status["run"] == 3


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("scarab", "JD", "JD is not in view"),
        ("scarab", "6H", "6H is not in view"),
        ("scarab", "1X", '"1X" is not a card'),
        ("scarab", "", "name a card"),
        ("scarab", 7, "a Move or its text"),
        ("scarab", "redeal", "not possible"),
        ("tripeaks-open", "JD", "JD is covered"),
        ("pyramid", "3C+4C", "do not total 13"),
        ("pyramid", "3C", "needs a partner"),
        ("klondike", "redeal", "not empty yet"),
        ("klondike", "4C tableau3", "of the other colour"),
        ("klondike", "QH foundation3", "cannot fill that space"),
        ("freecell", "6S", "ambiguous; choose from 6S cell1, 6S cell2, 6S cell3, 6S cell4"),
        ("freecell", "JD tableau2", "cannot move with the cards on top"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(name, move, words):
    game = cardcore.new_game(name, deal=1)
    before = game.dumps()
    with pytest.raises(IllegalMove, match=words):
        game.play(move)
    assert game.dumps() == before


@given(
    st.text() | st.lists(st.sampled_from(["AS", "QH", "4H", "tableau1", "waste", "x2", "pair", "move"])).map(" ".join)
)
@pytest.mark.slow
def test_any_text_as_a_move_is_played_or_refused(text):
    for name in ("pyramid", "klondike"):
        game = cardcore.new_game(name, deal=1)
        try:
            game.play(text)
        except IllegalMove:
            assert game.history == []
        else:
            assert len(game.history) == 1


@pytest.mark.parametrize("seconds", [-0.1, math.nan, math.inf, "1", None, True, 10**400])
def test_a_bad_tick_is_refused(seconds):
    game = staircase()
    with pytest.raises(cardcore.InputError, match="tick"):
        game.tick(seconds)
    assert game.view().time_left == 12


@pytest.mark.parametrize("parts", [3, 7, 60, 144])
def test_fractions_of_a_second_add_up_exactly(parts):
    whole, sliced = staircase(), staircase()
    whole.tick(24)
    for _ in range(24 * parts):
        sliced.tick(1 / parts)
    assert sliced.dumps() == whole.dumps()


@pytest.mark.slow
def test_an_endless_game_refuses_an_endless_tick():
    game = cardcore.new_game("klondike", deal=1, options={"move_timer.then": ["draw", "redeal"]})
    with pytest.raises(cardcore.InputError, match="tick less"):
        game.tick(10**8)
    assert game.history == []


def test_a_finished_game_takes_no_moves_and_no_time():
    game = play(staircase(), STAIRS)
    assert game.tick(100) == []
    for step in (lambda: game.play("draw"), game.resign, lambda: game.act(AddTime(1))):
        with pytest.raises(IllegalMove, match="over"):
            step()
    game.undo()
    assert game.outcome is None


def test_redo_survives_time_but_not_a_new_move():
    game = play(staircase(), "2C 3C")
    game.undo()
    game.tick(1)
    assert game.can_redo
    game.play("draw")
    with pytest.raises(IllegalMove, match="nothing to redo"):
        game.redo()


def fail():
    raise ZeroDivisionError("boom")


FAILING = {
    "move_effects": lambda self: fail(),
    "score_move": lambda self: fail(),
    "on_event": lambda self: fail(),
    **dict.fromkeys(
        ["settle", "offer_moves", "veto_move", "outcome", "time_limit"],
        lambda self, position: fail() if len(position.cards("waste")) > 1 else None,
    ),
}


@pytest.mark.parametrize("hook", FAILING)
@pytest.mark.parametrize("step", [lambda game: game.play("5C"), lambda game: game.tick(13)])
def test_a_hook_that_raises_is_named_and_changes_nothing(hook, step):
    game = cardcore.new_game("scarab", deal=1, plugins=[plugin(**{hook: FAILING[hook]})])
    before = game.dumps()
    with pytest.raises(PluginError, match=f'"Odd" failed in {hook}: ZeroDivisionError: boom'):
        step(game)
    assert game.dumps() == before


@pytest.mark.parametrize(
    ("hook", "answer"),
    [
        ("score_move", 5),
        ("score_move", Award(1.5, "half")),
        ("move_effects", Transfer("nowhere", "waste")),
        ("move_effects", Transfer("stock", "waste", 99)),
        ("move_effects", Remember("seen", [1])),
        ("move_effects", "draw"),
        ("settle", Remember("again", 1)),
        ("outcome", "draw"),
        ("veto_move", True),
        ("offer_moves", "7H"),
    ],
)
def test_an_unusable_answer_names_its_plugin(hook, answer):
    with pytest.raises(PluginError, match=f'"Odd" answered {hook}'):
        cardcore.new_game("scarab", deal=1, plugins=[plugin(**{hook: lambda self: answer})]).play("5C")


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        (plugin(veto_mvoe=lambda self: None), 'did you mean "veto_move"'),
        (plugin(veto_move=lambda self, moove: None), "moove"),
        (NoHearts, "pass an instance"),
        (object(), "has no hooks"),
    ],
)
def test_a_malformed_plugin_is_refused(odd, words):
    with pytest.raises(PluginError, match=words):
        cardcore.new_game("scarab", plugins=[odd])


def test_two_equal_plugins_both_count():
    @dataclass(frozen=True)
    class Tip:
        @hookimpl
        def score_move(self):
            return Award(100, "tip")

    assert play(cardcore.new_game("scarab", deal=1, plugins=[Tip(), Tip()]), "draw").score == 200


def test_a_plugin_adds_its_own_action():
    offer = plugin(
        offer_moves=lambda self, position: None if position.recall("prayed") else Move("pray"),
        move_effects=lambda self, move: [Remember("prayed", True), AddTime(3)] if move.action == "pray" else None,
    )
    game = play(cardcore.new_game("scarab", deal=1, plugins=[offer]), "pray")
    assert game.view().time_left == 15 and "pray" not in map(str, game.legal_moves())


def test_power_ups_are_kept_like_moves():
    game = staircase()
    game.tick(4)
    before = facts(game)
    game.act(AddTime(5), TurnUp("tableau1"), Award(7, "gift"), Remember("charm", (1, "a")))
    assert (game.view().time_left, str(game.view().piles["tableau1"].cards[0]), game.score) == (13, "AH", 7)
    loaded = cardcore.loads_game(game.dumps())
    assert facts(loaded) == facts(game) and loaded.notice is None and loaded.assisted
    loaded.undo()
    assert facts(loaded) == before


@pytest.mark.parametrize(
    "effect", [TurnUp("attic"), TurnUp("waste", 5), AddTime(math.nan), "5 seconds", Award("x", "y")]
)
def test_a_bad_power_up_changes_nothing(effect):
    game = staircase()
    with pytest.raises(cardcore.InputError):
        game.act(AddTime(1), effect)
    assert facts(game) == facts(staircase())


def test_listeners_hear_live_play_only():
    heard = []
    listener = plugin(on_event=lambda self, event: heard.append(event))
    game = cardcore.new_game("scarab", deal=1, plugins=[listener])
    assert game.play("5C") == heard
    heard.clear()
    loaded = cardcore.loads_game(game.dumps(), plugins=[listener])
    cardcore.best_line(game), cardcore.hint(game), copy.deepcopy(game).play("draw")
    assert heard == []
    loaded.undo(), loaded.redo()
    assert heard == [cardcore.Undone(), cardcore.Redone()]


def test_a_listener_may_act_on_the_game_and_may_leave():
    game = staircase()
    stop = game.listen(lambda event: isinstance(event, cardcore.Played) and game.act(AddTime(1)))
    assert play(game, "2C").view().time_left == 13
    stop()
    assert play(game, "3C").view().time_left == 12


def test_games_neither_read_nor_change_the_global_random_state():
    random.seed(1)
    state = random.getstate()
    deals = {cardcore.new_game("scarab").deal for _ in range(3)}
    cardcore.hint(cardcore.new_game("scarab", deal=10**20))
    assert random.getstate() == state and len(deals) > 1


@pytest.mark.slow
def test_a_long_game_can_be_saved_and_dropped():
    game = cardcore.new_game("klondike", deal=1, options={"move_timer.then": ["draw", "redeal"]})
    for _ in range(3):
        game.tick(12 * 4000)
    assert len(cardcore.loads_game(game.dumps()).history) == 12_000


def test_sending_a_card_home_twice_does_not_bring_it_back():
    game = cardcore.new_game("klondike", deal=832379939)
    for move in ("AC", "draw", "draw", "draw", "draw", "2C foundation1"):
        game.play(move)
    with pytest.raises(cardcore.IllegalMove):
        game.play("2C foundation1")
    game.play("2C")
