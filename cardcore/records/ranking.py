"""Whether a game ranks, and why not."""

from cardcore.engine.playthrough import GAVE_UP, Playthrough
from cardcore.loading.clocks import has_clock
from cardcore.saves.format import Ticket
from cardcore.wording import say

#: Help in a game with no clock. Such a win is still listed, after those that had none.
HELPED = "helped"

UNRANKED = {
    "pipe": say("it was played through a pipe"),
    "changed": say("the rules changed during the game"),
    "assisted": say("an undo or a hint was used"),
    "deck": say("the deck was typed in"),
    "file": say("it was opened from a file"),
    "practice": say("it went on from the middle of another game"),
    "repeat": say("the deal had been seen before"),
    "resigned": say("the game was given up"),
    "superseded": say("this game had been finished already"),
    HELPED: say("an undo or a hint was used"),
}


def why_unranked(ticket: Ticket, playthrough: Playthrough, is_repeat: bool = False) -> str | None:
    """A key of UNRANKED, or None for a game that ranks. For a journey's level it is the run that would rank.
    `is_repeat` says that the player knows the deal from elsewhere, which only the database can tell."""
    timeline = playthrough.timeline
    if ticket.unranked == "practice":  # its undos are not the player's
        return ticket.unranked
    if _has_other_rules(ticket, playthrough):
        return "changed"
    if timeline.assisted and not is_help_free(ticket, playthrough):
        return "assisted"
    if playthrough.deal is None:
        return "deck"
    if ticket.unranked and ticket.unranked != HELPED:
        return ticket.unranked if ticket.unranked in UNRANKED else "changed"
    if is_repeat:
        return "repeat"
    # In a run, giving up is how a deal that is stuck makes way for the next.
    if was_given_up(playthrough) and not ticket.journey:
        return "resigned"
    return HELPED if timeline.assisted or ticket.unranked else None


def is_help_free(ticket: Ticket, playthrough: Playthrough) -> bool:
    """With no clock to beat, an undo or a hint is an ordinary part of playing."""
    return not (ticket.journey.has_clock if ticket.journey else has_clock(playthrough.ruleset))


def was_given_up(playthrough: Playthrough) -> bool:
    return playthrough.state.ending == GAVE_UP


def _has_other_rules(ticket: Ticket, playthrough: Playthrough) -> bool:
    if playthrough.rule_changes or not playthrough.starts_at_deal:
        return True
    if playthrough.state.outcome and any(kind == "decide" for kind, _ in playthrough.journal()):
        return True
    if ticket.journey:  # a single game just goes into the table of its own options
        return playthrough.ruleset.fingerprint != ticket.rules
    return bool(playthrough.opening)
