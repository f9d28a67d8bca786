"""Pages that show a little, with the rest one step away."""

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby
from cardcore.present import Legend, Table
from page_blocks import titled
from tables import choose, finish, open_lobby


def labels(lobby):
    return [item.label for item in lobby.page.items]


def lost_by_drawing(**wishes):
    lobby = Lobby(Launch("scarab", deal=1), executor=InlineExecutor(), **wishes)
    lobby.change_settings(name_asked=True)
    for _ in range(14):
        lobby.session.play("draw")
    lobby.session.game.resign()
    lobby.tick()
    lobby.wait()
    return lobby


def test_a_loss_has_one_score_and_three_actions():
    lobby = lost_by_drawing()
    assert labels(lobby) == ["Next deal", "Retry", "More", "Show my mistake"]
    assert [table.total for table in lobby.page.all(Table)] == lobby.page.rows == [("Score", "0")]
    choose(lobby, "More")
    assert {"High scores", "Undo", "Replay", "All games", "Export", "Play on from there"} < set(labels(lobby))


@pytest.mark.parametrize("steps", [(), ("More",)])
@pytest.mark.parametrize(("key", "page"), [("m", "home"), ("r", None), ("u", None)])
def test_a_results_keys_work_on_both_of_its_pages(steps, key, page):
    lobby = lost_by_drawing()
    choose(lobby, *steps)
    lobby.press(key)
    assert (lobby.page and lobby.page.id) == page


def test_a_script_is_given_the_whole_result():
    lobby = lost_by_drawing(scripted=True)
    assert labels(lobby)[:6] == ["Next deal", "Retry", "High scores", "Undo", "Replay", "All games"]


def test_a_levels_help_has_its_goals_and_what_is_new_with_the_rules_behind():
    nile = cardcore.load_journey("nile")
    lobby = Lobby(Launch(journey=nile), executor=InlineExecutor())
    choose(lobby, "Start", "Play")
    lobby.command("help")
    assert lobby.page.paragraphs == ["Clear the table to win.", nile.levels[0].lesson["en"]]
    assert [note.text for note in lobby.page.notes] == ["Win the level", "A run of 6", "14 cards to spare"]
    choose(lobby, "Full rules")
    assert "Each scarab is worth" in " ".join(lobby.page.paragraphs)


def test_a_link_explains_its_marks_once_before_the_clock_starts():
    link = Launch("scarab-tomb", deal=5, resume=True, from_link=True)
    lobby = Lobby(link)
    lobby.tick(5)
    (legend,) = lobby.page.all(Legend)
    assert any(line.startswith("Lock.") for _, line in legend.marks) and lobby.session.view.elapsed == 0
    lobby.close()
    assert Lobby(link).page is None
    assert Lobby(Launch("scarab", deal=5, resume=True, from_link=True)).page is None


def pace(lobby):
    return lobby.page.items[lobby.page.find("value/move_timer.seconds")]


def type_pace(lobby, text):
    choose(lobby, pace(lobby).label)
    for key in (*text, "enter"):
        lobby.press(key)


def test_the_pace_has_names_and_waits_for_the_next_deal():
    lobby = open_lobby("scarab", deal=1)
    lobby.press("escape")
    choose(lobby, "Options")
    assert "A change applies from the next deal." in lobby.page.paragraphs
    assert not any("Points" in label for label in labels(lobby))
    seen = []
    for _ in range(5):
        seen.append(pace(lobby).value)
        lobby.choose(lobby.page.index[pace(lobby)], 1)
    assert seen == ["Normal", "Blitz", "no clock", "Relaxed", "Normal"] and lobby.session.view.time_left == 12
    choose(lobby, "Back", "New game")
    assert lobby.session.game.ruleset.fingerprint == cardcore.load_ruleset("scarab-blitz").fingerprint


def test_points_that_were_changed_can_be_seen_and_put_back():
    lobby = open_lobby()
    lobby.change_settings(options={"scarab": {"scarab_scoring.card": "20"}})
    choose(lobby, "Scarab", "Options", "Points for a card, times the run")
    for key in (*"1,000", "enter"):
        lobby.press(key)
    assert lobby.notice == "Type a whole number, not “1,000”." and len(lobby.page.paragraphs) == 1
    choose(lobby, "Use the usual rules")
    assert not any("Points" in label for label in labels(lobby))


@pytest.mark.parametrize(
    ("text", "value", "notice"),
    [
        ("12,5", "12,5", ""),
        ("блиц", "Блиц", ""),
        ("nan", "Обычный", "Введите число, а не «nan»."),
        ("-1", "Обычный", "Слишком мало. Нужно не меньше 0."),
        ("99999", "Обычный", "Слишком много. Нужно не больше 86400."),
    ],
)
def test_a_typed_option_is_read_and_refused_in_the_players_language(text, value, notice):
    lobby = open_lobby(language="ru")
    choose(lobby, "Скарабей", "Параметры")
    type_pace(lobby, text)
    assert (pace(lobby).value, lobby.notice) == (value, notice)


def test_a_player_with_no_name_is_called_so_in_their_language_and_stays_unnamed():
    lobby = open_lobby(language="ru")
    choose(lobby, "Настройки")
    field = lobby.page.items[0]
    assert field.value == "Игрок"
    field.enter("Игрок")
    assert lobby.settings.player == "Player"


def test_unfinished_games_of_one_kind_are_told_apart_by_their_deals():
    for deal in (3, 4):
        lobby = open_lobby("golf", deal=deal)
        lobby.command("draw")
        lobby.close()
    lobby = open_lobby()
    choose(lobby, "Golf")
    assert {item.value for item in lobby.page.items if item.label == "Continue"} == {
        "Deal 3, score 0",
        "Deal 4, score 0",
    }


def test_the_first_screen_features_games_but_not_their_variants():
    popular = {item.label for item in titled(open_lobby().page, "Popular")}
    assert popular == {"The Twelve Hours", "Klondike", "Spider", "FreeCell"}


@pytest.mark.parametrize(("name", "is_offered"), [("scarab", True), ("klondike", False)])
def test_a_pause_offers_no_other_games_daily_deal(name, is_offered):
    lobby = open_lobby(name, deal=2)
    lobby.press("escape")
    assert ("Today's deal" in labels(lobby)) == is_offered and lobby.page.hides_cards


@pytest.mark.slow
def test_a_run_of_deals_has_one_page_between_two():
    lobby = Lobby(Launch(journey=cardcore.load_journey("vegas")), executor=InlineExecutor())
    choose(lobby, "Start", "Play")
    finish(lobby, win=False)
    lobby.press("n")
    lobby.wait()
    assert lobby.page is None and lobby.level.number == 2


def test_many_settings_take_two_pages():
    features = ("theme", "sound", "volume", "large_print", "left_handed", "hide_score", "reduced_motion", "fullscreen")
    lobby = Lobby(Launch(), features)
    choose(lobby, "Settings")
    assert len(labels(lobby)) == 11
    choose(lobby, "More settings", "Hide the score and time")
    assert lobby.settings.hide_score
