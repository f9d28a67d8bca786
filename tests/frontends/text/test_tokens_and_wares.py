"""Tokens and a shop, in the terminal and in line mode."""

import cardcore
import tokens
from cardcore import Translator
from cardcore.flow import Note, Session
from cardcore_text.lines.page_words import page_lines
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.page_screen import draw_page
from cardcore_text.screen.table_screen import least_size
from frontends.text.screens import FANCY, drawn, screen, seated, spoken


def table():
    return seated(tokens.ruleset(), deck=" ".join(tokens.DECK))


def test_the_screen_names_the_tokens_and_gives_the_steps():
    lobby = table()
    lobby.session.play("2H")
    shown = screen(lobby)
    assert "[Stone] [Heart] [Curse]" in shown and "30, Stone +25, Heart ×3 = 165" in shown
    assert shown.count("Curse") == 1 and "Round" in shown
    row = next(y for y, line in enumerate(shown.splitlines()) if "[Stone]" in line)
    drawn(lobby).actions[2, row]()
    assert "Stone: Hearts earn 25 more." in screen(lobby)


def test_line_mode_and_the_rules_tell_of_them():
    said = spoken(table(), "2H", "rules")
    assert said.count("Stone: Hearts earn 25 more.") == 2 and "30, Stone +25, Heart ×3 = 165." in said


def test_the_offers_and_the_foot_are_in_view_and_the_rest_scrolls():
    def shown(focus):
        page, canvas = tokens.shop([]), Canvas(80, 24)
        page.focus = page.find(focus)
        draw_page(canvas, table(), page, FANCY, 0)
        return "".join(text for y in range(24) for _, text in canvas.line(y))

    assert all(words in shown("on") for words in ("Bee adds", "Eye adds", "9 gold", "Go on"))
    assert "Guardian" not in shown("on") and all(words in shown("Guardian") for words in ("Guardian adds", "Go on"))


def test_a_ware_is_read_with_its_value_and_its_note():
    lines = list(page_lines(Translator("en"), tokens.shop([]), with_items=True))
    assert lines[lines.index("For sale:") + 1] == "1. Bee: 5 gold. Bee adds ten points to each red card of a long run."
    assert [line[:6] for line in lines if line.endswith("Not available now.")] == ["3. Eye"]


def test_tokens_need_no_more_rows_than_a_table_without_them():
    lobby = table()
    lobby.session.notes = [Note("Clear it", "open")]
    size = least_size(lobby.session)
    assert size == least_size(Session(cardcore.new_game(tokens.ruleset(modifiers=[]), deal=1)))
    assert all(words in screen(lobby, size=size) for words in ("[Stone]", "Clear it", "9♣"))
