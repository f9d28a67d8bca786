"""What stands beside the table during a game: its goals, whether it ranks, and the score to beat."""

from typing import TYPE_CHECKING

from cardcore.flow.notes import Note
from cardcore.flow.pages.daily import date_message, date_of
from cardcore.game import Game
from cardcore.journeys.goals import Goal
from cardcore.journeys.level import Level
from cardcore.records.ranking import UNRANKED
from cardcore.wording import as_phrase, say

if TYPE_CHECKING:
    from cardcore.records.recorder import Recorder


def table_notes(recorder: "Recorder", best_score: int | None) -> list[Note]:
    notes = []
    if recorder.stage:
        level = recorder.stage[1]
        notes = [
            note for goal, note in zip(level.goals, goal_notes(level, recorder.game), strict=True) if goal.kind != "win"
        ]
    elif day := date_of(recorder.label.daily):
        notes.append(Note(say("Daily deal of {date}", date=as_phrase(date_message(day)))))
    if not has_a_rank(recorder):
        return notes
    if recorder.unranked:
        notes.append(Note(say("Unranked: {reason}", reason=as_phrase(UNRANKED[recorder.unranked])), "warning"))
    elif best_score is not None:
        notes.append(Note(say("Your best: {score}", score=best_score)))
    return notes


def has_a_rank(recorder: "Recorder") -> bool:
    """A journey that keeps no score has nothing to rank, so help costs nothing there."""
    return recorder.stage is None or recorder.stage[0].keeps_score


def goal_notes(level: Level, game: Game) -> list[Note]:
    return [_goal_note(goal, game) for goal in level.goals]


def _goal_note(goal: Goal, game: Game) -> Note:
    """A run or a score, once reached, is in hand. Spare cards and unused wild cards can only be lost."""
    holds, text = goal.holds(game), goal.text
    if goal.kind == "run":
        text = say("{goal} (best {now})", goal=as_phrase(text), now=goal.measure(game))
    elif goal.kind in ("spare", "score"):
        text = say("{goal} (now {now})", goal=as_phrase(text), now=goal.measure(game))
    if game.outcome:
        return Note(text, "met" if holds and game.outcome == "won" else "missed")
    if goal.kind in ("spare", "wilds"):
        return Note(text, "open" if holds else "missed")
    return Note(text, "met" if holds else "open")
