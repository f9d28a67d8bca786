"""One deal as it has been played: what a `Game` is to the rest of cardcore."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardcore.engine.applying import with_plain_numbers
from cardcore.engine.chain import Chain, chain_of, links_of, unchain
from cardcore.engine.describing import declared_marks
from cardcore.engine.effects import Effect, Outcome
from cardcore.engine.events import Event, Played, Redone, Undone
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State
from cardcore.engine.refusals import resolve
from cardcore.engine.rulebook import Rulebook, plugin_name
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import ClockTooFast, IllegalMove, InputError
from cardcore.table.cards import Card
from cardcore.table.dealing import Board, lay_out, lay_out_board
from cardcore.table.shuffle import Deal
from cardcore.wording import say

MAX_TIMEOUTS_IN_A_TICK = 10_000
MAX_RULE_CHANGES = 50
GAVE_UP = say("You gave up")
_MAX_RUN = 2**31
_AUTOMATIC = ("automatic", "decide")
_quickly = tuple.__new__  # a named tuple from all its fields, in half the time of its constructor

#: One thing that was done to a game: ("tick", nanoseconds), ("play" | "automatic", move), ("act", effects),
#: ("rules", the new ruleset), ("decide", (outcome, reason)), or ("undo" | "redo" | "resign", None).
JournalEntry = tuple[str, Any]


class Step(NamedTuple):
    before: State
    move: Move | None


class AutomaticStep(Step):
    """A move that was made for the player. To them it is part of the step before it."""

    __slots__ = ()


class Timeline(NamedTuple):
    """All that a step changes, as one value: a failed step just never replaces it."""

    state: State
    past: Chain = None  # of steps
    future: Chain = None  # (the state that an undo left, the item of `past` that it took)
    journal: Chain = None
    assisted: bool = False
    moves: int = 0  # how many steps of `past` are moves


class Playthrough:
    """Saves, records, searches and the flow use this, through `playthrough_of(game)`. No listener hears it."""

    referee: Referee

    def __init__(
        self,
        ruleset: Ruleset,
        order: Sequence[Card],
        deal: Deal | None,
        plugins: Iterable[object] = (),
        opening: tuple[Effect, ...] = (),
        board: Board | None = None,
    ) -> None:
        """`opening` is what a journey carries into the game. It is part of the start, and no power-up.
        A `board` is laid out in place of the deal."""
        self.board = board
        self.opening = opening
        self.order = tuple(order)
        self.deal = deal
        self.extra_plugins = _labelled(plugins, taken=recipe_of(ruleset).rulebook.plugins)
        self.first_ruleset = ruleset
        self.rule_changes = 0
        self._use(ruleset)
        if board:
            position = lay_out_board(ruleset.layout, board)
        else:
            position = lay_out(ruleset.layout, recipe_of(ruleset).plan, self.order, deal)
        self.start = self.referee.start(position)
        if opening and not self.start.outcome:
            self.start = self.referee.act(self.start, opening, [])
        self.starts_at_deal = True
        self.timeline = Timeline(self.start)

    def __copy__(self) -> "Playthrough":
        twin = object.__new__(Playthrough)
        vars(twin).update(vars(self))
        return twin

    def __getstate__(self) -> tuple[object, dict[str, Any]]:
        """The chains go first, link by link, or a long game would be too deep to pickle."""
        state, past, future, journal, _, _ = self.timeline
        furthest = unchain(future)[0][0] if future else state
        chains = (self.start.ledger, state.ledger, furthest.ledger, past, future, journal)
        return list(map(links_of, chains)), vars(self)

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        vars(self).update(state[1])

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def last_step_is_automatic(self) -> bool:
        past = self.timeline.past
        return past is not None and isinstance(past[0], AutomaticStep)

    @property
    def next_step_is_automatic(self) -> bool:
        """Of the step that a redo would bring back."""
        future = self.timeline.future
        return future is not None and isinstance(future[0][1], AutomaticStep)

    def states(self) -> list[State]:
        """The state before each step that stands, and then the present one."""
        return [state for state, _ in unchain(self.timeline.past)] + [self.state]

    def journal(self) -> list[JournalEntry]:
        return unchain(self.timeline.journal)

    def undos(self) -> int:
        return sum(kind == "undo" for kind, _ in self.journal())

    def free_undos(self) -> int:
        """How many more the rules allow that are no assistance."""
        allowed: int = sum(self.referee.rulebook.joined("free_undos", int))
        return allowed and max(0, allowed - self.undos())

    def longest_run(self) -> int:
        runs = (state.position.recall("run", 0) for state in self.states())
        return max((run for run in runs if isinstance(run, int) and 0 <= run < _MAX_RUN), default=0)

    def stop_the_clock(self) -> None:
        """Go on as a search sees the game: with no time limit and no time bonus."""
        self.referee = Referee(self.referee.rulebook, timed=False)
        self.timeline = self.timeline._replace(state=replace(self.state, left=None))

    def rewound(self) -> "Playthrough":
        """A copy at the start of the journal."""
        twin = copy.copy(self)
        twin.restart_at(self.start)
        twin.starts_at_deal = self.starts_at_deal
        twin.first_ruleset = self.first_ruleset
        twin._use(self.first_ruleset)
        return twin

    def restart_at(self, state: State) -> None:
        """Forget the history, and go on from a state that need not follow from the deal."""
        self.start, self.starts_at_deal = state, False
        self.first_ruleset, self.rule_changes = self.ruleset, 0
        self.timeline = Timeline(state)

    def mark_assisted(self) -> None:
        self.timeline = self.timeline._replace(assisted=True)

    def repeat(self, entry: JournalEntry, most_timeouts: int = MAX_TIMEOUTS_IN_A_TICK) -> list[Event]:
        """Do again what a journal says was done."""
        kind, detail = entry
        if kind == "tick":
            return self.pass_time(detail, most_timeouts)
        if kind in ("play", "automatic"):
            return self.play(detail, is_automatic=kind == "automatic")
        if kind == "act":
            return self.act(detail)
        if kind == "rules":
            return self.change_rules(detail)
        if kind == "decide":
            return self.decide(*detail)
        return {"undo": self.undo, "redo": self.redo, "resign": self.resign}[kind]()

    def play(self, wanted: Move | str, is_automatic: bool = False) -> list[Event]:
        events: list[Event] = []
        state = self.timeline.state
        move = resolve(self.referee, state, wanted)
        self._step(self.referee.play(state, move, events), move, ("automatic" if is_automatic else "play", move))
        return events

    def act(self, effects: tuple[Effect, ...]) -> list[Event]:
        events: list[Event] = []
        effects = tuple(map(with_plain_numbers, effects))
        try:
            after = self.referee.act(self._unfinished(), effects, events)
        except TypeError as error:
            raise InputError(f"an effect has a field of the wrong type: {error}") from error
        self._step(after, None, ("act", effects))
        self.mark_assisted()
        return events

    def resign(self) -> list[Event]:
        events: list[Event] = []
        self._step(self.referee.end(self._unfinished(), "lost", GAVE_UP, events), None, ("resign", None))
        return events

    def decide(self, outcome: Outcome, reason: str) -> list[Event]:
        """End the game for a reason outside its rules, such as a challenge's goal. It is part of the step before."""
        events: list[Event] = []
        self._step(self.referee.end(self._unfinished(), outcome, reason, events), None, ("decide", (outcome, reason)))
        return events

    def undo(self) -> list[Event]:
        state, past, future, journal, _, moves = self.timeline
        if past is None:
            raise IllegalMove(say("there is nothing to undo"))
        step, earlier = past
        assisted = self.timeline.assisted or not self.free_undos()
        moves -= step.move is not None
        self.timeline = Timeline(
            step.before, earlier, ((state, step), future), (("undo", None), journal), assisted, moves
        )
        return [Undone()]

    def redo(self) -> list[Event]:
        _, past, future, journal, _, moves = self.timeline
        if future is None:
            raise IllegalMove(say("there is nothing to redo"))
        (state, step), later = future
        moves += step.move is not None
        self.timeline = Timeline(state, (step, past), later, (("redo", None), journal), True, moves)
        return [Redone()]

    def pass_time(self, total: int, most_timeouts: int = MAX_TIMEOUTS_IN_A_TICK) -> list[Event]:
        """Let `total` nanoseconds pass. Even none lets a clock that stands at zero run out."""
        state, past, future, journal, assisted, moves = self.timeline
        if state.outcome:
            return []
        events: list[Event] = []
        remaining, timeouts = total, 0
        while not state.outcome:
            if state.left is None or state.waiting or remaining < state.left:
                state, remaining = _spend(state, remaining), 0
                break
            timeouts += 1
            if timeouts > most_timeouts:
                raise ClockTooFast(f"one tick ran the clock out over {most_timeouts} times; tick less")
            remaining -= state.left
            expired = _spend(state, state.left)
            step: list[Event] = []
            state = self.referee.time_out(expired, step)
            events += step
            if not state.waiting:
                move = next((event.move for event in step if isinstance(event, Played)), None)
                past, future = (Step(_rewind_clock(expired), move), past), None
                moves += move is not None
        spent = total - remaining
        if journal and journal[0][0] == "tick":  # ticks in a row are kept as one
            (_, earlier), journal = journal
            spent += earlier
        self.timeline = Timeline(state, past, future, (("tick", spent), journal), assisted, moves)
        return events

    def change_rules(self, ruleset: Ruleset) -> list[Event]:
        """Go on under other options of the same game. What has happened stands, points and power-ups too."""
        self._unfinished()
        if self.rule_changes == MAX_RULE_CHANGES:
            raise InputError(say("the rules of one game can change at most {limit} times", limit=MAX_RULE_CHANGES))
        referee = self._referee_for(ruleset)
        state, past, _, journal, assisted, moves = self.timeline
        events: list[Event] = []
        past = chain_of(step._replace(before=referee.take_over(step.before, [])) for step in unchain(past))
        state = referee.take_over(state, events)
        self.timeline = Timeline(state, past, None, (("rules", ruleset), journal), assisted, moves)
        self.rule_changes += 1
        self._use(ruleset)
        return events

    def _use(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.referee = self._referee_for(ruleset)
        self.legend = recipe_of(ruleset).legend
        if self.extra_plugins:
            self.legend = {**declared_marks(self.referee.rulebook, ruleset.layout), **self.legend}

    def _referee_for(self, ruleset: Ruleset) -> Referee:
        shared = recipe_of(ruleset).rulebook
        return Referee(Rulebook(shared.plugins | self.extra_plugins) if self.extra_plugins else shared)

    def _unfinished(self) -> State:
        if self.state.outcome:
            raise IllegalMove(say("the game is over"))
        return self.state

    def _step(self, after: State, move: Move | None, entry: JournalEntry) -> None:
        state, past, _, journal, assisted, moves = self.timeline
        step = _quickly(AutomaticStep if entry[0] in _AUTOMATIC else Step, (state, move))
        self.timeline = _quickly(
            Timeline, (after, (step, past), None, (entry, journal), assisted, moves + (move is not None))
        )


def _spend(state: State, time: int) -> State:
    left = None if state.left is None else max(0, state.left - time)
    return replace(state, elapsed=state.elapsed + time, on_move=state.on_move + time, left=left)


def _rewind_clock(state: State) -> State:
    """Undoing the clock's own move gives a fresh clock, or it would strike again at once."""
    spent = max(0, state.on_move)
    return replace(state, elapsed=max(0, state.elapsed - spent), on_move=0, left=spent)


def _labelled(plugins: Iterable[object], taken: Iterable[str]) -> dict[str, object]:
    if not isinstance(plugins, Iterable) or isinstance(plugins, str):
        raise InputError("plugins is a list of plugin objects, such as plugins=[MyRule()]")
    labels: dict[str, object] = {}
    for plugin in plugins:
        label = plugin_name(plugin)
        while label in labels or label in taken:
            label += "'"
        labels[label] = plugin
    return labels
