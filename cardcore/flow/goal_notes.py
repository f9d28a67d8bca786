"""How goals stand in a game."""

from collections.abc import Collection

from cardcore.game import Game
from cardcore.goals.goal import Goal
from cardcore.journeys.level import Level
from cardcore.present.blocks import Note
from cardcore.wording import as_phrase, listed, say

# Spare cards, unused wild cards, moves and seconds can only be lost. The other goals, once reached, are in hand.
_CAN_BE_LOST = ("spare", "wilds", "moves", "seconds")


def goal_notes(level: Level, game: Game, doubtful: Collection[int] = ()) -> list[Note]:
    """No line was found for the goals whose numbers are `doubtful`, so a player should not strain for them."""
    notes = [goal_note(goal, game) for goal in level.goals]
    for number in (number for number in doubtful if number < len(notes) and notes[number].state == "open"):
        notes[number] = Note(say("{goal} (unlikely on this deal)", goal=as_phrase(level.goals[number].text)))
    return notes


def goal_note(goal: Goal, game: Game) -> Note:
    text = _with_measure(goal, game)
    if goal.is_missed(game) or (goal.kind == "spare" and not goal.holds(game)):
        return Note(text, "missed")
    is_in_hand = goal.is_met(game) or (goal.holds(game) and goal.kind not in _CAN_BE_LOST)
    return Note(text, "met" if is_in_hand else "open")


def what_the_deal_allows(level: Level, doubtful: Collection[int]) -> str:
    allowed = [goal.text for number, goal in enumerate(level.goals) if number not in doubtful]
    if len(level.goals) < 2 or not allowed:
        return ""
    return say("This deal allows: {goals}.", goals=listed(allowed)) if doubtful else say("This deal allows every goal.")


def _with_measure(goal: Goal, game: Game) -> str:
    text, now = as_phrase(goal.text), goal.measure(game)
    if goal.kind == "run":
        return say("{goal} (best {now})", goal=text, now=now)
    if goal.kind in ("spare", "score", "moves", "home"):
        return say("{goal} (now {now})", goal=text, now=now)
    return say("{goal} ({now} left)", goal=text, now=now) if goal.of and now else goal.text
