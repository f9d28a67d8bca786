"""The time outside the game."""

import datetime
import time
from collections.abc import Callable

_SLEEP = 2.0  # seconds; a longer gap between readings means that the machine or the program slept


class WallClock:
    """`source` gives the seconds since 1970. Without it the system's clocks are read."""

    def __init__(self, source: Callable[[], float] | None = None) -> None:
        self._source = source
        self._last: tuple[float, float] | None = None

    def now(self) -> float:
        return self._source() if self._source else time.time()

    def today(self) -> datetime.date:
        return datetime.date.fromtimestamp(self.now())

    def elapsed(self) -> float | None:
        """Seconds since the last call, or None after a sleep."""
        now = self.now()  # this one counts a suspended machine's time, but can be set back
        steady = now if self._source else time.monotonic()
        last_steady, last_now = self._last or (steady, now)
        self._last = steady, now
        if max(steady - last_steady, now - last_now) > _SLEEP:
            return None
        return max(0, steady - last_steady)
