import os
import stat

import pytest

from tables import choose, open_lobby

BY_HAND = """\
# mine
player: Ann  # that is me
sound: true  # for now
window:
  - 800  # wide
  - 600
options:  # my house rules
  # slower
  scarab:
    move_timer.seconds: 20  # I am no hare
    # and no wrapping
    play_adjacent.wrap: false
  # the other one
  golf: {play_adjacent.wrap: true}  # kinder
# the end
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.yaml"


def comments(text):
    return sorted(line[line.index("#") :] for line in text.splitlines() if "#" in line)


def test_every_comment_stays_through_any_change(file):
    file.write_text(BY_HAND)
    lobby = open_lobby()
    lobby.change_settings(player="null", sound=False, window=(900, 700), help_seen=("golf",))
    choose(lobby, "Scarab", "Options", "King and ace are neighbours")
    assert comments(file.read_text()) == comments(BY_HAND) and open_lobby().settings == lobby.settings
    choose(lobby, "Use the usual rules")
    assert comments(file.read_text()) == comments(BY_HAND)
    again = open_lobby()
    assert again.notice == "" and again.settings == lobby.settings
    assert again.settings.options == {"golf": {"play_adjacent.wrap": "true"}}


@pytest.mark.parametrize("text", ["", "# nothing yet", "---\n", "{sound: true}", "options:\n", "player: 2026-13-45\n"])
def test_any_sound_file_takes_a_change(file, text):
    file.write_text(text)
    open_lobby().change_settings(sound=False, options={"golf": {"draw.count": "2"}})
    settings = open_lobby().settings
    assert (settings.sound, settings.options) == (False, {"golf": {"draw.count": "2"}})


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX modes")
def test_the_files_mode_stays(file):
    file.write_text(BY_HAND)
    file.chmod(0o600)
    open_lobby().change_settings(sound=False)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_two_copies_keep_each_others_options():
    copies = [open_lobby() for _ in range(3)]
    choose(copies[0], "Scarab", "Options", "King and ace are neighbours")
    choose(copies[1], "Scarab", "Options", "Out of time, with no stock")
    choose(copies[2], "Golf", "Options", "King and ace are neighbours", "Back", "New game")
    choose(copies[0], "Back", "New game")
    settings = open_lobby().settings
    assert {game: sorted(options) for game, options in settings.options.items()} == {
        "scarab": ["move_timer.otherwise", "play_adjacent.wrap"],
        "golf": ["play_adjacent.wrap"],
    }
    assert sorted(settings.help_seen) == ["golf", "scarab"]


def test_a_language_may_be_in_capitals(file):
    file.write_text("language: RU\n")
    lobby = open_lobby()
    assert (lobby.notice, lobby.tr.language) == ("", "ru")


@pytest.mark.parametrize("place", [1, 3, 10])
@pytest.mark.parametrize(
    "bad",
    [b"theme felt", b'theme: "felt', b"theme: [felt", b"\ttheme: felt", b"theme: \xc0\xed\xff", b"theme: a: b", b"@"],
)
def test_one_bad_line_costs_no_other_setting(file, bad, place):
    file.write_text(BY_HAND)
    intended = open_lobby().settings
    lines = BY_HAND.encode().splitlines()
    lines.insert(place, b"    " + bad if place == 10 else bad)
    file.write_bytes(b"\n".join(lines))
    lobby = open_lobby()
    assert "settings.yaml" in lobby.notice
    assert (lobby.player, lobby.settings.window, lobby.settings.options["golf"]) == (
        "Ann",
        (800, 600),
        intended.options["golf"],
    )
    assert lobby.settings.options["scarab"] == intended.options["scarab"]
    assert set(comments(BY_HAND)) <= set(comments(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize("bad", ["move_timer.otherwise: panic", "move_timer.otherwise: [a]", "no_such.rule: 1"])
def test_one_bad_option_costs_no_other(file, bad):
    file.write_text(f"options:\n  golf: 3\n  scarab:\n    {bad}\n    move_timer.seconds: 20\n")
    lobby = open_lobby("scarab", deal=1)
    assert lobby.session.view.time_left == 20 and bad.split(".")[0] in lobby.notice
