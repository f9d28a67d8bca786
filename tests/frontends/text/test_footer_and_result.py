"""The row of keys, and the page at a game's end."""

import pytest

import cardcore
from frontends.text.screens import PLAIN, screen, seated
from tables import finish


@pytest.mark.parametrize("name", ["montana", "cruel", "la-belle-lucie"])
def test_space_says_that_it_redeals(name):
    footer = screen(seated(cardcore.load_ruleset(name))).splitlines()[-1]
    assert "Space redeal" in footer and "Tab" not in footer and "draw" not in footer


@pytest.mark.parametrize("name", ["scarab", "klondike", "montana"])
def test_the_russian_footer_keeps_the_way_to_quit(name):
    assert "Q выход" in screen(seated(cardcore.load_ruleset(name), "ru")).splitlines()[-1]


@pytest.mark.parametrize("win", [True, False])
def test_a_result_fits_whole_with_its_minor_choices_side_by_side(win):
    lobby = seated(cardcore.load_ruleset("scarab"))
    finish(lobby, win)
    lobby.wait()
    text = screen(lobby, PLAIN)
    assert text.isascii() and "Q quits" in text and lobby.page.title in text
    assert all(item.label in text for item in lobby.page.items)
    assert any("Retry" in line and "Replay" in line for line in text.splitlines())
