"""Those who hear a game's events: its plugins first, and then its listeners."""

from collections import deque
from collections.abc import Callable

from cardcore.engine.events import Event
from cardcore.engine.playthrough import Playthrough, Timeline

Listener = Callable[[Event], object]


class Audience:
    """A step that is made while an earlier one is being told waits its turn, so all hear events in their order."""

    def __init__(self, plugins_hear: bool, listeners: tuple[Listener, ...] = ()) -> None:
        self.plugins_hear = plugins_hear
        self.listeners = listeners
        self._untold: deque[tuple[Timeline, list[Event], tuple[Listener, ...]]] = deque()

    @property
    def is_hearing(self) -> bool:
        return bool(self._untold)

    def add(self, listener: Listener) -> Callable[[], None]:
        """Gives a function that removes it."""
        self.listeners += (listener,)

        def remove() -> None:
            self.listeners = tuple(other for other in self.listeners if other is not listener)

        return remove

    def tell(self, playthrough: Playthrough, before: Timeline, events: list[Event]) -> list[Event]:
        """Of the step from `before`. If a plugin objects by raising, the step is taken back."""
        if not (self.listeners or playthrough.referee.rulebook.has("on_event")):
            return events
        self._untold.append((before, events, self.listeners))
        if len(self._untold) == 1:
            try:
                while self._untold:
                    self._tell_step(playthrough, *self._untold[0])
                    self._untold.popleft()
            finally:
                self._untold.clear()
        return events

    def _tell_step(
        self, playthrough: Playthrough, before: Timeline, events: list[Event], listeners: tuple[Listener, ...]
    ) -> None:
        try:
            for event in events if self.plugins_hear else ():
                playthrough.referee.rulebook.ask("on_event", event=event)
        except BaseException:
            playthrough.timeline = before
            raise
        for listener in listeners:
            for event in events:
                listener(event)
