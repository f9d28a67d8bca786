"""The hooks that a plugin may implement. It takes only the arguments that it needs."""

# mypy: disable-error-code="empty-body"

from collections.abc import Callable, Iterable, Mapping, Sequence

import pluggy

from cardcore.engine.display import Gauge, MarkStyle
from cardcore.engine.effects import Award, Clock, Effect, Outcome, Timeout
from cardcore.engine.events import Ended, Event
from cardcore.engine.models import Model
from cardcore.engine.moves import Move
from cardcore.table.cards import Card
from cardcore.table.layout import Layout
from cardcore.table.position import Position

hookimpl = pluggy.HookimplMarker("cardcore")
hookspec = pluggy.HookspecMarker("cardcore")

# The hooks that decide which games can be won, and those that decide their score.
PLAY_HOOKS = frozenset({"offer_moves", "veto_move", "move_effects", "after_move", "settle", "outcome"})
SCORE_HOOKS = frozenset({"score_move", "adjust_score", "score_end"})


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
    def after_move(
        self, position: Position, move: Move, after: Position, plays: list[tuple[str, Card]]
    ) -> Effect | Iterable[Effect] | None:
        """What answers a move, once its own effects have led to `after`. `plays` are the cards that left the
        table, each with the pile that it lay in."""

    @hookspec
    def settle(self, position: Position) -> Effect | Iterable[Effect] | None:
        """What follows by itself, after the deal and after every move. Asked until nothing does."""

    @hookspec
    def score_move(
        self, position: Position, move: Move, after: Position, clock: Clock, score: int
    ) -> Award | Iterable[Award] | None:
        """What a move earns. `position`, `clock` and `score` are from just before it."""

    @hookspec
    def adjust_score(
        self, position: Position, move: Move, after: Position, awards: Sequence[Award]
    ) -> Award | Iterable[Award] | None:
        """What to add to a move's `awards`, or take from them. Rules are asked one by one in their order, and each
        sees what those before it gave."""

    @hookspec
    def score_end(
        self, position: Position, outcome: Outcome, clock: Clock, score: int
    ) -> Award | Iterable[Award] | None:
        """What the end of the game earns."""

    @hookspec
    def time_limit(self, position: Position, clock: Clock) -> float | None:
        """Seconds allowed for the next move. The least answer holds."""

    @hookspec
    def time_factor(self) -> float | None:
        """What every time limit is multiplied by. 0 turns the clock off. Answers are multiplied."""

    @hookspec(firstresult=True)
    def on_timeout(self, position: Position, clock: Clock) -> Timeout | None:
        """What happens when time runs out. With no answer the game is lost."""

    @hookspec(firstresult=True)
    def outcome(self, position: Position) -> Outcome | Ended | None:
        """ "won" or "lost" ends the game, and so does an `Ended` with a reason."""

    @hookspec(firstresult=True)
    def judge_end(self, position: Position, outcome: Outcome, score: int) -> Ended | None:
        """Another outcome for a game that has ended. Searches know nothing of it."""

    @hookspec
    def free_undos(self) -> int | None:
        """How many undos do not count as assistance. Answers are summed."""

    @hookspec
    def status(self, position: Position) -> Mapping[str, int | str | Gauge] | None:
        """More for the player to see, by label. Answers are merged."""

    @hookspec
    def declare_marks(self, layout: Layout) -> MarkStyle | Iterable[MarkStyle] | None:
        """How the marks that this rule gives meaning to are shown."""

    @hookspec
    def describe(self, layout: Layout) -> str | Iterable[str] | None:
        """This rule under its options, in a sentence or two for "How to play"."""

    @hookspec
    def find_mistakes(self, position: Position) -> Mapping[str, str] | None:
        """For `cardcore check`: what is wrong with this rule's options on a table as dealt, by option."""

    @hookspec(firstresult=True)
    def routine_move(self, position: Position) -> Move | None:
        """A move that needs no thought. When such moves alone win, frontends offer to finish the game."""

    @hookspec
    def rate_position(self, position: Position) -> float | None:
        """How near a win this looks, about 10 for a card put away. Summed; guides search and hints."""

    @hookspec
    def search_model(self, position: Position) -> Model | Iterable[Model] | None:
        """All that this rule does, in the fast searches' terms. A silent rule means the general search."""

    @hookspec(firstresult=True)
    def offer_solver(self, position: Position, models: tuple[Model, ...] | None) -> Callable[..., object] | None:
        """A function from a `Budget` to a `Solution`, if this plugin can solve the position. It is tried before
        cardcore's own solvers. `models` are those of all the rules, or None if one of them is silent."""

    @hookspec
    def on_event(self, event: Event) -> None:
        """Hears live play, never a search or a load. The only hook that may have side effects."""


HOOK_NAMES = tuple(name for name in vars(Hooks) if not name.startswith("_"))
