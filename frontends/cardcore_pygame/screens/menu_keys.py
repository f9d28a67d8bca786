"""The keys for getting through a long menu."""

import pygame

LEAPS = {pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown", pygame.K_HOME: "home", pygame.K_END: "end"}
_REPEATED = (
    pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE,
)  # fmt: skip
_DELAY, _INTERVAL = 0.35, 0.07  # seconds


class HeldKey:
    """pygame's own repeat is for all keys, and a held Enter would run on through the pages."""

    def __init__(self) -> None:
        self._event: pygame.event.Event | None = None
        self._wait = 0.0

    @property
    def is_held(self) -> bool:
        return self._event is not None

    def repeats(self, events: list[pygame.event.Event], seconds: float) -> list[pygame.event.Event]:
        self._wait -= seconds
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._event, self._wait = event if event.key in _REPEATED else None, _DELAY
        if self._event and not pygame.key.get_pressed()[self._event.key]:
            self._event = None
        if self._event is None or self._wait > 0:
            return []
        self._wait = _INTERVAL
        return [self._event]
