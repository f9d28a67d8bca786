"""A replay that opens where a game went wrong, and explains it."""

import copy
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.moves import Move
from cardcore.engine.view import View
from cardcore.flow.play.playback import Playback
from cardcore.game import Game, playthrough_of
from cardcore.present.words import move_in_words
from cardcore.search.review.hindsight import HiddenCard, TurningPoint
from cardcore.search.review.mistakes import Mistake
from cardcore.search.review.reviewing import Review
from cardcore.table.position import Position
from cardcore.wording import as_phrase, say


class Lesson(NamedTuple):
    step: int
    moves: int  # made before it
    title: str
    message: str
    move: Move  # to point at
    hidden: HiddenCard | None = None  # to show face up


def lesson_of(game: Game, review: Review) -> Lesson | None:
    states = playthrough_of(game).states()
    if mistake := review.mistake:
        message = _mistake_in_words(mistake, states[mistake.step].position)
        return Lesson(mistake.step, mistake.number - 1, say("Your mistake"), message, mistake.better)
    if turning := review.turning_point:
        title = say("You could not have known") if turning.hidden else say("Where the win slipped away")
        message = _turning_in_words(turning, states[turning.step].position)
        named = turning.move if turning.hidden and turning.hidden.instead else turning.winning
        return Lesson(turning.step, turning.number - 1, title, message, named, turning.hidden)
    return None


def _mistake_in_words(mistake: Mistake, position: Position) -> str:
    return say(
        "Better: {better} ({better_odds} to win). You played: {made} ({odds}). {reason}",
        better=move_in_words(mistake.better, position),
        better_odds=f"{mistake.better_odds:.0%}",
        made=move_in_words(mistake.move, position),
        odds=f"{mistake.odds:.0%}",
        reason=as_phrase(mistake.reason),
    )


def _turning_in_words(turning: TurningPoint, position: Position) -> str:
    made, winning = (move_in_words(move, position) for move in (turning.move, turning.winning))
    if (hidden := turning.hidden) is None:
        return say("The winning move: {winning}. Played: {made}.", winning=winning, made=made)
    place = position.layout.title(hidden.pile)
    if hidden.depth:
        place = say("{pile}, card {number} from the top", pile=place, number=hidden.depth + 1)
    told = say("Hidden: {card} ({place}).", card=hidden.card, place=as_phrase(place))
    if hidden.instead is None:
        return say("{hidden} The winning move, {winning}, led to it.", hidden=told, winning=winning)
    return say(
        "{hidden} Had it been {other}, your move ({made}) would have kept the win.",
        hidden=told,
        other=hidden.instead,
        made=made,
    )


class LessonPlayback(Playback):
    """Opens just before the lesson's move. Only there does it show the lesson, and offer to play on."""

    def __init__(self, game: Game, lesson: Lesson, play_on: Callable[[], None] | None) -> None:
        self._at: int | None = None
        self._lesson, self._play_on = lesson, play_on
        self._revealed: View | None = None
        super().__init__(game, running=False)
        state = playthrough_of(game).states()[lesson.step]
        self._at = max(
            place
            for place, stop in enumerate(self._stops)
            if stop.playthrough.state.position == state.position and stop.playthrough.timeline.moves == lesson.moves
        )
        self.title = lesson.title
        self.seek(self._at)
        if hidden := lesson.hidden:
            twin = copy.copy(playthrough_of(self.game))
            twin.restart_at(replace(twin.state, position=state.position.turn_up(hidden.pile, hidden.depth)))
            self._revealed = Game(twin, is_live=False).view()

    @property
    def view(self) -> View:
        return self._revealed if self._revealed and self.position == self._at else super().view

    def commands(self) -> list[str]:
        return [*super().commands(), "play_on"] if self._play_on and self.position == self._at else super().commands()

    def label_of(self, command: str) -> str | None:
        return say("Play on from here") if command == "play_on" else super().label_of(command)

    def command(self, name: str) -> None:
        if name == "play_on" and self._play_on and self.position == self._at:
            self._play_on()
        else:
            super().command(name)

    def _refresh(self) -> None:
        super()._refresh()
        self.hinted = None
        if self.position == self._at:
            self.hinted = self._lesson.move
            self.announce(self._lesson.message)
