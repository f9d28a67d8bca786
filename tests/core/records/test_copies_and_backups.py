"""Other programs touch our files: a second copy of the game, a backup, a virus scanner."""

import json
import shutil
from pathlib import Path

import pytest

import cardcore
from tables import choose, facts, finish, open_lobby


def results(rows):
    return [(row["won"], row["unranked"]) for row in rows("scores", "--all")]


def after_a_draw():
    lobby = open_lobby("scarab", deal=1)
    lobby.press(" ")
    return lobby


def resumed(name="scarab"):
    lobby = open_lobby(name)
    lobby.press("p")
    return lobby


@pytest.mark.parametrize("draws", [0, 1])
@pytest.mark.parametrize("seconds", [0, 2])
@pytest.mark.parametrize("closes_first", [True, False])
def test_a_second_copy_that_makes_no_move_changes_nothing(rows, home, draws, seconds, closes_first):
    first = open_lobby("scarab", deal=1)
    for _ in range(draws):
        first.press(" ")
    second = resumed()
    second.tick(seconds)
    if closes_first:
        second.close()
    finish(first)
    first.close()
    second.close()
    assert results(rows) == [(True, None)] and list(home.glob("games/*")) == []


def test_a_second_copy_that_quits_late_does_not_take_back_the_firsts_moves():
    first, second = after_a_draw(), resumed()
    first.press(" ")
    first.close()
    second.tick(1)
    second.close()
    assert len(resumed().session.game.history) == 2


def test_an_older_autosave_that_is_put_back_is_dropped(rows, home, tmp_path):
    lobby = after_a_draw()
    shutil.copytree(home / "games", tmp_path / "backup")
    finish(lobby)
    lobby.close()
    shutil.copytree(tmp_path / "backup", home / "games", dirs_exist_ok=True)
    assert "Continue" not in [item.label for item in open_lobby().page.items]
    assert results(rows) == [(True, None)] and list(home.glob("games/*")) == []


@pytest.mark.parametrize(("draws", "expected"), [(0, [(True, None)]), (22, [(False, "repeat"), (True, None)])])
def test_an_older_state_that_is_given_up_never_replaces_a_win(rows, draws, expected):
    first, second = after_a_draw(), resumed()
    finish(first)
    for _ in range(draws):
        second.press(" ")
    if not second.session.game.outcome:
        second.command("menu")
        choose(second, "Give up")
    assert second.page.paragraphs[0].startswith("Not ranked")
    first.close(), second.close()
    assert results(rows) == expected


def test_of_a_sync_tools_two_files_the_further_one_is_kept(home):
    lobby = after_a_draw()
    (path,) = home.glob("games/*")
    older = path.read_bytes()
    lobby.press(" ")
    lobby.close()
    path.with_name("conflicted copy.json").write_bytes(older)
    assert len(resumed().session.game.history) == 2 and list(home.glob("games/*")) == [path]


@pytest.fixture
def hold(monkeypatch):
    """Makes a file behave as on Windows while another program has it open."""
    held = set()

    def refusing(method, name_of):
        def call(*arguments):
            if name_of(*arguments) in held:
                raise PermissionError(13, "Access is denied")
            return method(*arguments)

        return call

    monkeypatch.setattr(Path, "replace", refusing(Path.replace, lambda _, target: target.name))
    monkeypatch.setattr(Path, "unlink", refusing(Path.unlink, lambda path: path.name))
    return held


def test_no_move_is_lost_while_the_autosave_is_held_open(home, hold):
    lobby = after_a_draw()
    hold.add(next(home.glob("games/*")).name)
    lobby.press(" ")
    lobby.close()
    assert lobby.notice == "" and len(resumed().session.game.history) == 2


def test_a_win_stands_though_its_autosave_is_really_open_elsewhere(rows, home):
    lobby = after_a_draw()
    with next(home.glob("games/*")).open("rb"):
        finish(lobby)
        lobby.close()
        assert "Continue" not in [item.label for item in open_lobby().page.items]
    assert results(rows) == [(True, None)] and list(home.glob("games/*")) == []


def test_a_setting_is_written_once_its_file_is_let_go(hold):
    lobby = open_lobby()
    hold.add("settings.yaml")
    lobby.change_settings(sound=False)
    hold.clear()
    lobby.close()
    assert open_lobby().settings.sound is False


def test_drafts_left_by_a_kill_are_removed(home):
    after_a_draw().close()
    for folder in (home, home / "games"):
        (folder / ".4242-0badf00d.draft").write_text("{")
    open_lobby()
    assert list(home.rglob("*.draft")) == []


def long_game():
    lobby = open_lobby("klondike", deal=1)
    for _ in range(300):
        lobby.tick(0.25)
        lobby.press(" ")
    return lobby


@pytest.mark.parametrize("last", ["move", "undo", "pause", "hint"])
def test_a_long_game_survives_a_kill(home, last):
    lobby = long_game()
    lobby.tick(0.5)
    lobby.pause() if last == "pause" else lobby.press({"move": " ", "undo": "u", "hint": "h"}[last])
    lobby.wait()
    lobby.tick()
    game, again = lobby.session.game, open_lobby("klondike").session.game
    assert list(home.glob("games/*.tail")) and facts(again) == facts(game) and again.assisted == game.assisted


def test_a_long_game_that_is_left_is_one_whole_save(home):
    lobby = long_game()
    game = lobby.session.game
    lobby.close()
    (path,) = home.glob("games/*")
    assert facts(cardcore.load_game(path)) == facts(game)


def test_a_game_too_long_for_a_save_keeps_its_table_and_its_result(rows):
    lobby = after_a_draw()
    game = lobby.session.game
    for number in range(9):
        game.act(cardcore.Remember("scroll", str(number) * 2**20))
    game.act(cardcore.Remember("scroll", None))
    lobby.tick()
    assert "over the limit of 8 MiB" in lobby.notice and "Nothing can be stored" not in lobby.notice
    assert open_lobby("scarab").session.view == game.view()
    finish(lobby)
    assert [(row["won"], row["score"]) for row in rows("scores", "--all")] == [(True, game.score)]


@pytest.mark.parametrize("outcome", [None, "won"])
@pytest.mark.parametrize(
    "numbers",
    [{"score": 10**30}, {"elapsed": 10**400}, {"left": 10**400}, {"added": -(10**400)}, {"memory": {"run": 10**30}}],
)
def test_huge_numbers_in_an_autosave_break_no_start(home, numbers, outcome):
    after_a_draw().close()
    (path,) = home.glob("games/*")
    save = json.loads(path.read_bytes())
    save["last"] |= {**numbers, "outcome": outcome}
    path.write_text(json.dumps(save))
    for _ in range(2):
        lobby = open_lobby("scarab")
        lobby.back()
        lobby.session.paused = False
        assert finish(lobby, win=False).outcome == "lost"
        lobby.close()


@pytest.mark.parametrize("folder", ["x" * 300, "file/inside"])
def test_play_goes_on_where_the_data_folder_cannot_be(tmp_path, monkeypatch, command, folder):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CARDCORE_HOME", str(tmp_path / folder))
    assert "Nothing can be stored" in open_lobby().notice + open_lobby("scarab", deal=1).notice
    assert finish(open_lobby("scarab", deal=1)).outcome == "won"
    assert command("list")[0] == command("scores")[0] == 0
