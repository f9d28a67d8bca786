"""A gamepad on a page, as the keys that would do the same."""

import pygame

from cardcore.flow import Lobby

_KEYS = {
    "left": pygame.K_LEFT, "right": pygame.K_RIGHT, "up": pygame.K_UP, "down": pygame.K_DOWN,
    "a": pygame.K_RETURN, "b": pygame.K_ESCAPE, "start": pygame.K_ESCAPE,
    "lb": pygame.K_PAGEUP, "rb": pygame.K_PAGEDOWN,
}  # fmt: skip
_WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ .-0123456789"


def key_event(name: str) -> pygame.event.Event | None:
    return pygame.event.Event(pygame.KEYDOWN, key=_KEYS[name], unicode="", mod=0) if name in _KEYS else None


def spell(lobby: Lobby, typed: str, direction: str) -> None:
    """As on an arcade machine: up and down turn the last character, right adds one, and left takes one away."""
    if direction == "left":
        lobby.press("backspace")
    elif direction == "right" or not typed:
        lobby.press(typed[-1:] or ("9" if direction == "down" else "A"))
    else:
        place = _WHEEL.find(typed[-1].upper()) + (1 if direction == "up" else -1)
        lobby.press("backspace")
        lobby.press(_WHEEL[place % len(_WHEEL)])
