"""Cards, piles, moves and events in words. Pass each result through a Translator."""

import math
from collections.abc import Sequence

from cardcore.engine.display import MarkStyle
from cardcore.engine.events import (
    Ended,
    Event,
    Marked,
    Moved,
    Played,
    Redone,
    Scored,
    Shuffled,
    TimeAdded,
    TimedOut,
    TurnedDown,
    TurnedUp,
    Undone,
)
from cardcore.engine.moves import Move, label_of, origins
from cardcore.errors import printable
from cardcore.game import Game, playthrough_of
from cardcore.present.payouts import payouts
from cardcore.table.cards import Card
from cardcore.table.layout import Layout, Pile
from cardcore.table.position import Position
from cardcore.wording import Translator, as_phrase, plural, say

_RANKS = {
    "A": say("ace"), "2": say("two"), "3": say("three"), "4": say("four"), "5": say("five"), "6": say("six"),
    "7": say("seven"), "8": say("eight"), "9": say("nine"), "10": say("ten"), "J": say("jack"), "Q": say("queen"),
    "K": say("king"),
}  # fmt: skip
# After a preposition, where a language may want another case.
_THE_RANKS = {
    "A": say("the ace"), "2": say("the two"), "3": say("the three"), "4": say("the four"), "5": say("the five"),
    "6": say("the six"), "7": say("the seven"), "8": say("the eight"), "9": say("the nine"), "10": say("the ten"),
    "J": say("the jack"), "Q": say("the queen"), "K": say("the king"),
}  # fmt: skip
_SUITS = {"♣": say("clubs"), "♠": say("spades"), "♥": say("hearts"), "♦": say("diamonds")}
# Values of marks that have a translation.
_COLORS = (say("gold"), say("silver"), say("red"), say("blue"), say("green"), say("purple"))


def card_name(card: Card) -> str:
    """ "seven of hearts", or the card's own name."""
    if card.name or card.is_joker:
        return as_phrase(card.name or say("joker"))
    return _of_its_suit(card.designs.rank.name or _RANKS.get(card.label, card.corner), card)


def _the(card: Card) -> str:
    """ "the seven of hearts" """
    own = card.designs.own.name_as_object
    if own or card.is_joker:
        return as_phrase(own or say("the joker"))
    return _of_its_suit(card.designs.rank.name_as_object or _THE_RANKS.get(card.label, card.corner), card)


def _of_its_suit(rank: str, card: Card) -> str:
    suit = card.designs.suit.name or _SUITS.get(card.sign, card.suit)
    return say("{rank} of {suit}", rank=as_phrase(rank), suit=as_phrase(suit))


class SpokenTranslator(Translator):
    """Names cards in words, where a plain Translator writes "7H"."""

    def value(self, value: object) -> object:
        return super().value(card_name(value) if isinstance(value, Card) else value)


def pile_name(pile: str, layout: Layout | None = None) -> str:
    """ "tableau 3". Give the layout, and a pile goes by its label or its role."""
    if layout and pile in layout.covered_by:
        return layout.title(pile)
    group = pile.rstrip("0123456789")
    number = pile[len(group) :]
    return say("{pile} {number}", pile=as_phrase(group), number=number) if number else as_phrase(group)


def describe_move(move: Move, layout: Layout | None = None) -> str:
    """ "9H to tableau 3", which holds in any position. For a player, `move_in_words` is clearer."""
    if label := label_of(move):
        if move.cards:
            return say("{action}: {card}", action=as_phrase(label), card=move.cards[0])
        return as_phrase(label)
    if move.sources and len(move.cards) == 2:
        return say("{first} with {second}", first=move.cards[0], second=move.cards[1])
    if not move.sources and move.cards and move.target:
        return say("{card} to {pile}", card=move.cards[0], pile=pile_name(move.target, layout))
    return as_phrase(str(move))


def move_in_words(move: Move, position: Position) -> str:
    """ "9H on the ten of clubs". It names the place by what a player sees there, in the position before the move."""
    layout = position.layout
    if label_of(move) or move.sources or not move.cards or not move.target:
        return describe_move(move, layout)
    card, pile, top = move.cards[0], layout[move.target], position.top(move.target)
    is_played = move.source is not None and layout[move.source].role != "stock"
    if pile.role == "waste" and is_played and top and position.is_face_up(top) and not pile.hidden:
        return say("{card} on {top}", card=card, top=_the(top))
    if pile.hidden or pile.label or pile.name == pile.group or pile.role == "waste":  # its name is clear enough
        return describe_move(move, layout)
    if pile.role == "foundation" and (top is None or top.suit == card.suit):
        return say("{card} to foundation", card=card)
    if top:
        is_seen = position.is_face_up(top)
        return say("{card} on {top}", card=card, top=_the(top)) if is_seen else describe_move(move, layout)
    if pile.role == "cell":
        return say("{card} to a free cell", card=card)
    if pile.role != "tableau":
        return describe_move(move, layout)
    return _into_gap(card, pile, position) if pile.fan == "none" else say("{card} to an empty column", card=card)


def answers_in_words(moves: Sequence[Move], position: Position) -> list[str]:
    """Each of the moves that a prompt offers, in no more words than tell it from the others."""
    is_one_card = len({move.cards for move in moves}) == 1
    short = [as_phrase(label) if is_one_card and (label := label_of(move)) else "" for move in moves]
    words = [each or move_in_words(move, position) for each, move in zip(short, moves, strict=True)]
    return [
        each if words.count(each) == 1 else _told_apart(each, move, position)
        for each, move in zip(words, moves, strict=True)
    ]


def _told_apart(words: str, move: Move, position: Position) -> str:
    if move.carries and len(move.cards) > 1 and not move.sources:
        return say("{action}: {card}", action=words, card=plural("{n} card", "{n} cards", len(move.cards)))
    if move.carries or not move.target:
        return words
    top = position.top(move.target)
    is_seen = top and position.is_face_up(top) and not position.layout[move.target].hidden
    return say("{action}: {card}", action=words, card=top if is_seen else pile_name(move.target, position.layout))


def made_move_in_words(move: Move, before: Position) -> str:
    """Once a card lies on the waste, the one beneath it no longer matters."""
    is_to_waste = move.target is not None and before.layout[move.target].role == "waste"
    return describe_move(move, before.layout) if is_to_waste else move_in_words(move, before)


def _into_gap(card: Card, gap: Pile, position: Position) -> str:
    group = [pile for pile in position.layout.piles if pile.group == gap.group]
    on_the_left = [pile for pile in group if pile.y == gap.y and pile.x < gap.x]
    if not on_the_left:
        row = len({pile.y for pile in group if pile.y <= gap.y})
        return say("{card} to the start of row {number}", card=card, number=row)
    neighbour = position.top(max(on_the_left, key=lambda pile: pile.x).name)
    if neighbour and position.is_face_up(neighbour):
        return say("{card} after {neighbour}", card=card, neighbour=_the(neighbour))
    return say("{card} to a gap", card=card)


def _as_it_was_played(move: Move, game: Game | None) -> str:
    past = playthrough_of(game).timeline.past if game else None
    while past and past[0].move != move:
        past = past[1]
    if past:
        return made_move_in_words(move, past[0].before.position)
    return describe_move(move, game.ruleset.layout if game else None)


def mark_value(style: MarkStyle, value: object) -> str:
    """What a mark says beyond its label, as a message: "2" or "gold". Empty if the label says it all."""
    if value is True or ":" in style.name:
        return ""
    return as_phrase(printable(str(value)))


def describe_mark(style: MarkStyle, value: object) -> str:
    """ "ice 2", or "gold lock" """
    label, detail = as_phrase(style.label or style.name), mark_value(style, value)
    if value in _COLORS:
        return say("{color} {mark}", color=detail, mark=label)
    return say("{mark} {value}", mark=label, value=detail) if detail else label


def narrate(events: Sequence[Event], game: Game) -> list[tuple[Event, str]]:
    """Gives the events that are worth telling, each with its words.

    It goes without saying that a card which has just been taken loses its marks. Steps that are undone or redone
    together are told as one, and so are the points of a move on which a token paid.
    """
    told: list[tuple[Event, str]] = []
    moved: set[Card] = set()
    played: Move | None = None
    sums = {id(event): payout for payout in payouts(events, game.ruleset) for event in payout.events}
    for event in events:
        if payout := sums.get(id(event)):
            if event is payout.events[-1]:
                told.append((event, payout.words()))
            continue
        if isinstance(event, Undone | Redone) and told and told[-1][0] == event:
            continue
        if isinstance(event, Played):
            moved.clear()
            played = event.move
        elif isinstance(event, Moved):
            moved.update(card for card in event.cards if card)
            is_the_move = played and event.cards[0] in played.cards and event.source in origins(played)
            if is_the_move and game.ruleset.layout[event.source].open:
                continue
        elif isinstance(event, Marked) and event.value is None and event.card in moved:
            continue
        if words := describe_event(event, game):
            told.append((event, words))
    return told


def describe_event(event: Event, game: Game | None = None) -> str | None:
    """None for an event that needs no words. Give the game, and piles and marks go by their labels."""
    layout = game.ruleset.layout if game else None
    match event:
        case Played(move=move, by_clock=True):
            return say("The clock plays: {move}", move=_as_it_was_played(move, game))
        case Played(move=move):
            return _as_it_was_played(move, game)
        case Marked():
            return _describe_marking(event, game)
        case Moved(under=under, depth=depth) if under or depth or _involves_hidden_pile(event, layout):
            return _describe_side_move(event, layout)
        case Shuffled(pile=pile) if layout and layout[pile].role == "tableau":
            return say("The cards are shuffled")  # A redeal gathers them on any pile, whose name would mean nothing.
        case Shuffled(pile=pile):
            return say("Shuffled: {pile}", pile=pile_name(pile, layout))
        case TurnedDown(card=card):
            return say("Turned down: {card}", card=card)
        case TurnedUp(card=card):
            return say("Turned up: {card}", card=card)
        case Scored(award=award) if award.reason.startswith("cards "):  # "+5 cards played" would read as a count
            return say("{reason}: {points}", reason=as_phrase(award.reason), points=f"{award.points:+}")
        case Scored(award=award):
            return say("{points} {reason}", points=f"{award.points:+}", reason=as_phrase(award.reason))
        case TimeAdded(seconds=seconds):
            return say("{seconds} s on the clock", seconds=f"{seconds:+g}")
        case Ended(reason=reason):
            return reason
    return {TimedOut: say("Time is up"), Undone: say("Move undone"), Redone: say("Move redone")}.get(type(event))


def _describe_marking(event: Marked, game: Game | None) -> str:
    shown = event.before if event.value is None else event.value
    style = game.view().style_of(event.name, shown) if game else MarkStyle(event.name)
    where = event.card or pile_name(event.pile, game.ruleset.layout if game else None)
    if event.value is None:
        return say("{card}: {mark} gone", card=where, mark=describe_mark(style, True))
    return say("{card}: {mark}", card=where, mark=describe_mark(style, shown))


def _involves_hidden_pile(event: Moved, layout: Layout | None) -> bool:
    return layout is not None and (layout[event.source].hidden or layout[event.target].hidden)


def _describe_side_move(event: Moved, layout: Layout | None) -> str:
    """Cards that a rule moved where a player would not look for them."""
    target, first = pile_name(event.target, layout), event.cards[0]
    if first and len(event.cards) == 1:
        return say("{card} to {pile}", card=first, pile=target)
    return plural("{n} card to {pile}", "{n} cards to {pile}", len(event.cards), pile=target)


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


def elapsed_text(seconds: float) -> str:
    """Time spent as a stopwatch shows it: "0:07", "12:40" or "1:02:03"."""
    whole = int(seconds) if math.isfinite(seconds) and seconds > 0 else 0
    hours, minutes = divmod(whole // 60, 60)
    return f"{hours}:{minutes:02}:{whole % 60:02}" if hours else f"{minutes}:{whole % 60:02}"
