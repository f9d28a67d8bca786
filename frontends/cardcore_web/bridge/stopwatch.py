"""The time between a worker's turns."""

import time

_SLEEP = 2.0  # seconds; a longer gap means that the machine or the tab slept


class Stopwatch:
    """Unlike `Lobby.elapsed`, it can be set back: the time that a phone takes to open a game is not the player's."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._steady, self._wall = time.monotonic(), time.time()

    def lap(self) -> float | None:
        """Seconds since the last lap, or None after a sleep, which only the wall clock is sure to count."""
        steady, wall = self._steady, self._wall
        self.restart()
        return None if max(self._steady - steady, self._wall - wall) > _SLEEP else self._steady - steady
