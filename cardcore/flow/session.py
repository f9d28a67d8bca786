"""One game as a player meets it: pointing, keys, hints and pause. It stores nothing."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from cardcore.engine.applying import SECOND
from cardcore.engine.events import Event
from cardcore.engine.moves import Move, is_plain_draw, origins, turns_the_stock
from cardcore.engine.notation import labelled
from cardcore.engine.refusals import why_stuck
from cardcore.engine.view import View
from cardcore.errors import ClockTooFast, IllegalMove
from cardcore.flow.automatic import SafeCards, play_as_one, redo_whole_move, undo_whole_move
from cardcore.flow.choosing import are_alike, moves_from, taken
from cardcore.flow.dead_end_watch import DeadEndWatch
from cardcore.flow.haste import Haste, Spot
from cardcore.flow.jobs import Cancelled, Executor, Job
from cardcore.flow.keys import DIRECTIONS, assign_keys, next_pile, numbered_piles, plain_key, table_key
from cardcore.flow.narration import describe_move, elapsed_text
from cardcore.flow.notes import Note
from cardcore.game import Game, playthrough_of
from cardcore.search.coach import Advice, advise, note_hint
from cardcore.search.finishing import can_finish, finishing_moves
from cardcore.search.puzzle import puzzle_of
from cardcore.wording import as_phrase, say

TOO_FAST = say("This game's clock is too fast to play against, so it is paused. Give it more seconds.")
_GUESSING = say("Too many misses in a row. Look first: you can play again in a moment.")
_THINKING = say("Looking for a hint…")
_PATIENCE = 0.4  # seconds for which a hint may be awaited in silence
_BLINK = 10**7  # nanoseconds
_EVENTS_KEPT = 2000  # for a frontend that never takes them
_KEYS = {
    "space": "draw", "d": "draw", "u": "undo", "backspace": "undo", "y": "redo", "h": "hint", "p": "pause",
    "f": "finish",
}  # fmt: skip


class Session:
    """Frontends draw its fields and pass it the player's input. `disabled` names commands to switch off.
    Searches go to `executor`, or else each to a thread of its own. With `auto_home`, safe cards go home by
    themselves. With `dead_ends`, a game that has only useless moves left says so, and offers to give up.
    With `stopwatch`, frontends show the time and the moves."""

    DEAD_END = say("No useful move is left. Undo, take a new deal, or give up.")

    def __init__(
        self,
        game: Game,
        disabled: Iterable[str] = (),
        *,
        executor: Executor | None = None,
        auto_home: bool = False,
        dead_ends: bool = False,
        stopwatch: bool = False,
    ) -> None:
        self.game = game
        self.auto_home = auto_home
        self.disabled = frozenset(disabled)
        self.paused = False
        self.clock_stopped = False  # unlike in a pause, the cards stay in view and can be played
        self.keys: dict[str, str] = {}  # by pile
        self.cursor: str | None = None
        self.selected: str | None = None
        self.choices: list[Move] = []  # for the selected pile, the preferred one first
        self.hinted: Move | None = None
        self.message = ""  # the last refusal, hint or question
        self.notes: list[Note] = []  # to show beside the table
        self._announced = ""
        self._haste = Haste()
        self._events: deque[Event] = deque(maxlen=_EVENTS_KEPT)
        self._refused: list[str] = []
        self._hinting = Job(executor)
        self._hint_awaited = 0.0  # seconds
        self._safe_cards = SafeCards(game)
        self._watch = DeadEndWatch(game, executor) if dead_ends else None
        self._has_told_dead_end = False
        self._has_stopwatch = stopwatch
        self._heard = playthrough_of(game).timeline
        self._rare_commands: list[str] | None = None
        puzzle = puzzle_of(playthrough_of(game).referee.rulebook, game.position)
        self._only_target = puzzle.play.target if puzzle else None  # every card goes there, so it needs no key
        self._stop_listening = game.listen(self._hear)
        self._assign_keys()

    @property
    def view(self) -> View:
        return self.game.view()

    @property
    def busy(self) -> bool:
        """Whether a search is under way or a card is about to go home, so that `tick` should come soon."""
        return self._hinting.is_running or self._is_sending_home() or bool(self._watch and self._watch.is_searching)

    @property
    def time_and_moves(self) -> tuple[str, int] | None:
        """To show in play. None without a stopwatch, and in a game against the clock, which has enough to watch."""
        timeline = playthrough_of(self.game).timeline
        if not self._has_stopwatch or timeline.state.left is not None:
            return None
        return elapsed_text(timeline.state.elapsed / SECOND), timeline.moves

    @property
    def is_announcing(self) -> bool:
        """Whether the message is one that must not be missed."""
        return bool(self.message) and self.message is self._announced

    @property
    def is_held(self) -> bool:
        """Whether plays are ignored for a moment, after several quick refusals in a game with a clock."""
        return self._haste.is_holding

    def announce(self, message: str) -> None:
        self.message = self._announced = message

    def take_events(self) -> list[Event]:
        """All that has happened since the last call, whoever played it."""
        events = list(self._events)
        self._events.clear()
        return events

    def take_refusals(self) -> list[str]:
        """The piles whose cards were refused since the last call."""
        refused, self._refused = self._refused, []
        return refused

    def close(self) -> None:
        self._hinting.cancel()
        if self._watch:
            self._watch.close()
        self._stop_listening()

    def tick(self, seconds: float) -> None:
        self._hinting.deliver()
        self._tell_of_slow_hint(seconds)
        try:
            if not self.paused:
                self._check_pace()
                self.game.tick(0 if self._clock_waits() else seconds)
                self._haste.tick(seconds)
                self._follow_up(seconds)
        except ClockTooFast:
            self.paused, self.message = True, TOO_FAST
        if self.is_held and not self.game.outcome:
            self.announce(_GUESSING)
        elif self.message is _GUESSING:
            self.message = ""

    def wait(self) -> None:
        """Block until a hint that was asked for has come, and all that follows from the last move has happened."""
        self._hinting.deliver(wait=True)
        if self._is_sending_home():
            self._safe_cards.send_all()
        if self._watch and not self.paused:
            self._watch.wait()
            self._tell_dead_end()

    def commands(self) -> list[str]:
        """Those that would do something now: of draw, undo, redo, hint, pause, finish and give_up, and the text
        of each move that no click on a pile makes."""
        game = self.game
        if self._rare_commands is None:  # frontends call this on every frame
            loose = [str(move) for move in self._loose_moves()]
            self._rare_commands = ["finish", *loose] if can_finish(game) else loose
        usable = {"draw": self._draw_move(), "undo": game.can_undo, "redo": game.can_redo, "hint": not game.outcome}
        usable |= {
            "pause": not game.outcome,
            "give_up": self._is_dead_end(),
            **dict.fromkeys(self._rare_commands, True),
        }
        names = [name for name, can in usable.items() if can and (name == "pause" or not self.paused)]
        return [name for name in names if name not in self.disabled]

    def label_of(self, command: str) -> str | None:
        """What to call give_up, a draw that is no plain one, or a command that is a move's text, as a message.
        None for the others."""
        if command == "draw" and (draw := self._draw_move()) and not is_plain_draw(draw):
            return describe_move(draw, self.game.ruleset.layout)
        if command == "give_up":
            return say("Give up")
        move = next((move for move in self._loose_moves() if str(move) == command), None)
        return describe_move(move, self.game.ruleset.layout) if move else None

    def command(self, name: str) -> None:
        if name in self.disabled or (self.paused and name != "pause"):
            return
        if name == "pause":
            self.paused = not self.paused and not self.game.outcome
        elif name in ("undo", "redo"):
            self._try(partial(undo_whole_move if name == "undo" else redo_whole_move, self.game))
        elif name == "hint":
            if not self.game.outcome and not self._hinting.is_running:
                self._hinting.start(partial(_advise, self.game.copy()), self._show_hint)
        elif name == "finish":
            if moves := finishing_moves(self.game):
                self._try(partial(play_as_one, self.game, moves))
            else:
                self.message = say("there is more to do than routine moves")
        elif name == "give_up" and self._is_dead_end():
            self.game.resign()
        else:
            self.play((name == "draw" and self._draw_move()) or name)

    def play(self, move: Move | str, pile: str | None = None) -> bool:
        """Make a move. If it is refused, `message` says why."""
        return not self.paused and self._try(partial(self.game.play, move), pile)

    def pick(self, pile: str, index: int | None = None, ask: bool = False, *, at: Spot | None = None) -> None:
        """Point at a pile, or at its card `index`. This makes the obvious move, or completes a selection.
        With `ask`, a card that has several places to go is selected instead; without, one of a pair is.
        `at` is where a click fell, in card widths, so that a double click plays one card."""
        is_draw = not self.selected and self.view.piles[pile].role == "stock"
        if self.paused or self.game.outcome or (at and self._haste.is_second_click(at)):
            return
        if not is_draw and self._haste.ignores_a_play():
            return
        before = self.game.position
        self._pick(pile, index, ask)
        if at and self.game.position is not before and self.game.history[-1].cards:
            self._haste.note_click(at)

    def movable(self, pile: str, index: int) -> list[str]:
        """The piles that the cards from `index` up may be dropped on."""
        size = len(self.view.piles[pile].cards) - index
        moves = [move for move in self.game.legal_moves() if pile in origins(move) and move.cards]
        return [name for name in self.view.piles if any(taken(m) == size and _leads_to(m, name) for m in moves)]

    def drop(self, pile: str, index: int, target: str) -> bool:
        """Finish dragging the cards from `index` up onto another pile."""
        if self._haste.ignores_a_play():
            return False
        self._deselect()
        cards = self.view.piles[pile].cards[index:]
        for move in moves_from(self.game, pile, len(cards)):
            if target != pile and _leads_to(move, target):
                return self.play(move)
        if target != pile and cards and cards[0]:
            self.play(f"{cards[0]} {pile} {target} x{len(cards)}", pile)
        return False

    def press(self, key: str) -> bool:
        """Act on a typed character or a key's name ("left", "enter", "tab", "escape"). False if it means nothing."""
        by_key = {letter: pile for pile, letter in self.keys.items()}
        key = table_key(key) if table_key(key) in by_key else plain_key(key)
        if self.paused:
            self.paused = key not in ("p", "space", "enter")
            return not self.paused
        if key == "f" and "give_up" in self.commands():  # the one way left to finish
            self.command("give_up")
        elif key in _KEYS and _KEYS[key] not in self.disabled:
            self.command(_KEYS[key])
        elif key in by_key:
            self.pick(by_key[key], ask=True)
        elif key in DIRECTIONS:
            self.cursor = next_pile(self.view, self.cursor, DIRECTIONS[key])
        elif key == "tab":
            self._next_choice()
        elif key == "enter" and self.choices and self.cursor in (None, self.selected):
            self.play(self.choices[0])
        elif key == "enter" and self.cursor:
            self.pick(self.cursor, ask=True)
        elif key == "escape" and self.choices:
            self._deselect()
        else:
            return False
        return True

    def _pick(self, pile: str, index: int | None, ask: bool) -> None:
        selected, choices = self.selected, self.choices
        self._deselect()
        if selected == pile:
            if ask:
                self.play(choices[0])
            return
        if selected and (fitting := [move for move in choices if _leads_to(move, pile)]):
            self.play(fitting[0])
            return
        shown = self.view.piles[pile]
        is_fanned = shown.fan != "none" and shown.show is None
        size = len(shown.cards) - index if index is not None and is_fanned and index < len(shown.cards) else None
        moves = moves_from(self.game, pile, size) or self._only_move_to(pile)
        if not moves:
            self._refuse(pile, size or 1)
            return
        needs_choice = not are_alike(self.game, moves) if ask else bool(moves[0].sources)
        takes_back = shown.role == "foundation" and moves[0].carries  # which a stray click must not do
        if not (needs_choice or takes_back):
            self.play(moves[0])
            return
        self.selected, self.choices = pile, moves
        if ask:
            self._ask()
        else:
            self.hinted = None
            self.message = say("Now choose its pair") if moves[0].sources else say("Now choose where it goes")

    def _only_move_to(self, pile: str) -> list[Move]:
        """Where piles show their numbers, pointing at the place of the one card in play sends it there."""
        moves = playthrough_of(self.game).state.moves
        if len(moves) != 1 or moves[0].target != pile:
            return []
        piles = self.view.piles
        return list(moves) if any(piles[name].group == piles[pile].group for name in numbered_piles(self.view)) else []

    def _clock_waits(self) -> bool:
        return self.clock_stopped or self._is_sending_home()

    def _is_sending_home(self) -> bool:
        return self.auto_home and not self.paused and self._safe_cards.next_move is not None

    def _is_dead_end(self) -> bool:
        return self._watch is not None and self._watch.is_dead_end

    def _follow_up(self, seconds: float) -> None:
        if self._is_sending_home():
            self._safe_cards.tick(seconds)
        elif self._watch:
            self._watch.tick(seconds)
            self._tell_dead_end()

    def _tell_of_slow_hint(self, seconds: float) -> None:
        if not self._hinting.is_running:
            self._hint_awaited = 0
            if self.message is _THINKING:
                self.message = ""
            return
        self._hint_awaited += seconds
        if self._hint_awaited > _PATIENCE and not self.choices:
            self.message = _THINKING

    def _tell_dead_end(self) -> None:
        """Once after each step, and not over another message."""
        if self._is_dead_end() and not self._has_told_dead_end and not self.message:
            self._has_told_dead_end = True
            self.announce(self.DEAD_END)

    def _check_pace(self) -> None:
        """Finds out early, and without freezing the frontend, that a tick would never end."""
        state = playthrough_of(self.game).state
        if state.left is not None and state.left + state.on_move < _BLINK:
            playthrough_of(self.game.copy()).pass_time(_BLINK, most_timeouts=300)

    def _next_choice(self) -> None:
        """With nothing selected, Tab offers the moves that have no pile to point at."""
        if self.choices:
            self.choices = self.choices[1:] + self.choices[:1]
        else:
            self.choices = self._loose_moves()
        self.cursor = self.selected if self.cursor else None
        if self.choices:
            self._ask()

    def _ask(self) -> None:
        self.hinted = None
        move, others = describe_move(self.choices[0], self.game.ruleset.layout), len(self.choices) > 1
        self.message = say("{move}? Enter: yes, Tab: another", move=move) if others else say("{move}?", move=move)

    def _deselect(self) -> None:
        self.selected, self.choices, self.message = None, [], ""

    def _draw_move(self) -> Move | None:
        moves, layout = playthrough_of(self.game).state.moves, self.game.ruleset.layout
        return next((move for move in moves if turns_the_stock(move, layout)), None)

    def _loose_moves(self) -> list[Move]:
        """Those with no pile to point at, and those whose pile an earlier action has taken."""
        legal, loose = playthrough_of(self.game).state.moves, []
        taken_by: dict[object, Move] = {}
        for move in legal:
            if not move.handles or (not move.carries and taken_by.setdefault((move.handles, move.cards), move) != move):
                loose.append(move)
        return labelled(legal, self.game.ruleset.layout, only=loose) if loose else []

    def _refuse(self, pile: str, size: int) -> None:
        if self.view.piles[pile].cards or self.view.piles[pile].role == "stock":
            self.message = why_stuck(playthrough_of(self.game).referee, self.game.position, pile, size)
            self._note_refusal(pile)

    def _note_refusal(self, pile: str) -> None:
        self._refused.append(pile)
        if self.view.time_left is not None:
            self._haste.note_refusal()
        if self.is_held:
            self.announce(_GUESSING)

    def _try(self, step: Callable[[], object], pile: str | None = None) -> bool:
        try:
            step()
        except IllegalMove as error:
            self.message = error.reason
            if pile:
                self._note_refusal(pile)
            return False
        return True

    def _show_hint(self, advice: Advice) -> None:
        hint = advice.hint
        note_hint(self.game)
        self._deselect()
        self.hinted = hint.move if hint else None
        if hint is None:
            self.message = say("No useful move is left") if advice.is_dead_end else say("No useful move was found")
            return
        move = describe_move(hint.move, self.game.ruleset.layout)
        self.message = say("Hint: {move} ({reason})", move=move, reason=as_phrase(hint.reason))

    def _hear(self, event: Event) -> None:
        self._events.append(event)
        timeline = playthrough_of(self.game).timeline
        if self._heard is not timeline:  # once for all the events of a step
            self._heard = timeline
            self._deselect()
            self._hinting.cancel()
            self._rare_commands = self.hinted = None
            self._assign_keys()
            self._safe_cards.note_step()
            if self._watch:
                self._watch.note_step()
                self._has_told_dead_end = False
                self._tell_dead_end()

    def _assign_keys(self) -> None:
        moves = playthrough_of(self.game).state.moves
        self.keys = assign_keys(self.view, self.keys, self._only_target, moves)
        if self.cursor:
            self.cursor = next_pile(self.view, self.cursor, (0, 0))


def _advise(game: Game, _: Cancelled) -> Advice:
    return advise(game)


def _leads_to(move: Move, pile: str) -> bool:
    return pile in move.sources if move.sources else pile == move.target
