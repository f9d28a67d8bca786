"""Applies the rules: pure functions from one state of a game to the next."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from cardcore.engine.applying import MAX_SECONDS, SECOND, apply, carry, nanoseconds, record
from cardcore.engine.chain import Chain
from cardcore.engine.effects import Award, Clock, Effect, Outcome, Timeout
from cardcore.engine.events import Ended, Event, Played, Scored, TimeAdded, TimedOut
from cardcore.engine.moves import CARRYING, Move
from cardcore.engine.rivals import effects_of, told_apart
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.twins import with_twins_numbered
from cardcore.errors import InputError, PluginError
from cardcore.table.cards import Card
from cardcore.table.position import Position, chance_of, face_up_mask, plays_between
from cardcore.wording import say

MAX_SETTLE_ROUNDS = 5000
_MAX_TIME_FACTOR = 100
# Tuples, since isinstance is several times slower with a union.
_NUMBER = (int, float)
_EFFECT = get_args(Effect)
_TUPLES = "a Move's cards and sources must be tuples; write (card,) for one card"


class State(Struct, frozen=True):
    """The whole state of a game. Times are in nanoseconds."""

    position: Position
    moves: Sequence[Move] = ()
    score: int = 0
    ledger: Chain = None
    outcome: Outcome | None = None
    ending: str = ""
    elapsed: int = 0
    added: int = 0
    on_move: int = 0
    left: int | None = None
    waiting: bool = False  # time ran out, and the rules let the player go on
    seen: int = 0  # the cards whose places a player can know, as a mask of their ids

    @property
    def clock(self) -> Clock:
        left = None if self.left is None else self.left / SECOND
        return Clock((self.elapsed - self.added) / SECOND, self.on_move / SECOND, left)


class Referee:
    """With `timed` off the clock never runs and earns nothing, which is how search sees a game."""

    def __init__(self, rulebook: Rulebook, timed: bool = True) -> None:
        self.rulebook = rulebook
        self._has_time_bonuses = timed
        self._time_factor = time_factor(rulebook)
        self._timed = timed and rulebook.has("time_limit") and self._time_factor != 0
        self._has_vetoes = rulebook.has("veto_move")
        self._has_answers = rulebook.has("after_move")
        self._adjusters = rulebook.answering("adjust_score") if rulebook.has("adjust_score") else []

    def start(self, position: Position) -> State:
        events: list[Event] = []
        return self._conclude(State(position), self._settle(position, events), events, restart=True)

    def offered(self, position: Position) -> list[Move]:
        moves = self.rulebook.joined("offer_moves", Move, position=position)
        others, is_asked = 0, False
        for move in moves:
            cards = move.cards  # a quick test, since this is the hottest loop; fault_in_move is the full one
            if (
                type(cards) is not tuple
                or type(move.sources) is not tuple
                or (cards and not isinstance(cards[0], Card))
            ):
                why = fault_in_move(move) or _TUPLES
                raise self.rulebook.unusable("offer_moves", {"position": position}, move.__eq__, why)
            if move.action not in CARRYING:
                others += 1
                if move.question:
                    is_asked = is_asked or move.is_demanded
                    self._check_answer(position, move, moves)
        if others > 1:
            moves = told_apart(self.rulebook, position, moves)
        if is_asked:
            return _answers_to_the_first_question(moves)
        return with_twins_numbered(position, moves) if position._layout._open_piles else moves

    def _check_answer(self, position: Position, answer: Move, moves: list[Move]) -> None:
        if any(move == answer and move.question == answer.question and move.label != answer.label for move in moves):
            why = "each answer needs an action of its own, since a label is not saved"
            raise self.rulebook.unusable("offer_moves", {"position": position}, answer.__eq__, why)

    def veto(self, position: Position, move: Move) -> str | None:
        if not self._has_vetoes:
            return None
        reason: str | None = self.rulebook.first("veto_move", str, position=position, move=move)
        return reason

    def legal(self, position: Position) -> list[Move]:
        moves = self.offered(position)
        if self._has_vetoes:
            return [move for move in moves if self.veto(position, move) is None]
        return moves

    def verdict(self, position: Position) -> Outcome | None:
        """The outcome that a rule declares. Having no move is judged apart."""
        ending = self.ending(position)
        return ending.outcome if ending else None

    def ending(self, position: Position) -> Ended | None:
        answer = self.rulebook.ask("outcome", position=position)
        if answer is None:
            return None
        if answer in ("won", "lost"):
            return Ended(answer, say("You won") if answer == "won" else say("The game is lost"))
        if isinstance(answer, Ended) and answer.outcome in ("won", "lost") and isinstance(answer.reason, str):
            return answer
        raise self.rulebook.unusable("outcome", {"position": position}, lambda item: item == answer)

    def rating(self, position: Position) -> float:
        return float(sum(self.rulebook.joined("rate_position", _NUMBER, position=position)))

    def after(self, position: Position, move: Move, events: list[Event] | None = None) -> Position:
        """The position that a move leads to, once all has settled."""
        if move.rule:
            effects = effects_of(self.rulebook, position, move)
        else:
            effects = self.rulebook.joined("move_effects", _EFFECT, position=position, move=move)
        after = position
        if move.action in CARRYING:
            try:
                after = carry(position, move, events)
            except InputError as error:
                raise self.rulebook.unusable("offer_moves", {"position": position}, move.__eq__, str(error)) from error
        if effects:
            after = self._apply_all(after, effects, events, "move_effects", {"position": position, "move": move})
        if self._has_answers:
            arguments = {"position": position, "move": move, "after": after, "plays": plays_between(position, after)}
            effects = self.rulebook.joined("after_move", _EFFECT, **arguments)
            after = self._apply_all(after, effects, events, "after_move", arguments)
        return self._settle(after, events)

    def points(self, state: State, move: Move, after: Position, events: Iterable[Event]) -> int:
        """What a move with these events earns, time bonuses left out."""
        events = list(events)
        self._score(state, move, after, events)
        return points_in(events)

    def _score(self, state: State, move: Move, after: Position, events: list[Event]) -> None:
        """Adds what a move earns to its own events."""
        before = state.position
        arguments = {"position": before, "move": move, "after": after, "clock": state.clock, "score": state.score}
        self._award("score_move", arguments, events)
        for label in self._adjusters:
            awards = tuple(event.award for event in events if type(event) is Scored)
            arguments = {"position": before, "move": move, "after": after, "awards": awards}
            for award in self.rulebook.items_of(label, "adjust_score", arguments):
                self._record(award, "adjust_score", arguments, events, label)

    def play(self, state: State, move: Move, events: list[Event], by_clock: bool = False) -> State:
        step: list[Event] = [Played(move, by_clock)]
        position = self.after(state.position, move, step)
        self._score(state, move, position, step)
        state = self._conclude(state, position, step, restart=True)
        events += step
        return state

    def act(self, state: State, effects: Iterable[Effect], events: list[Event]) -> State:
        position = state.position
        for effect in effects:
            position = apply(position, effect, events)
        return self._conclude(state, self._settle(position, events), events, restart=False)

    def take_over(self, state: State, events: list[Event]) -> State:
        """A state that other rules led to, with the moves and the clock of these. The time that the move has
        taken stays spent, unless that would leave none."""
        state = self.act(state, (), events)
        spent = state.elapsed - state.added
        limit = self._time_limit(state.position, spent - state.on_move)
        if limit is None or limit > state.on_move:
            return replace(state, left=None if limit is None else limit - state.on_move, waiting=False)
        return replace(state, left=self._time_limit(state.position, spent), on_move=0, waiting=False)

    def end(self, state: State, outcome: Outcome, reason: str, events: list[Event]) -> State:
        bonus: list[Event] = []
        arguments = {"position": state.position, "outcome": outcome, "clock": state.clock, "score": state.score}
        self._award("score_end", arguments, bonus)
        score, ledger, _ = _tally(state, bonus)
        judged = self.rulebook.first("judge_end", Ended, position=state.position, outcome=outcome, score=score)
        ending: Ended = judged or Ended(outcome, reason)
        events += [*bonus, ending]
        return replace(state, moves=(), score=score, ledger=ledger, outcome=ending.outcome, ending=ending.reason)

    def time_out(self, state: State, events: list[Event]) -> State:
        events.append(TimedOut())
        answer = self.rulebook.first("on_timeout", Timeout, position=state.position, clock=self._unscaled(state.clock))
        timeout = answer or Timeout()
        for move in (move for action in timeout.then for move in state.moves if move.action == action):
            return self.play(state, move, events, by_clock=True)
        if timeout.otherwise == "wait":
            return replace(state, waiting=True)
        return self.end(state, "lost", say("Time ran out"), events)

    def _award(self, hook: str, arguments: Any, events: list[Event]) -> None:
        for award in self.rulebook.joined(hook, Award, **arguments):
            self._record(award, hook, arguments, events)

    def _record(self, award: object, hook: str, arguments: Any, events: list[Event], by: str = "") -> None:
        if not isinstance(award, Award):
            raise self.rulebook.unusable(hook, arguments, lambda item: not isinstance(item, Award))
        try:
            record(award, events if self._has_time_bonuses or not award.timed else [], by)
        except InputError as error:
            raise self.rulebook.unusable(hook, arguments, award.__eq__, str(error)) from error

    def _settle(self, position: Position, events: list[Event] | None) -> Position:
        for _ in range(MAX_SETTLE_ROUNDS):
            if not (effects := self.rulebook.joined("settle", _EFFECT, position=position)):
                return position
            position = self._apply_all(position, effects, events, "settle", {"position": position})
        why = "it never stops; answer None once there is nothing left to do"
        raise self.rulebook.unusable("settle", {"position": position}, lambda item: True, why)

    def _apply_all(
        self, position: Position, effects: list[Effect], events: list[Event] | None, hook: str, arguments: Any
    ) -> Position:
        for effect in effects:
            try:
                position = apply(position, effect, events)
            except (InputError, TypeError) as error:
                is_it = [effect].__contains__
                raise self.rulebook.unusable(hook, arguments, is_it, str(error)) from error
        return position

    def _conclude(self, state: State, position: Position, events: list[Event], restart: bool) -> State:
        """Count a step's points and time, then see whether the game goes on."""
        score, ledger, gift = _tally(state, events)
        ending = self.ending(position)
        moves = () if ending else self.legal(position)
        left, on_move, waiting = state.left, state.on_move, state.waiting and gift <= 0
        if restart and moves:
            left, on_move, waiting = self._time_limit(position, state.elapsed - state.added), 0, False
        if gift and left is not None:
            left = max(0, left + gift)
        added, on_move = state.added + gift, on_move - gift
        seen = _seen(state, position)
        state = State(position, moves, score, ledger, None, "", state.elapsed, added, on_move, left, waiting, seen)
        if moves:
            return state
        ending = ending or Ended("lost", say("No moves are left"))
        return self.end(state, ending.outcome, ending.reason, events)

    def _unscaled(self, clock: Clock) -> Clock:
        """A timer compares the clock with its own limit, and knows nothing of the factor."""
        factor = self._time_factor
        if factor == 1:
            return clock
        slack = 1 / SECOND  # the limit was rounded to this
        return Clock((clock.game + slack) / factor, (clock.move + slack) / factor, clock.left)

    def _time_limit(self, position: Position, spent: int) -> int | None:
        if not self._timed:
            return None
        limits = self.rulebook.joined(
            "time_limit", _NUMBER, position=position, clock=Clock(spent / SECOND / self._time_factor)
        )
        if not limits:
            return None
        least: float = min(limits) * self._time_factor
        if 0 <= least <= MAX_SECONDS:
            return round(least * SECOND)
        if math.isnan(least):
            raise PluginError("a plugin answered time_limit with nan")
        return 0 if least < 0 else round(MAX_SECONDS * SECOND)


def _answers_to_the_first_question(moves: list[Move]) -> list[Move]:
    answers = [move for move in moves if move.is_demanded]
    return [move for move in answers if move.question == answers[0].question]


def untimed_points(awards: Iterable[Award]) -> int:
    return sum(award.points for award in awards if not award.timed)


def points_in(events: Iterable[Event]) -> int:
    """Time bonuses are left out."""
    return untimed_points(event.award for event in events if type(event) is Scored)


def time_factor(rulebook: Rulebook) -> float:
    factors = rulebook.joined("time_factor", _NUMBER)
    for factor in factors:
        if not 0 <= factor <= _MAX_TIME_FACTOR:
            raise rulebook.unusable(
                "time_factor", {}, lambda item: not 0 <= item <= _MAX_TIME_FACTOR, "it is from 0 to 100"
            )
    return float(math.prod(factors))


def fault_in_move(move: Move) -> str | None:
    """Why a Move that someone has built cannot even be spelt."""
    if isinstance(move.cards, Card) or not isinstance(move.cards, tuple | list):
        return _TUPLES
    if not all(isinstance(card, Card) for card in move.cards):
        return "a Move's cards must be a tuple of Card objects, such as (position.top(pile),)"
    if not isinstance(move.sources, tuple | list):
        return _TUPLES
    names = (move.action, move.source or "", move.target or "", *move.sources)
    return None if all(isinstance(name, str) for name in names) else "a Move's action and piles must be names, as text"


def _seen(state: State, position: Position) -> int:
    """A player loses track of the face-down cards in a shuffle."""
    seen, before, now = state.seen, chance_of(state.position), chance_of(position)
    if now is not before:
        for cards in now.mixed[len(before.mixed) :]:
            seen &= ~cards
    return seen | face_up_mask(position)


def _tally(state: State, events: list[Event]) -> tuple[int, Chain, int]:
    """The score and ledger after these events, and the time that they add."""
    score, ledger, gift = state.score, state.ledger, 0
    for event in events:
        if type(event) is Scored:
            score, ledger = score + event.award.points, (event.award, ledger)
        elif type(event) is TimeAdded:
            gift += nanoseconds(event.seconds)
    return score, ledger, gift
