"""The hooks that a plugin may implement. It takes only the arguments that it needs."""

# mypy: disable-error-code="empty-body"

from collections.abc import Iterable, Mapping

import pluggy

from cardcore.engine.effects import Award, Clock, Effect, Outcome, Timeout
from cardcore.engine.events import Event
from cardcore.engine.models import Model
from cardcore.engine.moves import Move
from cardcore.table.position import Position

hookimpl = pluggy.HookimplMarker("cardcore")
hookspec = pluggy.HookspecMarker("cardcore")

# The hooks that decide which games can be won, and those that decide their score.
PLAY_HOOKS = frozenset({"offer_moves", "veto_move", "move_effects", "settle", "outcome"})
SCORE_HOOKS = frozenset({"score_move", "score_end"})


class Hooks:
    @hookspec
    def offer_moves(self, position: Position) -> Iterable[Move] | None:
        """The moves that this rule allows. Answers are joined."""

    @hookspec(firstresult=True)
    def veto_move(self, position: Position, move: Move) -> str | None:
        """A reason refuses an offered move; None lets it pass."""

    @hookspec(firstresult=True)
    def explain_move(self, position: Position, move: Move) -> str | None:
        """Why a move that the player tried was not offered. Its `target` may be None."""

    @hookspec
    def move_effects(self, position: Position, move: Move) -> Effect | Iterable[Effect] | None:
        """What a move does. The core itself carries the cards of a `move` or a `pair` to the target."""

    @hookspec
    def settle(self, position: Position) -> Effect | Iterable[Effect] | None:
        """What follows by itself, after the deal and after every move. Asked until nothing does."""

    @hookspec
    def score_move(
        self, position: Position, move: Move, after: Position, clock: Clock, score: int
    ) -> Award | Iterable[Award] | None:
        """What a move earns. `position`, `clock` and `score` are from just before it."""

    @hookspec
    def score_end(
        self, position: Position, outcome: Outcome, clock: Clock, score: int
    ) -> Award | Iterable[Award] | None:
        """What the end of the game earns."""

    @hookspec
    def time_limit(self, position: Position, clock: Clock) -> float | None:
        """Seconds allowed for the next move. The least answer holds."""

    @hookspec(firstresult=True)
    def on_timeout(self, position: Position, clock: Clock) -> Timeout | None:
        """What happens when time runs out. With no answer the game is lost."""

    @hookspec(firstresult=True)
    def outcome(self, position: Position) -> Outcome | None:
        """ "won" or "lost" ends the game."""

    @hookspec
    def status(self, position: Position) -> Mapping[str, int | str] | None:
        """More for the player to see, by label. Answers are merged."""

    @hookspec(firstresult=True)
    def routine_move(self, position: Position) -> Move | None:
        """A move that needs no thought. When such moves alone win, frontends offer to finish the game."""

    @hookspec
    def rate_position(self, position: Position) -> float | None:
        """How near a win this looks, about 10 for a card put away. Summed; guides search and hints."""

    @hookspec
    def search_model(self, position: Position) -> Model | None:
        """All that this rule does, in the fast search's terms. A silent rule means the general search."""

    @hookspec
    def on_event(self, event: Event) -> None:
        """Hears live play, never a search or a load. The only hook that may have side effects."""


HOOK_NAMES = tuple(name for name in vars(Hooks) if not name.startswith("_"))
