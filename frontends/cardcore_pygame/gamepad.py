"""pygame's events for gamepads as names: the four directions, and the buttons as an Xbox pad calls them."""

import contextlib

import pygame

DIRECTIONS = ("left", "right", "up", "down")

_CONTROLLER_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a", pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x", pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select", pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left", pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up", pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}  # fmt: skip
# A plain joystick only numbers its buttons. These are the numbers of an Xbox pad.
_JOYSTICK_BUTTONS = dict(enumerate(("a", "b", "x", "y", "lb", "rb", "select", "start")))
_HAT = {(-1, 0): "left", (1, 0): "right", (0, 1): "up", (0, -1): "down"}
_CONTROLLER_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_JOYSTICK_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
PAD_EVENTS = _CONTROLLER_EVENTS + _JOYSTICK_EVENTS
_FULL_TILT = 32767
_PUSHED, _RELEASED = 0.6, 0.4  # of a stick's tilt; the gap keeps a trembling one from firing again
_DELAY, _INTERVAL = 0.35, 0.11  # seconds, for a direction that is held


class Gamepad:
    """All pads together. One that is open as a controller also reports as a joystick, which is ignored."""

    def __init__(self) -> None:
        self.held: str | None = None
        self._wait = 0.0
        self._controllers: set[int] = set()
        self._tilted: dict[tuple[int, int], str] = {}  # by pad and axis

    def pressed(self, event: pygame.event.Event) -> str | None:
        pad = getattr(event, "instance_id", 0)
        if event.type in (pygame.JOYDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self.held = None
        if event.type in _CONTROLLER_EVENTS:
            self._controllers.add(pad)
        elif event.type not in _JOYSTICK_EVENTS or pad in self._controllers:
            return None
        if name := self._name(event, pad):
            self.held, self._wait = name if name in DIRECTIONS else None, _DELAY
        return name

    def repeated(self, seconds: float) -> str | None:
        self._wait -= seconds
        if self.held is None or self._wait > 0:
            return None
        self._wait = _INTERVAL
        return self.held

    def _name(self, event: pygame.event.Event, pad: int) -> str | None:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return _CONTROLLER_BUTTONS.get(event.button)
        if event.type == pygame.JOYBUTTONDOWN:
            return _JOYSTICK_BUTTONS.get(event.button)
        if event.type == pygame.CONTROLLERBUTTONUP:
            self._let_go(_CONTROLLER_BUTTONS.get(event.button))
            return None
        if event.type == pygame.JOYHATMOTION:
            self.held = None
            return _HAT.get(tuple(event.value))
        tilt = event.value / _FULL_TILT if event.type == pygame.CONTROLLERAXISMOTION else event.value
        return self._by_stick(pad, event.axis, tilt) if event.axis < 2 else None

    def _by_stick(self, pad: int, axis: int, tilt: float) -> str | None:
        direction = DIRECTIONS[2 * axis + (tilt > 0)]
        if abs(tilt) < _RELEASED:
            self._let_go(self._tilted.pop((pad, axis), None))
        elif abs(tilt) > _PUSHED and self._tilted.get((pad, axis)) != direction:
            self._tilted[pad, axis] = direction
            return direction
        return None

    def _let_go(self, name: str | None) -> None:
        if self.held == name:
            self.held = None


class Devices:
    """Keeps each pad open for as long as it is plugged in. A host opens its own."""

    def __init__(self) -> None:
        self._open: dict[int, object] = {}

    def start(self) -> None:
        with contextlib.suppress(pygame.error, NotImplementedError, ImportError):
            from pygame._sdl2 import controller

            pygame.joystick.init()
            controller.init()

    def follow(self, event: pygame.event.Event) -> None:
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
        elif event.type == pygame.JOYDEVICEADDED:
            with contextlib.suppress(pygame.error):  # it may be gone again
                from pygame._sdl2 import controller

                index, joystick = event.device_index, pygame.joystick.Joystick(event.device_index)
                known = controller.Controller(index) if controller.is_controller(index) else None
                self._open[joystick.get_instance_id()] = joystick, known
