"""The first screen in the terminal, in line mode, and as `cardcore list` prints it."""

import re

import pytest

from cardcore.flow import Launch, Lobby
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.page_keys import focus_after
from frontends.text.screens import FANCY, PLAIN, drawn, screen, spoken
from many_games import write_games
from tables import BUILT_IN


def press(lobby, *keys):
    for key in keys:
        lobby.focus(focus_after(key, lobby.page, Canvas(80, 24), FANCY))
    return lobby.page.items[lobby.page.focus]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_80_by_24_shows_the_focus_whole_with_every_family_and_button(language):
    lobby = Lobby(Launch(language=language))
    always = {family.title for family in lobby.page.families} | {item.label for item in lobby.page.items[-3:]}
    for index, item in enumerate(lobby.page.items):
        lobby.focus(index)
        shown = screen(lobby)
        assert re.search(f"> [ └]*{re.escape(item.label)}.*{item.value}", shown)
        assert all(words in shown for words in always)


@pytest.mark.parametrize("size", [(1, 1), (20, 5), (40, 12), (200, 60)])
def test_any_size_draws_in_plain_characters(size):
    lobby = Lobby(Launch())
    lobby.press("s")
    assert screen(lobby, PLAIN, size).isascii()


def test_keys_and_clicks_lead_through_many_families(home):
    write_games(home / "rulesets", 120)
    lobby = Lobby(Launch())
    assert press(lobby, "right", "right", "right").game == "tripeaks"
    assert press(lobby, "wheeldown", "left").game == "tripeaks"
    last = press(lobby, "end")
    assert last is lobby.page.items[-4] and screen(lobby).count(lobby.page.families[-1].title) == 2
    assert press(lobby, "home", "pagedown", "pageup") is lobby.page.items[0]
    row = next(y for y, line in enumerate(screen(lobby).split("\n")) if line.startswith("  Yukon"))
    drawn(lobby).actions[3, row]()
    assert "> Yukon" in screen(lobby) and "└ Russian Solitaire" in screen(lobby)


def test_letters_search_at_a_terminal_and_the_wheel_scrolls(terminal):
    shown = terminal("play", "--ui", "text").sees("Type to find a game")
    shown.type("canf").sees("Search: canf_").sees("Storehouse").type("\x1b").sees("Choose a game")
    shown.type("\x1b[<65;40;10M" * 30).sees("> Osmosis")
    assert shown.type("q").ended() == 0


def test_a_script_gets_every_game_and_a_search_that_fails_keeps_the_numbers():
    lobby = Lobby(Launch(), scripted=True)
    number = 1 + [item.label for item in lobby.page.items].index("Black Hole")
    said = spoken(lobby, "# golf", "help", "zzz", "999", number)
    assert "Golf:\n" in said and f"{number}. Black Hole: easy\n" in said and "No game matches “zzz”." in said
    assert lobby.page.title == "Black Hole"


def test_a_listener_hears_the_families_and_asks_for_one(terminal):
    shown = terminal("play", "--lines", size=(300, 120)).sees("Families: Scarab (9), Journeys (4)")
    assert "Karnak" not in shown.sees("Type a number").text
    shown.type("юкон\r").sees("2. Russian Solitaire").type("\r/\r").sees("Karnak")


def test_list_has_families_at_a_terminal_and_plain_rows_for_a_script(terminal, command):
    shown = terminal("list", size=(300, 200)).sees("Journeys:")
    assert re.search(r"\n  Golf +\n    golf +cardcore \S+ +Golf +\n      golf-relaxed ", shown.text)
    rows = command("list")[1].partition("Rules:")[0].splitlines()[1:]
    assert [row.split()[0] for row in rows] == BUILT_IN
