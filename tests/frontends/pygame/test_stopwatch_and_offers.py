"""The time and moves, cards that go home, and a dead end, as the widget shows them."""

import pygame
from mouse import click, pixels

import cardcore
from cardcore.flow import InlineExecutor, Session
from cardcore_pygame import TableWidget
from cardcore_pygame.art.painter import Painter
from patience import SORTED_FREECELL, case_moves
from tables import play


def shown(game, **more):
    table = TableWidget(Session(game, executor=InlineExecutor(), **more), sound=False)
    surface = pygame.Surface((1000, 700))
    for _ in range(3):
        table.draw(surface), table.update(2)
    table.draw(surface)
    return table, surface


def test_a_second_going_by_redraws_only_the_stopwatch():
    table, surface = shown(cardcore.new_game("klondike", deal=1), stopwatch=True)
    before = surface.copy()
    table.update(1)
    area = table.changed_area()
    table.draw(surface)
    assert area.bottom < 70 and area.width < 250 and pixels(surface) != pixels(before)
    assert table.changed_area() is None
    surface.fill("black", area), before.fill("black", area)
    assert pixels(surface) == pixels(before)


def test_the_caption_agrees_with_the_count_of_moves(monkeypatch):
    written, label = [], Painter.label
    monkeypatch.setattr(Painter, "label", lambda *given, **more: written.append(given[1]) or label(*given, **more))
    game = cardcore.new_game("klondike", deal=1)
    for caption in ("move", "moves"):
        game.play("draw")
        written.clear()
        shown(game, stopwatch=True)
        assert {"move", "moves"} & set(written) == {caption}


def test_a_table_with_a_clock_looks_the_same_with_a_stopwatch():
    with_it, without = (shown(cardcore.new_game("scarab", deal=1), stopwatch=on)[1] for on in (True, False))
    assert pixels(with_it) == pixels(without)


def test_safe_cards_fly_home_one_after_another():
    table, _ = shown(cardcore.new_game("freecell", deck=SORTED_FREECELL), auto_home=True)
    table.session.play("AS cell1")
    table.update(0.3)
    for home in range(1, 6):
        assert table.animating and table.game.position.count("foundation") == home
        table.update(0.15)


def test_a_dead_end_has_a_button_to_give_up(monkeypatch):
    places, button = {}, Painter.button

    def noting(self, surface, rect, text, *more):
        places[text] = rect.center
        button(self, surface, rect, text, *more)

    monkeypatch.setattr(Painter, "button", noting)
    table, _ = shown(play(cardcore.new_game("klondike-3", deal=10), case_moves("klondike-3-10-dead")), dead_ends=True)
    for event in click(places["Give up"]):
        table.handle_event(event)
    assert table.game.outcome == "lost"
