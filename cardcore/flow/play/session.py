"""One game as a player meets it: its commands, keys, hints and clock. It stores nothing."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import partial

from cardcore.engine.applying import SECOND
from cardcore.engine.events import Event
from cardcore.engine.moves import Move, is_plain_draw, turns_the_stock
from cardcore.errors import ClockTooFast
from cardcore.flow.jobs import Cancelled, Executor, Job
from cardcore.flow.play.automatic import SafeCards, play_as_one, redo_whole_move, undo_whole_move
from cardcore.flow.play.choosing import gives_up
from cardcore.flow.play.dead_end_watch import DeadEndWatch
from cardcore.flow.play.keys import (
    DIRECTIONS,
    assign_keys,
    faces_in,
    keys_for_cards,
    keys_for_moves,
    next_card,
    next_pile,
    plain_key,
    table_key,
)
from cardcore.flow.play.selection import Selection
from cardcore.game import Game, playthrough_of
from cardcore.present.arranging import moved
from cardcore.present.blocks import Note
from cardcore.present.boxes import Point
from cardcore.present.words import elapsed_text, move_in_words
from cardcore.search.adjacent.matching import adjacent_game
from cardcore.search.coach import Advice, advise, note_hint
from cardcore.search.finishing import can_finish, finishing_moves
from cardcore.wording import as_phrase, say

_TOO_FAST = say("This game's clock is too fast to play against, so it is paused. Give it more seconds.")
_NO_USEFUL_MOVE = say("No useful move is left")
_THINKING = say("Looking for a hint…")
_PATIENCE = 0.4  # seconds for which a hint may be awaited in silence
_ANSWER_KEYS = "1234567890"
_BLINK = 10**7  # nanoseconds
_EVENTS_KEPT = 2000  # for a frontend that never takes them
_KEYS = {
    "space": "draw", "d": "draw", "u": "undo", "backspace": "undo", "y": "redo", "h": "hint", "p": "pause",
    "f": "finish",
}  # fmt: skip


class Session(Selection):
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
        super().__init__(game)
        self.auto_home = auto_home
        self.disabled = frozenset(disabled)
        self.clock_stopped = False  # unlike in a pause, the cards stay in view and can be played
        self.hides_score = False  # and the stopwatch, but never a clock that runs out
        self.places: Mapping[str, Point] = {}  # for the arrow keys, where a frontend has moved the piles
        self.keys: dict[str, str] = {}  # by pile
        self.card_keys: dict[tuple[str, int], str] = {}  # by an open pile and the index of a card in it
        self.move_keys: dict[str, str] = {}  # by the text of a move that has no pile to point at
        self.notes: list[Note] = []  # to show beside the table
        self._events: deque[Event] = deque(maxlen=_EVENTS_KEPT)
        self._hinting = Job(executor)
        self._hint_awaited = 0.0  # seconds
        self._safe_cards = SafeCards(game)
        self._watch = DeadEndWatch(game, executor) if dead_ends else None
        self._has_told_dead_end = False
        self._has_stopwatch = stopwatch
        self._heard = playthrough_of(game).timeline
        self._rare_commands: list[str] | None = None
        adjacent = adjacent_game(playthrough_of(game).referee.rulebook, game.position)
        self._only_target = adjacent.play.target if adjacent else None  # every card goes there, so it needs no key
        self._stop_listening = game.listen(self._hear)
        self._assign_keys()

    @property
    def busy(self) -> bool:
        """Whether a search is under way or a card is about to go home, so that `tick` should come soon."""
        return self._hinting.is_running or self._is_sending_home() or bool(self._watch and self._watch.is_searching)

    @property
    def time_and_moves(self) -> tuple[str, int] | None:
        """To show in play. None without a stopwatch, and in a game against the clock, which has enough to watch."""
        timeline = playthrough_of(self.game).timeline
        if not self._has_stopwatch or self.hides_score or timeline.state.left is not None:
            return None
        return elapsed_text(timeline.state.elapsed / SECOND), timeline.moves

    def take_events(self) -> list[Event]:
        """All that has happened since the last call, whoever played it."""
        events = list(self._events)
        self._events.clear()
        return events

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
                self._follow_up(seconds)
        except ClockTooFast:
            self.paused = True
            self.announce(_TOO_FAST, "too_fast")
        self._guard.tick(seconds)
        self._tell_of_hold()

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
            return move_in_words(draw, self.game.position)
        if command == "give_up":
            return say("Give up")
        move = next((move for move in self._loose_moves() if str(move) == command), None)
        return move_in_words(move, self.game.position) if move else None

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
        is_played = super().play(move, pile)
        if not is_played and move == "draw" and self._is_stock_out_of_reach():
            self._explain(_NO_USEFUL_MOVE)
        return is_played

    def press(self, key: str) -> bool:
        """Act on a typed character or a key's name ("left", "enter", "tab", "escape"). False if it means nothing."""
        by_key: dict[str, tuple[str, int | None]] = {letter: (pile, None) for pile, letter in self.keys.items()}
        by_key |= {letter: place for place, letter in self.card_keys.items()}
        key = table_key(key) if table_key(key) in by_key else plain_key(key)
        if self.paused:
            self.paused = key not in ("p", "space", "enter")
            return not self.paused
        if self._press_in_prompt(key):
            return True
        if key == "f" and "give_up" in self.commands():  # the one way left to finish
            self.command("give_up")
        elif key in _KEYS and _KEYS[key] not in self.disabled:
            self.command(_KEYS[key])
        elif key in by_key:
            self.pick(*by_key[key], ask=True)
        elif move := next((text for text, letter in self.move_keys.items() if letter == key), None):
            self._press_move_key(move)
        elif key in DIRECTIONS:
            self._move_cursor(DIRECTIONS[key])
        elif key == "tab":
            self._next_choice()
        elif key == "enter" and self.choices and self._is_cursor_at_rest():
            self.play(self.choices[0])
        elif key == "enter" and self.cursor:
            self.pick(self.cursor, self.cursor_index, ask=True)
        elif key == "escape" and self.choices:
            self._deselect()
        else:
            return False
        return True

    def point_at(self, pile: str | None, index: int | None = None) -> None:
        """Put the cursor on a pile. In an open one it goes to the face nearest `index`, or else to the top one."""
        faces = faces_in(self.view.piles[pile]) if pile else []
        wanted = max(faces, default=0) if index is None else index
        self.cursor, self.cursor_index = pile, min(faces, key=lambda each: abs(each - wanted), default=None)

    def _press_move_key(self, text: str) -> None:
        """A key is easily hit by mistake, so a move that loses the game waits for Enter."""
        move = next(move for move in self._loose_moves() if str(move) == text)
        if text in self.disabled or not gives_up(self.game, move):
            self.command(text)
            return
        self._deselect()
        self.point_at(None)
        self.choices, self.hinted = [move], None
        self.announce(say("{move}? Enter: yes, Esc: no", move=move_in_words(move, self.game.position)))

    def _move_cursor(self, direction: tuple[int, int]) -> None:
        view, here = self.view, self.cursor
        if here and (index := next_card(view.piles[here], self.cursor_index, direction)) is not None:
            self.cursor_index = index
            return
        pile = next_pile(moved(view, self.places), here, direction, self.game.legal_moves())
        if pile != here or direction[0]:
            self.point_at(pile, 0 if sum(direction) > 0 or here is None else None)

    def _is_cursor_at_rest(self) -> bool:
        """Whether it has not gone on from the selection to something else."""
        return self.cursor is None or (self.cursor, self.cursor_index) == (self.selected, self.selected_index)

    def _press_in_prompt(self, key: str) -> bool:
        if (prompt := self.prompt) is None:
            return False
        if key in DIRECTIONS or key == "tab":
            self._focus_on(prompt.focus + sum(DIRECTIONS.get(key, (1, 0))))
        elif key == "enter":
            self.answer(prompt.focus)
        elif len(key) == 1 and key in _ANSWER_KEYS:
            self.answer(_ANSWER_KEYS.index(key))
        else:
            return False
        return True

    def _clock_waits(self) -> bool:
        return self.clock_stopped or self._is_sending_home()

    def _is_sending_home(self) -> bool:
        return self.auto_home and not self.paused and self._safe_cards.next_move is not None

    def _is_dead_end(self) -> bool:
        return self._watch is not None and self._watch.is_dead_end

    def _is_stock_out_of_reach(self) -> bool:
        """At a dead end, the rule that holds the stock back would ask for something that cannot be done."""
        if not self._is_dead_end() or self._draw_move():
            return False
        return any(pile.role == "stock" and pile.cards for pile in self.view.piles.values())

    def _refuse(self, pile: str, size: int) -> None:
        super()._refuse(pile, size)
        if self.view.piles[pile].role == "stock" and self._is_stock_out_of_reach():
            self._explain(_NO_USEFUL_MOVE)

    def _follow_up(self, seconds: float) -> None:
        if self._is_sending_home():
            self._safe_cards.tick(seconds)
        elif self._watch:
            self._watch.tick(seconds)
            self._tell_dead_end()

    def _tell_of_slow_hint(self, seconds: float) -> None:
        if not self._hinting.is_running:
            self._hint_awaited = 0
            if self.message_kind == "thinking":
                self.message = ""
            return
        self._hint_awaited += seconds
        if self._hint_awaited > _PATIENCE and not self.choices:
            self.announce(_THINKING, "thinking")

    def _tell_dead_end(self) -> None:
        """Once after each step, and not over another message."""
        if self._is_dead_end() and not self._has_told_dead_end and not self.message:
            self._has_told_dead_end = True
            self.announce(self.DEAD_END, "dead_end")

    def _check_pace(self) -> None:
        """Finds out early, and without freezing the frontend, that a tick would never end."""
        state = playthrough_of(self.game).state
        if state.left is not None and state.left + state.on_move < _BLINK:
            playthrough_of(self.game.copy()).pass_time(_BLINK, most_timeouts=300)

    def _draw_move(self) -> Move | None:
        moves, layout = playthrough_of(self.game).state.moves, self.game.ruleset.layout
        return next((move for move in moves if turns_the_stock(move, layout)), None)

    def _show_hint(self, advice: Advice) -> None:
        hint = advice.hint
        note_hint(self.game)
        self._deselect()
        self.hinted = hint.move if hint else None
        if hint is None:
            self.message = _NO_USEFUL_MOVE if advice.is_dead_end else say("No useful move was found")
            return
        if self._prompt and hint.move in self._prompt.moves:
            self._focus_on(self._prompt.moves.index(hint.move))
        move = move_in_words(hint.move, self.game.position)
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
        draw = self._draw_move()  # Space makes it.
        loose = (move for move in self._loose_moves() if not (draw and str(move) == str(draw)))
        self.move_keys = keys_for_moves(loose, self.keys.values())
        self.card_keys = keys_for_cards(self.view, [*self.keys.values(), *self.move_keys.values()])
        if self.cursor:
            self.point_at(next_pile(self.view, self.cursor, (0, 0), moves), self.cursor_index)


def _advise(game: Game, _: Cancelled) -> Advice:
    return advise(game)
