"""Modifiers in view at the table, a move's points step by step, and the moves that have no pile."""

import tokens
from cardcore import Translator
from cardcore.flow import Session
from cardcore.present import Bars, Button, TableCues, cue, four_of, load_theme, narrate

THEME, ENGLISH = load_theme("egypt"), Translator("en")


def answer(game, move, hides_score=False):
    return TableCues(ENGLISH).answer(game, game.play(move), (), (), THEME, hides_score)


def of_kind(cues, kind):
    return [each for each in cues if isinstance(each, kind)]


def test_only_modifiers_with_a_picture_are_tokens():
    shown = Bars(Session(tokens.game()), ENGLISH).tokens()
    assert [token.words for token in shown] == ["Stone: Hearts earn 25 more.", "Heart", "Curse"]


def test_the_steps_are_told_in_one_line_in_the_players_language():
    game = tokens.game()
    *_, (_, words) = narrate(game.play("2H"), game)
    assert ENGLISH(words) == "30, Stone +25, Heart ×3 = 165"
    assert Translator("ru")(words).startswith("30, Камень +25")


def test_tokens_light_up_in_turn_to_a_rising_sound():
    cues = answer(tokens.game(), "2H")
    first, second = of_kind(cues, cue.Pay)
    assert [(each.token, each.text) for each in (first, second)] == [(0, "+25"), (1, "×3")]
    assert first.delay < second.delay and not first.is_motion
    assert [each.step for each in of_kind(cues, cue.Sound) if each.name == "pay"] == [0, 1]
    assert [each.text for each in of_kind(cues, cue.Points)] == ["+165"]


def test_a_loss_has_the_colour_of_danger():
    game = tokens.game()
    game.play("2H")
    paid = [(each.text, each.color == THEME.danger) for each in of_kind(answer(game, "3S"), cue.Pay)]
    assert paid == [("×3", False), ("-5", True)]


def test_a_hidden_score_is_neither_shown_nor_spoken():
    cues = answer(tokens.game(), "2H", hides_score=True)
    assert not of_kind(cues, cue.Pay | cue.Points)
    assert "165" not in of_kind(cues, cue.Speech)[0].text


def test_with_no_undo_a_phone_gets_a_short_row_and_loose_moves_get_keys():
    session = Session(tokens.game(), disabled=("undo", "redo"))
    session.game.play("2H")
    session.game.play("draw")
    row, extras = four_of([Button("Menu", "menu"), Button("New", "new"), *Bars(session, ENGLISH).buttons()])
    assert [button.command for button in row] == ["menu", "hint", "pause"]
    assert [(button.label, button.key) for button in extras] == [("Take 2 more cards", "C"), ("Stop here", "S")]
    assert session.press("с")  # the same key on a Russian keyboard
    assert len(session.view.piles["stock"].cards) == 2 and not session.move_keys
