"""Selects cards and drops them, and says why a card stays."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from cardcore.engine.moves import STOCK_ACTIONS, Move, origins
from cardcore.engine.notation import labelled, matching, parse
from cardcore.engine.refusals import marks_behind, why_stuck
from cardcore.engine.view import View
from cardcore.errors import IllegalMove
from cardcore.flow.play.choosing import are_alike, have_actions, moves_from, takes
from cardcore.flow.play.input_guard import InputGuard
from cardcore.flow.play.pointing import cards_meant, is_gap, moves_to, what_it_does
from cardcore.flow.play.prompting import demanded_prompt, prompt_for
from cardcore.flow.play.taps import Spot
from cardcore.game import Game, playthrough_of
from cardcore.present.prompts import Prompt
from cardcore.present.words import move_in_words
from cardcore.wording import as_phrase, say

MessageKind = Literal["plain", "thinking", "too_fast", "news", "guessing", "dead_end", "rank_warning"]

_QUIET_KINDS = ("plain", "thinking", "too_fast")
_GUESSING = say("Too many misses in a row. Look first: you can play again in a moment.")


class Selection:
    """The part of a `Session` that a click, a drag or the cursor works."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.paused = False
        self.cursor: str | None = None
        self.cursor_index: int | None = None  # of its card, in an open pile
        self.selected: str | None = None
        self.selected_index: int | None = None  # likewise
        self.refused_index: int | None = None  # of the card that was last refused, likewise
        self.choices: list[Move] = []  # for the selected pile, the preferred one first
        self.hinted: Move | None = None
        self.message_kind: MessageKind = "plain"
        self._message = ""
        self._prompt = demanded_prompt(game)
        self._guard = InputGuard()
        self._refused: list[str] = []
        self._changes = 0  # moves after which a second tap would do what nobody meant

    @property
    def view(self) -> View:
        return self.game.view()

    @property
    def message(self) -> str:
        """The last refusal, hint or question."""
        return self._message

    @message.setter
    def message(self, message: str) -> None:
        self.announce(message, "plain")

    @property
    def prompt(self) -> Prompt | None:
        """What the player is being asked."""
        return None if self.paused else self._prompt

    @property
    def is_announcing(self) -> bool:
        """Whether the message is one that must not be missed."""
        return bool(self.message) and self.message_kind not in _QUIET_KINDS

    @property
    def is_held(self) -> bool:
        """Whether plays are ignored for a moment, after several quick refusals in a game with a clock."""
        return self._guard.is_holding

    @property
    def scene(self) -> object:
        """A value that changes whenever the second half of a double tap would meet something else than the first."""
        return self.paused, self.message_kind == "rank_warning", self._changes

    def is_second_tap(self, at: Spot) -> bool:
        """Whether to ignore a tap on a button, as the second half of a double tap. `pick` asks this itself."""
        return self._guard.is_second_tap(at, self.scene)

    def announce(self, message: str, kind: MessageKind = "news") -> None:
        self._message, self.message_kind = message, kind

    def take_refusals(self) -> list[str]:
        """The piles whose cards were refused since the last call."""
        refused, self._refused = self._refused, []
        return refused

    def play(self, move: Move | str, pile: str | None = None) -> bool:
        """Make a move. If it is refused, `message` says why."""
        if self.paused or not self._try(partial(self.game.play, move), pile):
            return False
        self._changes += self._has_dealt()
        return True

    def answer(self, number: int, *, at: Spot | None = None) -> bool:
        """Give one of the prompt's answers, counted from 0."""
        prompt = self.prompt
        if prompt is None or not 0 <= number < len(prompt.moves) or (at and self.is_second_tap(at)):
            return False
        self._changes += 1
        return self.play(prompt.moves[number])

    def ask_about(self, text: str) -> bool:
        """Open the prompt, if a typed text names a card that has several actions."""
        legal, layout = playthrough_of(self.game).state.moves, self.game.ruleset.layout
        try:
            moves = labelled(legal, layout, only=matching(parse(text, layout, legal), legal))
        except IllegalMove:
            return False
        if self.paused or not have_actions(moves) or moves[0].is_demanded:
            return False
        self._deselect()
        self._open_prompt(moves)
        return True

    def pick(self, pile: str, index: int | None = None, ask: bool = False, *, at: Spot | None = None) -> None:
        """Point at a pile, or at its card `index`. This makes the obvious move, or completes a selection.
        With `ask`, a card that has several places to go is selected instead; without, one of a pair is.
        `at` is where a click fell, in card widths, so that a double click makes one move."""
        is_draw = not self.selected and self.view.piles[pile].role == "stock"
        if self.paused or self.game.outcome or (at and self.is_second_tap(at)):
            return
        if not is_draw and self._guard.ignores_a_play():
            return
        before = self.game.position
        self._pick(pile, index, ask)
        if at and self.game.position is not before and (move := self._last_move()) and move.cards:
            self._changes += 1

    def movable(self, pile: str, index: int) -> list[str]:
        """The piles that the cards from `index` up may be dropped on. From an open pile, that card goes alone."""
        size = len(self.view.piles[pile].cards) - index
        moves = [move for move in self.game.legal_moves() if pile in origins(move) and move.cards]
        moves = [move for move in moves if takes(self.game.position, move, pile, size)]
        return [name for name in self.view.piles if any(_leads_to(move, name) for move in moves)]

    def drop(self, pile: str, index: int, target: str) -> bool:
        """Finish dragging the cards from `index` up onto another pile."""
        if self._guard.ignores_a_play():
            return False
        self._deselect()
        cards = self.view.piles[pile].cards[index:]
        is_open = self.view.piles[pile].open
        moves = [move for move in moves_from(self.game, pile, len(cards)) if target != pile and _leads_to(move, target)]
        if have_actions(moves) or (len(moves) > 1 and (is_open or self.view.piles[target].open)):
            self._select(pile, index, moves)
            self._open_prompt(moves)
        elif moves:
            return self.play(moves[0])
        elif target != pile and cards and cards[0]:
            self._refuse_drop(pile, index, target)
        return False

    def _refuse_drop(self, pile: str, index: int, target: str) -> None:
        shown = self.view.piles[pile]
        cards = shown.cards[index : index + 1] if shown.open else shown.cards[index:]
        self.refused_index = index if shown.is_laid_open else None
        if shown.open and sum(str(card) == str(cards[0]) for card in shown.cards) > 1:
            self._explain(say("{card} cannot go there", card=cards[0]))  # its text could play its twin
            self._note_refusal(pile)
        else:
            self.play(f"{cards[0]} {pile} {target} x{len(cards)}", pile)

    def _last_move(self) -> Move | None:
        past = playthrough_of(self.game).timeline.past
        return past[0].move if past else None

    def _has_dealt(self) -> bool:
        """Whether the last move was such as a new row or a shuffle. Going through the stock is not: players hurry."""
        move = self._last_move()
        return move is not None and not move.cards and not (move.action in STOCK_ACTIONS and move.target)

    def _pick(self, pile: str, index: int | None, ask: bool) -> None:
        shown = self.view.piles[pile]
        selected, selected_index, choices, was_prompted = self.selected, self.selected_index, self.choices, self.prompt
        self._deselect()
        if shown.is_laid_open and shown.cards and (index is None or index >= len(shown.cards)):
            index = len(shown.cards) - 1
        size = cards_meant(shown, index)
        if selected == pile and (not shown.is_laid_open or index == selected_index):
            if ask and not was_prompted:
                self.play(choices[0])
            return
        if selected and (fitting := self._completed(choices, selected, pile, size)):
            if have_actions(fitting):
                self._select(selected, selected_index, fitting)
                self._open_prompt(fitting)
            else:
                self.play(fitting[0])
            return
        moves = moves_from(self.game, pile, size) or moves_to(self.game, pile)
        if not moves:
            self._refuse(pile, size or 1)
            return
        hides_its_cards = shown.open and not shown.is_laid_open and len({move.cards for move in moves}) > 1
        if have_actions(moves) or hides_its_cards:
            self._select(pile, index, moves)
            self._open_prompt(moves)
            return
        has_rivals = is_gap(shown) and len(moves) > 1
        needs_choice = not are_alike(self.game, moves) if ask else bool(moves[0].sources) or has_rivals
        takes_back = shown.role == "foundation" and moves[0].carries  # which a stray click must not do
        if not (needs_choice or takes_back):
            self.play(moves[0])
            return
        self._select(pile, index, moves)
        if ask:
            self._ask()
        elif has_rivals:
            self.hinted, self.message = None, say("Now choose the card for this gap")
        else:
            self.hinted = None
            self.message = say("Now choose its pair") if moves[0].sources else say("Now choose where it goes")

    def _completed(self, choices: list[Move], selected: str, pile: str, size: int | None) -> list[Move]:
        """The choices that pointing at a second pile makes. Where they take a card from it, that must be the one."""
        moves = [move for move in choices if _completes(move, selected, pile)]
        if size is None or not self.view.piles[pile].open:
            return moves
        return [move for move in moves if pile not in origins(move) or takes(self.game.position, move, pile, size)]

    def _select(self, pile: str, index: int | None, moves: list[Move]) -> None:
        self.selected, self.choices = pile, moves
        self.selected_index = index if self.view.piles[pile].is_laid_open and self.view.piles[pile].cards else None

    def _open_prompt(self, moves: list[Move]) -> None:
        """It starts at the move that a hint has pointed out."""
        self._prompt, self.choices = prompt_for(self.game, moves), moves
        self._focus_on(self._prompt.moves.index(self.hinted) if self.hinted in moves else 0)

    def _focus_on(self, number: int) -> None:
        if prompt := self._prompt:
            number %= len(prompt.moves)
            self._prompt = prompt._replace(focus=number)
            if prompt.can_dismiss:
                self.choices = [*prompt.moves[number:], *prompt.moves[:number]]

    def _next_choice(self) -> None:
        """With nothing selected, Tab offers the moves that have no pile to point at."""
        if self.choices:
            self.choices = self.choices[1:] + self.choices[:1]
        else:
            self.choices = self._loose_moves()
        self.cursor, self.cursor_index = (self.selected, self.selected_index) if self.cursor else (None, None)
        if self.choices:
            self._ask()

    def _ask(self) -> None:
        self.hinted = None
        move, others = move_in_words(self.choices[0], self.game.position), len(self.choices) > 1
        self.message = say("{move}? Enter: yes, Tab: another", move=move) if others else say("{move}?", move=move)

    def _deselect(self) -> None:
        self.selected, self.choices, self.message = None, [], ""
        self.selected_index, self._prompt = None, demanded_prompt(self.game)

    def _loose_moves(self) -> list[Move]:
        """Those with no pile to point at, and those whose pile an earlier action has taken.
        A prompt offers answers, and the actions of a card."""
        legal, loose = playthrough_of(self.game).state.moves, []
        taken_by: dict[object, Move] = {}
        for move in legal:
            if move.question or (move.handles and (move.carries or move.cards)):
                continue
            if not move.handles or taken_by.setdefault(move.handles, move) != move:
                loose.append(move)
        return labelled(legal, self.game.ruleset.layout, only=loose) if loose else []

    def _refuse(self, pile: str, size: int) -> None:
        shown = self.view.piles[pile]
        self.refused_index = len(shown.cards) - size if shown.is_laid_open and shown.cards else None
        if not shown.cards and shown.role != "stock":
            if is_gap(shown):
                self._explain(say("No card fits here"))
            return
        special = what_it_does(self.view, shown, -size) if shown.cards else ""
        if special and (shown.covered or shown.cards[-size] is None):  # the player is asking, and not guessing
            self._explain(special)
            return
        referee, position = playthrough_of(self.game).referee, self.game.position
        reason = why_stuck(referee, position, pile, size)
        if special:
            special = what_it_does(self.view, shown, -size, marks_behind(reason, referee, position, pile, size))
        self._explain(say("{reason} — {special}", reason=as_phrase(reason), special=special) if special else reason)
        self._note_refusal(pile)

    def _explain(self, reason: str) -> None:
        """Says why nothing was played."""
        self.message = reason

    def _note_refusal(self, pile: str) -> None:
        self._refused.append(pile)
        if self.view.time_left is not None:
            self._guard.note_refusal()
        if self.is_held:
            self.announce(_GUESSING, "guessing")

    def _try(self, step: Callable[[], object], pile: str | None = None) -> bool:
        try:
            step()
        except IllegalMove as error:
            self._explain(error.reason)
            if pile:
                self._note_refusal(pile)
            return False
        return True

    def _tell_of_hold(self) -> None:
        if self.is_held and not self.game.outcome:
            self.announce(_GUESSING, "guessing")
        elif self.message_kind == "guessing":
            self.message = ""


def _completes(move: Move, selected: str, pile: str) -> bool:
    """A selected gap waits for a card, and a selected card for a place or its pair."""
    return pile == move.source if move.target == selected and not move.sources else _leads_to(move, pile)


def _leads_to(move: Move, pile: str) -> bool:
    return pile in move.sources if move.sources else pile == move.target
