"""The one mutable object: a game's history, clock and score."""

import copy
import numbers
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardcore.engine.effects import Award, Effect, Outcome
from cardcore.engine.events import Event, Redone, Undone
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import MAX_SECONDS, SECOND, Chain, Referee, State, unchain
from cardcore.engine.refusals import resolve
from cardcore.engine.rulebook import Rulebook, plugin_name
from cardcore.engine.ruleset import Ruleset
from cardcore.engine.view import Table, View, table_of, view_of
from cardcore.errors import IllegalMove, InputError, quote
from cardcore.files import PathLike
from cardcore.table.cards import Card
from cardcore.table.dealing import lay_out
from cardcore.table.position import Position
from cardcore.wording import say

MAX_TIMEOUTS_IN_A_TICK = 10_000

# One thing that was done to a game: ("tick", nanoseconds), ("play", move), ("act", effects),
# or ("undo" | "redo" | "resign", None).
Deed = tuple[str, Any]


class Timeline(NamedTuple):
    """All that changes in a game, as one value: a failed step just never replaces it."""

    state: State
    past: Chain = None  # (the state before a step, its move or None)
    future: Chain = None  # (the state that an undo left, the item of `past` that it took)
    journal: Chain = None
    assisted: bool = False


class Game:
    """A game in play. Make one with `new_game` or `load_game`."""

    def __init__(
        self, ruleset: Ruleset, order: Sequence[Card], deal: int | None, plugins: Iterable[object] = ()
    ) -> None:
        self.ruleset = ruleset
        self.deal = deal
        #: Set when a save no longer replays under today's rules and opened at its stored state.
        self.notice: str | None = None
        self._order = tuple(order)
        shared = ruleset._rulebook
        self._plugins = _label(plugins, taken=shared.plugins)
        self._referee = Referee(Rulebook(shared.plugins | self._plugins) if self._plugins else shared)
        self._start = self._referee.start(lay_out(ruleset.layout, ruleset._plan, self._order))
        self._timeline = Timeline(self._start)
        self._listeners: tuple[Callable[[Event], object], ...] = ()
        self._seen: tuple[Position, Table] | None = None
        self._live = True
        self._rounding = 0.0

    @property
    def score(self) -> int:
        return self._timeline.state.score

    @property
    def outcome(self) -> Outcome | None:
        return self._timeline.state.outcome

    @property
    def position(self) -> Position:
        """Every card, hidden ones too. Show a player `view()` instead."""
        return self._timeline.state.position

    @property
    def ledger(self) -> list[Award]:
        """Every award that makes up the score, oldest first."""
        return unchain(self._timeline.state.ledger)

    @property
    def history(self) -> list[Move]:
        """The moves that stand, the clock's included, oldest first."""
        return [move for _, move in unchain(self._timeline.past) if move]

    @property
    def assisted(self) -> bool:
        """Whether an undo, a hint or `act` was ever used."""
        return self._timeline.assisted

    @property
    def can_undo(self) -> bool:
        return self._timeline.past is not None

    @property
    def can_redo(self) -> bool:
        return self._timeline.future is not None

    def legal_moves(self) -> list[Move]:
        """Every move that `play` would take now; none once the game is over."""
        return labelled(self._timeline.state.moves, self.ruleset.layout)

    def view(self) -> View:
        state = self._timeline.state
        if self._seen is None or self._seen[0] is not state.position:  # most frames bring only time
            self._seen = state.position, table_of(state.position, self._referee.rulebook)
        return view_of(state, self._seen[1])

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, or raise IllegalMove with the reason."""
        events: list[Event] = []
        state = self._timeline.state
        chosen = resolve(self._referee, state, move)
        return self._step(self._referee.play(state, chosen, events), ("play", chosen), events)

    def act(self, *effects: Effect) -> list[Event]:
        """Change the game from outside its rules, as a power-up does. History keeps it like a move."""
        state, events = self._unfinished(), list[Event]()
        try:
            after = self._referee.act(state, effects, events)
        except TypeError as error:
            raise InputError(f"an effect has a field of the wrong type: {error}") from error
        return self._step(after, ("act", effects), events)

    def resign(self) -> list[Event]:
        state, events = self._unfinished(), list[Event]()
        return self._step(self._referee.end(state, "lost", say("You gave up"), events), ("resign", None), events)

    def tick(self, seconds: float) -> list[Event]:
        """Let time pass. The game reads no clock of its own."""
        if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real | float):
            raise InputError(f"a tick is a number of seconds, not {quote(seconds)}")
        if not 0 <= seconds <= MAX_SECONDS:
            raise InputError(f"a tick is a finite, non-negative time of at most 10^9 s, not {quote(seconds)}")
        # Carrying the rounding over makes three ticks of 1/3 s a whole second.
        exact = float(seconds) * SECOND + self._rounding
        whole = max(0, round(exact))
        events = self._pass_time(whole, MAX_TIMEOUTS_IN_A_TICK)
        self._rounding = exact - whole
        return events

    def undo(self) -> list[Event]:
        """Go back to just before the last move. This marks the game as assisted for good."""
        state, past, future, journal, _ = self._timeline
        if past is None:
            raise IllegalMove(say("there is nothing to undo"))
        step, earlier = past
        future = ((state, step), future)
        return self._commit(Timeline(step[0], earlier, future, (("undo", None), journal), True), [Undone()])

    def redo(self) -> list[Event]:
        _, past, future, journal, _ = self._timeline
        if future is None:
            raise IllegalMove(say("there is nothing to redo"))
        (state, step), later = future
        return self._commit(Timeline(state, (step, past), later, (("redo", None), journal), True), [Redone()])

    def listen(self, listener: Callable[[Event], object]) -> Callable[[], None]:
        """Call `listener` with each event of live play. Returns a function that stops it."""
        self._listeners += (listener,)

        def stop() -> None:
            self._listeners = tuple(other for other in self._listeners if other is not listener)

        return stop

    def copy(self) -> "Game":
        """An independent game at the same point, which no listener hears."""
        twin = copy.copy(self)
        twin._listeners, twin._live = (), False
        return twin

    def dumps(self) -> str:
        """The game as JSON text, for `loads_game`."""
        from cardcore.engine.saving import dumps

        return dumps(self)

    def save(self, path: PathLike) -> None:
        from cardcore.engine.saving import write

        write(path, self.dumps())

    def __str__(self) -> str:
        return str(self.view())

    def __repr__(self) -> str:
        return f"<Game {self.ruleset.name} deal={self.deal} score={self.score} outcome={self.outcome}>"

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def _states(self) -> list[State]:
        """The state before each step that stands, and then the present one."""
        return [state for state, _ in unchain(self._timeline.past)] + [self._timeline.state]

    def _rewound(self) -> "Game":
        twin = self.copy()
        twin._timeline = Timeline(self._start)
        return twin

    def _repeat(self, deed: Deed) -> list[Event]:
        kind, detail = deed
        if kind == "tick":
            return self._pass_time(detail, 20 * MAX_TIMEOUTS_IN_A_TICK)  # the journal merges ticks
        if kind == "play":
            return self.play(detail)
        if kind == "act":
            return self.act(*detail)
        return {"undo": self.undo, "redo": self.redo, "resign": self.resign}[kind]()

    def _mark_assisted(self) -> None:
        self._timeline = self._timeline._replace(assisted=True)

    def _unfinished(self) -> State:
        if self.outcome:
            raise IllegalMove(say("the game is over"))
        return self._timeline.state

    def _step(self, after: State, deed: Deed, events: list[Event]) -> list[Event]:
        state, past, _, journal, assisted = self._timeline
        past = ((state, deed[1] if deed[0] == "play" else None), past)
        return self._commit(Timeline(after, past, None, (deed, journal), assisted or deed[0] == "act"), events)

    def _pass_time(self, total: int, most_timeouts: int) -> list[Event]:
        state, past, future, journal, assisted = self._timeline
        if state.outcome or not total:
            return []
        events: list[Event] = []
        remaining = total
        for _ in range(most_timeouts):
            if state.left is None or state.waiting or remaining < state.left:
                state, remaining = _spend(state, remaining), 0
                break
            remaining -= state.left
            expired, first = _spend(state, state.left), len(events)
            state = self._referee.time_out(expired, events)
            if not state.waiting:
                move = getattr(events[first + 1], "move", None)
                past, future = ((_rewind_clock(expired), move), past), None
            if state.outcome:
                break
        else:
            raise InputError(f"one tick ran the clock out over {most_timeouts} times; tick less")
        spent = total - remaining
        if journal and journal[0][0] == "tick":
            spent, journal = spent + journal[0][1], journal[1]
        return self._commit(Timeline(state, past, future, (("tick", spent), journal), assisted), events)

    def _commit(self, timeline: Timeline, events: list[Event]) -> list[Event]:
        before, self._timeline = self._timeline, timeline
        rulebook = self._referee.rulebook
        try:
            if self._live and rulebook.has("on_event"):
                for event in events:
                    rulebook.ask("on_event", event=event)
        except BaseException:
            self._timeline = before
            raise
        for listener in self._listeners:
            for event in events:
                listener(event)
        return events


def _spend(state: State, time: int) -> State:
    left = None if state.left is None else max(0, state.left - time)
    return replace(state, elapsed=state.elapsed + time, on_move=state.on_move + time, left=left)


def _rewind_clock(state: State) -> State:
    """Undoing the clock's own move gives a fresh clock, or it would strike again at once."""
    spent = max(0, state.on_move)
    return replace(state, elapsed=max(0, state.elapsed - spent), on_move=0, left=spent)


def _label(plugins: Iterable[object], taken: Iterable[str]) -> dict[str, object]:
    if not isinstance(plugins, Iterable) or isinstance(plugins, str):
        raise InputError("plugins is a list of plugin objects, such as plugins=[MyRule()]")
    labels: dict[str, object] = {}
    for plugin in plugins:
        label = plugin_name(plugin)
        while label in labels or label in taken:
            label += "'"
        labels[label] = plugin
    return labels
