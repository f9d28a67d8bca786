"""Watching a game again."""

from collections import deque
from collections.abc import Iterable

from cardcore.engine.game import Deed, Game
from cardcore.engine.moves import Move
from cardcore.engine.referee import SECOND, unchain
from cardcore.flow.keys import plain_key
from cardcore.flow.session import Session
from cardcore.wording import say

_BEAT = 0.7  # seconds between moves that were made with no time between them


class Playback(Session):
    """Replays a game at its real pace, or `moves` from its deal. It takes no moves from the player."""

    def __init__(self, game: Game, moves: Iterable[Move] | None = None, running: bool = True) -> None:
        super().__init__(game._rewound())
        recorded: list[Deed] = unchain(game._timeline.journal)
        self._deeds: deque[Deed] = deque(recorded if moves is None else [("play", move) for move in moves])
        self._is_timed = any(kind == "tick" for kind, _ in self._deeds)
        self._waited = 0.0
        self.running = running

    @property
    def done(self) -> bool:
        return not self._deeds

    def tick(self, seconds: float) -> None:
        self.keys = {}
        self.message = say("Replay. Space: stop or go, Enter: one move, Esc: leave")
        if self.running and not self.paused and self._deeds:
            self._waited += seconds
            while self._deeds and self._waited >= (wait := self._next_wait()):
                self._waited -= wait
                self.game._repeat(self._deeds.popleft())
            if self._deeds and self._deeds[0][0] == "tick":
                self._spend(int(self._waited * SECOND))
                self._waited = 0

    def step(self) -> None:
        """Go on to the next thing that happened."""
        while self._deeds:
            left = self.game._timeline.state.left
            if self._deeds[0][0] == "tick" and left and left < self._deeds[0][1]:
                self._spend(left)
                return
            if self.game._repeat(self._deeds.popleft()):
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
        kind, detail = self._deeds[0]
        return float(detail / SECOND) if kind == "tick" else 0 if self._is_timed else _BEAT

    def _spend(self, time: int) -> None:
        self._deeds[0] = "tick", self._deeds[0][1] - time
        self.game._repeat(("tick", time))
