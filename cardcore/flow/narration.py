"""Cards, piles, moves and events in words. Pass each result through a Translator."""

import math

from cardcore.engine.events import Ended, Event, Played, Redone, Scored, TimeAdded, TimedOut, TurnedUp, Undone
from cardcore.engine.moves import Move
from cardcore.game import Game
from cardcore.table.cards import Card
from cardcore.wording import Translator, as_phrase, say

_RANKS = {
    "A": say("ace"), "2": say("two"), "3": say("three"), "4": say("four"), "5": say("five"), "6": say("six"),
    "7": say("seven"), "8": say("eight"), "9": say("nine"), "10": say("ten"), "J": say("jack"), "Q": say("queen"),
    "K": say("king"),
}  # fmt: skip
_SUITS = {"C": say("clubs"), "S": say("spades"), "H": say("hearts"), "D": say("diamonds")}
_PILES = {
    "stock": say("stock"),
    "waste": say("waste"),
    "tableau": say("tableau"),
    "foundation": say("foundation"),
    "cell": say("cell"),
}


def card_name(card: Card) -> str:
    """ "seven of hearts" """
    if card.is_joker:
        return as_phrase(say("joker"))
    rank, suit = _RANKS.get(card.label, card.label), _SUITS.get(card.suit, card.suit)
    return say("{rank} of {suit}", rank=as_phrase(rank), suit=as_phrase(suit))


class SpokenTranslator(Translator):
    """Names cards in words, where a plain Translator writes "7H"."""

    def value(self, value: object) -> object:
        return super().value(card_name(value) if isinstance(value, Card) else value)


def pile_name(pile: str) -> str:
    """ "tableau 3" """
    group = pile.rstrip("0123456789")
    name, number = as_phrase(_PILES.get(group, group)), pile[len(group) :]
    return say("{pile} {number}", pile=name, number=number) if number else name


def describe_move(move: Move) -> str:
    if move.action == "pair" and len(move.cards) == 2:
        return say("{first} with {second}", first=move.cards[0], second=move.cards[1])
    if move.action == "move" and move.cards and move.target:
        return say("{card} to {pile}", card=move.cards[0], pile=pile_name(move.target))
    return as_phrase({"draw": say("draw"), "redeal": say("redeal")}.get(move.action, str(move)))


def describe_event(event: Event) -> str | None:
    """None for an event that needs no words."""
    match event:
        case Played(move=move, by_clock=True):
            return say("The clock plays: {move}", move=describe_move(move))
        case Played(move=move):
            return describe_move(move)
        case TurnedUp(card=card):
            return say("Turned up: {card}", card=card)
        case Scored(award=award):
            return say("{points} {reason}", points=f"{award.points:+}", reason=as_phrase(award.reason))
        case TimeAdded(seconds=seconds):
            return say("{seconds} s on the clock", seconds=f"{seconds:+g}")
        case Ended(reason=reason):
            return reason
    return {TimedOut: say("Time is up"), Undone: say("Move undone"), Redone: say("Move redone")}.get(type(event))


def breakdown(game: Game) -> list[tuple[str, int]]:
    """The score by reason, in the order first earned."""
    totals: dict[str, int] = {}
    for award in game.ledger:
        totals[award.reason] = totals.get(award.reason, 0) + award.points
    return list(totals.items())


def clock_text(seconds: float) -> str:
    """Time left as a clock shows it: rounded up, and with minutes from 100 seconds."""
    whole = math.ceil(seconds)
    return str(whole) if whole < 100 else f"{whole // 60}:{whole % 60:02}"
