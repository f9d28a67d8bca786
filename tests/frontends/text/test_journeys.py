"""Journeys, the daily deal and the review, on the screen and in words."""

import base64
import contextlib
import datetime
import io
import re
from unittest import mock

import pytest
import yaml

import cardcore
from cardcore.flow import Launch, Lobby, Session
from cardcore_text.lines.line_mode import LineMode
from cardcore_text.news import News
from cardcore_text.screen.canvas import Canvas
from cardcore_text.screen.glyphs import GlyphTranslator
from cardcore_text.screen.page_keys import focus_after
from cardcore_text.screen.table_screen import draw_table
from frontends.text.screens import FANCY, PLAIN, screen, seated, spoken
from tables import STAIRS, play, reveal, run_cardcore, staircase

NILE = cardcore.load_journey("nile")
SLIP = ["draw"] * 14  # on deal 1 of Scarab, the third is the worst mistake


def on_the_map(journey=NILE, language="en", scripted=True):
    return Lobby(Launch(journey=journey, language=language), scripted=scripted)


def choose(lobby, label):
    reveal(lobby, label)
    lobby.choose([item.label for item in lobby.page.items].index(label))
    lobby.wait()
    lobby.tick()


def converse(lobby, lines, is_typed=False):
    """`lines` may look at the lobby between one line and the next."""
    mode, lines = LineMode(lobby, is_typed), iter(lines)

    def next_line():
        lobby.wait()
        mode._report()
        line = next(lines, None)
        return "" if line is None else f"{line}\n"

    typing = mock.patch.multiple(mode, _next_line=next_line, _listen=lambda: None)
    with typing, contextlib.redirect_stdout(io.StringIO()) as output:
        mode.run()
    return output.getvalue()


def journey_of(tmp_path, levels):
    (tmp_path / "way.yaml").write_text(yaml.safe_dump({"title": "Way", "chapters": [{"levels": levels}]}))
    return cardcore.load_journey(str(tmp_path / "way.yaml"))


def winning_moves(lobby):
    return map(str, cardcore.solve(lobby.session.game, cardcore.Budget(None)).moves)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_whole_map_fits_80_by_24(language):
    shown = screen(on_the_map(language=language))
    assert re.findall(r"(\d+) (?:☆☆☆|---)", shown) == [str(number) for number in range(1, 41)]
    assert "[ 1 ☆☆☆]" in shown and "★ 0/120" in shown and "▼" not in shown


def test_a_long_map_scrolls_to_the_focus_and_names_it(tmp_path):
    lobby = on_the_map(journey_of(tmp_path, [{"ruleset": "golf", "name": f"l{n}"} for n in range(200)]))
    assert "▼" in screen(lobby) and "200 ---" not in screen(lobby)
    for key in ("end", "up"):
        lobby.focus(focus_after(key, lobby.page, Canvas(80, 24), FANCY))
    assert "200 ---" in screen(lobby) and re.search(r"19\d\. .* · locked", screen(lobby))


def test_a_level_is_shown_played_and_starred_in_plain_characters(monkeypatch):
    monkeypatch.setattr("cardcore.search.deals.random_deal", lambda: 5)  # it allows every goal
    lobby = on_the_map()
    choose(lobby, "Start")
    shown = [screen(lobby, PLAIN)]
    choose(lobby, "Play")
    shown.append(screen(lobby, PLAIN))
    play(lobby.session.game, list(winning_moves(lobby)))
    lobby.tick()
    shown.append(screen(lobby, PLAIN))
    choose(lobby, "Map")
    shown.append(screen(lobby, PLAIN))
    assert "[ ] Win the level" in shown[0] and "###" in shown[0] and "[ ] A run of" in shown[1]
    assert "[+] Win the level" in shown[2] and " 1 *" in shown[3] and "[ 2 ...]" in shown[3]
    assert "".join(shown).isascii()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("level", NILE.levels, ids=lambda level: level.name)
@pytest.mark.sweep
def test_every_open_card_shows_with_its_key_all_through_a_level(level, size):
    session, lobby = Session(cardcore.new_game(level.ruleset, deal=1)), mock.Mock(notice="")
    while not session.game.outcome and len(session.game.history) < 60:
        canvas = Canvas(*size)
        draw_table(canvas, lobby, session, FANCY, GlyphTranslator("en", FANCY), News())
        rows = ["".join(text for _, text in canvas.line(y)) for y in range(size[1])]
        for name, key in session.keys.items():
            cells = [cell for cell, act in canvas.actions.items() if getattr(act, "pile", None) == name]
            own = "".join(rows[y][x] for x, y in sorted(cells, key=lambda cell: cell[::-1]))
            assert f" {key} " in own, (name, "\n".join(rows))
            assert all(FANCY.index(card) in own for card in session.view.piles[name].cards[-1:] if card), name
        session.play(min(session.game.legal_moves(), key=lambda move: not move.cards))


def test_a_journey_is_played_from_a_pipe_and_a_goal_is_told_only_when_it_changes(tmp_path):
    levels = [{"ruleset": "tripeaks", "name": name, "goals": ["win", {"run": 2}]} for name in "ab"]
    lobby = on_the_map(journey_of(tmp_path, levels))

    def lines():
        yield from ("level 2", "level x", "level 1", "1")
        yield from winning_moves(lobby)
        yield "2"

    before, _, after = converse(lobby, lines()).partition("You won.")
    assert "That level is not open yet." in before and "Give a level's number" in before
    assert before.count("Goal: A run of 2 (") == before.count("Goal met: A run of 2") == 1
    assert after.startswith("\nStars: 2 of 2. Well done!") and "1. Next level" in after
    assert re.search(r"Level 1: .*, stars: 2 of 2\.\nLevel 2: .*, next\.", after)


@pytest.mark.parametrize("scripted", [True, False])
@pytest.mark.parametrize(("name", "has_a_second_deal"), [("nile", True), ("marathon", False), ("vegas", False)])
def test_the_rules_offer_a_second_deal_only_where_there_is_one(name, has_a_second_deal, scripted):
    lobby = on_the_map(cardcore.load_journey(name), scripted=scripted)
    while not lobby.session or lobby.page:
        choose(lobby, next(item.label for item in lobby.page.items if item.role == "main"))
    lobby.command("help")
    if not scripted:
        choose(lobby, "Full rules")
    keys = " ".join(lobby.page.paragraphs)
    assert "H hints" in keys and ("N deals anew" in keys) == ("R restarts" in keys) == has_a_second_deal


def test_a_journeys_clock_is_set_on_its_page():
    output = spoken(on_the_map(), "2", "2", "1", "1", "wait 500")
    assert "2. Clock: slow\n2. Clock: off\n" in output and "The clock plays" not in output


def test_a_piped_game_prints_no_notes_and_no_choices():
    output = spoken(seated(cardcore.load_ruleset("scarab"), daily=datetime.date(2027, 1, 31)), "draw", "look", "resign")
    assert not re.search("Unranked|Daily deal|2027|Type a number", output)


def test_rules_on_a_pipe_swallow_no_move_and_name_no_key():
    output = run_cardcore("play", "scarab", "--ui", "text", "--deal", 1, stdin="rules\n5C\n").stdout
    assert "Clear the table" in output and "Five of clubs to waste" in output
    assert "Got it" not in output and "Esc" not in output


def test_a_person_is_asked_for_a_name_and_plays_on_from_the_mistake_in_words():
    lobby = Lobby(Launch(cardcore.load_ruleset("scarab"), deal=1))
    output = converse(lobby, [*SLIP, "resign", "4", "Anna", "5", "back", "step", "play on"], is_typed=True)
    assert "What is your name? Type 4 to answer." in output and "?:" not in output and lobby.player == "Anna"
    advice = (
        r"Better: five of clubs on the four of diamonds \(\d+% to win\). You played: draw \(\d+%\). .+\nPlay on from"
    )
    assert len(re.findall(advice, output)) == 2
    assert "Move 1 of 14." in output and "Unranked: " in output and "Type: 5C" in output
    assert len(lobby.session.game.history) == 2


def test_a_replay_takes_typed_commands():
    lobby = Lobby(Launch(replay=play(staircase(), STAIRS), step=True), scripted=True)
    output = spoken(lobby, "last", "back", "seek 3", "seek x", "first", "speed", "quit")
    assert re.findall(r"Move (\d+) of 28", output) == ["28", "27", "3", "0"]
    assert "Give a number from 0 to 28." in output and "Speed ×2." in output


def test_the_calendar_marks_a_day_on_the_screen_and_in_words():
    lobby = Lobby(Launch(), clock=datetime.datetime(2027, 1, 15, 12).timestamp)
    choose(lobby, "Today's deal")
    lobby.session.play("draw")
    lobby.session.game.resign()
    lobby.tick()
    choose(lobby, "Calendar")
    assert "[15✗]" in screen(lobby) and "[15x]" in screen(lobby, PLAIN)
    output = converse(lobby, ["2 -"], is_typed=True)
    assert "January 2027. Lost on these dates: 15." in output and "December 2026. No days played." in output
    lobby.close()


def test_the_map_answers_arrows_and_the_mouse(terminal):
    shown = terminal("play", "nile", "--ui", "text").sees("40 ---")
    shown.type("\x1b[B\x1b[C\x1b[B").sees(f"10. {NILE.levels[9].title['en']}").sees("locked")
    shown.click("1 ☆☆☆").sees("Level 1 of 40").type("\r").sees("Esc menu").sees("A run of 6 (")


@pytest.mark.slow
def test_the_review_on_the_screen(terminal):
    shown = terminal("play", "scarab", "--ui", "text", "--deal", "1").sees("Esc menu")
    shown.type(" " * len(SLIP) + "u").sees("Do it again to go ahead").type("\x1b").sees("Give up").click("Give up")
    shown.sees("What is your name?  _").sees("Show my mistake").type("Anna\r").sees("> Next deal")
    shown.sees("Anna").click("Show my mistake")
    shown.sees("Move 2 of 14").sees("Better: 5♣").type("\x1b[F").sees("Move 14 of 14")
    shown.type("\x1b[5~").sees("Move 5 of 14")  # giving up is a step too
    assert "undone" not in shown.text
    shown.click("Home").sees("Move 0 of 14")
    shown.type("\x1b[C" * 2).sees("Tab Play on from here").type("\t").sees("! Unranked")


def test_the_line_for_friends_goes_to_the_clipboard(terminal):
    shown = terminal("play", "scarab", "--ui", "text", "--daily", "2027-01-31", "--player", "Anna")
    shown.sees("Daily deal of").type(" \x1b").sees("Give up").click("Give up").sees("More")
    shown.type("c").sees("Copied")
    assert b"\x1b]52;c;" + base64.b64encode("Scarab 2027-01-31: 0 (unranked) ☆☆☆".encode()) + b"\a" in shown.raw


def test_a_results_numbers_still_work_after_another_line():
    lobby = Lobby(Launch(cardcore.load_ruleset("golf"), deal=1, player="Ann"))
    converse(lobby, ["draw", "resign", "look", "oops", "1"], is_typed=True)
    assert lobby.session.game.deal != 1


def test_the_flags_of_play_need_no_command():
    assert "Выберите игру" in run_cardcore("--ui", "text", "--language", "ru").stdout
