"""A gamepad alone, in the widget and in the application."""

import pygame
import pytest
from pygame.event import Event

import cardcore
from cardcore.flow import Launch
from cardcore_pygame import TableWidget
from cardcore_pygame.application import Application
from tables import STAIRCASE, STAIRS, staircase

# As SDL numbers them.
CONTROLLER = {"a": 0, "b": 1, "x": 2, "y": 3, "select": 4, "start": 6, "lb": 9, "rb": 10}
CONTROLLER |= {"up": 11, "down": 12, "left": 13, "right": 14}
XBOX = {"a": 0, "b": 1, "x": 2, "y": 3, "lb": 4, "rb": 5, "select": 6, "start": 7}
HAT = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def controller(name):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [Event(kind, instance_id=3, button=CONTROLLER[name]) for kind in kinds]


def joystick(name):
    if name in HAT:
        return [Event(pygame.JOYHATMOTION, instance_id=3, hat=0, value=value) for value in (HAT[name], (0, 0))]
    return [Event(kind, instance_id=3, button=XBOX[name]) for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)]


def both(name):
    """As SDL reports a pad that is open as a controller."""
    return [event for pair in zip(controller(name), joystick(name), strict=True) for event in pair]


def at_table(game, pad=controller, **style):
    table = TableWidget(game, reduced_motion=True, **style)
    table.draw(pygame.Surface((800, 600)))
    return table, lambda names: [table.handle_event(event) for name in names.split() for event in pad(name)]


def steer(session, press, pile):
    """Right goes along a row, and the others lead to the next."""
    for name in ("right " * 14 + "up " + "left " * 14 + "up up " + "right " * 14 + "down " + "left " * 14).split():
        if session.cursor == pile:
            return
        press(name)
    raise AssertionError(f"{pile} cannot be reached")


@pytest.mark.parametrize("pad", [controller, joystick, both])
def test_a_whole_game_with_a_draw_an_undo_and_a_pause(pad):
    table, press = at_table(staircase(), pad)
    press("x x lb lb rb")
    assert list(map(str, table.game.history)) == ["draw"]
    press("lb start x")
    assert table.session.paused and not table.game.history
    press("a")
    for card in STAIRS:
        steer(table.session, press, next(move.source for move in table.game.legal_moves() if str(move) == card))
        press("a")
    assert table.game.outcome == "won"


def test_a_card_with_several_places_is_asked_about_in_the_pads_words():
    table, press = at_table(cardcore.new_game("freecell", deal=7))
    session, moves = table.session, table.game.legal_moves()
    steer(session, press, next(move.source for move in moves if move.target.startswith("foundation")))
    press("a")
    assert "A: yes, Y: another" in session.message
    second = session.choices[1]
    assert any(press("b")) and not session.choices and not any(press("b"))
    press("a y a")
    assert table.game.history == [second]


def test_the_buttons_lie_below_the_cards():
    pressed = []
    table, press = at_table(staircase(), buttons={"One": lambda: pressed.append(1), "Two": lambda: pressed.append(2)})
    press("down down down down a right a b x select a")
    assert pressed == [1, 2, 1] and len(table.game.history) == 1
    press("right right a")
    assert not table.game.history and table.session.cursor is None
    press("up")
    assert table.session.cursor in ("stock", "waste")
    table.game.resign()
    press("a a")
    assert pressed[3:] == [1]
    table.keyboard = False
    assert not any(press("x"))


def test_a_held_stick_goes_on_and_a_trembling_one_does_not():
    table, _ = at_table(staircase())

    def tilt(*values):
        for value in values:
            table.handle_event(Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value))

    tilt(0.1, 0.7, 0.55, 0.9)
    assert table.session.cursor == "tableau19"
    for seconds in (0.4, 0.12):
        table.update(seconds)
    tilt(0.2)
    table.update(1)
    assert table.session.cursor == "tableau21"


def application(**wishes):
    pygame.display.init()
    app = Application(Launch(**wishes))
    app.frame([], 0)

    def press(names):
        for name in names.split():
            app.frame(both(name), 0.05)

    return app, press


def choose(app, press, label):
    for name in ("down " * 12 + "right down " * 12 + "left down " * 12).split():
        if app.lobby.page.items[app.lobby.page.focus].label == label:
            return press("a")
        press(name)
    raise AssertionError(f"{label} cannot be reached")


def test_the_applications_menus():
    app, press = application()
    app.lobby.focus(app.lobby.page.find("featured/klondike"))
    press("down left a")
    assert app.lobby.page.title == "Scarab"
    press("a")
    while app.lobby.page:
        app.frame([], 0.1)
        press("b")
    press("x start")
    assert len(app.lobby.session.game.history) == 1
    choose(app, press, "Settings")
    choose(app, press, "Sound")
    press("b b")
    assert app.lobby.page is None and app.lobby.settings.sound is False
    app.lobby.close()


def test_a_name_is_spelt():
    app, press = application(ruleset="scarab", deck=" ".join(STAIRCASE))
    app.lobby.session.game.play("draw")
    press("start")
    choose(app, press, "Settings")
    choose(app, press, "Player")
    press("up up right down right left right up up a")
    assert app.lobby.player == "BAC"
    app.lobby.close()
