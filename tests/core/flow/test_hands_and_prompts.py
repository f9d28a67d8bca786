import cardcore
from cardcore import Translator
from cardcore.flow import Playback, Session
from cardcore.present import Bars, Box, TableLayout, narrate
from hands import adjacent, eights, hand_game, held
from tables import play


def pressing(session, keys):
    for key in keys.split():
        assert session.press(key)
    return session


def asked(session, language="en"):
    prompt = Bars(session, Translator(language)).prompt()
    return prompt and (prompt.title, *prompt.answers)


def test_a_click_plays_the_card_under_it_or_says_why_not():
    session = Session(adjacent())
    session.pick("hand", 1)
    assert "7H cannot go on 4C" in session.message and session.refused_index == 1
    session.pick("hand", 0)
    assert held(session.game) == "7H 6S 8D"


def test_a_drag_takes_one_card():
    session = Session(play(adjacent(), "5C"))
    assert (session.movable("hand", 0), session.movable("hand", 1)) == ([], ["waste"])
    assert session.drop("hand", 1, "waste") and held(session.game) == "7H 8D"


def test_each_card_has_a_digit_and_the_cursor_stops_at_each():
    session = pressing(Session(adjacent()), "1 2")
    assert held(session.game) == "7H 8D"
    session = Session(adjacent("KC 7H 5S 8D 4C"))
    session.point_at("hand", 0)
    assert held(pressing(session, "right right enter").game) == "KC 7H 8D"


def test_a_pair_is_chosen_within_one_hand():
    session = Session(hand_game("5C 8H 8S 2D 4C", {"pairs": {"from": "hand", "to": "cell", "total": 13}}))
    session.pick("hand", 0)
    session.pick("hand", 2)
    assert held(session.game) == "8H 2D"


def test_a_squared_open_pile_asks_which_card():
    session = Session(adjacent("5C 3H 9S 9D 4C", fan="none"))
    session.pick("hand", 3)
    assert asked(session) == ("Which move?", "5C on the four of clubs", "3H on the four of clubs")


def test_a_card_with_several_actions_asks_and_has_no_buttons():
    session = Session(eights())
    assert session.commands() == ["hint", "pause"]
    session.pick("hand", 2)
    assert asked(session) == ("6S: what will you do?", "Keep", "Throw")
    assert asked(session, "ru")[0] == "6S: что делаем?"
    assert asked(pressing(session, "escape")) is None
    assert held(pressing(session, "3 right enter").game, "waste") == "4C 6S"


def test_a_question_stays_until_it_is_answered_or_undone():
    session = Session(eights())
    session.drop("hand", 1, "waste")
    assert not session.press("escape") and session.commands() == ["undo", "hint", "pause"]
    session.pick("hand", 0)
    assert session.message == "answer first: Which suit?"
    assert asked(session, "ru") == ("Какая масть?", "Червы", "Пики")
    assert asked(Session(cardcore.loads_game(session.game.dumps()))) == ("Which suit?", "Hearts", "Spades")
    assert asked(pressing(session, "u")) is None
    assert pressing(session, "y 2").game.position.recall("suit") == "spades"


def test_the_second_half_of_a_double_tap_gives_no_answer():
    session = Session(eights())
    session.pick("hand", 1)
    session.answer(1, at=(1, 1))
    session.tick(0.1)
    assert not session.answer(1, at=(1, 1)) and asked(session)[0] == "Which suit?"


def test_a_replay_asks_nothing_and_tells_each_move_once():
    game = play(eights(), ["throw 8H", "hearts"])
    replay = Playback(game, running=False)
    replay.step()
    assert replay.prompt is None
    assert [words for _, words in narrate(replay.take_events(), replay.game)] == ["throw: 8H"]
    replay.step()
    assert replay.game.position == game.position


def test_the_prompt_leaves_the_hand_in_view():
    session = Session(eights())
    session.pick("hand", 0)
    table = TableLayout(session.view, Box(0, 0, 384, 500), Translator("en"))
    assert not table.prompt(session).plate.overlap(table.geometry.top(session.view.piles["hand"], 4))


def test_a_caption_follows_a_fan_to_the_right():
    session = Session(adjacent())
    table = TableLayout(session.view, Box(0, 0, 800, 600), Translator("en"))
    play(session.game, "5C 6S 7H")
    (caption,) = (pin for pin in table.pins(session) if pin.text == "hand")
    assert caption.box.centre[0] == table.geometry.top(session.view.piles["hand"]).centre[0]
