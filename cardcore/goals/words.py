"""A goal as the player reads it."""

from cardcore.errors import printable
from cardcore.wording import as_phrase, plural, say

# Each is whole, since a language may change the noun's ending after the verb.
_CLEAR = {
    "A": say("Clear all the aces"), "2": say("Clear all the twos"), "3": say("Clear all the threes"),
    "4": say("Clear all the fours"), "5": say("Clear all the fives"), "6": say("Clear all the sixes"),
    "7": say("Clear all the sevens"), "8": say("Clear all the eights"), "9": say("Clear all the nines"),
    "T": say("Clear all the tens"), "10": say("Clear all the tens"), "J": say("Clear all the jacks"),
    "Q": say("Clear all the queens"), "K": say("Clear all the kings"), "C": say("Clear all the clubs"),
    "S": say("Clear all the spades"), "H": say("Clear all the hearts"), "D": say("Clear all the diamonds"),
}  # fmt: skip


def goal_in_words(kind: str, target: int, of: str, needs_win: bool) -> str:
    match kind:
        case "win":
            return say("Win the level")
        case "run":
            return say("A run of {n}", n=target) if needs_win else say("Make a run of {n}", n=target)
        case "spare":
            return plural("{n} card to spare", "{n} cards to spare", target)
        case "wilds":
            return plural("At most {n} wild card", "At most {n} wild cards", target) if target else _NO_WILDS
        case "score":
            return say("Score {n}", n=target)
        case "moves":
            return plural("Win within {n} move", "Win within {n} moves", target)
        case "seconds":
            return say("Win within {time}", time=f"{target // 60}:{target % 60:02}")
    task = _task(kind, target, printable(of))
    return say("{goal}, and win", goal=as_phrase(task)) if needs_win else task


_NO_WILDS = say("No wild card used")


def _task(kind: str, target: int, of: str) -> str:
    if kind == "home":
        return plural("Send {n} card home", "Send {n} cards home", target)
    if kind == "clear":
        return _CLEAR.get(of) or say("Clear every {card}", card=of)
    return say("Turn up every hidden card") if kind == "reveal" else say("Dig out every {pile}", pile=as_phrase(of))
