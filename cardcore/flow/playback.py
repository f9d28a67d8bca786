"""Watching a game again."""

from collections import deque
from collections.abc import Iterable

from cardcore.engine.applying import SECOND
from cardcore.engine.moves import Move
from cardcore.engine.playthrough import JournalEntry
from cardcore.flow.keys import plain_key
from cardcore.flow.session import Session
from cardcore.game import Game, playthrough_of, repeat, rewound
from cardcore.wording import say

_BEAT = 0.7  # seconds between moves that were made with no time between them


class Playback(Session):
    """Replays a game at its real pace, or `moves` from its deal. It takes no moves from the player."""

    def __init__(self, game: Game, moves: Iterable[Move] | None = None, running: bool = True) -> None:
        super().__init__(rewound(game))
        entries = playthrough_of(game).journal() if moves is None else [("play", move) for move in moves]
        self._entries: deque[JournalEntry] = deque(entries)
        self._is_timed = any(kind == "tick" for kind, _ in self._entries)
        self._waited = 0.0
        self.running = running

    @property
    def done(self) -> bool:
        return not self._entries

    def tick(self, seconds: float) -> None:
        self.keys = {}
        self.message = say("Replay. Space: stop or go, Enter: one move, Esc: leave")
        if self.running and not self.paused and self._entries:
            self._waited += seconds
            while self._entries and self._waited >= (wait := self._next_wait()):
                self._waited -= wait
                repeat(self.game, self._entries.popleft())
            if self._entries and self._entries[0][0] == "tick":
                self._spend(int(self._waited * SECOND))
                self._waited = 0

    def step(self) -> None:
        """Go on to the next thing that happened."""
        while self._entries:
            left = playthrough_of(self.game).state.left
            if self._entries[0][0] == "tick" and left and left < self._entries[0][1]:
                self._spend(left)
                return
            if repeat(self.game, self._entries.popleft()):
                return

    def commands(self) -> list[str]:
        return [] if self.done else ["stop" if self.running else "go", "step"]

    def command(self, name: str) -> None:
        if name in ("stop", "go", "step"):
            self.running = name == "go"
        if name == "step":
            self.step()

    def press(self, key: str) -> bool:
        toggle = "stop" if self.running else "go"
        name = {"space": toggle, "p": toggle, "enter": "step", "right": "step"}.get(plain_key(key))
        self.command(name or "")
        return name is not None

    def play(self, move: Move | str, pile: str | None = None) -> bool:
        return False

    def pick(self, pile: str, index: int | None = None, ask: bool = False) -> None:
        """The cards of a replay cannot be picked."""

    def movable(self, pile: str, index: int) -> list[str]:
        return []

    def _next_wait(self) -> float:
        kind, detail = self._entries[0]
        if kind == "tick":
            return float(detail / SECOND)
        return 0 if self._is_timed else _BEAT

    def _spend(self, time: int) -> None:
        if time:
            self._entries[0] = "tick", self._entries[0][1] - time
            repeat(self.game, ("tick", time))
