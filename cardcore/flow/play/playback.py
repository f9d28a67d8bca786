"""Watching a game again."""

import bisect
import copy
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardcore.engine.applying import SECOND
from cardcore.engine.events import Event, Played, Redone, Undone
from cardcore.engine.moves import Move
from cardcore.engine.playthrough import JournalEntry, Playthrough
from cardcore.flow.play.keys import plain_key
from cardcore.flow.play.session import Session
from cardcore.flow.play.taps import Spot
from cardcore.game import Game, jump, playthrough_of, repeat, rewound
from cardcore.present.blocks import Note
from cardcore.wording import say

_BEAT = 0.7  # seconds between moves that were made with no time between them
_BRISK_WAIT = 2  # seconds that a brisk replay shows of a longer wait
_SPEEDS = (1, 2, 4, 0.5)
_LABELS = {"back": say("Step back"), "stop": say("Stop"), "go": say("Play"), "step": say("One move")}
_KEYS = {"enter": "step", "right": "step", "left": "back", "backspace": "back", "s": "speed"}


class _Cursor(NamedTuple):
    """A place in a journal: an entry, and for a tick how much of it has passed."""

    entry: int = 0
    spent: int = 0


class _Stop(NamedTuple):
    """The game just after something happened."""

    cursor: _Cursor
    playthrough: Playthrough
    moves: int


class Playback(Session):
    """Replays a game at its real pace, or `moves` from its deal with the clock off. It takes no moves from
    the player. A scrubber runs from 0 to `length`, stands at `position`, and calls `seek`."""

    def __init__(self, game: Game, moves: Iterable[Move] | None = None, running: bool = True) -> None:
        super().__init__(rewound(game))
        playthrough = playthrough_of(self.game)
        self._entries: list[JournalEntry] = playthrough_of(game).journal()
        if moves is not None:
            self._entries = [("play", move) for move in moves]
            playthrough.stop_the_clock()
        self.running = running
        self.speed: float = 1
        self.is_brisk = False
        self.title = say("Replay")
        self._is_timed = any(kind == "tick" for kind, _ in self._entries)
        self._stops = self._find_stops(copy.copy(playthrough))
        self._most_moves = max(stop.moves for stop in self._stops)
        self._cursor, self._waited = _Cursor(), 0.0
        self._refresh()

    @property
    def done(self) -> bool:
        return self._cursor.entry == len(self._entries)

    @property
    def length(self) -> int:
        return len(self._stops) - 1

    @property
    def position(self) -> int:
        return bisect.bisect_right(self._stops, self._cursor, key=lambda stop: stop.cursor) - 1

    @property
    def prompt(self) -> None:
        """A replay asks nothing: its next move is the answer."""
        return None

    def seek(self, position: int) -> None:
        stop = self._stops[max(0, min(position, self.length))]
        if stop.cursor != self._cursor:
            self._cursor, self._waited = stop.cursor, 0
            jump(self.game, copy.copy(stop.playthrough))
        self._refresh()

    def tick(self, seconds: float) -> None:
        if self.running and not self.paused and not self.done:
            skipped = max(0, self._next_wait() - _BRISK_WAIT) if self.is_brisk else 0
            self._waited += seconds * self.speed + skipped
            while not self.done and self._waited >= (wait := self._next_wait()):
                self._waited -= wait
                self._cursor, _ = self._advance(self._cursor, partial(repeat, self.game))
            if not self.done and self._entries[self._cursor.entry][0] == "tick":
                if time := int(self._waited * SECOND):
                    self._cursor, _ = self._advance(self._cursor, partial(repeat, self.game), time)
                self._waited = 0
        self._refresh()

    def step(self) -> None:
        """Go on to the next thing that happened."""
        self._cursor, _ = self._next_happening(self._cursor, playthrough_of(self.game), partial(repeat, self.game))
        self._refresh()

    def commands(self) -> list[str]:
        """Of back, stop, go, step and speed."""
        names = ["back"] if self.position else []
        return names if self.done else [*names, "stop" if self.running else "go", "step", "speed"]

    def label_of(self, command: str) -> str | None:
        return say("Speed ×{speed}", speed=f"{self.speed:g}") if command == "speed" else _LABELS.get(command)

    def command(self, name: str) -> None:
        if name in _LABELS:
            self.running = name == "go"
        if name == "step":
            self.step()
        elif name == "back":
            self.seek(self.position - 1)
        elif name == "speed":
            self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)] if self.speed in _SPEEDS else 1

    def press(self, key: str) -> bool:
        toggle = "stop" if self.running else "go"
        name = {"space": toggle, "p": toggle, **_KEYS}.get(plain_key(key))
        self.command(name or "")
        return name is not None

    def play(self, move: Move | str, pile: str | None = None) -> bool:
        return False

    def pick(self, pile: str, index: int | None = None, ask: bool = False, *, at: Spot | None = None) -> None:
        """The cards of a replay cannot be picked."""

    def movable(self, pile: str, index: int) -> list[str]:
        return []

    def _refresh(self) -> None:
        counter = say("Move {number} of {total}", number=self._stops[self.position].moves, total=self._most_moves)
        self.keys, self.card_keys, self.notes = {}, {}, [Note(self.title), Note(counter)]
        self.message = say("Space: stop or go, arrows: a move back or on, S: speed, Esc: leave")

    def _next_wait(self) -> float:
        kind, detail = self._entries[self._cursor.entry]
        if kind == "tick":
            return float((detail - self._cursor.spent) / SECOND)
        return 0 if self._is_timed else _BEAT

    def _advance(
        self, cursor: _Cursor, do: Callable[[JournalEntry], list[Event]], most_time: int | None = None
    ) -> tuple[_Cursor, list[Event]]:
        """Do the entry at the cursor, or of a tick at most so much."""
        kind, detail = self._entries[cursor.entry]
        if kind != "tick":
            return _Cursor(cursor.entry + 1), do((kind, detail))
        if most_time and most_time < detail - cursor.spent:
            return _Cursor(cursor.entry, cursor.spent + most_time), do((kind, most_time))
        return _Cursor(cursor.entry + 1), do((kind, detail - cursor.spent))

    def _next_happening(
        self, cursor: _Cursor, playthrough: Playthrough, do: Callable[[JournalEntry], list[Event]]
    ) -> tuple[_Cursor, list[Event]]:
        events: list[Event] = []
        while cursor.entry < len(self._entries) and not events:
            cursor, events = self._advance(cursor, do, playthrough.state.left)
        return cursor, events

    def _find_stops(self, playthrough: Playthrough) -> list[_Stop]:
        stops = [_Stop(_Cursor(), copy.copy(playthrough), 0)]
        while True:
            cursor, events = self._next_happening(stops[-1].cursor, playthrough, playthrough.repeat)
            if not events:
                return stops
            made = sum(isinstance(event, Played | Redone) - isinstance(event, Undone) for event in events)
            stops.append(_Stop(cursor, copy.copy(playthrough), max(0, stops[-1].moves + made)))
