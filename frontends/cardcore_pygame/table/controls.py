"""What the mouse, the keyboard and a gamepad do at a table."""

from collections.abc import Callable

import pygame

from cardcore import say
from cardcore.flow import Playback, Session, move_in_words
from cardcore.present import Button
from cardcore_pygame.gamepad import DIRECTIONS, Gamepad
from cardcore_pygame.table import pointer
from cardcore_pygame.table.buttons import Buttons
from cardcore_pygame.table.scene import Pointing, Scene

_PAD_COMMANDS = {"x": "draw", "y": "hint", "lb": "undo", "rb": "redo", "start": "pause"}


class Controls:
    """`catch_up` sets the cards moving after a step."""

    def __init__(self, session: Session, buttons: Buttons, catch_up: Callable[[], None]) -> None:
        self.grip: pointer.Grip | None = None
        self.gamepad = Gamepad()
        self._session, self._buttons, self._catch_up = session, buttons, catch_up
        self._mouse: pointer.Point = (-1, -1)
        self._focus: int | None = None  # the button that a gamepad points at
        self._cursor: str | None = None  # the pile that it pointed at before
        self._shows_keys = self._has_gamepad = False

    def pointing(self, scene: Scene) -> Pointing:
        grip, buttons = self.grip, self._row(scene)
        lit = pygame.Rect(self._mouse, (1, 1)).collidelist(scene.button_rects(buttons))
        if self._focus is not None:
            lit = min(self._focus, len(buttons) - 1)
        targets = tuple(grip.targets) if grip and grip.is_drag else ()
        token = -1 if grip else pygame.Rect(self._mouse, (1, 1)).collidelist(scene.margins.tokens.rects)
        return Pointing(
            buttons, lit, self._shows_keys, targets, self._has_gamepad, token, self._answer_at(scene, self._mouse)
        )

    def let_go(self, scene: Scene | None) -> None:
        self.grip = None
        if scene:
            if scene.scrubber:
                scene.scrubber.is_held = False
            scene.sprites.follow([], self._session.view, scene.geometry)

    def press_key(self, key: str) -> bool:
        self._focus, self._has_gamepad = None, False
        session = self._session
        if session.prompt:
            self._mouse = -1, -1  # or the answer under it would stay lit, and not the one that Enter gives
        self._shows_keys |= key in (*session.keys.values(), *session.card_keys.values(), *DIRECTIONS, "tab", "enter")
        return self._session.press(key)

    def handle_mouse(self, event: pygame.event.Event, scene: Scene) -> bool:
        self._mouse, self._focus, self._has_gamepad = event.pos, None, False
        if grip := self.grip:
            grip.move(event.pos, scene.geometry)
            scene.sprites.hold(grip.pile, grip.index, grip.shift, self._session.view.piles[grip.pile].open)
            if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self.grip = None
                grip.release(self._session, scene.geometry)
                self._catch_up()
                self.let_go(scene)
            return True
        if event.type != pygame.MOUSEBUTTONDOWN or not scene.rect.collidepoint(event.pos):
            return False
        self._shows_keys = False
        if event.button == pygame.BUTTON_RIGHT and not self._is_second_tap(scene, event.pos):
            self._session.command("draw")
        elif event.button == pygame.BUTTON_LEFT:
            self._click(scene, event.pos)
        return bool(event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT))

    def press_pad(self, name: str, scene: Scene | None) -> bool:
        """False for a B that has nothing to take back, which a host may take for leaving."""
        session, buttons = self._session, self._row(scene)
        self._mouse, self._shows_keys, self._has_gamepad = (-1, -1), False, True
        if not buttons:
            self._leave_buttons()
        if name == "select" and self._focus is None:
            self._enter_buttons(buttons)
        elif name == "select":
            self._leave_buttons()
        elif name == "y" and session.choices:
            session.press("tab")
        elif name in _PAD_COMMANDS:
            session.command(_PAD_COMMANDS[name])
        elif self._focus is not None:
            self._among_buttons(name, buttons, min(self._focus, len(buttons) - 1))
        elif name == "b":
            return not session.paused and bool(session.choices) and session.press("escape")
        else:
            self._among_cards(name, buttons)
        if len(session.choices) > 1 and not session.prompt:  # the session's question names keys
            move = move_in_words(session.choices[0], session.game.position)
            session.message = say("{move}? A: yes, Y: another", move=move)
        return True

    def _row(self, scene: Scene | None) -> tuple[Button, ...]:
        if not (scene and scene.margins.button_bar.height):
            return ()
        return self._buttons.few(scene.is_left_handed) if scene.has_few_buttons else self._buttons.row()

    def _answer_at(self, scene: Scene, point: pointer.Point) -> int:
        boxes = places.answers if (places := scene.prompt) else []
        return next((number for number, box in enumerate(boxes) if box.holds(point)), -1)

    def _is_second_tap(self, scene: Scene, point: pointer.Point) -> bool:
        return self._session.is_second_tap(pointer.spot_of(point, scene.geometry))

    def _click(self, scene: Scene, point: pointer.Point) -> None:
        pointing = self.pointing(scene)
        if (pointing.lit_button >= 0 or self._session.paused) and self._is_second_tap(scene, point):
            return
        if pointing.lit_button >= 0:
            self._buttons.press(pointing.buttons[pointing.lit_button])
        elif self._session.paused:
            self._session.paused = False
        elif pointing.lit_answer >= 0:
            self._session.answer(pointing.lit_answer, at=pointer.spot_of(point, scene.geometry))
        elif (places := scene.prompt) and places.plate.holds(point):
            if places.close.holds(point):
                self._session.press("escape")
        elif pointing.token < 0:
            self._session.cursor = None
            self.grip = pointer.press(self._session, scene.geometry, point)

    def _among_cards(self, name: str, buttons: tuple[Button, ...]) -> None:
        session = self._session
        before = session.cursor, session.cursor_index
        is_replay = isinstance(session, Playback)
        if name == "a" and (is_replay or session.paused):
            session.press("space")
        elif name == "a" and not session.game.outcome:
            session.press("enter" if session.cursor or session.choices or session.prompt else "left")
        elif is_replay and name in ("left", "right"):
            session.press(name)
        elif is_replay or session.paused or session.game.outcome or (session.prompt and name == "down"):
            self._enter_buttons(buttons)
        else:
            session.press(name)
            if name == "down" and (session.cursor, session.cursor_index) == before:  # there is no lower pile
                self._enter_buttons(buttons)

    def _enter_buttons(self, buttons: tuple[Button, ...]) -> None:
        """At one that stands out, such as Finish, or else at the first. The cursor is put away meanwhile."""
        if usable := [number for number, button in enumerate(buttons) if button.enabled]:
            self._focus = min(usable, key=lambda number: not buttons[number].is_prominent)
            self._cursor, self._session.cursor = self._session.cursor, None

    def _leave_buttons(self) -> None:
        if self._focus is not None:
            self._focus = None
            self._session.point_at(self._cursor, self._session.cursor_index)

    def _among_buttons(self, name: str, buttons: tuple[Button, ...], focus: int) -> None:
        if name == "a":
            self._buttons.press(buttons[focus])
        elif name in ("left", "right"):
            self._focus = (focus + (1 if name == "right" else -1)) % len(buttons)
        elif name in ("up", "b"):
            self._leave_buttons()
