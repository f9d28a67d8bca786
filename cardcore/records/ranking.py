"""Why a game is not ranked."""

from cardcore.engine.playthrough import Playthrough
from cardcore.saves.format import Label
from cardcore.wording import say

UNRANKED = {
    "assisted": say("an undo or a hint was used"),
    "deck": say("the deck was typed in"),
    "pipe": say("it was played through a pipe"),
    "repeat": say("the deal had been seen before"),
    "changed": say("the rules changed during the game"),
    "superseded": say("this game had been finished already"),
}


def why_unranked(playthrough: Playthrough, label: Label) -> str | None:
    """A key of UNRANKED, from what the game itself shows. Only the database knows of a repeated deal."""
    if playthrough.rule_changes or playthrough.opening or not playthrough.starts_at_deal:
        return "changed"
    if playthrough.timeline.assisted:
        return "assisted"
    if playthrough.deal is None:
        return "deck"
    if label.unranked and label.unranked not in UNRANKED:
        return "changed"
    return label.unranked or None
